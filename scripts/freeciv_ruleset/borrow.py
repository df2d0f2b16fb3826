# SPDX-License-Identifier: GPL-2.0-or-later
"""The rules that one ruleset adds to its base, for use on another base."""

import re
from pathlib import Path

from .derive import COPIED_FILES, INVITATION, RULESET_FILES
from .files import Mistake, read_text
from .library import Library

STUB = re.compile(r'\A\*include "(?P<base>[^"/]+)/\w+\.ruleset"\n\*override.*\n')
# A section, with the comments that lead up to it
SECTION = re.compile(r"(?:^;.*\n|^\n)*^\[(?P<name>\w+)\].*\n(?P<body>(?:(?!(?:^;.*\n|^\n)*^\[).*\n)*)", re.MULTILINE)
KEY = re.compile(r"^[\w.,]+\s*(\+?)=", re.MULTILINE)


def sections_of(library: Library, file: Path) -> set[str]:
    """The names of the sections of a file, and of those that it includes."""
    files = [file, *(holder / name for name, holder in library.includes([file]).items() if holder)]
    heading = re.compile(rb"^(?:\xef\xbb\xbf)?\[(\w+)\]", re.MULTILINE)
    return {name.decode() for path in files for name in heading.findall(path.read_bytes())}


def fitted(text: str, sections: set[str], left_out: list[str]) -> str:
    """The text without its name, and without what it only appends to things that are not among the sections."""

    def kept(section: re.Match[str]) -> str:
        if section["name"] == "about":
            return ""
        if section["name"] not in sections and all(KEY.findall(section["body"])):
            left_out.append(f"[{section['name']}]")
            return ""
        return section[0]

    return SECTION.sub(kept, text).strip()


def borrowed_rules(library: Library, lender: Path, base: Path) -> tuple[dict[str, str], list[str]]:
    """Return the lender's additions by file name, and the sections that the base has no place for."""
    texts: dict[str, str] = {}
    left_out: list[str] = []
    own_base = None
    for name in RULESET_FILES:
        text = read_text(lender / name).rstrip() + "\n"
        stub = STUB.match(text)
        if stub is None:
            raise Mistake(f'{lender / name} is not as "new" writes it, so its rules cannot be told from its base\'s.')
        own_base = stub["base"]
        text = fitted(text[stub.end() :].replace(INVITATION, ""), sections_of(library, base / name), left_out)
        if text:
            texts[name] = text

    for name in COPIED_FILES:
        holder = library.holder(f"{own_base}/{name}")
        copied = read_text(holder / f"{own_base}/{name}").rstrip() if holder else ""
        text = read_text(lender / name) if (lender / name).exists() else copied
        if not text.startswith(copied):
            raise Mistake(f"{lender / name} does not start with the file of {own_base}, so what it adds is not known.")
        if text.removeprefix(copied).strip():
            texts[name] = text.removeprefix(copied).strip()
    return texts, left_out
