# SPDX-License-Identifier: GPL-2.0-or-later
"""A case's map, and what its marks stand for."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from .case_file import CITY_LETTERS, Case
from .files import Mistake

PLAIN = "."
TERRAINS = {"^": "Mountains", "~": "Ocean", ":": "Deep Ocean", "o": "Lake"}
ON_PLAIN = {"=": ("Road",), "#": ("Road", "Railroad"), "w": ("River",), "b": ("River", "Road")}
CITIES = "".join(CITY_LETTERS.values())
MIN_SIDE = 16
# Where the players start, and where one without a drawn city gets one
HOME_COLUMNS = (1, 7, 13)
START_ROW, HOME_ROW = 15, 13


class Ground(NamedTuple):
    terrain: str
    extras: tuple[str, ...] = ()


@dataclass
class Drawing:
    rows: list[str]  # As drawn
    legend: dict[str, Ground]
    lines: dict[str, int]  # Where the case gives each mark its meaning, or else first draws it

    def padded(self) -> list[str]:
        """Fill it out with plain land, and give a far-off city to each player who has none."""
        width, drawn = max([MIN_SIDE, *map(len, self.rows)]), set("".join(self.rows))
        rows = [row.ljust(width, PLAIN) for row in self.rows + [""] * (MIN_SIDE - len(self.rows))]
        homes = {
            x: letters[0]
            for x, letters in zip(HOME_COLUMNS, CITY_LETTERS.values(), strict=True)
            if not drawn & set(letters)
        }
        y = HOME_ROW
        if any(rows[y][x] != PLAIN for x in homes):
            rows += [PLAIN * width] * 4
            y = len(rows) - 2
        rows[y] = "".join(homes.get(x, mark) for x, mark in enumerate(rows[y]))
        return rows

    def marks(self) -> list[str]:
        return sorted(set("".join(self.padded())))

    def with_axes(self) -> str:
        columns = " ".join(str(x % 10) for x in range(max(map(len, self.rows))))
        return "\n".join([f"   {columns}", *(f"{y:2} {' '.join(row)}" for y, row in enumerate(self.rows))])


def drawing_of(case: Case, plain_terrain: str) -> Drawing:
    own, lines = {}, {}
    for number, text in case.option_lines("legend"):
        terrain, *extras = (name.strip().strip('"') for name in text[1:].partition("=")[2].split(","))
        own[text[0]], lines[text[0]] = Ground(terrain, tuple(extras)), number
    plain = own.get(PLAIN, Ground(plain_terrain))
    legend = {
        **dict.fromkeys(PLAIN + CITIES, plain),
        **{mark: Ground(terrain) for mark, terrain in TERRAINS.items()},
        **{mark: Ground(plain.terrain, plain.extras + extras) for mark, extras in ON_PLAIN.items()},
        **own,
    }

    drawn = ""
    for number, row in case.lines("map"):
        if re.search(r"\s", row):
            raise Mistake(case.at(number, "a row of the map cannot have a space in it."))
        for mark in row:
            if mark not in legend:
                known = f'The marks are {" ".join(legend)}. Add one with an option such as: legend: {mark} = "Hills"'
                raise Mistake(case.at(number, f'"{mark}" is not in the legend. {known}'))
            if mark in CITIES and mark in drawn:
                raise Mistake(case.at(number, f"the city {mark} is drawn twice."))
            drawn += mark
            lines.setdefault(mark, number)
    if not drawn:
        raise Mistake(case.at(case.headings.get("map", case.line), "the map is empty."))
    filler_line = lines.get(PLAIN, case.headings["map"])
    return Drawing([row for _, row in case.lines("map")], legend, dict.fromkeys(legend, filler_line) | lines)
