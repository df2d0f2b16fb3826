# SPDX-License-Identifier: GPL-2.0-or-later
"""Find rulesets, and the files that they include, as the server does."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from .files import Mistake

INCLUDE = re.compile(rb'^(?:\xef\xbb\xbf)?\*include\s*"([^"\n]+)"', re.MULTILINE)


def names_included_by(path: Path) -> list[str]:
    return [os.fsdecode(name) for name in INCLUDE.findall(path.read_bytes())]


@dataclass(frozen=True)
class Library:
    prefix: Path
    own: tuple[Path, ...]

    @staticmethod
    def of_user(prefix: Path, data: Path | None) -> "Library":
        if data and not data.is_dir():
            raise Mistake(f"{data} is not a folder.")
        names = os.environ.get("FREECIV_DATA_PATH", "~/.freeciv/3.2").split(os.pathsep)
        folders = [data] if data else [Path(name).expanduser() for name in names if name]
        return Library(prefix, tuple(folder.absolute() for folder in folders if os.path.isdir(folder)))

    @property
    def stock(self) -> Path:
        return self.prefix / "share/freeciv"

    @property
    def folders(self) -> list[Path]:
        return list(dict.fromkeys([*self.own, self.stock]))

    def beside(self, ruleset: Path) -> "Library":
        """A server that finds a ruleset also finds those in the same folder."""
        return self if ruleset.parent in self.folders else Library(self.prefix, (ruleset.parent, *self.own))

    def holder(self, name: str) -> Path | None:
        """The first folder that has this file."""
        return next((folder for folder in self.folders if os.path.isfile(folder / name)), None)

    def lack_of(self, name: str) -> Mistake:
        known = sorted({path.parent.name for folder in self.folders for path in folder.glob("*/game.ruleset")})
        places = " or ".join(map(str, self.folders))
        return Mistake(f"There is no {name} in {places}. The rulesets there are: {', '.join(known)}.")

    def ruleset(self, given: str) -> Path:
        """The folder of a ruleset that is given by its path or its name."""
        if os.path.isfile(Path(given, "game.ruleset")):
            return Path(given).resolve()
        if Path(given).name != given:
            raise Mistake(f"{given} has no game.ruleset." if os.path.isdir(given) else f"{given} is not a folder.")
        holder = self.holder(f"{given}/game.ruleset")
        if holder is None:
            raise self.lack_of(f"{given}/game.ruleset")
        return holder / given

    def includes(self, files: list[Path]) -> dict[str, Path | None]:
        """The name of each file that these include, however indirectly, and the folder that holds it."""
        holders: dict[str, Path | None] = {}
        waiting = list(files)
        while waiting:
            for name in names_included_by(waiting.pop()):
                if name not in holders:
                    holders[name] = holder = self.holder(name)
                    waiting += [holder / name] if holder else []
        return holders
