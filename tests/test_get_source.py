"""scripts/get_source.py, with mocks of apt, of Debian and of the makers' site, and no way to the network."""

import hashlib
import os
import re
import shutil
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from harness.server import TOP
from harness.shell import call, must

TARBALL = "freeciv_3.2.6+ds.orig.tar.xz"
MAKERS_TARBALL = "freeciv-3.2.6.tar.xz"
NO_PROXY = {"http_proxy": "", "no_proxy": "127.0.0.1"}
# It runs in the suite's own folder. The mirror is a folder with a folder for each suite.
MOCK_APT = """#!/bin/sh
suite={mirror}/${{PWD##*/}}
case "$*" in
*indextargets*) echo cdrom://[Debian 12]/; echo http://mirror.invalid/debian/ ;;
*update*) grep -q " ${{PWD##*/}} main" parts/freeciv.list && test -d "$suite" || {{ echo 404 >&2; exit 100; }} ;;
*showsrc*) cat "$suite/listing" ;;
*--download-only*) cp "$suite"/freeciv_* .; {ending} ;;
esac
"""


def small_freeciv(folder, minor=2, release=6):
    (folder / "dependencies/lua-5.4").mkdir(parents=True)
    (folder / "fc_version").write_text(f'MAJOR_VERSION="3"\nMINOR_VERSION="{minor}"\nPATCH_VERSION="{release}"\n')
    return folder


@pytest.fixture(autouse=True)
def site(scratch):
    """A web server on loopback, and a copy of the script that takes it for the makers' site."""

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            server.asked.append(self.path)

    (scratch / "site").mkdir()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=scratch / "site")) as server:
        server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
        script = (TOP / "scripts/get_source.py").read_text()
        script, count = re.subn(r"(?m)^MAKERS_FOLDER = .*", f'MAKERS_FOLDER = "{server.url}"', script)
        assert count == 1
        (scratch / "get_source.py").write_text(script)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def mock_makers(scratch):
    """Put a small tarball on the site, and pin its checksum in the copy of the script."""
    (small_freeciv(scratch / "makers") / "from-makers").touch()
    made = Path(shutil.make_archive(scratch / "made", "xztar", scratch, "makers"))
    script, pinned = scratch / "get_source.py", hashlib.sha256(made.read_bytes()).hexdigest()
    script.write_text(re.sub(r'MAKERS_TARBALL: "\w+"', f'MAKERS_TARBALL: "{pinned}"', script.read_text()))
    return made.rename(scratch / "site" / MAKERS_TARBALL)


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


def get_source(scratch, *args, **env):
    programs = scratch / "bin"
    programs.mkdir(exist_ok=True)
    for name in ("tar", "gzip", "xz", "chmod", "cat", "cp", "grep"):
        if not (programs / name).exists():
            (programs / name).symlink_to(shutil.which(name))
    script = [sys.executable, scratch / "get_source.py", "--keyring", scratch / "keys.gpg"]
    status, output = call(*script, *args, scratch / "tree", PATH=programs, XDG_CACHE_HOME=scratch, **NO_PROXY, **env)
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


@pytest.mark.parametrize(
    ("suites", "from_makers"),
    [(None, True), ({}, True), ({"sid": ("3.2.7", GZIP)}, True), ({"stable": ("3.2.6", GZIP)}, False)],
    ids=["no apt", "no suite answers", "Debian has moved on", "Debian has it"],
)
def test_the_makers_give_the_pinned_release_when_debian_cannot(scratch, site, suites, from_makers):
    mock_makers(scratch)
    if suites is not None:
        mock_debian(scratch, suites)
    for _ in ("from the network", "from the cache"):
        status, output = get_source(scratch)
        assert status == 0 and "not the pinned" not in output, output
        assert (scratch / "tree/from-makers").exists() == from_makers
        shutil.rmtree(scratch / "tree")
    assert site.asked == [f"/{MAKERS_TARBALL}"] * from_makers


def test_a_bad_tarball_of_the_makers_is_never_used(scratch):
    tarball, cache = mock_makers(scratch), scratch / "freeciv-connectedvia"
    whole = tarball.read_bytes()
    tarball.write_bytes(whole[:-1])
    for words in ("does not have the pinned checksum", "HTTP Error 404"):
        status, output = get_source(scratch)
        assert status == 1 and words in output and "This machine has no apt" in output
        assert not list(cache.iterdir()) and not (scratch / "tree").exists()
        tarball.unlink(missing_ok=True)

    tarball.write_bytes(whole)
    (cache / MAKERS_TARBALL).write_text("half")
    status, output = get_source(scratch)
    assert status == 0 and "discarding" in output and (cache / MAKERS_TARBALL).read_bytes() == whole


@pytest.mark.skipif(not shutil.which("apt-get"), reason="needs the real apt")
@pytest.mark.parametrize("has_lists", [True, False], ids=["with lists", "on a fresh machine"])
def test_the_real_apt_tells_debians_own_source_from_a_vendors(scratch, site, has_lists):
    sources = {"docker/debian": ("Docker", "Docker CE"), "security/debian": ("Debian", "Debian-Security")}
    sources["own"] = ("Debian", "Debian")
    for path, (origin, label) in sources.items():
        suite = scratch / "site" / path / "dists/mine"
        (suite / "main/source").mkdir(parents=True)
        (suite / "main/source/Sources").write_bytes(index := b"Package: hello\n")
        (suite / "Release").write_text(
            f"Origin: {origin}\nLabel: {label}\nSuite: mine\nDate: Thu, 01 Jan 2015 00:00:00 UTC\n"
            f"SHA256:\n {hashlib.sha256(index).hexdigest()} {len(index)} main/source/Sources\n"
        )
    for folder in ("apt/etc", "apt/lists/partial", "apt/cache", "bin"):
        (scratch / folder).mkdir(parents=True)
    paths = [*sources] if has_lists else ["gone/debian", *sources]
    lines = (f"deb-src [trusted=yes] {site.url}/{path} mine main\n" for path in paths)
    (scratch / "apt/etc/sources.list").write_text("".join(lines))
    config = scratch / "apt/config"
    config.write_text(
        f'Dir::Etc "{scratch}/apt/etc"; Dir::State::Lists "{scratch}/apt/lists"; Dir::Cache "{scratch}/apt/cache";\n'
        'Dir::State::status "/dev/null";\n'
    )
    (scratch / "keys.gpg").touch()
    (scratch / "bin/apt-get").symlink_to(shutil.which("apt-get"))
    if has_lists:
        must("apt-get", "update", APT_CONFIG=config, **NO_PROXY)

    output = get_source(scratch, APT_CONFIG=config)[1]
    assert {path.partition("/dists/")[0] for path in site.asked if "/dists/sid/" in path} == {"/own"}, output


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
