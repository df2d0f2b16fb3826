# SPDX-License-Identifier: GPL-2.0-or-later
"""freeciv-ruleset pack"""

import os
import re
import shutil
import tarfile
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from .check_command import must_load
from .files import Mistake, write_text
from .library import Library
from .new_command import MODPACK
from .scenario import quoted
from .stage import scratch_folder, staged

# The three ways in which a ruleset names another file: an include, a description, and a string read from a file
REFERENCE = re.compile(
    rb'(?:^(?:\xef\xbb\xbf)?\*include\s*"|^\s*description_file\s*=\s*"|^[^;#"\n]*=\s*\*)(?P<name>[^"*\n]+)(?=["*])',
    re.MULTILINE,
)
# Where the files of rulesets that are not installed go, within the packed one
BORROWED = "included"
CONTROL = """\
[info]
options = "+Freeciv-3.2-mpdl"
name    = {name}
type    = "Ruleset"
version = {version}

[files_1]
baseURL = {url}
list = {{ "src", "dest"
{rows}
}}
"""


def is_litter(path: Path) -> bool:
    """Whether an editor or a file manager left it."""
    return any(part.startswith(".") or part == "__MACOSX" for part in path.parts) or path.name.endswith(("~", ".bak"))


@dataclass
class Packing:
    library: Library
    ruleset: Path
    files: dict[str, bytes] = field(default_factory=dict)  # By name in the pack

    def source_of(self, name: str) -> Path | None:
        holder = self.library.holder(name)
        return holder / name if holder else None

    def is_installed(self, name: str) -> bool:
        """Whether the file, and all that it names, come with the server."""
        if self.library.holder(name) != self.library.stock or os.path.isabs(name) or ".." in Path(name).parts:
            return False
        named = (os.fsdecode(found["name"]) for found in REFERENCE.finditer((self.library.stock / name).read_bytes()))
        return all(self.is_installed(other) or self.source_of(other) is None for other in named)

    def packed_name(self, name: str) -> str:
        """Add a file that another one names, unless each server has it. Return the name to use for it."""
        source = self.source_of(name)
        if source is None or self.is_installed(name):
            return name
        parts = [part for part in Path(name).parts if part not in ("/", "..")]
        is_own = parts[0] == self.ruleset.name and ".." not in name
        packed = "/".join(parts if is_own else [self.ruleset.name, BORROWED, *parts])
        self.add(packed, source)
        return packed

    def add(self, name: str, source: Path) -> None:
        def renamed(found: re.Match[bytes]) -> bytes:
            lead = found[0].removesuffix(found["name"])
            return lead + os.fsencode(self.packed_name(os.fsdecode(found["name"])))

        if name not in self.files:
            self.files[name] = source.read_bytes()
            if source.suffix == ".ruleset" or self.files[name].lstrip(b"\xef\xbb\xbf").startswith((b"[", b";", b"*")):
                self.files[name] = REFERENCE.sub(renamed, self.files[name])


def files_of(library: Library, ruleset: Path) -> dict[str, bytes]:
    packing = Packing(library.beside(ruleset), ruleset)
    for folder, _, names in os.walk(ruleset, followlinks=True):
        for path in (Path(folder, name) for name in sorted(names)):
            if path.is_file() and not is_litter(path.relative_to(ruleset)):
                packing.add(path.relative_to(ruleset.parent).as_posix(), path)
    packing.files[f"{ruleset.name}.modpack"] = MODPACK.format(name=ruleset.name).encode()
    script = ruleset.with_name(f"{ruleset.name}.serv")
    if script.is_file():
        packing.files[script.name] = script.read_bytes()
    for name in packing.files:
        if ".." in name:
            raise Mistake(f"Freeciv's modpack installer refuses two dots in a row. Rename {name}.")
    return dict(sorted(packing.files.items()))


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.isdir() else 0o644
    return member


def write_pack(folder: Path, name: str, version: str, files: dict[str, bytes]) -> None:
    tree = folder / f"{name}-files"
    for path, content in files.items():
        (tree / path).parent.mkdir(parents=True, exist_ok=True)
        (tree / path).write_bytes(content)
    with tarfile.open(folder / f"{name}.tar.gz", "w:gz") as tarball:
        for top in sorted(tree.iterdir()):
            tarball.add(top, top.name, filter=without_owner)
    rows = "\n".join(f"  {quoted(quote(path, errors='surrogateescape'))}, {quoted(path)}" for path in files)
    control = CONTROL.format(name=quoted(name), version=quoted(version), url=quoted(f"./{tree.name}"), rows=rows)
    write_text(folder / f"{name}.mpdl", control)


def must_load_alone(prefix: Path, tarball: Path, name: str) -> None:
    """Load what the tarball holds, with nothing beside it but the installed rulesets."""
    with scratch_folder() as scratch:
        shutil.unpack_archive(tarball, scratch)
        with staged(Library(prefix, ()), scratch / name) as stage:
            try:
                must_load(stage)
            except Mistake as mistake:
                raise Mistake(f"{mistake}\nThat was the packed copy, so nothing was written.") from None


def pack(library: Library, ruleset: str, output: Path, version: str) -> None:
    folder, output = library.ruleset(ruleset), output.resolve()
    name = folder.name
    tree = output / f"{name}-files"
    if not re.fullmatch(r"[A-Za-z0-9_.+-]+", name):
        raise Mistake(f'"{name}" cannot be part of an address. Use letters, digits, "-" and "_" for the folder.')
    if output.is_relative_to(folder.resolve()) or folder.resolve().is_relative_to(tree):
        raise Mistake(f"The pack would be written into {folder}, or over it. Choose another --output.")
    if tree.exists() and not (output / f"{name}.mpdl").is_file():
        raise Mistake(f'{tree} exists, and "pack" did not write it. Choose another --output.')

    with staged(library, folder) as stage:
        must_load(stage, is_quiet_if_sound=True)
    with scratch_folder() as scratch:
        write_pack(scratch, name, version, files_of(library, folder))
        must_load_alone(library.prefix, scratch / f"{name}.tar.gz", name)
        shutil.rmtree(tree, ignore_errors=True)
        output.mkdir(parents=True, exist_ok=True)
        for part in scratch.iterdir():
            shutil.move(part, output / part.name)
    print(f"Packed {name}, and it loads with only the installed rulesets.")
    print(f"To unpack into a data folder: {output / name}.tar.gz")
    print(f"To publish for the modpack installer: {output / name}.mpdl, beside {tree}")
