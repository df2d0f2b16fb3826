# SPDX-License-Identifier: GPL-2.0-or-later
"""Play one case in the real server. Each step returns what went wrong in it."""

import re
from dataclasses import dataclass
from pathlib import Path

from . import scenario
from .case_file import LUA_PARTS, PLAYERS, Case
from .case_rules import Base, additions_of, prelude
from .derive import derived_files, write_files
from .drawing import Drawing, drawing_of
from .files import read_text, write_text
from .loading import load
from .server import Console

QUIET_GAME = [
    "aifill 0", "minplayers 0", "gameseed 1", "mapseed 1", "huts 0", "animals 0", "barbarians DISABLED",
    "disasters 0", "startunits x", 'autosaves ""', 'victories ""', "compresstype PLAIN", "threaded_save disabled",
    "borders DISABLED", "citymindist 1", "ec_turns 30", "turnblock disabled", "dispersion 0",
]  # fmt: skip
TURNS = 4
# After "rfcstyle", each reply starts with a code. These are those of errors and refusals.
REFUSAL = re.compile(r"^(?:01[01]|[234]0\d) (.*)", re.MULTILINE)

# A start unit may not be able to stand on the drawn land. It would be removed anyway.
NO_START_UNITS = re.compile(r".*placed_units.*\n.*No units placed for.*\n(?:.*Please report.*\n)?")


@dataclass
class Play:
    case: Case
    base: Base
    console: Console
    output: str = ""  # Of the last part that was played

    @property
    def ruleset(self) -> str:
        """The name of the base with the case's additions."""
        return "case" if self.base.folder.name != "case" else "case-on-case"

    @property
    def drawing(self) -> Drawing:
        return drawing_of(self.case, self.base.plain_terrain)

    def file(self, name: str) -> Path:
        return self.console.scratch / name

    def write_ruleset(self, folder: Path) -> None:
        write_files(folder, derived_files(self.base.folder, additions_of(self.case, self.base)))

    def lacking(self, part: str, text: str) -> list[str]:
        """The lines of a part that `text` lacks, and those after a "not: " that it has."""

        def plain(words: str) -> str:
            return re.sub(r"[^\S\n]+", " ", words.lower())

        return [
            self.case.at(number, f"{part}: {words!r} does not hold of {text[-1500:]!r}")
            for number, words in self.case.lines(part)
            if (plain(words).removeprefix("not: ") in plain(text)) == plain(words).startswith("not: ")
        ]

    def check_loading(self) -> list[str]:
        loading = load(self.ruleset, self.console)
        if "refused" not in self.case.parts:
            problems = self.console.problems_in(loading.status, loading.output)
            return problems + self.lacking("warned", "\n".join(loading.reports("warning")))
        if loading.in_use or loading.status:
            outcome = f"the server exited with {loading.status}" if loading.status else "it loads"
            return [self.case.at(self.case.headings["refused"], f"the ruleset should be refused, but {outcome}.")]
        return self.lacking("refused", "\n".join(loading.reports("error")))

    def why_no_game(self) -> list[str]:
        """The server's own words for these causes drown in what follows from them."""
        loading, drawing = load(self.ruleset, self.console), self.drawing
        if not loading.in_use:
            return self.console.problems_in(loading.status, loading.output)
        for mark in drawing.marks():
            ground = drawing.legend[mark]
            for kind, name in (("terrain", ground.terrain), *(("extra", extra) for extra in ground.extras)):
                known = loading.names(f"{kind}s")
                if name.lower() not in map(str.lower, known):
                    lack = f'"{mark}" stands for the {kind} "{name}", which the ruleset lacks.'
                    mend = f'In a "legend" option, give it one of: {", ".join(known)}.'
                    return [self.case.at(drawing.lines[mark], f"{lack} {mend}")]
        return []

    def build_game(self) -> list[str]:
        """Write test.sav."""
        case, drawing = self.case, self.drawing
        shape = ("".join(case.option(key)) for key in ("topology", "wrap"))
        write_text(self.file("map.sav"), scenario.map_file(drawing, self.ruleset, *shape))
        write_text(self.file("found.lua"), scenario.founding_script(drawing))

        def answered(key: str, verb: str) -> list[str]:
            return [
                command
                for number, text in case.option_lines(key)
                for command in (f'lua cmd log.normal("@ line %d", {number})', "rfcstyle", verb + text, "rfcstyle")
            ]

        commands = [
            *(f"set {setting}" for setting in QUIET_GAME),
            *answered("set", "set "),
            *(f"{verb} {player}" for player in PLAYERS for verb in ("create", "aitoggle")),
            *answered("command", ""),
            *("start", "lua file found.lua", "save test", "quit"),
        ]
        status, output = self.console.run(["-f", "map.sav"], commands)
        problems = [
            case.at(int(number), " ".join(refusals))
            for number, replies in re.findall(r"@ line (\d+)\n((?:(?!@ line \d).)*)", output, re.DOTALL)
            if (refusals := REFUSAL.findall(replies))
        ] + self.console.problems_in(status, NO_START_UNITS.sub("", output))
        if problems or not self.file("test.sav").exists():
            # It may be a game of the ruleset that the server fell back to.
            self.file("test.sav").unlink(missing_ok=True)
            return self.why_no_game() or problems or [f"the game did not start: {output[-600:]}"]

        save = read_text(self.file("test.sav"))
        for relation in case.option("relation"):
            save = scenario.with_relation(save, *relation.split())
        # Loading the generator "SCENARIO" from a started game logs a harmless error.
        save = save.replace('"generator","SCENARIO","SCENARIO"', '"generator","RANDOM","RANDOM"')
        write_text(self.file("test.sav"), save)
        return []

    def play_part(self, part: str) -> list[str]:
        """Load the savegame that has the part's name, run the part, and write reloaded.sav."""
        case, heading = self.case, self.case.headings[part]
        write_text(self.file("checks.lua"), prelude(case))
        # Each line has the number that it has in the case's file.
        script = "\n" * (heading - 1) + f"local _ENV = CASE; play_case(function()\n{case.parts[part].rstrip()}\nend)\n"
        write_text(self.file("case.lua"), script)

        turns = int("".join(case.option("turns")) or TURNS) * (1 if part == "test" else 2)
        commands = [
            *(f"aitoggle {name}" for name in case.option("ai") if part == "test"),
            *("lua file checks.lua", "lua file case.lua", f"set endturn {turns}", "set timeout -1", "start"),
        ]
        status, output = self.console.run(["-e", "-f", f"{part}.sav"], commands)
        self.output = output
        if problems := self.console.problems_in(status, output):
            return problems
        if "@ DONE" not in output:
            return [case.at(heading, f'the game ended before this part did. Allow more than {turns} with "turns:".')]
        return [case.at(heading, "this part checks nothing.")] if "@ DONE 0" in output else []

    def run(self) -> list[str]:
        parts = self.case.parts
        self.write_ruleset(self.file(self.ruleset))
        problems = self.check_loading() if "map" not in parts or "warned" in parts else []
        if "map" in parts and not problems:
            problems = self.build_game()
        for part in LUA_PARTS:
            if part in parts and not problems:
                problems = self.play_part(part)
        if "told" in parts and not problems:
            events = read_text(self.file("reloaded.sav")).partition("[event_cache]")[2].partition("\n[")[0]
            problems = self.lacking("told", events)
        return problems

    def last_save(self) -> Path | None:
        """The game as it was at the first failed check, or else as far as it got."""
        saves = (self.file(f"{name}.sav") for name in ("failed", "reloaded", "test"))
        return next((save for save in saves if save.exists()), None)
