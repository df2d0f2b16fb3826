#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-2.0-or-later
"""Find Freeciv's source, check it, and unpack it into a folder."""

import argparse
import hashlib
import http.client
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

VERSION = "3.2.6"
PINNED_RELEASE = int(VERSION.split(".")[2])
TARBALL = f"freeciv_{VERSION}+ds.orig.tar.xz"
MAKERS_TARBALL = f"freeciv-{VERSION}.tar.xz"
MAKERS_FOLDER = f"https://downloads.sourceforge.net/project/freeciv/Freeciv%203.2/{VERSION}"
SHA256 = {
    TARBALL: "00ee97fe723d50c9667eb22bebee3f79d3b41ebbb5468919553e52c6f614bd8a",
    MAKERS_TARBALL: "b3ce15f54083b1fca146f62837a5f7d41d298537fa34940cca70eeb09c7a9c6e",
}
# A release reaches sid first, and stays longest in the later ones.
SUITES = ("sid", "testing", "stable-backports", "stable", "oldstable-backports", "oldstable")
DAY = 24 * 3600
SILENT_SECONDS = 60
KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
NO_SOURCE = f"""\
To give a tarball instead, download {MAKERS_TARBALL} from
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
    if tarball.name in SHA256:
        return checksum(tarball) == SHA256[tarball.name]
    receipt = receipt_of(tarball)
    return receipt.exists() and checksum(tarball) == receipt.read_text()


def tarballs_in(folder: Path) -> list[Path]:
    """The makers' tarball and Debian's, however those are compressed, with the pinned ones first."""
    found = [path for path in folder.glob("freeciv_3.2.*") if re.search(r"\.orig\.tar\.\w+$", path.name)]
    return sorted([*found, *folder.glob(MAKERS_TARBALL)], key=lambda path: (path.name not in SHA256, path.name))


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


def private_state(folder: Path) -> list[str]:
    """Make room for apt's lists in the folder, and return the options that send apt there. That needs no root."""
    for name in ("lists/partial", "cache"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    return [f"-oDir::State::Lists={folder}/lists", f"-oDir::Cache={folder}/cache", "-oAcquire::Retries=3"]


def listed_mirror(*options: str) -> str | None:
    """The first of apt's sources whose Release file says that it is Debian's main archive."""
    uris = run_apt("apt-get", *options, "indextargets", "--format", "$(REPO_URI)", "Origin: Debian", "Label: Debian")
    return next((uri for uri in uris.splitlines() if not uri.startswith("cdrom:")), None)


def debian_mirror(keyring: Path, folder: Path) -> str:
    """The Debian mirror that this machine already uses."""
    if not shutil.which("apt-get"):
        raise SourceError("This machine has no apt.")
    if not keyring.exists():
        raise SourceError(
            f"Debian's keys are not in {keyring}, so a download from Debian could not be verified. "
            "The package debian-archive-keyring has them, and Ubuntu does not install it."
        )
    mirror = listed_mirror()
    if mirror is None:
        # A fresh machine has no lists yet. A vendor's source may fail while Debian's works.
        say("Asking apt which of its sources is Debian's own...")
        private = private_state(folder)
        with suppress(SourceError):
            run_apt("apt-get", *private, "update")
        mirror = listed_mirror(*private)
    if mirror is None:
        raise SourceError("None of the sources that apt can reach is a Debian mirror.")
    return mirror


@dataclass
class Suite:
    """One suite of Debian, with an apt state of its own."""

    name: str
    state: Path

    def apt(self, program: str, *arguments: str) -> str:
        sources = ["-oDir::Etc::SourceList=/dev/null", f"-oDir::Etc::SourceParts={self.state}/parts"]
        return run_apt(program, *sources, *private_state(self.state), *arguments, cwd=self.state)

    def offers(self, mirror: str, keyring: Path) -> list[tuple[int, str]]:
        """Its usable releases, each as the x of 3.2.x and Debian's version."""
        (self.state / "parts").mkdir(parents=True)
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


def from_makers(folder: Path) -> Path:
    """Put the makers' tarball into the cache."""
    url, download = f"{MAKERS_FOLDER}/{MAKERS_TARBALL}", folder / MAKERS_TARBALL
    say(f"Downloading {url}...")
    try:
        with urllib.request.urlopen(url, timeout=SILENT_SECONDS) as reply, download.open("wb") as file:
            shutil.copyfileobj(reply, file)
    except (OSError, http.client.HTTPException) as error:
        raise SourceError(f"The download failed: {error}") from None
    if not is_sound(download):
        raise SourceError(f"The downloaded {MAKERS_TARBALL} does not have the pinned checksum.")
    return download.rename(cache_folder() / MAKERS_TARBALL)


def from_first_giver(keyring: Path, folder: Path) -> Path:
    """The pinned release from Debian, or else from the makers, or else Debian's nearest later one."""
    later: list[tuple[int, str, Suite]] = []
    failures: list[str] = []

    @contextmanager
    def trying(giver: str) -> Iterator[None]:
        try:
            yield
        except SourceError as error:
            failures.append(f"{giver}: {error}")

    with trying("Debian"):
        mirror = debian_mirror(keyring, folder / "machine")
        for suite in (Suite(name, folder / name) for name in SUITES):
            with trying(suite.name):
                release, version = min(suite.offers(mirror, keyring))
                if release == PINNED_RELEASE:
                    return suite.download(version)
                later.append((release, version, suite))
    with trying("Freeciv's makers"):
        return from_makers(folder)
    for _, version, suite in sorted(later, key=lambda offer: offer[0]):
        with trying(suite.name):
            return suite.download(version)
    raise SourceError("Neither Debian nor Freeciv's makers gave it.\n" + "\n".join(failures))


def from_network(keyring: Path) -> Path:
    cache_folder().mkdir(parents=True, exist_ok=True)
    for leftover in cache_folder().glob("partial-*"):
        # A newer one may be another build's, still at work.
        if leftover.stat().st_mtime < time.time() - DAY:
            shutil.rmtree(leftover, ignore_errors=True)
    with tempfile.TemporaryDirectory(prefix="partial-", dir=cache_folder()) as folder:
        return from_first_giver(keyring, Path(folder))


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
        raise SourceError(f"{source} is damaged: its SHA-256 should be {SHA256[TARBALL]}.")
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
    unpack(Path(source) if source else from_cache() or from_network(keyring), partial)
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
    parser.add_argument("--source", default="", help="a tarball or folder; default: the cache, Debian, the makers")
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
