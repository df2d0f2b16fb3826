"""Zones, barriers and far ends that are tiles: in combination under random edits, their cost, and in the tools."""

import pytest
from harness.cases import load_ruleset
from harness.server import PREFIX, TOP, derive_ruleset, problems_in, run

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
    game.lua("HEARD = 0 function heard() HEARD = HEARD + 1 end")
    game.lua('signal.connect("city_connection_changed", "heard") signal.connect("unit_connection_changed", "heard")')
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


def test_a_tech_costs_other_players_nothing_and_equal_terms_share_a_view(new_game):
    game = new_game(SEA)

    def views():
        game.lua('lab.count_active("ConnectedVia", "Sea Lane", 1)')
        return [game.lua(f'return lab.views({player}, "Sea Lane")') for player in ("Ann", "Bob", "Cid")]

    (shared,) = set(views())
    game.lua('learn(Ann, "Pottery")')
    assert views() == [shared] * 3
    game.lua('learn(Ann, "Astronomy")')
    ann, *others = views()
    assert ann != shared and others == [shared] * 2
    game.lua('learn(Bob, "Astronomy")')
    ann, bob, cid = views()
    assert ann == bob != cid == shared


def test_a_supposed_government_keeps_the_view_and_emits_nothing(new_game):
    game = new_game(SEA.replace('"Tech", "Astronomy"', '"Gov", "Monarchy"'))
    game.lua('function heard() log.error("a signal") end signal.connect("city_connection_changed", "heard")')
    before = game.lua('assert(not B:connected_via("Sea Lane")) return lab.views(Ann, "Sea Lane")')
    game.lua('lab.suppose_government(Ann, "Monarchy", function() assert(B:connected_via("Sea Lane")) end)')
    assert game.lua('assert(not B:connected_via("Sea Lane")) return lab.views(Ann, "Sea Lane")') == before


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
