"""Zones, barriers and far ends that are tiles: in combination under random edits, their cost, and in the tools."""

import re

import pytest
from harness.cases import load_ruleset
from harness.server import LAB_PREFIX, PREFIX, TOP, derive_ruleset, problems_in, run, run_server

TOPOLOGIES = ["", "ISO", "HEX", "ISO|HEX"]
RULES = """[connectors]
links = "Adjacent"
blockade_radius_sq = {zone}
blocker_reqs = {{ "type", "name", "range", "present"
                 "UnitType", "Explorer", "Local", FALSE
               }}
[connector_home]
name = "Home"
class = "{road}"
view = "Actor"
[connector_depot]
name = "Depot"
class = "{road}"
to = "Extra"
to_extra = "Airbase", "Railroad"
to_relation = "Alliance"
[connector_pass]
name = "Pass"
class = "{road}"
to = "Tile"
to_reqs = {{ "type", "name", "range"
            "Terrain", "Mountains", "Tile"
            "Tech", "Seafaring", "Player"
          }}
[connector_ferry]
name = "Ferry"
class = "{road}"
to = "Extra"
to_extra = "Fortress"
to_relation = "War"
transfers = {{ "class", "building"
              "Sea", "Temple"
            }}
[barrier_ford]
name = "Ford"
connectors = "Home", "Depot", "Pass", "Ferry"
reqs = {{ "type", "name", "range", "present"
         "Extra", "River", "Tile", TRUE
         "Tech", "Masonry", "Player", FALSE
         "Building", "Lighthouse", "Player", FALSE
       }}
[barrier_quarantine]
name = "Quarantine"
connectors = "Home", "Depot", "Pass", "Ferry"
reqs = {{ "type", "name", "range"
         "Extra", "Pollution", "Tile"
         "DiplRelTile", "Foreign", "Local"
       }}
"""
WORLD = """topology: {topology}
wrap: {wrap}
set: borders ENABLED
relation: Ann Bob Alliance
--- map
A.......M
--- effects.ruleset
[effect_home]
type = "Unit_Recover"
value = 1
reqs = {{ "type", "name", "range"
         "ConnectedVia", "Home", "Local"
         "ConnectedVia", "Depot", "Local"
         "ConnectedVia", "Ferry", "Local"
       }}
--- game.ruleset
"""


def random_world(new_game, seed):
    zone = [2, 5, 4, 1][seed % 4]
    world = WORLD.format(topology=TOPOLOGIES[seed % 4], wrap=["WRAPX", ""][seed % 2])
    game = new_game(world + RULES.format(zone=zone, road="Road Link"))
    game.lua(f"ZONE = {zone} math.randomseed({seed})\n" + (TOP / "tests/random_edits.lua").read_text())
    game.lua((TOP / "tests/conditions_model.lua").read_text())
    game.lua('learn(Ann, "Seafaring") edit_conditions(1500)')
    return game


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_agree_with_the_rules_written_out(new_game, seed):
    game = random_world(new_game, seed)
    connected = int(game.lua("return compare_with_model(300)"))
    game.lua("end_alliance()")
    connected += int(game.lua("return compare_with_model(300)"))
    assert 40 < connected < 560
    assert "agree" in game.command("network verify")


@pytest.mark.parametrize("seed", range(4, 8))
def test_settling_misses_no_change_of_the_conditions(new_game, seed):
    """The audit aborts the server if it does."""
    game = random_world(new_game, seed)
    game.lua('HEARD = 0 function heard() HEARD = HEARD + 1 end signal.connect("city_connection_changed", "heard")')
    game.command("\n".join(["lua cmd edit_conditions(2)"] * 600))
    assert int(game.lua("return HEARD")) > 20


SEA = """
--- map
A~~::~~B
M~~::~~N
X~~::~~Y
--- game.ruleset
[connector_lane]
name = "Sea Lane"
class = "Sea"
unit_relation = "War"
[barrier_open_sea]
name = "Open sea"
connectors = "Sea Lane"
reqs = { "type", "name", "range", "present"
         "Terrain", "Deep Ocean", "Tile", TRUE
         "Tech", "Astronomy", "Player", FALSE
       }
"""


def counters_after(game, *changes):
    """The queries and the tiles visited so far, at the start and after each change."""
    count = 'lua cmd s = connectivity.stats() log.normal("@ %d %d", s.queries, s.tiles_visited)'
    commands = ["start", count, *(line for change in changes for line in (f"lua cmd {change}", count)), "quit"]
    status, output = run_server(game.scratch, ["-f", "test.sav"], commands, LAB_PREFIX, FREECIV_NETWORK_CHECK="0")
    assert not problems_in(status, output)
    return [tuple(map(int, row)) for row in re.findall(r"@ (\d+) (\d+)", output)]


def test_a_tech_costs_other_players_nothing_and_equal_terms_share_a_view(new_game):
    learn = 'find.player("{}"):give_tech(find.tech_type("{}"), 0, false, "script")'
    game = new_game(SEA, start=False)
    changes = [("Ann", "Pottery"), ("Ann", "Astronomy"), ("Bob", "Astronomy")]
    start, other_tech, first, _ = counters_after(game, *(learn.format(*change) for change in changes))
    assert other_tech[1] == start[1] < first[1]

    def views():
        return int(re.search(r"(\d+) views?\b", game.command("network") + game.command("network stats"), re.I)[1])

    assert views() == 1
    game.lua('learn(Ann, "Astronomy")')
    assert views() == 2


def test_a_supposed_tech_keeps_the_view_and_emits_nothing(new_game):
    suppose = 'lab.suppose_tech(find.player("Ann"), "Astronomy", function() {} end)'
    ask = 'return find.tile(7, 0):city():connected_via("Sea Lane")'
    listen = 'function heard() log.error("a signal") end signal.connect("city_connection_changed", "heard")'
    start, _, supposed, after = counters_after(
        new_game(SEA, start=False),
        listen,
        f'assert({suppose.format(ask)}) s = connectivity.stats() log.normal("%d", s.tiles_visited)'
        f" assert(not (function() {ask} end)()) assert(connectivity.stats().tiles_visited == s.tiles_visited)",
        "",
    )
    assert start[1] < supposed[1] == after[1]


@pytest.mark.parametrize("count", [32, 33])
def test_there_can_be_32_barriers(scratch, count):
    barrier = '[barrier_{0}]\nname = "{0}"\nconnectors = "Land"\nreqs = {{ "type", "name", "range"\n'
    barrier += '"Terrain", "Hills", "Tile"\n}}\n'
    derive_ruleset(scratch, "mine", "classic", {"game.ruleset": "".join(map(barrier.format, range(count)))})
    loaded, _, output = load_ruleset("mine", scratch)
    assert loaded == (count == 32)
    assert ("[barrier_32]: There are more than 32 barrier" in output) == (count == 33)


def test_ruleup_keeps_the_conditions_and_the_manual_tells_of_them(scratch):
    derive_ruleset(scratch, "mine", "classic", {"game.ruleset": RULES.format(zone=2, road="Land")})
    assert not problems_in(*run([PREFIX / "bin/freeciv-ruleup", "-r", "mine", "--output", "saved"], scratch))
    pages = []
    for name in ("mine", "saved"):
        assert not problems_in(*run([PREFIX / "bin/freeciv-manual", "-r", name], scratch))
        pages.append(" ".join((scratch / f"{name}11.html").read_text().partition("Home")[2].split()))
    assert pages[0] == pages[1]
    for words in [
        *("Airbase or Railroad", "you or an ally", "nobody's", "a tile that qualifies", "Seafaring"),
        *("squared distance of 2", "Explorer", "Ford bars the way", "Lighthouse", "acting player"),
    ]:
        assert words in pages[0]
