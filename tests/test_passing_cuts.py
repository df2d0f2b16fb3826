"""A cut that is mended again has cost nothing but the time that it lasted."""

import pytest

GOLD, SCIENCE = 3, 5
NEEDS_ROAD = 'reqs = { "type", "name", "range"\n"ConnectedVia", "Road Link", "City"\n}\n'
DORMANT = 'obsolete_by += { "type", "name", "range", "present"\n"ConnectedVia", "Road Link", "City", FALSE\n}\n'
HOME = '--- game.ruleset\n[connector_home]\nname = "Home"\nclass = "Road Link"\nto = "Capital"\n'
NEEDS_HOME = 'reqs = { "type", "name", "range"\n"ConnectedVia", "Home", "Tile"\n}\n'
CUT, MEND = 'find.tile(2, 0):remove_extra("Road")', 'find.tile(2, 0):create_extra("Road")'


def has(game, x, extra):
    return game.lua(f'return find.tile({x}, 0):has_extra("{extra}")') == "true"


def heard(client, words):
    return [message for message in client.messages() if words in message]


def test_a_rail_crew_pauses_is_told_once_and_goes_on_after_a_load(new_game):
    game = new_game(f"--- map\nA=======\n{HOME}--- terrain.ruleset\n[extra_railroad]\nbuild_time = 2\n{NEEDS_HOME}")
    ann = game.join("Ann")
    crew = game.lua('learn(Ann, "Railroad") return unit(Ann, "Workers", 4, 0).id')
    ann.do("connect", crew, 5, 0, "Railroad")
    game.next_turn()
    for change in (CUT, MEND, CUT):
        game.lua(change)
    game.next_turn()
    assert len(heard(ann, "paused its work (Railroad)")) == 1

    game.reload()
    ann = game.join("Ann")
    game.next_turn()
    assert not heard(ann, "paused") and not has(game, 4, "Railroad")
    game.lua(MEND)
    game.next_turn()
    assert has(game, 4, "Railroad")
    for _ in range(2):
        game.next_turn()
    assert has(game, 5, "Railroad")


def test_orders_wait_for_an_action_and_go_on_in_the_turn_of_the_mend(new_game):
    game = new_game(f"--- map\nA=======\n{HOME}--- terrain.ruleset\n[extra_railroad]\nbuild_time = 1\n{NEEDS_HOME}")
    ann = game.join("Ann")
    crew = game.lua('learn(Ann, "Railroad") return unit(Ann, "Workers", 4, 0).id')
    ann.do("connect", crew, 5, 0, "Railroad")
    game.lua(f'function cut() {CUT} signal.remove("player_phase_begin", "cut") end')
    game.lua('signal.connect("player_phase_begin", "cut")')
    for _ in range(2):
        game.next_turn()
    told = heard(ann, "rders")
    assert len(told) == 1 and "paused its orders, and will go on when it can. Requires Home" in told[0]

    game.reload()
    ann = game.join("Ann")
    game.next_turn()
    assert not heard(ann, "rders") and has(game, 4, "Railroad") and not has(game, 5, "Railroad")
    game.lua(MEND)
    game.next_turn()
    assert has(game, 5, "Railroad")


def test_a_goto_waits_while_moving_needs_a_connection(new_game):
    game = new_game(
        f"--- map\nA===========\n{HOME}--- actions.ruleset\n[actionenabler_regular_move]\n"
        'actor_reqs += { "type", "name", "range"\n"ConnectedVia", "Home", "Local"\n}\n'
    )
    ann = game.join("Ann")
    walker = game.lua('lab.reveal(Ann) WALKER = unit(Ann, "Warriors", 3, 0) return WALKER.id')
    assert ann.do("goto", walker, 9, 0) == "sent"
    ann.messages()
    game.lua(CUT)
    for _ in range(2):
        game.next_turn()
    assert float(game.lua("return WALKER.tile.x")) == 6 and len(heard(ann, "rders")) == 1
    game.lua(MEND)
    assert float(game.lua("return WALKER.tile.x")) == 9


def test_an_automated_worker_does_not_wait_for_ever(new_game):
    game = new_game(f"--- map\nA=======\n{HOME}--- terrain.ruleset\n[extra_fortress]\nbuild_time = 2\n{NEEDS_HOME}")
    ann = game.join("Ann")
    game.lua(
        'for x = 5, 6 do CREW = unit(Ann, "Workers", x, 0) assert(work(CREW, "Build Base", "Fortress")) end '
        f"lab.automate(CREW) {CUT}"
    )
    for _ in range(11):
        game.next_turn()
    game.lua(MEND)
    for _ in range(2):
        game.next_turn()
    assert has(game, 5, "Fortress") and not has(game, 6, "Fortress")
    assert len(heard(ann, "paused its work (Fortress)")) == 2


def test_a_placed_extra_waits_and_is_paid_for_once(new_game):
    game = new_game(
        f"set: borders ENABLED\n--- map\nA===B=\n{HOME}"
        f"--- terrain.ruleset\n[extra_fortress]\nbuild_time = 2\ninfracost = 30\n{NEEDS_HOME}"
    )
    ann = game.join("Ann")
    game.lua("Ann:change_infrapoints(50)")
    ann.do("place", "Fortress", 5, 0)
    game.lua(CUT)
    for _ in range(3):
        game.next_turn()
    assert "has to wait. Requires Home" in heard(ann, "The placing of Fortress")[0]
    game.lua(MEND)
    game.next_turn()
    assert not has(game, 5, "Fortress")
    game.next_turn()
    assert has(game, 5, "Fortress") and float(game.lua("return Ann:infrapoints()")) == 20


def test_specialists_go_only_when_a_turn_ends_with_the_cut(new_game):
    game = new_game(
        "--- map\nA===B\n--- cities.ruleset\n[specialist_scientist]\n"
        + NEEDS_ROAD
        + '--- effects.ruleset\n[effect_idle]\ntype = "Tile_Workable"\nvalue = -9\n'
        + 'reqs = { "type", "name", "range", "present"\n"CityTile", "Center", "Tile", FALSE\n}\n'
    )
    ann = game.join("Ann")
    ann.do("hire", "B", "scientist")
    science = ann.city("B")["base"][SCIENCE]
    for change in (CUT, MEND):
        game.lua(change)
    game.next_turn()
    assert ann.city("B")["base"][SCIENCE] == science > 0 and not heard(ann, "cannot have")
    game.lua(CUT)
    game.next_turn()
    assert heard(ann, "B cannot have Scientists. Requires Road Link") and ann.city("B")["base"][SCIENCE] == 0


def test_a_tile_that_needs_a_connection_is_worked_until_the_turn_ends(new_game):
    game = new_game(
        '--- map\nA=======B\n--- effects.ruleset\n[effect_idle]\ntype = "Tile_Workable"\nvalue = -9\n'
        'reqs = { "type", "name", "range", "present"\n"CityTile", "Center", "Tile", FALSE\n'
        '"ConnectedVia", "Road Link", "City", FALSE\n}\n'
        '[effect_rich]\ntype = "Output_Add_Tile"\nvalue = 50\nreqs = { "type", "name", "range", "present"\n'
        '"CityTile", "Center", "Tile", FALSE\n"OutputType", "Gold", "Local", TRUE\n}\n'
    )
    ann = game.join("Ann")
    game.lua("lab.grow(B, 1)")
    game.lua(CUT)
    assert ann.city("B")["base"][GOLD] >= 50
    gold = float(game.lua("return Ann:gold()")) + ann.city("A")["base"][GOLD]
    game.next_turn()
    assert float(game.lua("return Ann:gold()")) - gold < 50 and ann.city("B")["base"][GOLD] < 50


GATED = (
    "--- map\nA===B\n--- units.ruleset\n[unit_phalanx]\n"
    + NEEDS_ROAD.replace("}", '"Tech", "Bronze Working", "Player"\n}')
    + f"[unit_warriors]\n{NEEDS_ROAD}"
    + f"--- buildings.ruleset\n[building_barracks]\n{DORMANT}[building_capitalization]\n{NEEDS_ROAD}"
    + f"[building_granary]\n{DORMANT}"
)


@pytest.mark.parametrize("item", ["Warriors", "Barracks", "Coinage", "Granary"])
def test_production_waits_through_the_loss_of_a_tech_unless_it_needs_that(new_game, item):
    game = new_game("set: techlossforgiveness 0\n" + GATED)
    ann = game.join("Ann")
    game.lua('learn(Ann, "Pottery")')
    ann.do("change", "B", item)
    game.lua(CUT)
    game.next_turn()
    assert heard(ann, f"B is building {item}, which has to wait. Requires Road Link")
    game.lua("edit.give_bulbs(Ann, -20)")
    told = " ".join(ann.messages())
    assert "We lost Pottery" in told
    if item == "Granary":
        assert "B can't build Granary. The required technology was lost." in told
    else:
        assert "B can't build" not in told and ann.city("B")["production"] == item


def test_production_waits_in_a_city_that_changes_hands(new_game):
    game = new_game(GATED)
    game.join("Ann").do("change", "B", "Barracks")
    game.lua("edit.transfer_city(B, Bob)")
    assert game.join("Bob").city("B")["production"] == "Barracks"


def test_a_worklist_keeps_its_items_and_names_the_connection(new_game):
    game = new_game(GATED)
    ann = game.join("Ann")
    game.lua('learn(Ann, "Bronze Working") learn(Ann, "Pottery") Ann:change_gold(500)')
    game.lua('WHY = "" function why(_, _, reason) WHY = WHY .. reason .. " " end')
    game.lua('signal.connect("unit_cant_be_built", "why") signal.connect("building_cant_be_built", "why")')
    game.next_turn()
    for order in [("change", "B", "Workers"), ("queue", "B", "Phalanx"), ("queue", "B", "Barracks"), ("buy", "B")]:
        ann.do(*order)
    game.lua(CUT)
    game.next_turn()
    told = heard(ann, "from the worklist")
    assert len(told) == 2 and all("Requires Road Link" in message for message in told)
    assert ann.city("B")["worklist"] == 2 and game.lua("return WHY").split() == ["need_connection"] * 2


def test_a_route_with_goods_that_deplete_ends_only_for_another_reason(new_game):
    game = new_game(
        '--- map\nA===B..........C\n--- game.ruleset\n[goods_good]\nflags = "Depletes"\n'
        + NEEDS_ROAD.replace("}", '"Building", "Granary", "City"\n}')
    )
    ann = game.join("Ann")
    game.lua(
        'build(B, "Granary") '
        'assert(act(edit.create_unit(Ann, T(15, 1), find.unit_type("Caravan"), 0, B, -1), "Establish Trade Route", C))'
    )
    partner = str(ann.city("B")["id"])
    game.lua(CUT)
    game.next_turn()
    assert partner in ann.city("C")["routes"]
    game.lua('raze(B, "Granary")')
    game.next_turn()
    assert partner not in ann.city("C")["routes"]
