# SPDX-License-Identifier: GPL-2.0-or-later
"""Load a ruleset in the server, and see what comes of it."""

import re
from dataclasses import dataclass

from .server import Console, reports_in

LIST_NAMES = (
    "lua cmd for kind, names in pairs(connectivity.inspect.names()) do "
    'for _, name in ipairs(names) do log.normal("@ %s: %s", kind, name) end end'
)


@dataclass
class Loading:
    ruleset: str
    status: int
    output: str

    @property
    def in_use(self) -> bool:
        """If a ruleset does not load, the server falls back to another."""
        return f"@ in use: {self.ruleset}\n" in self.output

    @property
    def is_sound(self) -> bool:
        return self.in_use and not self.reports("error")

    def reports(self, kind: str) -> list[str]:
        return [text for found, text in reports_in(self.output) if found == kind]

    def names(self, kind: str) -> list[str]:
        """Its "terrains", "lands", "extras" or "classes"."""
        return re.findall(rf"@ {kind}: (.*)", self.output)


def load(ruleset: str, console: Console) -> Loading:
    commands = ['lua cmd log.normal("@ in use: %s", game.rulesetdir())', LIST_NAMES, "quit"]
    return Loading(ruleset, *console.run(["--ruleset", ruleset], commands))
