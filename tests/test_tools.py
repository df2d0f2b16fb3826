"""freeciv-ruleup, freeciv-manual and freeciv-ruleset, and rulesets as people save them."""

import re
import shutil
import subprocess

import pytest
from harness.cases import load_ruleset
from harness.server import PREFIX, STOCK_PREFIX, TOP, derive_ruleset, problems_in, run, run_server
from harness.tool import tool

STOCK = ["alien", "civ1", "civ2", "civ2civ3", "classic", "multiplayer", "sandbox"]
OURS = ["civ2-connected", "supply-lines", "logistics"]
EVERYTHING = {
    "units.ruleset": '[unitclass_trireme]\nnative_tiles = "!Road", "River", "Mine", "!Lake", "Swamp"\n',
    "game.ruleset": """[connectors]
city_relation = "Peace"
[connector_grain]
name = _("Getreidestraße")
rule_name = "Grain"
class = "Trireme"
to = "OwnCity"
exclude_self = TRUE
unit_relation = "Team"
graphic = "b.granary"
helptext = _("First."), _("Second.")
to_reqs = { "type", "name", "range", "present"
            "Building", "Granary", "City", FALSE
          }
transfers = { "class", "building"
              "Sea", "Harbour"
              "Air", ""
            }
""",
    "effects.ruleset": '[effect_choke]\ntype = "Defend_Bonus"\nvalue = 1\n'
    'reqs = { "type", "name", "range"\n"Chokepoint", "Grain", "Tile"\n}\n',
}


def resave(scratch, ruleset, name):
    status, output = run([PREFIX / "bin/freeciv-ruleup", "-F", "-c", "-r", ruleset, "--output", name], scratch)
    assert not problems_in(status, output)
    return {path.name: path.read_text() for path in (scratch / name).iterdir() if path.is_file()}


def described(scratch, ruleset):
    status, output = run_server(scratch, [], [f"rulesetdir {ruleset}", "network", "quit"])
    assert not problems_in(status, output)
    return output.partition("> network")[2]


@pytest.mark.parametrize("ruleset", STOCK + OURS)
def test_a_ruleset_loads_resaves_and_has_a_manual(scratch, ruleset):
    """The three ruleset tests of Freeciv's own tests folder."""
    assert tool("check", "--strict", ruleset).returncode == 0
    first = resave(scratch, ruleset, "first")
    assert first == resave(scratch, "first", "second")
    assert ("+connectedvia" in first["game.ruleset"]) == (ruleset in OURS)
    assert described(scratch, "first") == described(scratch, ruleset)
    assert not problems_in(*run([PREFIX / "bin/freeciv-manual", "-r", ruleset], scratch))
    assert (scratch / f"{ruleset}11.html").exists() == (ruleset in OURS)


def test_ruleup_and_the_manual_keep_every_key(scratch):
    derive_ruleset(scratch, "all", "classic", EVERYTHING)
    saved = resave(scratch, "all", "first")
    assert saved == resave(scratch, "first", "second")
    assert 'native_tiles="!Road","River","Mine","!Lake","Swamp"' in saved["units.ruleset"].replace(" ", "")
    assert 'graphic="b.granary"' in saved["game.ruleset"].replace(" ", "")
    assert '"Chokepoint","Grain","Tile"' in saved["effects.ruleset"].replace(" ", "")
    assert re.search(r'helptext\s*=\s*"First.",\s*"Second."', saved["game.ruleset"])
    assert described(scratch, "first") == described(scratch, "all")

    assert not problems_in(*run([PREFIX / "bin/freeciv-manual", "-r", "all"], scratch))
    assert (
        "Cannot enter tiles with Road.\nOtherwise, can enter any tile with River or Mine."
        in (scratch / "all9.html").read_text()
    )
    page = (scratch / "all11.html").read_text()
    for words in (
        "Getreidestraße",
        "Granary",
        "own far end",
        "with Harbor",
        "not on your team",
        "less than peace",
        "Second.",
    ):
        assert words in page


def test_a_stock_server_refuses_our_rulesets(scratch):
    derive_ruleset(scratch, "mine", "classic", {})
    assert load_ruleset("mine", scratch)[0]
    resave(scratch, "supply-lines", "resaved")
    for name, words in (("mine", "needs a server with ConnectedVia"), ("resaved", "option(s) that we don't support")):
        output = run_server(scratch, [], [f"rulesetdir {name}", "quit"], STOCK_PREFIX)[1]
        assert words in output and "Failed loading rulesets" in output


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
        lambda text: re.sub(
            r'= "([^"]*)"\n', lambda m: f'= "  {m[1].upper()} "\n' if "Grain" not in m[1] else m[0], text
        ),
        lambda text: text.replace(" = ", "\t=\t"),
    ],
    ids=["CRLF", "byte-order mark", "letter case and spaces", "tabs"],
)
def test_files_as_people_save_them(scratch, change):
    derive_ruleset(scratch, "clean", "classic", EVERYTHING)
    derive_ruleset(scratch, "saved", "classic", EVERYTHING)
    for name in ("units.ruleset", "game.ruleset"):
        path = scratch / "saved" / name
        path.write_bytes(change(path.read_text()).encode())
    verdict = tool("check", scratch / "saved")
    assert verdict.returncode == 0, verdict.stdout
    assert described(scratch, "saved") == described(scratch, "clean")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda text: text.encode("latin-1"), "game.ruleset, line 7: this is not UTF-8"),
        (lambda text: text.encode("utf-16"), "game.ruleset, line 1: this is not UTF-8"),
        (lambda text: text.replace("\n", "\r").encode(), "old Mac line ends"),
        (lambda text: text.rstrip().encode(), "needs a line break after its last line"),
        (lambda text: b"", "game.ruleset is empty"),
    ],
    ids=["Latin-1", "UTF-16", "CR", "no last line break", "empty"],
)
def test_a_file_that_freeciv_cannot_read_gets_its_cause_named(scratch, change, words):
    derive_ruleset(scratch, "saved", "classic", EVERYTHING)
    path = scratch / "saved/game.ruleset"
    path.write_bytes(change(path.read_text()))
    verdict = tool("check", scratch / "saved")
    assert verdict.returncode == 1 and words in verdict.stderr


@pytest.mark.parametrize(
    ("name", "words"), [("game.ruleset", "line 1: this is not UTF-8"), ("Unit.ruleset", "is no file of a ruleset")]
)
def test_bad_additions_leave_no_half_of_a_ruleset(scratch, name, words):
    (scratch / name).write_bytes("; Straße".encode("latin-1"))
    assert words in tool("new", scratch / "mine", "--additions", scratch).stderr
    assert not (scratch / "mine").exists()


def sections(count):
    return "".join(f'[connector_{i}]\nname = "C{i}"\nclass = "Land"\n' for i in range(count))


@pytest.mark.parametrize(
    ("text", "limit", "words"),
    [
        (sections, 64, "more than 64 connector sections"),
        (
            lambda n: sections(1) + 'transfers = { "class", "building"\n' + '"Sea", ""\n' * n + "}\n",
            7,
            "more than 7 rows",
        ),
        (lambda n: f'[connector_long]\nname = "{"x" * n}"\nclass = "Land"\n', 47, "The limit is 47 bytes"),
    ],
)
def test_limits(scratch, text, limit, words):
    for count in (limit, limit + 1):
        derive_ruleset(scratch, f"r{count}", "classic", {"game.ruleset": text(count)})
        verdict = tool("check", scratch / f"r{count}")
        assert (verdict.returncode, words in verdict.stdout) == (count - limit, count > limit)
        assert "non-default values" not in verdict.stdout


def route_effects(count):
    effect = '[effect_r{}]\ntype = "Traderoute_Pct"\nvalue = 0\nreqs = {{ "type", "name", "range"\n"ConnectedVia", "T", "City"\n}}\n'
    return {
        "game.ruleset": '[connector_t]\nname = "T"\nclass = "Land"\nto = "Partner"\n',
        "effects.ruleset": "".join(map(effect.format, range(count))),
    }


def buildings_and_connectors(count):
    building = '[building_b{0}]\nname = "B{0}"\ngenus = "Improvement"\nbuild_cost = 10\nupkeep = 0\nsabotage = 0\n'
    stock = (PREFIX / "share/freeciv/classic/buildings.ruleset").read_text().count("\n[building_")
    names = re.findall(r'name = "(.*)"', sections(2))
    rows = "".join(f'"ConnectedVia", "{name}", "City"\n' for name in names)
    effect = f'[effect_both]\ntype = "Make_Happy"\nvalue = 1\nreqs = {{ "type", "name", "range"\n{rows}}}\n'
    return {
        "game.ruleset": sections(2),
        "effects.ruleset": effect,
        "buildings.ruleset": "".join(map(building.format, range(count - stock - 2))),
    }


@pytest.mark.parametrize(
    ("additions", "limit", "words"),
    [(route_effects, 16, "more than 16"), (buildings_and_connectors, 200, "at most 200 buildings")],
)
def test_limits_of_what_clients_can_be_shown(scratch, additions, limit, words):
    for count in (limit, limit + 1):
        derive_ruleset(scratch, f"r{count}", "classic", additions(count))
        verdict = tool("check", scratch / f"r{count}")
        assert (verdict.returncode, words in verdict.stdout) == (0, count > limit), verdict.stdout


def test_check_prints_warnings_and_new_loses_nothing(scratch):
    derive_ruleset(scratch, "mine", "classic", {"units.ruleset": '[unitclass_land]\nnative_tiles = "!Pollution"\n'})
    verdict = tool("check", scratch / "mine")
    assert verdict.returncode == 0 and "warning: " in verdict.stdout and "bars every worker" in verdict.stdout
    assert tool("check", "--strict", scratch / "mine").returncode == 1
    assert "exists already" in tool("new", scratch / "mine").stderr
    assert "!Pollution" in (scratch / "mine/units.ruleset").read_text()
    assert "there are: alien" in tool("new", scratch / "other", "--base", "clasic").stderr
    shutil.rmtree(scratch / "mine")
    assert "is not a folder" in tool("check", scratch / "mine").stderr
    assert "There is no mine/game.ruleset" in tool("check", "mine").stderr


def test_an_authors_own_rulesets_are_found_by_name_as_the_server_finds_them(scratch):
    own = scratch / ".freeciv/3.2"
    for name, base, cost in (("first", "classic", 7), ("second", "first", 8)):
        (scratch / "units.ruleset").write_text(f"[unit_warriors]\nbuild_cost = {cost}\n")
        assert tool("new", own / name, "--base", base, "--additions", scratch, home=scratch).returncode == 0
        assert tool("check", "--strict", name, home=scratch).stdout == f"{name} loads.\n"

    shutil.rmtree(own / "first")
    assert "There is no first/" in tool("new", own / "third", "--base", "second", home=scratch).stderr
    assert not (own / "third").exists()


def test_the_demo_shows_output_fall_and_return(scratch):
    done = subprocess.run(
        ["python3", TOP / "demo/demo.py", PREFIX], cwd=scratch, capture_output=True, text=True, check=True
    )
    veii = re.findall(r"Veii +(yes|NO) +(\+50%)? +(\d+)", done.stdout)
    assert [(connected, route) for connected, route, _ in veii] == [
        ("yes", "+50%"),
        ("yes", "+50%"),
        ("NO", ""),
        ("yes", "+50%"),
    ]
    before, pillaged, blocked, repaired = (int(shields) for _, _, shields in veii)
    assert before == pillaged == repaired > blocked
    assert "Zulu Warriors" in done.stdout and "--ruleset logistics" in done.stdout.splitlines()[-1]
    siege = re.findall(r"grows (\d+) food. Its garrison attacks at (\d+)%, and defends at (\d+)%", done.stdout)
    food, attack, defense = (list(map(int, figures)) for figures in zip(*siege, strict=True))
    assert food[0] == food[1] > food[2] and food[4] > food[3]
    assert attack == [100, 100, 100, 50, 100] and defense[2] == defense[4] > defense[3]
    assert (scratch / "network.svg").stat().st_size > 1000


def test_the_installed_cases_of_logistics_pass():
    verdict = tool("test", "logistics", PREFIX / "share/freeciv/logistics.cases")
    assert verdict.returncode == 0 and " 0 failed" in verdict.stdout, verdict.stdout
