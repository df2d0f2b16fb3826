# SPDX-License-Identifier: GPL-2.0-or-later
"""Tell an author why a case failed."""

import re

from .derive import ALL_FILES
from .drawing import CITIES
from .files import read_text
from .play import Play

MAX_PROBLEMS = 5
CONNECTOR_IN_LUA = re.compile(r'(?:\breq|\bconnected_\w+|\bconnectivity\.\w+)\(\s*"([^"]+)"')
NO_CONNECTORS = "This ruleset has no connectors"


def in_terms_of_case(play: Play, problem: str) -> str:
    """Replace each place in a scratch file by the place in the case's own."""
    case, folder = play.case, play.file(play.ruleset)

    def place_in_part(place: re.Match[str]) -> str:
        name, line = place["name"], int(place["line"])
        text, part = read_text(folder / name), case.parts.get(name, "").rstrip()
        line -= text.count("\n", 0, text.rfind(part))
        is_in_part = part and 0 < line <= part.count("\n") + 1
        return f"{case.file}:{case.headings[name] + line}" if is_in_part else place[0]

    problem = re.sub(r"^.*?@ FAIL ", "", problem)
    problem = re.sub(r"\S*\bcase\.lua:(?=\d)", lambda _: f"{case.file}:", problem)
    names = "|".join(map(re.escape, ALL_FILES))
    in_ruleset = rf'(?:file ")?[^\s"]*/{play.ruleset}/(?P<name>{names})(?:", line |:)(?P<line>\d+)'
    return re.sub(in_ruleset, place_in_part, problem).replace(f"{folder}/", "the case's ")


def network_why(play: Play, problem: str) -> list[str]:
    """What /network why says at the first failed check, of the cities in that check, or else of all that are drawn."""
    number = re.search(r"case\.lua:(\d+)", problem)
    lines = dict(play.case.lines("test") + play.case.lines("reloaded"))
    check = lines.get(int(number[1]), "") if number else ""
    drawn = [letter for letter in CITIES if letter in "".join(play.drawing.rows)]
    cities = [letter for letter in drawn if re.search(rf"\b{letter}\b", re.sub(r'"[^"]*"', "", check))] or drawn
    connectors = CONNECTOR_IN_LUA.findall(check) or ["", *CONNECTOR_IN_LUA.findall(play.case.lua)]
    questions = [f'network why "{city}" {via}'.strip() for city in cities for via in dict.fromkeys(connectors)]

    mark = 'lua cmd log.normal("@" .. "@")'
    _, output = play.console.run(["-f", "failed.sav"], [mark, *(f"{text}\n{mark}" for text in questions), "quit"])
    answers = [line for reply in output.split("@@\n")[1:-1] for line in reply.splitlines() if not line.startswith(">")]
    return [answer for answer in dict.fromkeys(answers) if answer and not answer.startswith(NO_CONNECTORS)]


def describe(play: Play, problems: list[str]) -> str:
    lines = [in_terms_of_case(play, problem) for problem in problems[:MAX_PROBLEMS]]
    if len(problems) > MAX_PROBLEMS:
        lines.append(f"... and {len(problems) - MAX_PROBLEMS} more")
    if "map" in play.case.parts:
        lines += ["", play.drawing.with_axes()]
    failed_checks = [problem for problem in problems if "@ FAIL" in problem]
    if failed_checks and play.file("failed.sav").exists() and (answers := network_why(play, failed_checks[0])):
        lines += ["", "At the first failed check, /network why says:", *(f"  {answer}" for answer in answers)]
    return "\n".join(lines)
