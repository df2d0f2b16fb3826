# SPDX-License-Identifier: GPL-2.0-or-later
"""freeciv-ruleset new"""

import os
import re
from pathlib import Path

from .borrow import borrowed_rules, sections_of
from .check_command import must_load
from .derive import ALL_FILES, RULESET_FILES, derived_files, with_places_in_additions, write_files
from .files import Mistake, read_text, write_text
from .library import Library, names_included_by
from .loading import load
from .server import reports_in
from .stage import copy, scratch_folder, staged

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
ABOUT = '[about]\nname = "{name}"\n\n'
CONNECTORS = """\
; The defaults of all connectors. Enemy cities and armed enemies block, those at
; peace do not, and roads join rivers. Without this section, any unit but an
; ally's blocks, no city does, and a way follows the moves of its class.
[connectors]
city_relation = "Cease-fire"
unit_relation = "Cease-fire"
blocker_reqs  = { "type", "name", "range", "present"
                  "UnitFlag", "NonMil", "Local", FALSE
                }
links         = "Adjacent"

"""
# Setting a key twice is an error, unless this line stands between the two.
OVERRIDE = "*override ; A key below may replace one above.\n\n"
# Freeciv cuts a longer one.
MAX_NAME = 47


def read_additions(folder: Path | None) -> dict[str, str]:
    if folder is None:
        return {}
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
    if len(folder.name) > MAX_NAME:
        raise Mistake(f'"{folder.name}" is too long for the name of a ruleset. The limit is {MAX_NAME} letters.')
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


def must_load_on_trial(
    library: Library,
    folder: Path,
    base: Path,
    link: Path | None,
    texts: dict[str, str],
    additions: Path | None,
    cause: str,
) -> None:
    """Load the ruleset in a scratch folder, so that one that fails replaces nothing. Print what the server reports."""
    added = read_additions(additions)
    with scratch_folder() as scratch:
        trial = scratch / folder.name
        if folder.is_dir():
            copy(folder, trial)
        write_files(trial, texts)
        if link:
            (scratch / link.name).symlink_to(base)
        with staged(library.beside(folder), trial) as stage, stage.console() as console:
            loading = load(folder.name, console)
        if not loading.is_sound:
            with staged(library, base) as base_stage:
                must_load(base_stage)
        for kind, text in reports_in(loading.output):
            text = with_places_in_additions(text, trial, added, lambda name, line: f"{additions}/{name}, line {line}")
            print(f"{kind}: {stage.with_true_paths(text).replace(str(scratch), str(folder.parent))}")
    if not loading.is_sound:
        output = "" if loading.reports("error") else loading.output
        raise Mistake(f"{output}{cause}{folder.name} would not load, so nothing was written.")


def named_ruleset(library: Library, given: str) -> Path:
    """A name that the server knows comes before a folder here."""
    holder = library.holder(f"{given}/game.ruleset") if Path(given).name == given else None
    return holder / given if holder else library.ruleset(given)


def new(
    library: Library, folder: Path, base_given: str, lender: str | None, additions: Path | None, force: bool, bare: bool
) -> None:
    folder = Path(os.path.abspath(folder))
    base = named_ruleset(library, base_given)
    check_room(library, folder, force)
    link = link_to_base(library, folder, base)
    with_base = library.beside(base).beside(folder)
    check_base(with_base, folder, base)
    if additions and additions.resolve() == folder.resolve():
        raise Mistake("The additions must be in another folder than the ruleset.")

    lent: dict[str, str] = {}
    left_out: list[str] = []
    if lender:
        source = named_ruleset(library, lender)
        lent, left_out = borrowed_rules(with_base.beside(source), source, base)
    has_defaults = "connectors" in sections_of(with_base, base / "game.ruleset")
    connectors = "" if bare or has_defaults or "[connectors]" in lent.get("game.ruleset", "") else CONNECTORS
    presets = {} if bare else {"game.ruleset": ABOUT.format(name=folder.name) + connectors + OVERRIDE}
    for name, text in lent.items():
        end = f"\n\n{OVERRIDE}" if name in RULESET_FILES else "\n"
        presets[name] = presets.get(name, "") + text + end
    texts = derived_files(base, read_additions(additions), presets)
    if not bare:
        lack = f"The rules of {lender} need what {base.name} lacks, as named above. " if lender else ""
        must_load_on_trial(library, folder, base, link, texts, additions, "" if additions else lack)

    write_files(folder, texts)
    print(f"Wrote {folder}, on top of {base.name}.")
    if lender:
        print(f"It has a copy of the rules of {lender}.")
    if left_out:
        print(f"Left out, as {base.name} has no such thing to add to: {', '.join(left_out)}.")
    if connectors:
        print("In its game.ruleset, [connectors] says what blocks a way: enemy cities and armed enemies.")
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
