# SPDX-License-Identifier: GPL-2.0-or-later
"""Tell an author why a case failed."""

import re

from .derive import with_places_in_additions
from .play import Play

MAX_PROBLEMS = 5


def in_terms_of_case(play: Play, problem: str) -> str:
    """Replace each place in a scratch file by the place in the case's own."""
    case, folder = play.case, play.file(play.ruleset)

    def place_in_part(name: str, line: int) -> str:
        return f"{case.file}:{case.headings[name] + line}"

    problem = re.sub(r"^.*?@ FAIL ", "", problem)
    problem = re.sub(r"\S*\bcase\.lua:(?=\d)", lambda _: f"{case.file}:", problem)
    return with_places_in_additions(problem, folder, case.parts, place_in_part).replace(f"{folder}/", "the case's ")


def describe(play: Play, problems: list[str]) -> str:
    """Each failed check is followed by the reasons that the game gave at that check."""
    after_checks, lines = iter(play.output.split("@ FAIL ")[1:]), []
    for problem in problems[:MAX_PROBLEMS]:
        lines.append(in_terms_of_case(play, problem))
        if "@ FAIL " in problem:
            lines += (f"  {reason}" for reason in re.findall(r"@ WHY (.*)", next(after_checks, "")))
    if len(problems) > MAX_PROBLEMS:
        lines.append(f"... and {len(problems) - MAX_PROBLEMS} more")
    if "map" in play.case.parts:
        lines += ["", play.drawing.with_axes()]
    return "\n".join(lines)
