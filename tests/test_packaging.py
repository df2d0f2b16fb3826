"""Patching the source, installing, and exporting, with what can go wrong in each."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from harness.server import PREFIX, TOP, problems_in, run
from harness.shell import call, must

WORK = Path(os.environ["TEST_WORK"])
PRISTINE, PATCHED = WORK / "pristine", WORK / "patched"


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
    assert status == 1 and "patches/01-native-tiles.patch does not apply" in output
    assert not (scratch / "tree").exists()

    shutil.copy(PRISTINE / "common/movement.c", movement)
    must(*apply)
    assert (scratch / "tree/common/movement.c").read_text() == (PATCHED / "common/movement.c").read_text()


def test_the_series_comes_in_small_patches_and_gives_the_very_sources_that_we_build(scratch):
    must(sys.executable, TOP / "scripts/export_series.py", PRISTINE, scratch / "series")
    tree = copy_of_touched_files(scratch / "freeciv")
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for command in (["init"], ["add", "."], ["commit", "-m", "Freeciv"], ["am", *sorted(scratch.glob("series/*"))]):
        must(*git, *command, cwd=tree)

    sizes = [
        int(size) for size in re.findall(r"(\d+) insertion", must(*git, "log", "--reverse", "--shortstat", cwd=tree))
    ]
    assert sizes[1] <= 1500 and max(sizes[1:]) <= 4000

    ours = {
        str(path.relative_to(TOP))
        for top in ("common", "server", "tools", "utility")
        for path in (TOP / top).rglob("*.*")
    }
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
    sources = [path for top in ("common", "server", "tools", "utility") for path in (TOP / top).rglob("*.c")]
    with_text = {str(path.relative_to(TOP)) for path in sources if re.search(r"\b(N|PL|Q)?_\(", path.read_text())}
    assert with_text and with_text <= set((PATCHED / "translations/core/POTFILES.in").read_text().split())
