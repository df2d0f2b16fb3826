#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-2.0-or-later
"""Write our files and patches as a series for "git am" in plain Freeciv."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from email.parser import HeaderParser
from pathlib import Path

from patch_tree import OUR_FOLDERS, TOP, Files, Patch, read, series, states, write_if_changed

SOURCE_LISTS = ("Makefile.am", "meson.build", "POTFILES.in")
# A file in each of those
ENTRY = re.compile(r" \\\n\t(\S+)|^  '(\S+)',\n|^(\S+)\n", re.MULTILINE)


def field(patch: Patch, name: str) -> list[str]:
    """The lines of a field in the patch's header."""
    header = HeaderParser().parsestr(patch.header().removesuffix("---\n"))
    return [line.strip() for line in header.get(name, "").splitlines() if line.strip()]


def files_of(patch: Patch) -> list[Path]:
    """Those of our files that the patch brings."""
    found = []
    for pattern in field(patch, "Files"):
        matches = sorted(path.relative_to(TOP) for path in TOP.glob(pattern))
        if not matches:
            sys.exit(f'patches/{patch.name}: "Files" has {pattern}, and there is no such file.')
        found += matches
    return found


def check_each_file_comes_once(brought: list[Path]) -> None:
    for path in (path for folder in OUR_FOLDERS for path in sorted((TOP / folder).rglob("*.*"))):
        if brought.count(path.relative_to(TOP)) != 1:
            sys.exit(f'{path.relative_to(TOP)} must be under "Files" in the header of exactly one patch.')


def without(later: list[Path], name: Path, text: str) -> str:
    """A list of sources, less the files that later patches bring."""
    folder = Path() if name.name == "POTFILES.in" else name.parent
    gone = {path.relative_to(folder).as_posix() for path in later if path.is_relative_to(folder)}
    return ENTRY.sub(lambda entry: "" if entry[entry.lastindex or 0] in gone else entry[0], text)


def git(folder: Path, *arguments: str) -> None:
    who = {"NAME": "The freeciv-connectedvia contributors", "EMAIL": "nobody@example.invalid"}
    env = {f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in who.items()}
    # The user's own settings must not sign, hook or reformat the series.
    env |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_SYSTEM": os.devnull}
    subprocess.run(["git", *arguments], cwd=folder, env=os.environ | env, check=True, stdout=subprocess.DEVNULL)


def commit(folder: Path, files: Files, later: list[Path], message: str) -> None:
    for name, text in files.items():
        write_if_changed(folder / name, without(later, Path(name), text) if name.endswith(SOURCE_LISTS) else text)
    git(folder, "add", "--all", "--force")
    git(folder, "commit", "--message", message)


def export(pristine: Path, output: Path) -> None:
    patches = series()
    later = [path for patch in patches for path in files_of(patch)]
    check_each_file_comes_once(later)
    base, *steps = states(pristine, [])
    ours: Files = {}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        git(folder, "init", "--initial-branch=series")
        commit(folder, base, [], "Freeciv")
        for patch, hooked in zip(patches, steps, strict=True):
            ours |= {str(path): read(TOP / path) for path in files_of(patch)}
            later = [path for path in later if str(path) not in ours]
            title, *reasons = field(patch, "Description")
            commit(folder, hooked | ours, later, "\n".join([title, "", *reasons]))
        shutil.rmtree(output, ignore_errors=True)
        git(folder, "format-patch", f"-{len(patches)}", "--output-directory", str(output.resolve()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pristine", type=Path)
    parser.add_argument("output", type=Path)
    args = parser.parse_args()
    export(args.pristine, args.output)
    print(f"The series is in {args.output}")


if __name__ == "__main__":
    main()
