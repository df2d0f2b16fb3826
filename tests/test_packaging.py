"""Getting the source, patching it, installing, and exporting, with what can go wrong in each."""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from harness.server import PREFIX, TOP, problems_in, run

WORK = Path(os.environ["TEST_WORK"])
PRISTINE, PATCHED = WORK / "pristine", WORK / "patched"
TARBALL = "freeciv_3.2.6+ds.orig.tar.xz"
MOCK_APT = """#!/bin/sh
case "$*" in
*--print-uris*) echo "'http://mirror.invalid/debian/dists/stable/InRelease'" ;;
*showsrc*) echo "Version: 3.2.6+ds-1" ;;
*--download-only*) echo half >'{tarball}'; {ending} ;;
esac
"""


def call(*argv, cwd=None, **env):
    """Return the exit status and the output."""
    env = {**os.environ, "MAKEFLAGS": "", **{key: str(value) for key, value in env.items()}}
    done = subprocess.run(
        argv,
        cwd=cwd,
        env=env,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
        # A background job ignores interrupts, and so would its children.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert "Traceback" not in done.stdout
    return done.returncode, done.stdout


def must(*argv, **options):
    status, output = call(*argv, **options)
    assert status == 0, output
    return output


def small_freeciv(folder, minor=2):
    (folder / "dependencies/lua-5.4").mkdir(parents=True)
    (folder / "fc_version").write_text(f'MAJOR_VERSION="3"\nMINOR_VERSION="{minor}"\nPATCH_VERSION="6"\n')
    return folder


def get_source(scratch, *args):
    """With no way to the network."""
    programs = scratch / "bin"
    programs.mkdir(exist_ok=True)
    for name in ("tar", "gzip", "chmod"):
        shutil.copy(shutil.which(name), programs)
    script = TOP / "scripts/get_source.py"
    return call(sys.executable, script, *args, scratch / "tree", PATH=programs, XDG_CACHE_HOME=scratch)


@pytest.mark.skipif(not Path("/usr/share/keyrings/debian-archive-keyring.gpg").exists(), reason="not Debian")
@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ("echo 'Connection reset' >&2; exit 100", "Connection reset"),
        ("kill -INT $PPID", "Interrupted"),
        ("true", "does not have the pinned checksum"),
    ],
)
def test_a_bad_download_leaves_nothing_behind(scratch, ending, words):
    (scratch / "bin").mkdir()
    for name in ("apt-get", "apt-cache"):
        (scratch / "bin" / name).write_text(MOCK_APT.format(tarball=TARBALL, ending=ending))
        (scratch / "bin" / name).chmod(0o755)
    killed_long_ago = scratch / "freeciv-connectedvia/partial-old"
    killed_long_ago.mkdir(parents=True)
    os.utime(killed_long_ago, (0, 0))

    status, output = get_source(scratch)
    assert status == 1 and words in output
    assert not list((scratch / "freeciv-connectedvia").iterdir()) and not (scratch / "tree").exists()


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


def touched_files():
    lines = [line for patch in (TOP / "patches").glob("*.patch") for line in patch.read_text().splitlines()]
    return {line.removeprefix("+++ b/") for line in lines if line.startswith("+++ b/")}


def copy_of_touched_files(folder):
    for name in touched_files():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(PRISTINE / name, folder / name)
    return folder


def test_a_patch_that_does_not_apply_is_named_and_the_next_run_recovers(scratch):
    movement = copy_of_touched_files(scratch / "pristine") / "common/movement.c"
    movement.write_text(movement.read_text().replace("punitclass", "renamed"))
    apply = (sys.executable, TOP / "scripts/patch_tree.py", "apply", scratch / "pristine", scratch / "tree")
    status, output = call(*apply)
    assert status == 1 and "patches/02-native-tiles.patch does not apply" in output
    assert not (scratch / "tree").exists()

    shutil.copy(PRISTINE / "common/movement.c", movement)
    must(*apply)
    assert (scratch / "tree/common/movement.c").read_text() == (PATCHED / "common/movement.c").read_text()


def test_the_series_gives_the_very_sources_that_we_build(scratch):
    must(TOP / "scripts/export-series", PRISTINE, PATCHED, scratch / "series")
    tree = copy_of_touched_files(scratch / "freeciv")
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for command in (["init"], ["add", "."], ["commit", "-m", "Freeciv"], ["am", *sorted(scratch.glob("series/*"))]):
        must(*git, *command, cwd=tree)

    ours = {str(path.relative_to(TOP)) for top in ("common", "server", "tools") for path in (TOP / top).rglob("*.*")}
    assert set(must(*git, "ls-files", cwd=tree).split()) == touched_files() | ours
    assert [
        name for name in touched_files() | ours if (tree / name).read_bytes() != (PATCHED / name).read_bytes()
    ] == []


def test_install_keeps_clear_of_another_freeciv_and_uninstall_of_other_files(scratch):
    def make(target):
        return call("make", target, f"DESTDIR={scratch}", "prefix=/usr", cwd=WORK.parent)

    theirs = scratch / "usr/bin/freeciv-server"
    theirs.parent.mkdir(parents=True)
    theirs.write_text("the distribution's")
    status, output = make("install-exec-local")
    assert status != 0 and "/usr holds another Freeciv" in output
    assert make("uninstall")[0] == 0 and theirs.read_text() == "the distribution's"

    theirs.unlink()
    assert make("install-exec-local")[0] == 0
    mine = scratch / "usr/share/freeciv/mine.serv"
    mine.write_text("rulesetdir mine")
    assert make("install-exec-local")[0] == 0
    must(scratch / "usr/bin/freeciv-ruleset", "check", "--strict", "supply-lines")
    assert make("uninstall")[0] == 0
    assert [path for path in scratch.rglob("*") if not path.is_dir()] == [mine]


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="not Debian")
def test_the_debian_package_holds_a_working_server(scratch):
    status, output = call(TOP / "scripts/make-deb", PREFIX, "/usr", "1.0", cwd=scratch)
    assert status == 1 and "under /opt" in output
    must(TOP / "scripts/make-deb", PREFIX, "/opt/fc", "1.0", cwd=scratch)
    (package,) = scratch.glob("*.deb")
    assert "liblua5.4" in must("dpkg-deb", "--field", package, "Depends")
    must("dpkg-deb", "--extract", package, scratch / "root")
    prefix = scratch / "root/opt/fc"
    assert not problems_in(*run([prefix / "bin/freeciv-manual", "-r", "civ2-connected"], scratch, prefix=prefix))
    must(prefix / "bin/freeciv-ruleset", "check", "civ2-connected")


def test_a_path_with_a_space_is_refused_at_once(scratch):
    folder = scratch / "my games"
    folder.mkdir()
    shutil.copy(TOP / "quickstart", folder)
    for argv in ([TOP / "configure"], ["./quickstart", "demo"]):
        status, output = call(*argv, cwd=folder)
        assert status == 1 and "a path with a space" in output


def test_each_file_with_text_for_users_is_listed_for_translators():
    sources = [path for top in ("common", "server", "tools") for path in (TOP / top).rglob("*.c")]
    with_text = {str(path.relative_to(TOP)) for path in sources if re.search(r"\b(N|PL|Q)?_\(", path.read_text())}
    assert with_text and with_text <= set((PATCHED / "translations/core/POTFILES.in").read_text().split())
