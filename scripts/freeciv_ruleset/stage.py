# SPDX-License-Identifier: GPL-2.0-or-later
"""Copy a ruleset to where the server can read it, as that may run as another user."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .library import Library
from .server import NOBODY, UNPRIVILEGED, Console


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="freeciv-ruleset-") as folder:
        if UNPRIVILEGED:
            os.chown(folder, NOBODY, NOBODY)
        yield Path(folder)


def copy(source: Path, target: Path) -> None:
    if source.is_dir():
        hidden = shutil.ignore_patterns(".*")
        shutil.copytree(source, target, ignore=hidden, ignore_dangling_symlinks=True, dirs_exist_ok=True)
    else:
        shutil.copy(source, target)


@dataclass
class Stage:
    ruleset: Path
    prefix: Path
    data_path: list[Path]
    originals: dict[Path, Path]

    @contextmanager
    def console(self) -> Iterator[Console]:
        with scratch_folder() as scratch:
            yield Console(self.prefix, scratch, self.data_path)

    def with_true_paths(self, text: str) -> str:
        for copied, original in self.originals.items():
            text = text.replace(f"{copied}/", f"{original}/")
        return text


@contextmanager
def staged(library: Library, ruleset: Path) -> Iterator[Stage]:
    library = library.beside(ruleset)
    if UNPRIVILEGED:
        # The server must also be able to read what is written for it later.
        os.umask(0o022)
    with scratch_folder() as scratch:
        prefix, data = library.prefix, scratch / "data"
        if subprocess.run([*UNPRIVILEGED, "test", "-x", prefix / "bin/freeciv-server"], check=False).returncode:
            prefix = scratch / "install"
            for part in ("bin/freeciv-server", "share/freeciv"):
                (prefix / part).parent.mkdir(parents=True)
                copy(library.prefix / part, prefix / part)

        originals = {data / ruleset.name: ruleset}
        for name, holder in library.includes(list(ruleset.glob("*.ruleset"))).items():
            top = Path(name).parts[0]
            if holder and holder != library.stock and top not in ("..", "/"):
                originals.setdefault(data / top, holder / top)
        data.mkdir()
        for copied, original in originals.items():
            copy(original, copied)
        subprocess.run(["chmod", "-R", "u+w,a+rX", *scratch.iterdir()], check=True)
        yield Stage(ruleset, prefix, [data, *library.own, prefix / "share/freeciv"], originals)
