"""Changes are followed and not polled: what is asked again, what is not, and the checks and limits around that."""

import re

import pytest
from harness.server import LAB_PREFIX, TOP, run_server

IRON = """
set: borders ENABLED
--- map
A==B=^
--- game.ruleset
[connector_iron]
name = "Iron Supply"
class = "Road Link"
to = "Extra"
to_extra = "Iron"
[connector_home]
name = "Home Road"
class = "Road Link"
"""
NAMES = "A, B = find.tile(0, 0):city(), find.tile(3, 0):city() function T(x, y) return find.tile(x, y) end "


def run_with_fault(game, code):
    (game.scratch / "fault.lua").write_text(NAMES + code)
    return run_server(game.scratch, ["-f", "test.sav"], ["start", "lua file fault.lua", "list", "quit"], LAB_PREFIX)


@pytest.mark.parametrize(
    ("code", "report"),
    [
        ('T(4, 0):remove_extra("Road")', None),
        (
            'T(5, 0):create_extra("Road") A:connected_via("Iron Supply") lab.corrupt(T(5, 0), "Iron")',
            r'"Iron Supply" in the view of Ann, the cache says that \(\d, 0\) is not connected',
        ),
        ('lab.corrupt(T(1, 0), "Road")', r'"Home Road" in the view of Ann, the cache says that \(3, 0\) is connected'),
        ('T(1, 0):remove_extra("Road") lab.swallow_dirty()', r"connections of B at \(3, 0\) changed"),
    ],
    ids=["no fault", "a far end", "a missed event", "a city that settling missed"],
)
def test_the_audit_catches_a_planted_fault(new_game, code, report):
    status, output = run_with_fault(new_game(IRON, start=False), code)
    assert (status != 0) == bool(report), output[-500:]
    assert not report or re.search(report, output), output[-500:]


def test_verify_catches_a_planted_far_end(new_game):
    game = new_game(IRON, start=False)
    game.lua('put(5, 0, "Road") assert(not A:connected_via("Iron Supply")) lab.corrupt(T(5, 0), "Iron")')
    assert "Wrong tiles: 1." in game.command("network verify")


STRAIT = """
--- map
A~~B~~~~.~~~~~~~
=~~=~~~~.~~~~~~~
=~~=~~~~~~~~~~~~
C~~D~~~~.~~~~~~~
=~~=~~~~.~~~~~~~
E~~F~~~~.~~~~~~~
--- game.ruleset
[connector_trade]
name = "Trade"
class = "Road Link"
to = "OwnCity"
to_reqs = { "type", "name", "range"
            "MinSize", "3", "City"
          }
transfers = { "class", "building"
              "Sea", "Harbour"
            }
"""


def test_only_what_a_change_touched_is_asked_again(new_game):
    game = new_game(STRAIT, start=False)
    game.lua('build(A, "Harbour") build(B, "Harbour") lab.grow(A, 2) SHIP = unit(Bob, "Destroyer", 9, 2)')
    count = 'lua cmd log.normal("@ %d %s", connectivity.stats().queries, tostring(HEARD))'
    (game.scratch / "listen.lua").write_text(
        'HEARD = 0 function heard() HEARD = HEARD + 1 end signal.connect("city_connection_changed", "heard")\n'
        'for city in find.player("Ann"):cities_iterate() do _G[city.name] = city end\n'
        'for u in find.player("Bob"):units_iterate() do SHIP = u end\n'
        "function sail(x, y) edit.unit_teleport(SHIP, find.tile(x, y), nil, false, false, false, false, false) end"
    )
    game.command("save ready")
    changes = ["list", "lua cmd sail(8, 2)", "lua cmd sail(9, 2)", "lua cmd lab.grow(A, -1)"]
    commands = [
        "lua file listen.lua",
        "start",
        count,
        *(line for change in changes for line in (change, count)),
        "quit",
    ]
    _, output = run_server(game.scratch, ["-f", "ready.sav"], commands, LAB_PREFIX, FREECIV_NETWORK_CHECK="0")

    start, idle, into_strait, out_of_it, shrunk = [tuple(map(int, row)) for row in re.findall(r"@ (\d+) (\d+)", output)]
    assert start == idle == into_strait == out_of_it
    assert shrunk[0] > start[0] and shrunk[1] == 6


@pytest.mark.parametrize("seed", range(4))
def test_settling_misses_no_city_through_random_edits(new_game, seed, monkeypatch):
    """The audit aborts the server if it does."""
    if seed % 2:
        monkeypatch.setenv("FREECIV_NETWORK_MEMORY", "0")
    game = new_game(BUSY_WORLD.format(topology=["", "ISO", "HEX", "ISO|HEX"][seed]))
    game.lua(f"math.randomseed({seed})\n" + (TOP / "tests/random_edits.lua").read_text())
    game.lua('HEARD = 0 function heard() HEARD = HEARD + 1 end signal.connect("city_connection_changed", "heard")')
    game.command("lua cmd edit_only(4000)")
    game.command("\n".join(["lua cmd edit_only(3)"] * 600))
    assert int(game.lua("return HEARD")) > 30
    assert game.server.transcript.count("has outgrown its 0 MiB") == seed % 2


BUSY_WORLD = """topology: {topology}
set: borders ENABLED
relation: Ann Bob Alliance
--- map
A.......M
--- game.ruleset
[connectors]
no_warnings = "effect_bonus"
[connector_trade]
name = "Trade"
class = "Road Link"
transfers = {{ "class", "building"
              "Sea", "Temple"
              "Waterway", "Granary"
            }}
[connector_allies]
name = "Allies"
class = "Road Link"
to = "AlliedCity"
exclude_self = TRUE
tile_relation = "Cease-fire"
[connector_mine]
name = "Mine Road"
class = "Road Link"
to = "Extra"
to_extra = "Pollution"
[connector_nested]
name = "Nested"
class = "Waterway"
links = "Adjacent"
to = "AnyCity"
to_reqs = {{ "type", "name", "range"
            "ConnectedVia", "Mine Road", "City"
            "Extra", "Railroad", "Adjacent"
          }}
--- effects.ruleset
[effect_bonus]
type = "Output_Add_Tile"
value = 1
reqs = {{ "type", "name", "range"
         "ConnectedVia", "Allies", "Adjacent"
         "Chokepoint", "Trade", "Tile"
       }}
"""


def test_a_connection_that_asks_too_much_is_refused_and_others_are_not(new_game):
    game = new_game(IRON)
    ann, other = game.join("Ann"), game.join("Ann", "observe")
    game.command("cmdlevel ctrl user0")
    (game.scratch / "burst.serv").write_text("network why B Home\n" * 600)
    answers = ann.say("/read burst")
    assert answers.count("Home Road: B is connected") >= 249
    assert re.search(r"asked too much in a short time. Try again in \d+ seconds", answers)
    assert "Home Road: B is connected" in other.say("/network why B Home")
    assert "B is connected" in game.command("network why B Home")
