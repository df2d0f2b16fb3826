#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-2.0-or-later
"""Keep the unpacked Freeciv tree and patches/ in step, in both directions."""

import argparse
import difflib
import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

TOP = Path(__file__).resolve().parent.parent
OUR_FOLDERS = ("common/connectivity", "server/connectivity", "tools/manual", "tools/ruleutil", "utility")
EDITABLE = re.compile(r"(?<!_gen)\.(c|h|cpp|pkg|am|ac|build)$|^README\.|^HACKING$|^POTFILES\.in$")
RECORD = ".connectedvia-applied"

Files = dict[str, str]  # Text by path within Freeciv


def read(path: Path) -> str:
    return path.read_bytes().decode(errors="surrogateescape")


def write_if_changed(path: Path, text: str) -> None:
    """Leave the time stamp alone where we can, so that make rebuilds little."""
    if not path.exists() or read(path) != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode(errors="surrogateescape"))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()


@dataclass
class Patch:
    name: str

    @property
    def path(self) -> Path:
        return TOP / "patches" / self.name

    def header(self) -> str:
        return re.split(r"(?m)^--- a/", read(self.path))[0]

    def touched(self) -> list[str]:
        return re.findall(r"(?m)^\+\+\+ b/(\S+)", read(self.path))


def series() -> list[Patch]:
    lines = (TOP / "patches/series").read_text().splitlines()
    return [Patch(line.strip()) for line in lines if line.strip() and not line.startswith("#")]


def states(pristine: Path, more: list[str]) -> list[Files]:
    """The touched files, and `more`, before the first patch and after each one."""
    names = sorted({name for patch in series() for name in patch.touched()} | set(more))
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            if not (pristine / name).is_file():
                sys.exit(f"The patches do not apply to this Freeciv: it has no {name}.")
            write_if_changed(Path(folder, name), read(pristine / name))
        result = [{name: read(pristine / name) for name in names}]
        for patch in series():
            command = ["patch", "-p1", "--force", "--fuzz=1", "-d", folder, "-i", str(patch.path)]
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            if done.returncode and patch.touched():
                sys.exit(
                    f"{done.stdout}{done.stderr}patches/{patch.name} does not apply to this Freeciv. Nothing was "
                    "changed.\nUse Freeciv 3.2.6 (--with-freeciv-source), or see doc/building.md on rebasing."
                )
            result.append({name: read(Path(folder, name)) for name in names})
    return result


def remember(tree: Path, files: Files) -> None:
    write_if_changed(tree / RECORD, json.dumps({name: digest(text) for name, text in files.items()}))


def link_our_files(tree: Path) -> None:
    """Links, not copies: an edit in either place is the same edit."""
    for folder in OUR_FOLDERS:
        for link in list((tree / folder).rglob("*")):
            if link.is_symlink() and (not link.exists() or link.readlink() != TOP / link.relative_to(tree)):
                link.unlink()
        for ours in (TOP / folder).rglob("*"):
            link = tree / ours.relative_to(TOP)
            if ours.is_file() and not link.is_symlink():
                link.parent.mkdir(parents=True, exist_ok=True)
                link.symlink_to(ours)


def apply(pristine: Path, tree: Path) -> None:
    applied = json.loads(read(tree / RECORD)) if (tree / RECORD).exists() else None
    wanted = states(pristine, list(applied or {}))[-1]
    if applied is None:
        shutil.rmtree(tree, ignore_errors=True)
        shutil.copytree(pristine, tree)
        applied = {}
    for name, text in wanted.items():
        before = applied.get(name) or digest(read(pristine / name))
        if digest(text) != before and digest(read(tree / name)) not in (before, digest(text)):
            sys.exit(f"Both {tree / name} and its patch have changed. Undo one of the two, or delete {tree}.")
    for name, text in wanted.items():
        if digest(text) != applied.get(name):
            write_if_changed(tree / name, text)
    link_our_files(tree)
    remember(tree, wanted)


def merged(base: str, edited: str, other: str, name: str) -> str:
    """`other`, with the change from `base` to `edited`."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, part) for part in ("other", "base", "edited")]
        for path, text in zip(paths, (other, base, edited), strict=True):
            write_if_changed(path, text)
        if subprocess.run(["git", "merge-file", "-q", *paths], check=False).returncode:
            sys.exit(f"The edit of {name} touches lines of a later patch: name that one in PATCH=.")
        return read(paths[0])


def diff(name: str, old: str, new: str) -> str:
    lines = difflib.unified_diff(old.splitlines(keepends=True), new.splitlines(keepends=True), f"a/{name}", f"b/{name}")
    return "".join(lines)


def refresh(pristine: Path, tree: Path, target: str) -> None:
    patches = series()
    candidates = [str(path.relative_to(pristine)) for path in pristine.rglob("*") if EDITABLE.search(path.name)]
    changed = [
        name for name in candidates if (pristine / name).is_file() and read(pristine / name) != read(tree / name)
    ]
    steps = states(pristine, changed)
    if target and Patch(target) not in patches:
        sys.exit(f"{target} is not in patches/series. For a new patch, write its header and list it there.")
    for name, base in list(steps[-1].items()):
        edited = read(tree / name)
        if edited == base:
            continue
        owners = [i for i, patch in enumerate(patches) if (patch.name == target if target else name in patch.touched())]
        if not owners:
            sys.exit(f"No patch touches {name} yet: name one, as in make patches PATCH={patches[0].name}")
        for step in steps[owners[-1] + 1 :]:
            step[name] = merged(base, edited, step[name], name)
        print(f"{name} -> patches/{patches[owners[-1]].name}")
    for patch, old, new in zip(patches, steps, steps[1:], strict=False):
        write_if_changed(patch.path, patch.header() + "".join(diff(name, old[name], new[name]) for name in old))
    remember(tree, steps[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=("apply", "refresh"))
    parser.add_argument("pristine", type=Path)
    parser.add_argument("tree", type=Path)
    parser.add_argument("--patch", default="", help="for refresh; default: the last patch that touches each file")
    args = parser.parse_args()
    if args.action == "apply":
        apply(args.pristine, args.tree)
    else:
        refresh(args.pristine, args.tree, args.patch)


if __name__ == "__main__":
    main()
