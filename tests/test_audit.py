"""Every kind of cached answer: /network verify sees each go wrong, and none does under random edits."""

import re

import pytest
from test_conditions import TOPOLOGIES
from test_limits import FERRY, LIMITED, limited_world

LOOP = f"""
--- map
A=====B
.=...=.
.=====.
--- game.ruleset
[connector_home]
name = "Home"
class = "Road Link"
{FERRY}
[connector_near]
name = "Near"
class = "Road Link"
max_steps = 6
--- effects.ruleset
[effect_choke]
type = "User_Effect_2"
value = 1
reqs = {{ "type", "name", "range"
         "Chokepoint", "Home", "Tile"
       }}
"""


@pytest.mark.parametrize(
    "question",
    [
        'B:connected_via("Home")',
        'B:connected_via("Near")',
        'connectivity.connected("Near", Ann, A, B)',
        'connectivity.chokepoints("Home", Ann, A, B)',
        'effects.tile_bonus(T(3, 0), A, nil, "User_Effect_2")',
    ],
    ids=["by cluster", "within a limit", "two places", "chokepoints of two places", "chokepoints of a player"],
)
def test_verify_sees_a_result_that_missed_a_change(new_game, question):
    game = new_game(LOOP, start=False)
    game.lua(f"local _ = {question}")
    assert re.search(r"cached results \([1-9]\d*\) agree", game.command("network verify"))
    game.lua('for y = 0, 2, 2 do lab.corrupt(T(3, y), "Road") end')
    assert re.search(r"Wrong cached answers: [1-9]", game.command("network verify"))


# The audit compares each list with a naive search, and aborts the server if they differ.
CHOKEPOINTS = """
function ask_chokepoints(rounds)
  local found = 0
  for _ = 1, rounds do
    edit_conditions(3)
    for player in players_iterate() do
      for _, via in ipairs({%s}) do found = found + lab.count_chokepoints(player, via) end
    end
  end
  return found
end
"""


@pytest.mark.parametrize("seed", range(len(TOPOLOGIES)))
def test_chokepoints_follow_random_edits(new_game, seed):
    game = limited_world(new_game, seed)
    game.lua(CHOKEPOINTS % ", ".join(f'"{via}"' for via in [*LIMITED, "Home", "Depot", "Ferry"]))
    assert int(game.lua("return ask_chokepoints(60)")) > 50
    assert "agree" in game.command("network verify")


def test_a_new_capital_is_followed_after_an_eviction(new_game, monkeypatch):
    """The audit aborts the server if settling misses a city."""
    monkeypatch.setenv("FREECIV_NETWORK_MEMORY", "0")
    game = new_game(
        "--- map\nA==B======C==D\n--- game.ruleset\n"
        '[connector_near]\nname = "Near"\nclass = "Road Link"\nmax_steps = 3\n'
    )
    game.lua(
        'HEARD = {} function heard(city, _, now) HEARD[city.name] = now end signal.connect("city_connection_changed", "heard")'
    )
    game.lua('raze(A, "Palace") build(D, "Palace")')
    assert game.lua("return tostring(HEARD.B) .. ' ' .. tostring(HEARD.C)") == "false true"
