#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-2.0-or-later
"""Find Freeciv's source, check it, and unpack it into a folder."""

import argparse
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

VERSION = "3.2.6"
PINNED_RELEASE = int(VERSION.split(".")[2])
TARBALL = f"freeciv_{VERSION}+ds.orig.tar.xz"
SHA256 = "00ee97fe723d50c9667eb22bebee3f79d3b41ebbb5468919553e52c6f614bd8a"
# A release reaches sid first, and stays longest in the later ones.
SUITES = ("sid", "testing", "stable-backports", "stable", "oldstable-backports", "oldstable")
DAY = 24 * 3600
KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
NO_SOURCE = f"""\
To give a tarball instead, download freeciv-{VERSION}.tar.xz from
https://www.freeciv.org/download.html (or Debian's {TARBALL}), then run:
  ./configure --with-freeciv-source=/path/to/that/file
or set FREECIV_SOURCE=/path/to/that/file for ./quickstart."""


class SourceError(Exception):
    """The source cannot be had, or is not what it should be."""


def say(text: str) -> None:
    print(text, flush=True)


def checksum(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def cache_folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(base) / "freeciv-connectedvia"


def receipt_of(tarball: Path) -> Path:
    """Where the checksum of a later release stands, once apt has verified it."""
    return tarball.with_name(tarball.name + ".sha256")


def is_sound(tarball: Path) -> bool:
    if tarball.name == TARBALL:
        return checksum(tarball) == SHA256
    receipt = receipt_of(tarball)
    return receipt.exists() and checksum(tarball) == receipt.read_text()


def tarballs_in(folder: Path) -> list[Path]:
    """Debian's tarballs, however they are compressed, with the pinned one first."""
    found = [path for path in folder.glob("freeciv_3.2.*") if re.search(r"\.orig\.tar\.\w+$", path.name)]
    return sorted(found, key=lambda path: (path.name != TARBALL, path.name))


def from_cache() -> Path | None:
    for tarball in tarballs_in(cache_folder()):
        if is_sound(tarball):
            return tarball
        say(f"{tarball} is damaged: discarding it.")
        tarball.unlink()
    return None


def run_apt(*command: str, cwd: Path | None = None) -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise SourceError(f"{command[0]} failed:\n{done.stderr.strip()}")
    return done.stdout


def debian_mirror(keyring: Path) -> str:
    """The Debian mirror that this machine already uses."""
    if not shutil.which("apt-get"):
        raise SourceError("This machine has no apt.")
    if not keyring.exists():
        raise SourceError(
            f"Debian's keys are not in {keyring}, so a download from Debian could not be verified. "
            "The package debian-archive-keyring has them, and Ubuntu does not install it."
        )
    uris = run_apt("apt-get", "update", "--print-uris")
    found = re.search(r"^'(\S+/debian(?:\.list)?)/dists/", uris, re.MULTILINE)
    if not found:
        raise SourceError("apt is not set up with a Debian mirror.")
    return found[1]


@dataclass
class Suite:
    """One suite of Debian, with an apt state of its own."""

    name: str
    state: Path

    def apt(self, program: str, *arguments: str) -> str:
        private = [
            "-oDir::Etc::SourceList=/dev/null",
            f"-oDir::Etc::SourceParts={self.state}/parts",
            f"-oDir::State::Lists={self.state}/lists",
            f"-oDir::Cache={self.state}/cache",
            "-oAcquire::Retries=3",
        ]
        return run_apt(program, *private, *arguments, cwd=self.state)

    def offers(self, mirror: str, keyring: Path) -> list[tuple[int, str]]:
        """Its usable releases, each as the x of 3.2.x and Debian's version."""
        for name in ("parts", "lists/partial", "cache"):
            (self.state / name).mkdir(parents=True)
        (self.state / "parts/freeciv.list").write_text(f"deb-src [signed-by={keyring}] {mirror} {self.name} main\n")
        say(f"Reading Debian's list of source packages in {self.name}...")
        self.apt("apt-get", "update", "--error-on=any")
        listing = self.apt("apt-cache", "showsrc", "freeciv")
        offered = re.findall(r"^Version: ((?:\d+:)?3\.2\.(\d+)\S*)", listing, re.MULTILINE)
        usable = [(int(release), version) for version, release in offered if int(release) >= PINNED_RELEASE]
        if not usable:
            raise SourceError(f"It has no Freeciv {VERSION} or later 3.2.x.")
        return usable

    def download(self, version: str) -> Path:
        """Put its tarball into the cache."""
        say(f"Downloading Debian's source of Freeciv {version} (about 60 MB)...")
        self.apt("apt-get", "source", "--download-only", f"freeciv={version}")
        download = next(iter(tarballs_in(self.state)), None)
        if download is None:
            raise SourceError(f"The package of Freeciv {version} has no tarball that is known here.")
        tarball = cache_folder() / download.name
        if tarball.name != TARBALL:
            receipt_of(tarball).write_text(checksum(download))
        elif not is_sound(download):
            raise SourceError(f"The downloaded {TARBALL} does not have the pinned checksum.")
        return download.rename(tarball)


def from_suites(mirror: str, keyring: Path, folder: Path) -> Path:
    """The pinned release from the first suite that gives it, or else the nearest later one."""
    later: list[tuple[int, str, Suite]] = []
    failures: list[str] = []

    @contextmanager
    def trying(suite: Suite) -> Iterator[None]:
        try:
            yield
        except SourceError as error:
            failures.append(f"{suite.name}: {error}")

    for suite in (Suite(name, folder / name) for name in SUITES):
        with trying(suite):
            release, version = min(suite.offers(mirror, keyring))
            if release == PINNED_RELEASE:
                return suite.download(version)
            later.append((release, version, suite))
    for _, version, suite in sorted(later, key=lambda offer: offer[0]):
        with trying(suite):
            return suite.download(version)
    raise SourceError("No suite of Debian gave it.\n" + "\n".join(failures))


def from_debian(keyring: Path) -> Path:
    mirror = debian_mirror(keyring)
    cache_folder().mkdir(parents=True, exist_ok=True)
    for leftover in cache_folder().glob("partial-*"):
        # A newer one may be another build's, still at work.
        if leftover.stat().st_mtime < time.time() - DAY:
            shutil.rmtree(leftover, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix="partial-", dir=cache_folder()) as folder:
        return from_suites(mirror, keyring, Path(folder))


def version_of(tree: Path) -> str:
    script = tree / "fc_version"
    if not script.is_file():
        raise SourceError("That is not Freeciv's source: it has no fc_version.")
    numbers = re.findall(r'^(?:MAJOR|MINOR|PATCH)_VERSION="(\d+)"', script.read_text(errors="replace"), re.MULTILINE)
    return ".".join(numbers) or "of an unknown version"


def unpack(source: Path, tree: Path) -> None:
    say(f"Unpacking {source}...")
    if source.is_dir():
        version_of(source)
        leftovers = shutil.ignore_patterns(".git", "config.status", "*.o", "*.lo", "*.la", ".libs", ".deps")
        shutil.copytree(source, tree, ignore=leftovers)
        subprocess.run(["chmod", "-R", "u+w", tree], check=True)
        return
    if not source.is_file():
        raise SourceError(f"{source} does not exist.")
    if source.name == TARBALL and not is_sound(source):
        raise SourceError(f"{source} is damaged: its SHA-256 should be {SHA256}.")
    tree.mkdir(parents=True)
    if subprocess.run(
        ["tar", "-xf", source, "-C", tree, "--strip-components=1", "--no-same-owner"], check=False
    ).returncode:
        raise SourceError(f"{source} is damaged, or is not a tarball.")


def forget_bundled_lua(tree: Path) -> None:
    """Debian's tarball drops the bundled Lua, but its build files still name it."""
    if (tree / "dependencies/lua-5.4").exists():
        return
    for name, pattern in (
        ("configure.ac", r"(?m)^\s*dependencies/lua-5\.4/(src/)?Makefile\n"),
        ("dependencies/Makefile.am", r"\$\(LUASUBDIR\) "),
    ):
        (tree / name).write_bytes(re.sub(pattern.encode(), b"", (tree / name).read_bytes()))


def provide(source: str, tree: Path, keyring: Path) -> None:
    """Unpack beside `tree` first, so that an interrupted run leaves no half of one."""
    partial = tree.with_name(tree.name + ".partial")
    shutil.rmtree(partial, ignore_errors=True)
    unpack(Path(source) if source else from_cache() or from_debian(keyring), partial)
    version = version_of(partial)
    if not version.startswith("3.2."):
        raise SourceError(f"That is Freeciv {version}; the patches are for {VERSION}.")
    if version != VERSION:
        say(f"Note: using Freeciv {version}, not the pinned {VERSION}. The build stops if a patch does not apply.")
    forget_bundled_lua(partial)
    shutil.rmtree(tree, ignore_errors=True)
    partial.rename(tree)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", default="", help="a tarball or folder; default: the cache, then Debian")
    parser.add_argument("--keyring", type=Path, default=KEYRING, help="Debian's archive keys (default: %(default)s)")
    parser.add_argument("tree", type=Path)
    args = parser.parse_args()
    try:
        provide(args.source, args.tree, args.keyring)
    except (SourceError, OSError, subprocess.SubprocessError) as error:
        sys.exit(f"Cannot get Freeciv's source. {error}\n{NO_SOURCE}")
    except KeyboardInterrupt:
        sys.exit(f"Interrupted while getting Freeciv's source. The next run starts that anew.\n{NO_SOURCE}")


if __name__ == "__main__":
    main()
