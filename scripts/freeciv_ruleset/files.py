# SPDX-License-Identifier: GPL-2.0-or-later
"""Read and write an author's text files."""

from pathlib import Path


class Mistake(Exception):
    """What the user gave does not work. The text says why."""


def read_text(path: Path) -> str:
    """The text, with no byte-order mark and with LF for each line end."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Mistake(f"error: {path}, line {line}: this is not UTF-8. Save the file in that encoding.") from None


def write_text(path: Path, text: str) -> None:
    """Replace the file itself, and never what it may be a link to."""
    path.unlink(missing_ok=True)
    path.write_text(text, encoding="utf-8", errors="surrogateescape")


def refuse_bad_saving(folder: Path) -> None:
    """Freeciv's own words for these do not tell what to do."""
    for path in sorted(folder.rglob("*.ruleset")):
        text, saved = read_text(path), path.read_bytes()
        if not text.strip():
            raise Mistake(f"error: {path} is empty.")
        if b"\r" in saved and b"\n" not in saved:
            raise Mistake(f"error: {path} has old Mac line ends. Save it with LF or CRLF.")
        if not text.endswith("\n"):
            raise Mistake(f"error: {path} needs a line break after its last line.")
