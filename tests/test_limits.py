"""Limits and counts, in combination with all other keys under random edits, and in the picture."""

import re

import pytest
from harness.server import TOP
from test_conditions import RULES, TOPOLOGIES, WORLD

FERRY = 'transfers = { "class", "building"\n"Sea", "Temple"\n}'
LIMITED = {
    "Near": 'to = "OwnCity"\nmax_steps = 5',
    "Cheap": f'to = "AlliedCity"\nmax_cost = 9\n{FERRY}',
    "League": 'to = "AnyCity"\nmin_count = 2\nexclude_self = TRUE',
    "Market": f'to = "Extra"\nto_extra = "Airbase", "Railroad", "Fortress"\nto_relation = "War"\nmin_count = 2\ndistinct_extras = TRUE\nmax_steps = 3\n{FERRY}',
    "Granaries": 'to = "AnyCity"\nmax_steps = 7\nto_reqs = { "type", "name", "range"\n"Building", "Granary", "City"\n}',
}
NESTED = """[connector_reach]
name = "Reach"
class = "Land"
to = "Tile"
max_steps = 1
to_reqs = { "type", "name", "range", "present"
            "ConnectedVia", "Near", "Tile", TRUE
            "ConnectedVia", "Depot", "Tile", FALSE
          }
"""
VIAS = ", ".join(f'"{name}"' for name in [*LIMITED, "Reach"])

# Each answer is audited by a naive search. These hold the other calls to it.
QUESTIONS = """
local VIAS, LIMITS = {%s}, {Near = 5, Granaries = 7, Reach = 1}
function ask_limited(rounds)
  local connected, too_far = 0, 0
  for _ = 1, rounds do
    edit_conditions(4)
    local player, via = ({Ann, Bob, Cid})[math.random(3)], VIAS[math.random(#VIAS)]
    local tile, other = T(math.random(0, 15), math.random(0, 15)), T(math.random(0, 15), math.random(0, 15))
    local answer, why = tile:connected_via(via, player), connectivity.why(via, player, tile)
    local steps, cost = connectivity.distance(via, player, tile)
    assert(why.connected == answer and (why.reason == nil) == answer)
    if LIMITS[via] or via == "Cheap" then
      assert(answer == (steps ~= nil and (LIMITS[via] and steps <= LIMITS[via] or via == "Cheap" and cost <= 9)), via)
      assert((why.reason == "too_far") == (steps ~= nil and not answer), via)
      assert(answer == (#connectivity.far_ends(via, player, tile) > 0), via)
    end
    local joined = connectivity.connected(via, player, tile, other)
    assert(joined == (connectivity.route(via, player, tile, other) ~= nil), via)
    local cuts = " " .. places(connectivity.chokepoints(via, player, tile, other)) .. " "
    for _, stage in ipairs(connectivity.route(via, player, tile, other) or {}) do
      if stage ~= tile and stage ~= other then
        assert(connectivity.would_cut(via, player, tile, other, stage) == (cuts:find(" " .. places({stage}) .. " ") ~= nil))
      end
    end
    connected, too_far = connected + (answer and 1 or 0), too_far + (why.reason == "too_far" and 1 or 0)
  end
  return connected .. " " .. too_far
end
"""


def limited_world(new_game, seed):
    zone = [2, 1, 5, 4][seed % 4]
    sections = "".join(
        f'[connector_{name}]\nname = "{name}"\nclass = "Road Link"\n{keys}\n' for name, keys in LIMITED.items()
    )
    rules = RULES.format(zone=zone, road="Road Link").replace('connectors = "Home"', f'connectors = {VIAS}, "Home"')
    world = WORLD.format(topology=TOPOLOGIES[seed % 4], wrap=["", "WRAPX"][seed % 2])
    uses = "".join(f'"ConnectedVia", {via}, "Local"\n' for via in VIAS.split(", "))
    game = new_game(world.replace('"ConnectedVia", "Home", "Local"\n', uses) + rules + sections + NESTED)
    game.lua(f"ZONE = {zone} math.randomseed({seed})\n" + (TOP / "tests/random_edits.lua").read_text())
    game.lua((TOP / "tests/conditions_model.lua").read_text())
    game.lua(QUESTIONS % VIAS)
    game.lua("edit_conditions(1500)")
    return game


@pytest.mark.parametrize("seed", range(4))
def test_all_calls_agree_under_random_edits(new_game, seed):
    game = limited_world(new_game, seed)
    connected, too_far = map(int, game.lua("return ask_limited(150)").split())
    game.command("set restrictinfra enabled")
    game.lua("end_alliance() ask_limited(50)")
    assert 5 < connected < 145 and too_far > 0
    assert "agree" in game.command("network verify")


@pytest.mark.parametrize("seed", range(4, 8))
def test_settling_misses_no_change_of_a_distance_or_a_count(new_game, seed):
    """The audit aborts the server if it does."""
    game = limited_world(new_game, seed)
    game.lua("HEARD = 0 function heard() HEARD = HEARD + 1 end")
    game.lua('signal.connect("city_connection_changed", "heard") signal.connect("unit_connection_changed", "heard")')
    game.command("\n".join(["lua cmd edit_conditions(3)"] * 100))
    assert int(game.lua("return HEARD")) > 5


def test_the_picture_colours_only_the_reach(new_game):
    game = new_game(
        '--- map\nA========\n--- game.ruleset\n[connector_near]\nname = "Near"\nclass = "Road Link"\nmax_steps = 3\n'
    )

    def links_in_blue(via):
        game.command(f"network map Ann {via} shown")
        return re.search(r'class="way" stroke="#0057b8" d="([^"]*)', (game.scratch / "shown.svg").read_text())[1].count(
            "M"
        )

    assert (links_in_blue("Near"), links_in_blue("Road Link")) == (7, 16)
