"""Whole games, and random ones."""

import re

import pytest
from harness.games import ai_game, cities_in, comparable
from harness.server import LAB_PREFIX, STOCK_PREFIX, TOP, problems_in, run_server

TOPOLOGIES = ["", "ISO", "HEX", "ISO|HEX"]


@pytest.mark.parametrize("ruleset", ["classic", "civ2civ3", "alien"])
def test_a_stock_ruleset_plays_the_stock_game(scratch, ruleset):
    ours = ai_game(scratch, "ours", ruleset, 40)
    stock = ai_game(scratch, "stock", ruleset, 40, prefix=STOCK_PREFIX)
    assert cities_in(ours) >= 10
    assert comparable(ours) == comparable(stock)

    # Each opens what the other saved.
    for save, prefix in (("ours", STOCK_PREFIX), ("stock", LAB_PREFIX)):
        status, output = run_server(scratch, ["-f", f"{save}.sav"], ["list players", "quit"], prefix)
        assert not problems_in(status, output) and output.count("difficulty level") >= 5


@pytest.mark.parametrize(
    ("ruleset", "topology", "ai"),
    [("civ2-connected", "", "classic"), ("supply-lines", "ISO|HEX", "classic"), ("supply-lines", "ISO", "tex")],
)
def test_an_ai_game_finds_no_mismatch(scratch, ruleset, topology, ai):
    save = ai_game(scratch, "game", ruleset, 20 if ai == "tex" else 50, [f'topology "{topology}"'], ai=ai)
    assert cities_in(save) >= 5


def test_a_loaded_game_gives_the_same_answers_and_another_leaves_nothing_behind(scratch):
    ai_game(scratch, "first", "supply-lines", 35)
    ai_game(scratch, "second", "civ2-connected", 20, ["size 2"])

    def answers(*saves):
        commands = [line for save in saves for line in (f"load {save}.sav", "network", "network verify")]
        status, output = run_server(scratch, [], [*commands, "quit"])
        assert not problems_in(status, output)
        return [re.findall("Cities connected: .*", part) for part in output.split("> load ")[1:]]

    first, second, again = answers("first", "second", "first")
    assert first == again and len(first) == 3
    assert [second] == answers("second")


def test_the_memory_ceiling_changes_no_game(scratch):
    roomy = ai_game(scratch, "roomy", "supply-lines", 15)
    assert comparable(ai_game(scratch, "tight", "supply-lines", 15, FREECIV_NETWORK_MEMORY="0")) == comparable(roomy)

    def stats(ceiling):
        commands = ["network", "network stats", "quit"]
        return run_server(scratch, ["-f", "roomy.sav"], commands, FREECIV_NETWORK_MEMORY=ceiling)[1]

    assert re.search(r"Rebuilds: [1-9]", stats("0"))
    assert "may take 1048576 MiB" in stats("1048576")
    for wrong in ("1048577", "-1", "2G"):
        output = stats(wrong)
        assert f'"{wrong}", but should be a number of MiB from 0 to 1048576' in output and "may take 512 MiB" in output


@pytest.mark.parametrize("seed", range(8))
def test_random_edits_agree_with_a_fresh_search_and_the_pathfinder(new_game, seed):
    lists = [
        '"Road", "!River", "!Plains"',
        '"!Road", "River", "Ocean", "!Grassland", "!Plains"',
        '"Fortress", "!Pollution", "Road", "River", "!Grassland"',
        '"Railroad", "!Pollution", "River", "!Road", "!Plains"',
    ]
    wrap = ["", "WRAPX", "WRAPY", "WRAPX|WRAPY"][(seed + seed // 4) % 4]
    game = new_game(RANDOM_WORLD.format(topology=TOPOLOGIES[seed % 4], wrap=wrap, tiles=lists[seed // 2]))
    game.lua(f"math.randomseed({seed})\n" + (TOP / "tests/random_edits.lua").read_text())

    compared, connected = map(int, game.lua("return compare_with_pathfinder(60)").split())
    assert compared > 200 and 20 < connected < compared - 20
    asked, connected = map(int, game.lua("return edit_and_ask(12500)").split())
    assert asked // 50 < connected < asked - asked // 50
    assert "agree" in game.command("network verify")


RANDOM_WORLD = """topology: {topology}
wrap: {wrap}
set: borders ENABLED
relation: Ann Bob Alliance
--- map
A.......M
--- units.ruleset
[unitclass_land_listed]
name = "Listed"
min_speed = 1
hp_loss_pct = 0
flags = "TerrainSpeed"
native_tiles = {tiles}
[unit_explorer]
class = "Listed"
flags = "NonMil", "IgZOC"
roles = ""
[unit_diplomat]
roles = "Explorer", "ExplorerStartUnit"
--- terrain.ruleset
[terrain_grassland]
native_to = "Land", "Air", "Missile", "Helicopter", "Listed"
[terrain_plains]
native_to = "Land", "Air", "Missile", "Helicopter", "Listed"
[road_railroad]
move_mode = "Relaxed"
--- game.ruleset
[connector_open]
name = "Open"
class = "Listed"
unit_relation = "War"
[connector_strict]
name = "Strict"
class = "Listed"
to = "AlliedCity"
exclude_self = TRUE
tile_relation = "Cease-fire"
city_relation = "Self"
[connector_ferry]
name = "Ferry"
class = "Road Link"
to = "Extra"
to_extra = "Pollution"
transfers = {{ "class", "building"
              "Sea", "Temple"
              "Listed", "Granary"
            }}
"""
