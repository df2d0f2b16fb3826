"""freeciv-ruleset pack, new --with, and the version."""

import re
import shutil
import tarfile
from urllib.parse import unquote

import pytest
from harness.server import TOP, run_server
from harness.tool import append, tool
from test_new_ruleset import cost_of_warriors, new

CASES = TOP / "data/rulesets/logistics.cases"


@pytest.fixture
def mine(scratch):
    """It rests on a base elsewhere, through a link, and on a file and a description of its own."""
    base = new(scratch / "far/base", "--base", "classic")
    append(base / "units.ruleset", "[unit_warriors]\nbuild_cost = 17\n")
    folder = new(scratch / "work/mine", "--base", base)
    (folder / "more rules.txt").write_bytes(b"\xef\xbb\xbf[unit_phalanx]\r\nbuild_cost = 33\r\n")
    append(folder / "units.ruleset", '*include "mine/more rules.txt"\n')
    (base / "README").write_text("About the base\n")
    append(folder / "game.ruleset", '[about]\ndescription_file = "base/README"\n')
    (folder / "units.ruleset~").write_text("an editor's copy")
    return folder


def test_a_pack_loads_where_nothing_else_of_the_authors_is(scratch, mine):
    verdict = tool("pack", mine, "--output", scratch / "out", "--release", '2 "b"')
    assert verdict.returncode == 0, verdict.stderr
    shutil.rmtree(scratch / "far")
    shutil.rmtree(scratch / "work")
    with tarfile.open(scratch / "out/mine.tar.gz") as tarball:
        names = {member.name for member in tarball if not member.isdir()}
        assert all(member.isfile() or member.isdir() for member in tarball)
    assert {"mine.modpack", "mine/included/base/units.ruleset", "mine/included/base/README"} <= names
    assert not [name for name in names if "classic" in name or name.endswith("~")]
    shutil.unpack_archive(scratch / "out/mine.tar.gz", scratch)
    assert cost_of_warriors(scratch, "mine") == "17"

    control = (scratch / "out/mine.mpdl").read_text()
    rows = re.findall(r'(?m)^  "(.*)", "(.*)"$', control)
    assert {dest for _, dest in rows} == names and 'version = "2 \\"b\\""' in control
    for source, dest in rows:
        assert " " not in source
        assert (scratch / "out/mine-files" / unquote(source)).read_bytes() == (scratch / dest).read_bytes()


def test_a_ruleset_that_does_not_load_leaves_the_last_pack_as_it_was(scratch, mine):
    assert tool("pack", mine, "--output", mine.parent).returncode == 0
    before = (mine.parent / "mine.tar.gz").read_bytes()
    append(mine / "units.ruleset", '[unit_legion]\nclass = "Lnad"\n')
    verdict = tool("pack", mine, "--output", mine.parent)
    assert verdict.returncode == 1 and "Lnad" in verdict.stdout
    assert (mine.parent / "mine.tar.gz").read_bytes() == before


def test_pack_writes_over_nothing_that_is_not_its_own(scratch, mine):
    (scratch / "out/mine-files").mkdir(parents=True)
    for output, words in ((mine / "out", "written into"), (scratch / "out", "did not write it")):
        verdict = tool("pack", mine, "--output", output)
        assert verdict.returncode == 1 and words in verdict.stderr


@pytest.mark.parametrize("base", ["classic", "multiplayer", "sandbox"])
def test_the_rules_of_logistics_play_on_another_base(scratch, base):
    verdict = tool("new", scratch / "mine", "--base", base, "--with", "logistics")
    assert verdict.returncode == 0 and "warning" not in verdict.stdout, verdict.stdout + verdict.stderr
    assert ("[unit_crusaders]" in verdict.stdout) == (base == "classic")
    for words in ("five units shortage", "depots"):
        verdict = tool("test", scratch / "mine", CASES, "-k", words, "-j", "1")
        assert verdict.returncode == 0 and "1 passed" in verdict.stdout, verdict.stdout


def test_a_base_that_lacks_what_a_rule_needs_is_told_the_rule_and_the_lack(scratch):
    verdict = tool("new", scratch / "mine", "--base", "civ1", "--with", "logistics")
    assert verdict.returncode == 1 and not (scratch / "mine").exists()
    assert "need what civ1 lacks" in verdict.stderr and re.search(r"\[connector\w*\].*Harbour", verdict.stdout)
    verdict = tool("new", scratch / "mine", "--with", "classic")
    assert verdict.returncode == 1 and "cannot be told from its base's" in verdict.stderr


def test_the_tool_and_the_console_tell_the_version_that_the_news_is_of(scratch):
    version = re.search(r"(?m)^## (\d\S+)", (TOP / "NEWS.md").read_text())[1]
    assert tool("--version").stdout.split()[-1] == version
    assert f"freeciv-connectedvia {version}." in run_server(scratch, [], ["quit"])[1]
