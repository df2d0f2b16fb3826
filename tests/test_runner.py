"""freeciv-ruleset test."""

import re
import textwrap

import pytest
from harness.cases import read_cases
from harness.server import problems_in, run_server
from harness.tool import append, tool

ROAD = """case: A road joins
--- map
A==B
--- test
yes("joined", B:connected_via("Road Link"))
"""
BLOCKED = """case: An enemy is no hindrance
relation: Ann Bob War
--- map
A===B
--- test
local enemy = unit(Bob, "Phalanx", 2, 0)
yes("past the enemy", B:connected_via("Road Link"))
enemy:kill("editor", nil)
"""


def play(scratch, text, *options, ruleset="civ1"):
    (scratch / "my.cases").write_bytes(text.encode())
    return tool("test", ruleset, "my.cases", *options, cwd=scratch)


def test_a_failure_shows_its_check_the_map_and_why(scratch):
    verdict = play(scratch, "\ufeff" + (BLOCKED + ROAD).replace("\n", "\r\n"), "-j", "2")
    assert verdict.returncode == 1
    assert verdict.stdout.startswith(
        "FAIL An enemy is no hindrance (my.cases:1)\n     my.cases:7: past the enemy: got false, want true\n"
    )
    assert re.search(
        r"\n {7}Road Link: B is cut off from A, as .*\(2, 0\).*\n\n {8}0 1 2 3 4\n {6}0 A = = = B\n", verdict.stdout
    )
    assert verdict.stdout.endswith("ok   A road joins\n1 passed, 1 failed\n")


NEEDS_RAILS = """--- units.ruleset
[unit_legion]
reqs += { "type", "name", "range"
"ConnectedVia", "Rail Link", "City"
}
--- effects.ruleset
[effect_supply]
type = "Attack_Bonus"
value = 10
reqs = { "type", "name", "range"
"ConnectedVia", "Road Link", "Local"
}
[effect_mills]
type = "Output_Bonus"
value = 10
reqs = { "type", "name", "range"
"OutputType", "Shield", "Local"
"ConnectedVia", "Waterway", "City"
}
"""
# Each line fails one check, and must be followed by just these reasons.
EXPLAINED = {
    "The asked connector and place": {
        'yes("far end", C:connected_via("Road Link"))': ["Road Link: C is cut off from A"],
        'no("two places", C:connected_via("Road Link", D))': [
            r"Road Link: C is connected to D, along \(5, 0\), \(6, 0\)"
        ],
        'yes("no way", connectivity.connected("Road Link", Ann, B, C))': [
            "Road Link: B is not connected to C",
            r"Road Link: .* B reaches: \(0, 0\), \(1, 0\), \(2, 0\)\.$",
        ],
        'yes("a unit", unit(Ann, "Phalanx", 3, 2):connected_via("Road Link"))': ["Road Link: .*Phalanx.* is cut off"],
        'no("a tile", req("Road Link", "Tile", D, T(5, 0)))': [r"Road Link: \(5, 0\) is connected to D"],
    },
    "The connectors of the asked rule": {
        'yes("to build", can_build(B, "Legion"))': ["Rail Link: B is cut off"],
        'check("output", output(B, "Shield"), 99)': ["Waterway: B is cut off"],
        'check("effect", effects.unit_bonus(unit(Ann, "Phalanx", 1, 0), nil, "Attack_Bonus"), 0)': [
            "Road Link: .*Phalanx.* is connected"
        ],
        'yes("another matter", has(3, 3, "Road"))': [],
    },
    "The game as it is at each check": {
        'no("at first", B:connected_via("Road Link"))': ["Road Link: B is connected"],
        'T(1, 0):remove_extra("Road") yes("pillaged", B:connected_via("Road Link"))': ["Road Link: B is cut off"],
        'local was = B:connected_via("Road Link") put(1, 0, "Road") yes("old", was)': ["The game has changed"],
        'A:remove() no("new capital", B:connected_via("Road Link", B))': ["Road Link: B is connected to B"],
        'B:connected_via("Raod Link")': [],
    },
}


def test_each_failed_check_is_explained_by_what_it_asked(scratch):
    cases = (
        f"case: {name}\n{NEEDS_RAILS}--- map\nA=B..C=D\n--- test\n" + "".join(f"{line}\n" for line in lines)
        for name, lines in EXPLAINED.items()
    )
    said = play(scratch, "".join(cases), ruleset="classic").stdout
    got = re.findall(r"(?m)^ {5}my\.cases:\d+: .*\n((?: {7}\S.*\n)*)", said)
    wanted = [reasons for lines in EXPLAINED.values() for reasons in lines.values()]
    for text, reasons in zip(got, wanted, strict=True):
        assert len(text.splitlines()) == len(reasons), said
        assert all(re.match(reason, line.strip()) for reason, line in zip(reasons, text.splitlines(), strict=True)), (
            said
        )
    assert "Lua error: bad argument #1 to 'connected_via'" in said


FULL = """# Above the first case
case: A truce lets a city in
relation: Ann Bob Cease-fire 9
legend: h = "Hills", "Road"
set: citymindist 1
--- game.ruleset
[connector_post]
name = "Post"
class = "Road Link"
unit_relation = "Cease-fire"
--- map
A=h=B
--- test
unit(Bob, "Phalanx", 2, 0)
next_turn()
yes("past a neighbour", B:connected_via("Post"))
notify.player(Ann, "Post has come")
--- reloaded
no("the truce outlasts a reload", B:connected_via("Post"))
--- told
not: Post is late
# Above the next case
#
case: The post comes
--- map
A
--- test
notify.player(Ann, "Post has come")
yes("sent", true)
--- told
Post has come
not: Post is late
"""


@pytest.mark.parametrize(
    "change",
    [
        lambda text: textwrap.indent(text, "  ").replace("--- reloaded", "---- reloaded  # after saving"),
        lambda text: re.sub(r'("[^"]*")| ', lambda found: found[1] or "\t", text).replace(
            "Cease-fire\t", "cease-fire\t"
        ),
        lambda text: text.replace("---", "\t---").replace("\n", " \r\n").rstrip(),
    ],
    ids=["indented", "tabs", "indented headings, spaces at the ends, CRLF"],
)
def test_cases_as_people_save_them(scratch, change):
    """The one failure shows that the part "reloaded" was played."""
    verdict = play(scratch, change(FULL))
    assert re.findall(r"my\.cases:\d+: .*", verdict.stdout) == [
        "my.cases:19: the truce outlasts a reload: got true, want false"
    ], verdict.stdout + verdict.stderr
    assert verdict.stdout.endswith("ok   The post comes\n1 passed, 1 failed\n")
    assert list(read_cases(change(FULL))[0].parts) == ["game.ruleset", "map", "test", "reloaded", "told"]


def test_k_picks_cases(scratch):
    assert (
        play(scratch, f"{ROAD}\n# A comment\n\n{BLOCKED}", "-k", "ROAD").stdout
        == "ok   A road joins\n1 passed, 0 failed\n"
    )
    verdict = play(scratch, ROAD, "-k", "rail")
    assert verdict.returncode == 1 and 'No case has "rail"' in verdict.stderr


def test_a_kept_game_waits_for_players_as_it_was_at_the_failure(scratch):
    plain = 'case: Plain\n--- map\nA\n--- test\nno("a road", has(1, 0, "Road"))\n'
    play(scratch, BLOCKED + plain, "--keep", ".")
    question = 'lua cmd log.normal("@ %s %d", game.rulesetdir(), find.tile(2, 0):num_units())'
    for name, answer in (("an-enemy-is-no-hindrance", "case-an-enemy-is-no-hindrance 1"), ("plain", "civ1 0")):
        commands = [question, "show timeout", "show endturn", "start", "quit"]
        status, output = run_server(scratch, ["-f", f"case-{name}.sav"], commands)
        assert not problems_in(status, output) and f"@ {answer}\n" in output
        assert re.search(r"timeout +\W+ 0 ", output) and re.search(r"endturn +\W+ 5000 ", output)


def test_alien_has_its_own_legend_and_the_example_holds_on_it(scratch):
    tool("new", scratch / "mine", "--base", "alien")
    append(scratch / "mine/script.lua", 'function check() return "own" end\n')
    case = """case: A tunnel
legend: . = "Alien Forest"
legend: t = Thick Mountains, Tunnel
class: Bore = "Tunnel"
--- map
AttB=C
--- test
yes("through", B:connected_via("Bore"))
no("beyond", C:connected_via("Bore"))
check("under the road", T(4, 0).terrain:rule_name(), "Alien Forest")
check("the ruleset's global", _G.check(), "own")
"""
    verdict = play(scratch, case, "mine.cases", ruleset="mine")
    assert verdict.stdout.endswith("2 passed, 0 failed\n"), verdict.stdout


def test_a_drawing_may_cover_the_places_where_players_start(scratch):
    sea = "\n".join(["A==B" + "~" * 14] + ["~" * 18] * 17)
    case = ROAD.replace("A==B", sea) + 'check("as drawn", T(7, 13).terrain:rule_name(), "Ocean")\n'
    assert play(scratch, case).stdout.endswith("1 passed, 0 failed\n")


def test_a_ruleset_that_does_not_load_plays_no_case(scratch):
    tool("new", scratch / "mine", "--base", "civ1")
    append(scratch / "mine/units.ruleset", "nonsense\n")
    verdict = play(scratch, ROAD, ruleset="mine")
    assert verdict.returncode == 1 and 'units.ruleset", line 5' in verdict.stdout and "passed" not in verdict.stdout


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("case: ", "Case: ", 1, 'expected "case: "'),
        ("--- map", "relaton: Ann Bob War\n--- map", 2, '"relaton" is no option'),
        ("--- map", "relation: Ann Dan War\n--- map", 2, "relation: Ann Bob"),
        ("--- map", "legend: i\n--- map", 2, "cannot read this legend"),
        ("--- map", "base: clasic\n--- map", 2, "There is no clasic/"),
        ("--- map", "set: border ON\n--- map", 2, 'No match for "ON"'),
        ("--- map", "command: frobnicate\n--- map", 2, "frobnicate"),
        ("--- map", 'legend: = = "Hils"\n--- map', 2, 'the terrain "Hils", which the ruleset lacks'),
        ("--- map", 'legend: = = "Hills", "Rod"\n--- map', 2, 'the extra "Rod", which the ruleset lacks'),
        ("--- map", 'legend: = = "Hills", "Fish"\n--- map', 2, "Fish cannot be on Hills at 1,0"),
        ("--- map", 'legend: B = "Ocean"\n--- map', 2, "the city B cannot stand on Ocean"),
        ("--- map", "--- units.ruleset\n[unit_legion]\nattack 3\n--- map", 4, "Expected entry name"),
        ("--- map", "--- script.lua\n\nerror('oops')\n--- map", 4, "oops"),
        ("--- map\nA==B\n", "", 2, 'needs a "--- map"'),
        ("--- test", "--- tests", 4, '"tests" is no part'),
        ("--- test", "--- map", 4, 'a part "map" already'),
        ("A==B", "A==B\n.?", 4, '"?" is not in the legend'),
        ("A==B", "A = B", 3, "cannot have a space"),
        ("A==B", "A==BA", 3, "drawn twice"),
        ("yes(", "\nlocal = yes(", 6, "near '='"),
        ("yes(", '\nunit(Ann, "Warior", 1, 1) yes(', 6, 'no unit type is named "Warior"'),
        ("yes(", 'put(1, 1, "Road", "Rod") yes(', 5, 'no extra is named "Rod"'),
        ("yes(", "-- yes(", 4, "checks nothing"),
        ("yes(", "for _ = 1, 9 do next_turn() end yes(", 4, '"turns:"'),
    ],
)
def test_a_mistake_in_a_case_gets_its_line(scratch, old, new, line, words):
    verdict = play(scratch, ROAD.replace(old, new))
    said = verdict.stdout + verdict.stderr
    assert verdict.returncode == 1 and re.search(rf"my\.cases:{line}\b", said) and words in said, said
