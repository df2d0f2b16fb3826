"""What follows from an answer reaches the players at once, and no rule is got round or fails without a word."""

import pytest

TRADE = 2
NEEDS_ROAD = 'reqs = { "type", "name", "range"\n"ConnectedVia", "Road Link", "City"\n}\n'
RICH = '[effect_rich]\ntype = "Output_Add_Tile"\nvalue = 20\nreqs = { "type", "name", "range"\n"OutputType", "Trade", "Local"\n}\n'


def by_road(effect, value):
    return f'--- effects.ruleset\n[effect_by_road]\ntype = "{effect}"\nvalue = {value}\n{NEEDS_ROAD}'


def test_waste_follows_a_government_center_that_is_cut_off(new_game):
    game = new_game("--- map\nA=========B..C\n" + by_road("Gov_Center", 1) + RICH)
    ann = game.join("Ann")
    near = ann.city("C")["waste"][TRADE]
    game.lua('T(4, 0):remove_extra("Road")')
    city = ann.city("C")
    assert city["waste"][TRADE] > near and city["computed"] == city["surplus"]
    game.lua('put(4, 0, "Road")')
    assert ann.city("C")["waste"][TRADE] == near


def test_a_trade_route_follows_what_its_partner_trades(new_game):
    game = new_game("set: trade_revenue_style SIMPLE\n--- map\nA==B..........C\n" + by_road("Output_Add_Tile", 20))
    ann = game.join("Ann")
    game.lua(
        'assert(act(edit.create_unit(Ann, T(14, 1), find.unit_type("Caravan"), 0, B, -1), "Establish Trade Route", C))'
    )
    partner = str(ann.city("B")["id"])
    rich = ann.city("C")["routes"][partner][0]
    game.lua('T(1, 0):remove_extra("Road")')
    assert ann.city("C")["routes"][partner][0] < rich


@pytest.mark.parametrize("loss", ['raze(A, "Palace")', 'T(1, 0):remove_extra("Road")', "A:remove()"])
def test_guarded_work_pauses_when_its_government_center_is_lost(new_game, loss):
    game = new_game("""
        set: savepalace DISABLED
        --- map
        A=======B
        --- game.ruleset
        [connector_seat]
        name = "Seat"
        class = "Road Link"
        to = "GovCenter"
        --- terrain.ruleset
        [extra_fortress]
        reqs = { "type", "name", "range"
                 "ConnectedVia", "Seat", "Tile"
               }
        """)
    ann = game.join("Ann")
    game.lua('assert(work(unit(Ann, "Workers", 6, 0), "Build Base", "Fortress"))')
    ann.messages()
    game.lua(loss)
    assert "paused its work (Fortress), and will go on when it can. Requires Seat" in " ".join(ann.messages())


def test_a_city_whose_sight_narrows_is_still_sent(new_game):
    game = new_game(
        "--- map\nA=======B\n"
        + by_road("City_Vision_Radius_Sq", 5)
        + '[effect_blind]\ntype = "City_Vision_Radius_Sq"\nvalue = -3\n'
    )
    ann = game.join("Ann")
    game.lua("lab.grow(B, 11)")
    assert "Road Link" in ann.city("B")["buildings"]
    game.lua('T(3, 0):remove_extra("Road")')
    city = ann.city("B")
    assert "Road Link" not in city["buildings"] and city["computed"] == city["surplus"]


@pytest.mark.parametrize(
    ("file", "section", "item"), [("units", "unit_worker", "Workers"), ("buildings", "building_barracks", "Barracks")]
)
def test_stalled_production_cannot_be_bought_and_says_what_it_waits_for(new_game, file, section, item):
    game = new_game(f"--- map\nA===B\n--- {file}.ruleset\n[{section}]\n{NEEDS_ROAD}")
    ann = game.join("Ann")
    game.next_turn()
    ann.do("change", "B", item)
    gold = game.lua('T(2, 0):remove_extra("Road") Ann:change_gold(500) return Ann:gold()')
    ann.do("buy", "B")
    assert f"B cannot buy {item}. Requires Road Link" in " ".join(ann.messages())
    assert game.lua("return Ann:gold()") == gold
    game.next_turn()
    assert f"B is building {item}, which has to wait. Requires Road Link" in " ".join(ann.messages())
    game.lua('put(2, 0, "Road")')
    ann.do("buy", "B")
    assert f"You bought {item}" in " ".join(ann.messages())
