# SPDX-License-Identifier: GPL-2.0-or-later
"""The files of a ruleset that builds on another."""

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


def derived_files(base: Path, additions: dict[str, str]) -> dict[str, str]:
    """The text of each file. `additions` is keyed by file name too."""
    texts = {name: STUB.format(f"{base.name}/{name}") + additions.get(name, INVITATION) for name in RULESET_FILES}
    for name in COPIED_FILES:
        pieces = [read_text(base / name)] if (base / name).exists() else []
        pieces += [additions[name]] if name in additions else []
        if pieces:
            texts[name] = "\n".join(pieces)
    return {name: text.rstrip() + "\n" for name, text in texts.items()}


def write_files(folder: Path, texts: dict[str, str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        write_text(folder / name, text)
