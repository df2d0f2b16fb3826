"""Grace, Player range, numbers and stocks in a stock client, and in the tools."""

import pytest
from harness.server import PREFIX, derive_wargame, problems_in, run
from harness.tool import tool
from test_output import RICH_AND_WASTEFUL
from test_tools import buildings_and_connectors, described, resave

RICH = RICH_AND_WASTEFUL.partition("[effect_wasteful]")[0]
LUXURIES = """
legend: s = "Forest", "Silk", "Road"
legend: v = "Hills", "Wine", "Road"
legend: g = "Jungle", "Gems", "Road"
set: borders ENABLED
relation: Ann Bob War
--- map
sAv=====Bg===C
--- governments.ruleset
[multiplier_part]
name = "Part"
start = 0
stop = 100
step = 1
default = 35
factor = 1
--- game.ruleset
[connector_luxuries]
name = "Luxuries"
noun = "luxury"
class = "Road Link"
to = "Extra"
to_extra = "Silk", "Wine", "Gems", "Furs"
distinct_extras = TRUE
[connector_road]
name = "By Road"
class = "Road Link"
[connector_home]
name = "Home Way"
any_of = "By Road", "Rail Link"
grace_turns = 2
min_cities = 3
--- effects.ruleset
[effect_luxuries]
type = "Make_Content"
value = 1
per = "Count", "Luxuries", "City"
per_max = 4
[effect_far]
type = "Output_Waste"
value = 7
multiplier = "Part"
per = "Steps", "Home Way", "City"
per_every = 2
per_max = 5
[effect_siege]
type = "Output_Bonus"
value = -10
per = "TurnsCut", "Home Way", "City"
per_max = 3
[effect_realm]
type = "Output_Bonus"
value = 11
per = "Cities", "Home Way", "Player"
per_max = 3
[effect_home]
type = "Output_Bonus"
value = 25
reqs = { "type", "name", "range"
         "ConnectedVia", "Home Way", "City"
       }
[effect_nation]
type = "Output_Bonus_2"
value = 30
reqs = { "type", "name", "range"
         "ConnectedVia", "Home Way", "Player"
       }
"""


def crowded(room):
    """Further buildings, so that clients have room for only that many of ours."""
    return "--- buildings.ruleset\n" + buildings_and_connectors(202 - room)["buildings.ruleset"]


@pytest.mark.parametrize("buildings", ["", crowded(16)], ids=["listed", "in bits"])
def test_a_client_and_its_governor_follow_numbers_grace_and_player_range(new_game, buildings):
    game = new_game(LUXURIES + RICH + buildings)
    game.lua("for _, city in ipairs({A, B, C}) do lab.grow(city, 5) end")
    ann = game.join("Ann")
    for name in "ABC":
        ann.do("govern", name)
    outputs = set()

    def agree():
        for name in "ABC":
            city = ann.city(name)
            assert city["computed"] == city["surplus"] and city["governed"]
        outputs.add(tuple(city["surplus"]))
        return city["buildings"]

    listed = agree()
    assert "By Road" not in listed and "Home Way" in listed
    assert buildings or {"Luxuries: 3", "Home Way: 10+ steps"} <= set(listed)
    game.lua('unit(Bob, "Warriors", 5, 0)')
    assert "Home Way" in agree()
    for _ in range(3):
        game.next_turn()
        listed = agree()
    assert "Home Way" not in listed
    assert buildings or {"Luxuries: 1", "Home Way: turns cut 3+"} <= set(listed)
    assert len(outputs) == 5
    assert "+1 content citizen for each luxury, up to 4." in ann.do("help", "Luxuries")


IRON = """
legend: i = "Mountains", "Iron", "Road"
set: borders ENABLED
relation: Ann Bob Alliance
--- map
iA==B==C=====Mi
--- game.ruleset
[connector_iron]
name = "Iron Supply"
class = "Road Link"
to = "Extra"
to_extra = "Iron"
to_relation = "{relation}"
yield = 3
--- units.ruleset
[unit_knights]
reqs += {{ "type", "name", "range"
          "ConnectedVia", "Iron Supply", "{reach}"
        }}
uses = {{ "connector", "amount"
         "Iron Supply", 2
       }}
--- buildings.ruleset
[building_barracks]
reqs += {{ "type", "name", "range"
          "ConnectedVia", "Iron Supply", "{reach}"
        }}
--- effects.ruleset
[effect_slots]
type = "City_Build_Slots"
value = 3
[effect_forge]
type = "Output_Add_Tile"
value = 200
reqs = {{ "type", "name", "range"
         "OutputType", "Shield", "Local"
         "CityTile", "Center", "Tile"
       }}
"""


def iron_game(new_game, reach="City", relation="Self"):
    game = new_game(IRON.format(reach=reach, relation=relation))
    game.lua('learn(Ann, "Horseback Riding") learn(Ann, "Chivalry") Ann:change_gold(5000)')
    return game, game.join("Ann")


def stock(game):
    return game.lua('return ("%d/%d"):format(connectivity.stock("Iron Supply", Ann))')


@pytest.mark.parametrize("reach", ["City", "Player"])
def test_a_client_offers_what_the_stock_covers(new_game, reach):
    game, ann = iron_game(new_game, reach, "Alliance")

    def offered():
        names = {"Horsemen", "Knights", "Barracks"}
        on_client = names & set(ann.city("B")["buildable"])
        assert on_client == {name for name in names if game.lua(f'return can_build(B, "{name}")') == "true"}
        return on_client

    game.lua('unit(Ann, "Knights", 1, 0)')
    assert offered() == {"Knights", "Barracks"}
    game.lua('for _ = 1, 2 do unit(Bob, "Knights", 13, 0) end')
    assert offered() == {"Horsemen", "Barracks"}
    game.lua('build(A, "Barracks")')
    assert offered() == {"Horsemen"}
    assert "Uses 2 of your stock of Iron Supply." in ann.do("help", "Knights")


def test_cities_slots_purchases_worklists_and_upgrades_together_keep_to_the_stock(new_game):
    game, ann = iron_game(new_game)
    rider = game.lua('return unit(Ann, "Horsemen", 1, 0).id')
    for name in "ABC":
        ann.do("change", name, "Knights")
        ann.do("queue", name, "Knights")
    game.next_turn()
    assert stock(game) == "3/2"
    assert "You are 1 Iron Supply short: your stock is 3, and you use 2." in "\n".join(ann.messages())
    waiting = [name for name in "ABC" if ann.city(name)["production"] == "Knights"]
    assert len(waiting) >= 2

    ann.do("upgrade", rider)
    assert "You are 1 Iron Supply short" in "\n".join(ann.messages())
    assert stock(game) == "3/2"

    # The shields have waited.
    game.lua('for u in Ann:units_iterate() do if u.utype:rule_name() == "Knights" then u:kill("editor", nil) end end')
    ann.do("upgradeall", "Horsemen")
    assert stock(game) == "3/2"
    game.next_turn()
    assert stock(game) == "3/2"


def test_a_player_learns_nothing_of_an_allys_stock_that_is_not_lent(new_game):
    game, ann = iron_game(new_game)
    bob = game.join("Bob")
    game.command("cmdlevel basic user0")

    def seen():
        return ann.say("/network"), ann.say("/network Iron Supply"), ann.city("B"), ann.do("wonders", "Bob")

    before = seen()
    game.lua('for _ = 1, 3 do unit(Bob, "Knights", 13, 0) end')
    assert "you are 3 short" in "\n".join(bob.messages())
    assert ann.messages() == [] and seen() == before


def test_odds_do_not_show_a_foreign_citys_number(new_game):
    odds = """--- effects.ruleset
[effect_far]
type = "Action_Odds_Pct"
value = -10
per = "Steps", "Road Link", "City"
per_max = 5
"""
    game = new_game("relation: Ann Bob War\n--- map\nM===N\n.\n.\n.\n.\nA\n" + odds)
    ann = game.join("Ann")
    spy = game.lua('return unit(Ann, "Spy", 5, 0).id')

    def shown():
        ann.messages()
        ann.do("odds", spy, 4, 0)
        return [line for line in ann.messages() if "Sabotage" in line]

    before = shown()
    game.lua('T(1, 0):remove_extra("Road")')
    assert before and shown() == before


def test_ruleup_and_the_manual_keep_every_key(scratch):
    derive_wargame(scratch)
    assert tool("check", "--strict", scratch / "wargame").returncode == 0
    saved = resave(scratch, "wargame", "first")
    assert saved == resave(scratch, "first", "second")
    assert 'like="Near Road"' in saved["game.ruleset"] and "per_every=6" in saved["effects.ruleset"]
    assert '"Iron",2' in saved["units.ruleset"] and "Shortage" not in saved["units.ruleset"]
    assert described(scratch, "first") == described(scratch, "wargame")
    assert not problems_in(*run([PREFIX / "bin/freeciv-manual", "-r", "wargame"], scratch))
    page = " ".join((scratch / "wargame11.html").read_text().split())
    for words in (
        "Fed holds wherever Near Road, Wagon, or Leash does",
        "for 4 turns",
        "adds 2 to your stock",
        "each luxury",
    ):
        assert words in page
