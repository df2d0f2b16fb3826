# SPDX-License-Identifier: GPL-2.0-or-later
"""freeciv-ruleset new"""

import os
import re
from pathlib import Path

from .derive import ALL_FILES, RULESET_FILES, derived_files, write_files
from .files import Mistake, read_text, write_text
from .library import Library, names_included_by

EXAMPLE = Path(__file__).with_name("example.cases")
MODPACK = """\
[datafile]
options = "+Freeciv-3.2-modpack"

[modpack]
name = "{name}"

[components]
ruleset = TRUE

[ruleset]
rulesetdir = "{name}"
"""


def read_additions(folder: Path) -> dict[str, str]:
    if not folder.is_dir():
        raise Mistake(f"{folder} is not a folder.")
    paths = [path for path in folder.iterdir() if path.name in ALL_FILES or path.suffix.lower() in (".ruleset", ".lua")]
    for path in paths:
        if path.name not in ALL_FILES:
            raise Mistake(f"{path} is no file of a ruleset. Those are: {', '.join(ALL_FILES)}.")
    return {path.name: read_text(path) for path in paths}


def is_hand_made(folder: Path) -> bool:
    """Whether it holds a ruleset with no file that includes its namesake, as each stub does."""
    files = [folder / name for name in RULESET_FILES if (folder / name).is_file()]
    return bool(files) and not any(Path(name).name == file.name for file in files for name in names_included_by(file))


def check_room(library: Library, folder: Path, force: bool) -> None:
    if not re.fullmatch(r"[A-Za-z0-9_-]+", folder.name):
        raise Mistake(f'"{folder.name}" cannot name a ruleset. Use letters, digits, "-" and "_".')
    for namesake in (data / folder.name for data in library.folders):
        if namesake.exists() and namesake.resolve() != folder.resolve():
            raise Mistake(f"{namesake} exists already. Choose another name.")
    if folder.exists() and not force:
        raise Mistake(f"{folder} exists already. Choose another name, or write its files anew with --force.")
    if is_hand_made(folder):
        raise Mistake(f'{folder} holds a ruleset that "new" did not write. Choose another name.')


def check_base(library: Library, folder: Path, base: Path) -> None:
    files = [base / name for name in RULESET_FILES]
    for file in files:
        if not file.is_file():
            raise Mistake(f"{base} cannot be built on: it has no {file.name}.")
    for name, holder in library.includes(files).items():
        if holder is None:
            raise library.lack_of(name)
        files.append(holder / name)
    if folder.resolve() in {parent.resolve() for parent in {file.parent for file in files}}:
        raise Mistake(f"{folder.name} cannot be built on {base.name}, as it would include itself.")


def link_to_base(library: Library, folder: Path, base: Path) -> Path | None:
    """A file is included by its ruleset's name. Return the link that the server needs for that, if any."""
    holder = library.beside(folder).holder(f"{base.name}/game.ruleset")
    if holder and (holder / base.name).resolve() == base.resolve():
        return None
    link = folder.with_name(base.name)
    if holder or link == folder or os.path.lexists(link):
        rival = holder / base.name if holder else link
        raise Mistake(f"The server would take {rival} for {base}. Give the base's folder another name.")
    return link


def new(library: Library, folder: Path, base_given: str, additions: Path | None, force: bool) -> None:
    folder = Path(os.path.abspath(folder))
    is_name = Path(base_given).name == base_given and library.holder(f"{base_given}/game.ruleset")
    base = is_name / base_given if is_name else library.ruleset(base_given)
    check_room(library, folder, force)
    link = link_to_base(library, folder, base)
    check_base(library.beside(base).beside(folder), folder, base)
    if additions and additions.resolve() == folder.resolve():
        raise Mistake("The additions must be in another folder than the ruleset.")

    write_files(folder, derived_files(base, read_additions(additions) if additions else {}))
    print(f"Wrote {folder}, on top of {base.name}.")
    if link:
        link.symlink_to(base)
        print(f"Linked {link} to {base}, so that the server finds it.")

    modpack, cases = (folder.with_name(folder.name + suffix) for suffix in (".modpack", ".cases"))
    if force or not modpack.exists():
        write_text(modpack, MODPACK.format(name=folder.name))
    # By now an earlier one may hold the author's own cases.
    if not cases.exists():
        write_text(cases, read_text(EXAMPLE))
    print(f"To play its cases: freeciv-ruleset test {folder} {cases}")
