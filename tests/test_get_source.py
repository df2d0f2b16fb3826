"""scripts/get_source.py, with a mock of apt and no way to the network."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from harness.server import TOP
from harness.shell import call

TARBALL = "freeciv_3.2.6+ds.orig.tar.xz"
# It runs in the suite's own folder. The mirror is a folder with a folder for each suite.
MOCK_APT = """#!/bin/sh
suite={mirror}/${{PWD##*/}}
case "$*" in
*--print-uris*) echo "'http://mirror.invalid/debian/dists/stable/InRelease'" ;;
*update*) grep -q " ${{PWD##*/}} main" parts/freeciv.list && test -d "$suite" || {{ echo 404 >&2; exit 100; }} ;;
*showsrc*) cat "$suite/listing" ;;
*--download-only*) cp "$suite"/freeciv_* .; {ending} ;;
esac
"""


def small_freeciv(folder, minor=2, release=6):
    (folder / "dependencies/lua-5.4").mkdir(parents=True)
    (folder / "fc_version").write_text(f'MAJOR_VERSION="3"\nMINOR_VERSION="{minor}"\nPATCH_VERSION="{release}"\n')
    return folder


def mock_debian(scratch, suites, ending="true"):
    """`suites` gives each one's version of Freeciv, and what its tarball's name ends in."""
    (scratch / "keys.gpg").touch()
    (scratch / "bin").mkdir()
    for name in ("apt-get", "apt-cache"):
        (scratch / "bin" / name).write_text(MOCK_APT.format(mirror=scratch / "mirror", ending=ending))
        (scratch / "bin" / name).chmod(0o755)
    for name, (version, suffix) in suites.items():
        suite = scratch / "mirror" / name
        small_freeciv(suite / "source", *version.removesuffix("+ds").split(".")[1:])
        (suite / "listing").write_text(f"Package: freeciv\nVersion: {version}-1\n")
        tarball = shutil.make_archive(suite / "made", "gztar", suite, "source")
        Path(tarball).rename(suite / f"freeciv_{version}{suffix}")
        (suite / f"freeciv_{version}{suffix}.asc").touch()


def get_source(scratch, *args):
    programs = scratch / "bin"
    programs.mkdir(exist_ok=True)
    for name in ("tar", "gzip", "chmod", "cat", "cp", "grep"):
        if not (programs / name).exists():
            (programs / name).symlink_to(shutil.which(name))
    script = [sys.executable, TOP / "scripts/get_source.py", "--keyring", scratch / "keys.gpg"]
    status, output = call(*script, *args, scratch / "tree", PATH=programs, XDG_CACHE_HOME=scratch)
    assert output.endswith("FREECIV_SOURCE=/path/to/that/file for ./quickstart.\n") == (status != 0)
    return status, output


GZIP = ".orig.tar.gz"


@pytest.mark.parametrize(
    ("suites", "release"),
    [
        ({"sid": ("3.3.0", GZIP), "stable": ("3.2.6", GZIP)}, 6),
        ({"sid": ("3.2.10", GZIP), "testing": ("3.2.7", GZIP), "stable": ("3.2.5", GZIP)}, 7),
        ({"sid": ("3.2.8", GZIP), "oldstable": ("3.2.6", GZIP)}, 6),
        ({"sid": ("3.2.6+ds", ".orig.tar.xz"), "testing": ("3.2.7", GZIP)}, 7),
    ],
    ids=["sid has moved on", "the nearest later one", "the pinned one first", "after a bad download"],
)
def test_another_suite_gives_the_source_and_the_cache_keeps_it(scratch, suites, release):
    mock_debian(scratch, suites)
    for _ in ("from the mirror", "from the cache"):
        status, output = get_source(scratch)
        assert status == 0 and ("not the pinned" in output) == (release != 6), output
        assert f'PATCH_VERSION="{release}"' in (scratch / "tree/fc_version").read_text()
        shutil.rmtree(scratch / "tree")
        shutil.rmtree(scratch / "mirror", ignore_errors=True)


@pytest.mark.parametrize(
    ("offer", "ending", "words"),
    [
        (("3.2.6+ds", ".orig.tar.xz"), "echo 'Connection reset' >&2; exit 100", "Connection reset"),
        (("3.2.6+ds", ".orig.tar.xz"), r"printf '\377' >&2; exit 100", "apt-get failed"),
        (("3.2.6+ds", ".orig.tar.xz"), "kill -INT $PPID", "Interrupted"),
        (("3.2.6+ds", ".orig.tar.xz"), "true", "does not have the pinned checksum"),
        (("3.2.7", ".zip"), "true", "has no tarball"),
        (("3.3.0", GZIP), "true", "sid: It has no Freeciv 3.2.6 or later 3.2.x.\ntesting: apt-get failed:\n404"),
    ],
)
def test_a_bad_download_leaves_nothing_behind(scratch, offer, ending, words):
    mock_debian(scratch, {"sid": offer}, ending)
    killed_long_ago = scratch / "freeciv-connectedvia/partial-old"
    killed_long_ago.mkdir(parents=True)
    os.utime(killed_long_ago, (0, 0))

    status, output = get_source(scratch)
    assert status == 1 and words in output
    assert not list((scratch / "freeciv-connectedvia").iterdir()) and not (scratch / "tree").exists()


def test_a_machine_without_debians_keys_is_told_so(scratch):
    mock_debian(scratch, {"sid": ("3.2.6", GZIP)})
    (scratch / "keys.gpg").unlink()
    status, output = get_source(scratch)
    assert status == 1 and "debian-archive-keyring" in output


def test_a_damaged_cache_is_discarded(scratch):
    cached = scratch / "freeciv-connectedvia" / TARBALL
    cached.parent.mkdir()
    cached.write_text("half")
    status, output = get_source(scratch)
    assert status == 1 and "is damaged: discarding it" in output and "--with-freeciv-source=" in output
    assert not cached.exists()


def test_a_wrong_source_is_named_and_the_next_run_recovers(scratch):
    good = Path(shutil.make_archive(scratch / "good", "gztar", scratch, small_freeciv(scratch / "my source").name))
    (scratch / "cut.tar.gz").write_bytes(good.read_bytes()[:-60])
    for source, words in (
        (scratch / "cut.tar.gz", "is damaged, or is not a tarball"),
        (small_freeciv(scratch / "old", minor=1), "That is Freeciv 3.1.6"),
        (scratch / "bin", "That is not Freeciv's source"),
    ):
        status, output = get_source(scratch, "--source", source)
        assert status == 1 and words in output and not (scratch / "tree").exists()
    for source in (good, scratch / "my source"):
        assert get_source(scratch, "--source", source)[0] == 0 and (scratch / "tree/fc_version").exists()
