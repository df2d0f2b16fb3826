"""No reply to a player depends on what they cannot know, but for their own cities' and units' yes or no."""

import re
from collections import defaultdict

import pytest

WORLD = """
relation: Ann Bob War
relation: Ann Cid Peace
--- map
A======B=====..==C..
=......=.........~~.
=......=....w....~~.
=......=....w....~~.
=......=....b....~~.
=...........w....~~.
=..=======M.w....Y==
=...........w......=
=..X=======Z.......D
--- game.ruleset
[connector_supply]
name = "Supply"
class = "Road Link"
to = "Capital"
label = "CUT"
transfers = { "class", "building"
              "Sea", "Harbour"
            }
[connector_market]
name = "Market"
class = "Road Link"
to = "AnyCity"
exclude_self = TRUE
to_reqs = { "type", "name", "range"
            "Tech", "Pottery", "Player"
            "MinSize", "2", "City"
          }
[connector_neighbour]
name = "Neighbour"
class = "Road Link"
to = "OwnCity"
exclude_self = TRUE
--- units.ruleset
[unitclass_land]
native_tiles = "Road", "!River"
--- terrain.ruleset
[extra_road]
reqs = { "type", "name", "range", "present"
         "Extra", "Pollution", "Adjacent", FALSE
       }
[extra_railroad]
reqs = { "type", "name", "range"
         "Extra", "Road", "Tile"
         "ConnectedVia", "Supply", "Adjacent"
       }
--- effects.ruleset
[effect_supplied]
type = "Defend_Bonus"
value = 100
reqs = { "type", "name", "range"
         "ConnectedVia", "Supply", "Tile"
       }
[effect_watchful]
type = "Action_Odds_Pct"
value = -50
reqs = { "type", "name", "range"
         "ConnectedVia", "Neighbour", "City"
       }
--- actions.ruleset
[actionenabler_post]
action = "Establish Embassy Stay"
actor_reqs = { "type", "name", "range", "present"
               "UnitType", "Warriors", "Local", TRUE
               "DiplRel", "Foreign", "Local", TRUE
               "DiplRel", "Has real embassy", "Local", FALSE
             }
target_reqs = { "type", "name", "range"
                "ConnectedVia", "Neighbour", "City"
              }
[actionenabler_toll]
action = "Capture Units"
actor_reqs = { "type", "name", "range", "present"
               "UnitType", "Archers", "Local", TRUE
               "DiplRel", "War", "Local", TRUE
             }
target_reqs = { "type", "name", "range", "present"
                "ConnectedVia", "Supply", "Tile", FALSE
                "UnitState", "Transporting", "Local", FALSE
              }
"""

CAST = """
unit(Bob, "Warriors", 3, 6)
ARCHERS, ENVOY = unit(Ann, "Archers", 2, 5), unit(Ann, "Warriors", 2, 8)
RIDER = edit.create_unit(Ann, T(10, 2), find.unit_type("Armor"), 0, nil, 0)
build(C, "Harbour")
"""

# Each kind of edit is undone about as often as it is made.
EDITS = """
local function toggle(tile, extra)
  if tile:has_extra(extra) then tile:remove_extra(extra) else tile:create_extra(extra) end
end
local intruders, ways = {}, {}
for _, place in ipairs({{4, 0}, {13, 0}, {14, 0}, {7, 6}, {7, 8}, {0, 4}, {12, 4}, {12, 5}, {19, 6}}) do
  ways[#ways + 1] = T(place[1], place[2])
end
local function edit_tile(tile)
  local kind = math.random(6)
  if tile:seen(Ann) or tile:city() or tile.terrain:class_name() ~= "Land" then return end
  if kind <= 3 then
    toggle(tile, "Road")
  elseif kind == 4 then
    toggle(tile, "Pollution")
  elseif tile:num_units() == 0 and not tile:has_extra("River") then
    intruders[#intruders + 1] = unit(Bob, "Warriors", tile.nat_x, tile.nat_y)
  end
end
function own_answers()
  local answers = {}
  for _, place in ipairs({A, B, C, D, ARCHERS, ENVOY, RIDER}) do
    for _, via in ipairs({"Supply", "Market", "Neighbour"}) do answers[#answers + 1] = tostring(place:connected_via(via)) end
  end
  return table.concat(answers)
end
function edit_the_hidden()
  for _, intruder in ipairs(intruders) do
    if intruder:exists() then intruder:kill("editor", nil) end
  end
  intruders = {}
  for _ = 1, 20 do edit_tile(T(math.random(0, 19), math.random(0, 9))) end
  for _ = 1, 6 do edit_tile(ways[math.random(#ways)]) end
  if math.random(2) == 1 then toggle(T(8, 6), "Road") end
  for _, city in ipairs({M, X, Y, Z}) do
    if math.random(2) == 1 then build(city, "Harbour") else raze(city, "Harbour") end
    if not city.tile:seen(Ann) then lab.grow(city, math.random(3) - city.size) end
  end
  if math.random(3) == 1 then learn(math.random(2) == 1 and Bob or Cid, "Pottery") end
end
"""


def replies_to(client, *words):
    client.messages()
    client.do(*words)
    return "\n".join(client.messages())


def requests(game, ann):
    """Yield each request, with the yes or no that it may depend on, and its reply."""
    archers, envoy, rider = (game.lua(f"return {name}.id") for name in ("ARCHERS", "ENVOY", "RIDER"))
    for city in "BCD":
        for via in ("Supply", "Market"):
            own = game.lua(f'return {city}:connected_via("{via}")')
            for verb in ("why", "weak") if via == "Supply" else ("why",):
                yield (verb, city, via, own), ann.say(f"/network {verb} {city} {via}")
    for x, y in ((5, 0), (16, 0), (7, 7)):
        yield ("why", x, y), ann.say(f"/network why {x},{y} Supply")
    answers = game.lua("return own_answers()")
    yield ("labels", answers), str(ann.labels())
    yield ("card", answers), ann.say("/network")
    yield ("list", answers), ann.say("/network why")
    for city in "MXY":
        yield ("weak", city), ann.say(f"/network weak {city}")
    ann.say("/network show Supply")
    yield ("show", answers), str(ann.labels())
    ann.say("/network show off")
    for x, y in ((4, 0), (8, 0), (13, 0), (15, 0), (7, 6), (7, 8), (0, 5), (19, 7)):
        yield ("task", x, y), replies_to(ann, "task", "A", x, y, "Railroad")
    for actor, x, y in ((archers, 3, 6), (envoy, 3, 8), (archers, 7, 6), (envoy, 11, 8)):
        yield ("odds", actor, x, y), replies_to(ann, "odds", actor, x, y)
    yield ("goto",), replies_to(ann, "goto", rider, 14, 2) + ann.do("orders", rider)


@pytest.mark.parametrize(("seed", "memory"), [(1, "lab.reveal(Ann)"), (2, "")], ids=["fogged", "unexplored"])
def test_changing_only_the_hidden_changes_no_reply(new_game, seed, memory):
    game = new_game(WORLD)
    ann = game.join("Ann")
    game.command("cmdlevel basic user0")
    game.lua(f"math.randomseed({seed}) {CAST} {memory} {EDITS}")
    heard, truths = defaultdict(set), defaultdict(set)
    for _ in range(10):
        for request, reply in requests(game, ann):
            heard[request].add(reply)
        truths["why"].add(game.command("network why C Supply").partition("why C Supply\n")[2])
        truths["defender"].add(game.lua('return M:connected_via("Supply", T(3, 6))'))
        truths["target"].add(game.lua('return X:connected_via("Neighbour")'))
        game.lua("edit_the_hidden()")
    assert {request: replies for request, replies in heard.items() if len(replies) > 1} == {}
    assert all(len(values) > 1 for values in truths.values()), truths
    everything = "\n".join(reply for replies in heard.values() for reply in replies)
    assert "Attack: " in everything and "Establish Embassy Stay: 0 to 200" in everything
    assert "asked too much" not in everything


def test_odds_span_what_the_defenders_connection_may_be(new_game):
    game = new_game(WORLD)
    ann = game.join("Ann")
    archers = game.lua(CAST + "return ARCHERS.id")
    least, most = map(int, re.search(r"^Attack: (\d+) to (\d+)", replies_to(ann, "odds", archers, 3, 6), re.M).groups())
    assert 100 < least < most - 10


def test_odds_against_a_city_do_not_tell_its_connection(new_game):
    game = new_game(WORLD)
    ann = game.join("Ann")
    game.lua('put(8, 6, "Road") edit.create_city(Bob, T(4, 6), "Outpost")')
    game.lua("OUTPOST = T(4, 6):city() lab.grow(OUTPOST, 3)")
    spy = game.lua('return unit(Ann, "Spy", 4, 5).id')

    odds = replies_to(ann, "odds", spy, 4, 6)
    assert game.lua('return OUTPOST:connected_via("Neighbour")') == "true"
    game.lua('T(9, 6):remove_extra("Road")')
    assert game.lua('return OUTPOST:connected_via("Neighbour")') == "false"
    assert replies_to(ann, "odds", spy, 4, 6) == odds
    least, most = map(int, re.search(r"^Poison City Escape: (\d+) to (\d+)", odds, re.M).groups())
    assert 0 < least < most - 10, odds


def test_a_worker_task_is_refused_by_what_the_player_knows(new_game):
    game = new_game(WORLD)
    ann = game.join("Ann")
    game.lua("lab.reveal(Ann)")
    assert "Railroad cannot be built at (15, 0). Requires Supply" in replies_to(ann, "task", "A", 15, 0, "Railroad")
    assert replies_to(ann, "task", "A", 11, 0, "Railroad") == ""


def test_a_refused_step_names_no_resource_that_is_hidden(new_game):
    game = new_game("""
        --- units.ruleset
        [unitclass_land]
        native_tiles = "!Iron"
        --- terrain.ruleset
        [extra_iron]
        visibility_req = "Radio"
        --- map
        A..^
        """)
    ann = game.join("Ann")
    walker = game.lua('put(3, 0, "Iron") return unit(Ann, "Warriors", 2, 0).id')
    assert "Iron" not in replies_to(ann, "step", walker, 3, 0)
    game.lua('learn(Ann, "Radio")')
    assert "cannot be on a tile with Iron" in replies_to(ann, "step", walker, 3, 0)


@pytest.mark.parametrize(
    ("far_end", "loss"),
    [
        ('to = "Extra"\nto_extra = "Iron"\nto_relation = "War"', 'T(9, 0):remove_extra("Iron")'),
        (
            'to = "Tile"\nto_reqs = { "type", "name", "range"\n"Terrain", "Mountains", "Tile"\n}',
            'edit.change_terrain(T(9, 0), find.terrain("Hills"))',
        ),
    ],
    ids=["extra", "terrain"],
)
def test_a_far_end_lost_in_the_fog_is_still_remembered_after_loading(new_game, far_end, loss):
    def ask():
        ann = game.join("Ann")
        game.command("cmdlevel basic user0")
        return ann.say("/network why A Ore")

    connector = f'[connector_ore]\nname = "Ore"\nclass = "Road Link"\n{far_end}'
    game = new_game(f"--- map\nA======..^\n--- game.ruleset\n{connector}\n")
    game.lua('put(9, 0, "Iron", "Road") lab.reveal(Ann)')
    reply = ask()
    assert "(7, 0)" in reply
    game.lua(loss)
    assert "none is known" in game.command("network why A Ore")
    game.reload()
    assert ask() == reply
