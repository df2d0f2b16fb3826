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
from pathlib import Path

VERSION = "3.2.6"
TARBALL = f"freeciv_{VERSION}+ds.orig.tar.xz"
SHA256 = "00ee97fe723d50c9667eb22bebee3f79d3b41ebbb5468919553e52c6f614bd8a"
DAY = 24 * 3600
KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
NO_SOURCE = f"""\
Download freeciv-{VERSION}.tar.xz from https://www.freeciv.org/download.html
(or Debian's {TARBALL}), then run:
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


def from_cache() -> Path | None:
    tarballs = cache_folder().glob("freeciv_3.2.*.orig.tar.xz")
    for tarball in sorted(tarballs, key=lambda path: path.name != TARBALL):
        if is_sound(tarball):
            return tarball
        say(f"{tarball} is damaged: discarding it.")
        tarball.unlink()
    return None


def run_apt(*command: str, cwd: Path | None = None) -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SourceError(f"{command[0]} failed:\n{done.stderr.strip()}")
    return done.stdout


def debian_mirror() -> str:
    """The Debian mirror that this machine already uses."""
    if not shutil.which("apt-get") or not KEYRING.exists():
        raise SourceError("This machine has no apt with Debian's keys.")
    uris = run_apt("apt-get", "update", "--print-uris")
    found = re.search(r"^'(\S+/debian(?:\.list)?)/dists/", uris, re.MULTILINE)
    if not found:
        raise SourceError("apt is not set up with a Debian mirror.")
    return found[1]


def from_debian() -> Path:
    """Download into the cache, with a private apt state."""
    mirror = debian_mirror()
    cache_folder().mkdir(parents=True, exist_ok=True)
    for leftover in cache_folder().glob("partial-*"):
        # A newer one may be another build's, still at work.
        if leftover.stat().st_mtime < time.time() - DAY:
            shutil.rmtree(leftover, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix="partial-", dir=cache_folder()) as folder:
        state = Path(folder)
        for name in ("parts", "lists/partial", "cache"):
            (state / name).mkdir(parents=True)
        (state / "parts/freeciv.list").write_text(f"deb-src [signed-by={KEYRING}] {mirror} sid main\n")
        private = [
            "-oDir::Etc::SourceList=/dev/null",
            f"-oDir::Etc::SourceParts={state}/parts",
            f"-oDir::State::Lists={state}/lists",
            f"-oDir::Cache={state}/cache",
            "-oAcquire::Retries=3",
        ]
        say("Reading Debian's list of source packages...")
        run_apt("apt-get", *private, "update", "--error-on=any")
        listing = run_apt("apt-cache", *private, "showsrc", "freeciv")
        offered = re.findall(r"^Version: (3\.2\.(\d+)\S*)", listing, re.MULTILINE)
        usable = sorted((int(minor), full) for full, minor in offered if int(minor) >= int(VERSION.split(".")[2]))
        if not usable:
            raise SourceError(f"Debian no longer offers Freeciv {VERSION} or a later 3.2.x.")
        say(f"Downloading Debian's source of Freeciv {usable[0][1]} (about 60 MB)...")
        run_apt("apt-get", *private, "source", "--download-only", f"freeciv={usable[0][1]}", cwd=state)
        download = next(state.glob("freeciv_*.orig.tar.xz"))
        tarball = cache_folder() / download.name
        if tarball.name != TARBALL:
            receipt_of(tarball).write_text(checksum(download))
        elif not is_sound(download):
            raise SourceError(f"The downloaded {TARBALL} does not have the pinned checksum.")
        download.rename(tarball)
    return tarball


def version_of(tree: Path) -> str:
    script = tree / "fc_version"
    if not script.is_file():
        raise SourceError("That is not Freeciv's source: it has no fc_version.")
    return ".".join(re.findall(r'^(?:MAJOR|MINOR|PATCH)_VERSION="(\d+)"', script.read_text(), re.MULTILINE))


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
        (tree / name).write_text(re.sub(pattern, "", (tree / name).read_text()))


def provide(source: str, tree: Path) -> None:
    """Unpack beside `tree` first, so that an interrupted run leaves no half of one."""
    partial = tree.with_name(tree.name + ".partial")
    shutil.rmtree(partial, ignore_errors=True)
    unpack(Path(source) if source else from_cache() or from_debian(), partial)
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
    parser.add_argument("tree", type=Path)
    args = parser.parse_args()
    try:
        provide(args.source, args.tree)
    except (SourceError, OSError) as error:
        sys.exit(f"Cannot get Freeciv's source. {error}\n{NO_SOURCE}")
    except KeyboardInterrupt:
        sys.exit("Interrupted while getting Freeciv's source. The next run starts that anew.")


if __name__ == "__main__":
    main()
