# SPDX-License-Identifier: GPL-2.0-or-later
"""Read files of cases. doc/testing.md gives the format."""

import re
import textwrap
from dataclasses import dataclass, field
from typing import NamedTuple

from .derive import ALL_FILES
from .files import Mistake

CITY_LETTERS = {"Ann": "ABCDEF", "Bob": "MNOP", "Cid": "XYZ"}
PLAYERS = list(CITY_LETTERS)
PLAYER = f"(?:{'|'.join(PLAYERS)})"
# What each option's value must match, and an example
OPTIONS = {
    "base": (r"\S.*", "classic"),
    "class": (r'[^="]+= *\S.*', 'Barge = "!Road", "River"'),
    "legend": (r"\S *= *[^,\s][^,]*(, *[^,\s][^,]*)*", 'i = "Hills", "Iron", "Road"'),
    "relation": (
        rf"({PLAYER}) +(?!\1){PLAYER} +(?i:War|Cease-fire|Armistice|Peace|Alliance|Team)( +\d+)?",
        "Ann Bob Cease-fire 2",
    ),
    "topology": (r"(?i:(ISO|HEX)(\|(ISO|HEX))?)?", "ISO|HEX"),
    "wrap": (r"(?i:WRAP[XY](\|WRAP[XY])?)?", "WRAPX|WRAPY"),
    "set": (r"\S+ +\S.*", "borders ENABLED"),
    "command": (r"\S.*", "team Ann 5"),
    "ai": (PLAYER, "Ann"),
    "turns": (r"[1-9]\d{0,3}", "10"),
}
SINGLE_OPTIONS = ("base", "topology", "wrap", "turns")
LUA_PARTS = ("test", "reloaded")
PARTS = ["map", *LUA_PARTS, "told", "warned", "refused", *ALL_FILES]
NEEDS = {"map": "test", "test": "map", "reloaded": "test", "told": "test"}
COMMENT = re.compile(r"\s*(#|;|--(?!-)|$)")
CASE_START = re.compile(r"^(?:case:|[^\S\n]+case:(?=\s))", re.MULTILINE)
HEADING = re.compile(r"\s*---\s*(\w\S*)\s*")
# Lua would take these for comments, and the part below would join the one above.
ADORNED_HEADING = re.compile(rf"\s*-{{3,}}\s*({'|'.join(map(re.escape, PARTS))})\s*(?:(?:#|;|--).*)?")


class Line(NamedTuple):
    number: int
    text: str


@dataclass
class Case:
    name: str
    file: str
    line: int
    options: list[tuple[str, Line]] = field(default_factory=list)
    parts: dict[str, str] = field(default_factory=dict)
    headings: dict[str, int] = field(default_factory=dict)

    def at(self, line: int, text: str) -> str:
        return f"{self.file}:{line}: {text}"

    def option_lines(self, key: str) -> list[Line]:
        return [line for name, line in self.options if name == key]

    def option(self, key: str) -> list[str]:
        return [line.text for line in self.option_lines(key)]

    def lines(self, part: str) -> list[Line]:
        """Those that are not blank."""
        numbered = enumerate(self.parts.get(part, "").split("\n"), self.headings.get(part, 0) + 1)
        return [Line(number, with_spaces(text)) for number, text in numbered if text.strip()]

    @property
    def lua(self) -> str:
        return "".join(self.parts.get(part, "") for part in LUA_PARTS)


def with_spaces(text: str) -> str:
    """Words may be parted by tabs, and by the no-break spaces of text that was copied from a web page."""
    return re.sub(r"\s", " ", text).strip()


def add_option(case: Case, line: Line) -> None:
    key, colon, value = (piece.strip() for piece in with_spaces(line.text).partition(":"))
    if not colon or key not in OPTIONS:
        expected = f'Expected a part such as "--- map", or one of the options {", ".join(OPTIONS)}.'
        raise Mistake(case.at(line.number, f'"{key}" is no option. {expected}'))
    pattern, example = OPTIONS[key]
    if not re.fullmatch(pattern, value):
        raise Mistake(case.at(line.number, f"cannot read this {key}. Write it like this: {key}: {example}"))
    if key in SINGLE_OPTIONS and case.option(key):
        raise Mistake(case.at(line.number, f'the case has a "{key}" already.'))
    case.options.append((key, Line(line.number, value)))


def add_part(case: Case, name: str, number: int) -> None:
    if name not in PARTS:
        raise Mistake(case.at(number, f'"{name}" is no part of a case. Those are: {", ".join(PARTS)}.'))
    if name in case.parts:
        raise Mistake(case.at(number, f'the case has a part "{name}" already. A new case starts with "case: ".'))
    case.parts[name], case.headings[name] = "", number


def without_last_comment(text: str, part: str) -> str:
    """A comment above the next case is not in this one's last part. In a map, a lone "#" is a row."""
    comment = r"#\s+\S.*" if part == "map" else r"#(\s.*)?"
    lines = text.split("\n")
    while lines and re.fullmatch(f"({comment})?", lines[-1].strip()):
        lines.pop()
    return "".join(f"{line}\n" for line in lines)


def parse_case(text: str, file: str = "case", first_line: int = 1) -> Case:
    """`text` is what follows "case:"."""
    name, *lines = text.removesuffix("\n").split("\n")
    case, part = Case(with_spaces(name), file, first_line), None
    for number, line in enumerate(lines, first_line + 1):
        if heading := ADORNED_HEADING.fullmatch(line) or HEADING.fullmatch(line):
            part = heading[1]
            add_part(case, part, number)
        elif part:
            case.parts[part] += line + "\n"
        elif not COMMENT.match(line):
            add_option(case, Line(number, line))
    if part:
        case.parts[part] = without_last_comment(case.parts[part], part)
    # Freeciv finds a section's heading only at the start of a line.
    case.parts = {name: textwrap.dedent(text) for name, text in case.parts.items()}
    return case


def check_whole(case: Case) -> None:
    """Refuse a case of which some part would not be played."""
    if not case.name:
        raise Mistake(case.at(case.line, 'write a sentence after "case:".'))
    if not case.parts and not case.options:
        raise Mistake(case.at(case.line, "the case is empty."))
    for part, needed in NEEDS.items():
        if part in case.parts and needed not in case.parts:
            raise Mistake(case.at(case.headings[part], f'a case with a "{part}" needs a "--- {needed}" too.'))
    if "refused" in case.parts and {"map", "warned"} & set(case.parts):
        raise Mistake(case.at(case.headings["refused"], 'a ruleset that is refused has no "map" and no "warned".'))


def read_cases(text: str, file: str = "case") -> list[Case]:
    preamble, *blocks = CASE_START.split(text)
    for number, line in enumerate(preamble.split("\n"), 1):
        if not COMMENT.match(line):
            raise Mistake(f'{file}:{number}: expected "case: " and a sentence, or a comment after "#".')

    cases, number = [], preamble.count("\n") + 1
    for block in blocks:
        cases.append(parse_case(block, file, number))
        check_whole(cases[-1])
        number += block.count("\n")
    return cases
