"""The default views and far ends, as stock clients, the help and freeciv-ruleup show them."""

import re

from harness.server import derive_ruleset
from test_rules import ROAD_LINK, connector, resave

FOOD = 0

RULES = """
--- map
A======
--- units.ruleset
[unit_legion]
uk_food = 1
--- effects.ruleset
[effect_slow]
type = "Move_Bonus"
value = 1
reqs = { "type", "name", "range"
  "ConnectedVia", "Road Link", "RANGE"
}
"""

FORAGE = """
[effect_forage]
type = "Upkeep_Factor"
value = 1
reqs = { "type", "name", "range", "present"
  "ConnectedVia", "Road Link", "Local", FALSE
  "OutputType", "Food", "Local", TRUE
}
"""


def moves(client, unit):
    return int(re.match(r"moves (\d+)", client.do("figures", unit))[1])


def test_clients_follow_a_tile_range_with_no_far_end(new_game):
    game = new_game(RULES.replace("RANGE", "Tile"))
    ann = game.join("Ann")
    legion = game.lua('lab.reveal(Ann) return unit(Ann, "Legion", 6, 0).id')
    supplied = moves(ann, legion)
    assert ann.do("tile", 6, 0) == "Grassland/Road Link"
    assert "Road Link is an unbroken way to one of your cities" in ann.do("help", "Road Link")
    ann.say("/network show Road Link")
    assert (5, 0) in ann.labels()

    game.lua('T(4, 0):remove_extra("Road")')
    assert any(line.startswith("Road Link: Legion is cut off") for line in ann.messages())
    assert ann.do("tile", 6, 0) == "Grassland/No Road Link"
    assert 2 * moves(ann, legion) == supplied


def test_clients_follow_moves_and_upkeep_at_local_range(new_game):
    game = new_game(RULES.replace("RANGE", "Local") + FORAGE)
    ann = game.join("Ann")
    game.lua("lab.reveal(Ann)")
    legion = game.lua('return edit.create_unit(Ann, T(6, 0), find.unit_type("Legion"), 0, A, -1).id')

    def figures():
        city = ann.city("A")
        assert city["computed"] == city["surplus"]
        return city["surplus"][FOOD], moves(ann, legion)

    food, supplied = figures()
    game.lua('T(4, 0):remove_extra("Road")')
    assert figures() == (food - 1, supplied // 2)
    game.lua('put(4, 0, "Road")')
    assert figures() == (food, supplied)
    ann.do("step", legion, 6, 1)
    assert figures() == (food - 1, supplied // 2)


def test_a_moved_palace_counts_before_the_turn_ends(new_game):
    game = new_game("--- map\nA..B==C\n")

    def connected():
        return [city for city in "ABC" if game.lua(f'return {city}:connected_via("Road Link")') == "true"]

    assert connected() == ["A"]
    game.lua('build(B, "Palace")')
    assert connected() == ["B", "C"]
    game.lua('raze(B, "Palace")')
    assert connected() == []


def test_ruleup_keeps_a_view_that_is_written_out(scratch):
    game = connector("plain") + connector("owner", 'view = "Context"') + connector("actor", 'view = "Actor"')
    derive_ruleset(scratch, "mine", "classic", {"units.ruleset": ROAD_LINK, "game.ruleset": game})
    resave(scratch, "mine")
    sections = re.split(r"\[connector_\d+\]", (scratch / "saved/game.ruleset").read_text())[1:]
    assert [re.findall(r'^view\s*=\s*"(\w+)"', text, re.M) for text in sections] == [[], ["Context"], ["Actor"]]


def test_a_unit_with_no_home_pays_by_its_connection(new_game):
    homeless = '--- game.ruleset\n[civstyle]\ngold_upkeep_style = "Nation"\nhomeless_gold_upkeep = TRUE\n'
    rules = RULES.replace("RANGE", "Local").replace("uk_food = 1", "uk_gold = 20")
    game = new_game(rules + FORAGE.replace("Food", "Gold") + homeless)
    game.join("Ann")
    game.lua('lab.reveal(Ann) Ann:change_gold(500) unit(Ann, "Legion", 6, 0)')

    def paid():
        expected = float(game.lua('return Ann:gold() + surplus(A, "Gold")'))
        game.next_turn()
        return expected - float(game.lua("return Ann:gold()"))

    assert paid() == 20
    game.lua('T(4, 0):remove_extra("Road")')
    assert paid() == 40
