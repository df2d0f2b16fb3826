# SPDX-License-Identifier: GPL-2.0-or-later
"""The files of a ruleset that builds on another."""

import re
from collections.abc import Callable
from pathlib import Path

from .files import read_text, write_text

STEMS = "actions buildings cities effects game governments nations styles techs terrain units"
RULESET_FILES = [f"{stem}.ruleset" for stem in STEMS.split()]
# Lua has no way to include a file, so a ruleset needs its own copy of the scripts, and of the data that they read.
COPIED_FILES = ["script.lua", "parser.lua", "luadata.txt"]
ALL_FILES = RULESET_FILES + COPIED_FILES

# A stock server quotes the line that it cannot read.
STUB = '*include "{}"\n*override ; This ruleset needs a server with ConnectedVia.\n\n'
INVITATION = "; Your rules go here. A key replaces the base's, and += appends to it."


def derived_files(base: Path, additions: dict[str, str], presets: dict[str, str] | None = None) -> dict[str, str]:
    """The text of each file. `additions` is keyed by file name too, and so are the `presets` that come before those."""
    texts = {
        name: STUB.format(f"{base.name}/{name}") + (presets or {}).get(name, "") + additions.get(name, INVITATION)
        for name in RULESET_FILES
    }
    for name in COPIED_FILES:
        pieces = [read_text(base / name)] if (base / name).exists() else []
        pieces += [more[name] for more in (presets or {}, additions) if name in more]
        if pieces:
            texts[name] = "\n".join(pieces)
    return {name: text.rstrip() + "\n" for name, text in texts.items()}


def with_places_in_additions(
    report: str, folder: Path, additions: dict[str, str], name_place: Callable[[str, int], str]
) -> str:
    """Replace each line of a derived file that comes from an addition by name_place(file name, line in the addition)."""

    def place_in_addition(place: re.Match[str]) -> str:
        name, line = place["name"], int(place["line"])
        text, addition = read_text(folder / name), additions.get(name, "").rstrip()
        line -= text.count("\n", 0, text.rfind(addition))
        return name_place(name, line) if addition and 0 < line <= addition.count("\n") + 1 else place[0]

    names = "|".join(map(re.escape, ALL_FILES))
    in_ruleset = rf'(?:file ")?[^\s"]*/{re.escape(folder.name)}/(?P<name>{names})(?:", line |, line |:)(?P<line>\d+)'
    return re.sub(in_ruleset, place_in_addition, report)


def write_files(folder: Path, texts: dict[str, str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        write_text(folder / name, text)
