"""What a player sees with no command: labels, the unit panel, the odds, and the brief."""

import pytest

RULES = """
--- game.ruleset
[connectors]
unit_relation = "Cease-fire"
links = "Adjacent"
[connector_trade]
name = "Trade"
class = "Road Link"
to = "Capital"
grace_turns = 2
label = "CUT %s"
[connector_supply]
name = "Supply"
class = "Road Link"
to = "OwnCity"
label = "HUNGRY"
--- effects.ruleset
[effect_trade]
type = "Output_Waste"
value = 30
reqs = { "type", "name", "range", "present"
         "OutputType", "Trade", "Local", TRUE
         "ConnectedVia", "Trade", "City", FALSE
       }
[effect_hungry]
type = "Attack_Bonus"
value = -50
reqs = { "type", "name", "range", "present"
         "UnitFlag", "NonMil", "Local", FALSE
         "ConnectedVia", "Supply", "Local", FALSE
       }
"""
FED = """[effect_fed]
type = "Attack_Bonus"
value = 25
reqs = { "type", "name", "range"
         "ConnectedVia", "Supply", "Local"
       }
[effect_dug_in]
type = "Fortify_Defense_Bonus"
value = 100
reqs = { "type", "name", "range"
         "ConnectedVia", "Supply", "Local"
       }
"""
WORSE = """[effect_worse]
type = "Attack_Bonus"
value = -10
per = "TurnsCut", "Supply", "Local"
per_max = 3
[effect_slow]
type = "Move_Bonus"
value = -1
per = "TurnsCut", "Supply", "Local"
per_every = 2
per_max = 1
"""
CUT = 'T(2, 0):remove_extra("Road")'


def start(new_game, drawing="A===B", options="", effects="", **how):
    game = new_game(f"relation: Ann Bob War\n{options}--- map\n{drawing}{RULES}{effects}", **how)
    return game, game.join("Ann")


def make(game, owner, kind, x, y):
    return int(float(game.lua(f'return unit({owner}, "{kind}", {x}, {y}).id')))


@pytest.mark.parametrize("topology", ["", "ISO", "HEX", "ISO|HEX"])
def test_a_label_counts_the_grace_down_and_goes_with_the_cut(new_game, topology):
    game, ann = start(new_game, "A===B\n=====", f"topology: {topology}\n" if topology else "")
    assert ann.labels() == {}
    game.lua('for y = 0, 1 do T(2, y):remove_extra("Road") end')
    assert ann.labels() == {(4, 0): "CUT %s (2 turns left)"}
    game.next_turn()
    assert ann.labels() == {(4, 0): "CUT %s (1 turn left)"}
    game.next_turn()
    assert ann.labels() == {(4, 0): "CUT %s"}
    game.lua('for y = 0, 1 do put(2, y, "Road") end')
    assert ann.labels() == {}


def test_a_label_follows_its_unit_and_spares_those_that_the_rules_do_not_concern(new_game):
    game, ann = start(new_game)
    rider = make(game, "Ann", "Horsemen", 2, 2)
    make(game, "Ann", "Explorer", 5, 5)
    assert ann.labels() == {(2, 2): "HUNGRY"} and "No Supply" in ann.do("tile", 2, 2)
    game.lua(f"step(find.unit(Ann, {rider}), 2, 1)")
    assert ann.labels() == {(2, 1): "HUNGRY"} and "Supply" not in ann.do("tile", 2, 2)
    game.lua(f"step(find.unit(Ann, {rider}), 2, 0)")
    assert ann.labels() == {} and "/Supply" in ann.do("tile", 2, 0)


def test_only_the_owner_and_observers_get_a_label_and_no_save_does(new_game):
    game, ann = start(new_game)
    bob, watcher, everyone = game.join("Bob"), game.join("Ann", "observe"), game.join("", "observe")
    game.lua(f'lab.reveal(Bob) unit(Bob, "Explorer", 4, 1) T(4, 0):set_label("Delta") {CUT}')
    assert ann.labels() == watcher.labels() == everyone.labels() == {(4, 0): "CUT %s (2 turns left) Delta"}
    assert bob.labels() == {(4, 0): "Delta"}
    game.command("save cut.sav")
    assert "CUT" not in (game.scratch / "cut.sav").read_text().partition("[event_cache]")[0]
    game.command("take user1 Ann")
    assert bob.labels() == {(4, 0): "CUT %s (2 turns left) Delta"}
    game.command("take user1 Bob")
    assert bob.labels() == {(4, 0): "Delta"}


def test_a_city_that_is_lost_or_razed_takes_its_label_along(new_game):
    game, ann = start(new_game, "A===B===C")
    game.lua(CUT)
    assert set(ann.labels()) == {(4, 0), (8, 0)}
    game.lua("edit.transfer_city(B, Bob) edit.remove_city(C)")
    assert ann.labels() == {}


def test_the_editor_gets_no_label_to_send_back(new_game):
    game, ann = start(new_game)
    game.lua(CUT)
    game.command("cmdlevel hack user0")
    ann.do("edit", 1)
    assert ann.labels() == {}
    ann.do("edit", 0)
    assert set(ann.labels()) == {(4, 0)}


def test_a_client_that_joined_before_the_start_sees_supply_and_is_briefed(new_game):
    game, ann = start(new_game)
    make(game, "Ann", "Legion", 1, 0)
    make(game, "Ann", "Legion", 6, 6)
    game.lua(CUT)
    game.reload(start=False)
    ann = game.join("Ann")
    game.command("start")
    told = "\n".join(ann.messages())
    assert "/Supply" in ann.do("tile", 1, 0) and set(ann.labels()) == {(4, 0), (6, 6)}
    assert "Trade: B is cut off, as 1 tile of Road is missing, at (2, 0)" in told
    assert "lasts for 2 more turns. Without Trade: +30% corruption." in told
    assert "Supply: Legion at (6, 6) is cut off" in told and "Without Supply: -50% attack." in told


def test_the_marks_are_back_when_their_player_is(new_game):
    game, ann = start(new_game)
    ann.say("/network show Trade")
    marks = ann.labels()
    game.leave(ann)
    other = game.join("Ann")
    assert other.labels() == {}
    game.leave(other)
    assert game.join("Ann", user="user0").labels() == marks != {}


def chances(game, client, attacker, defender):
    truth = game.lua(f"return lab.chance(find.unit(nil, {attacker}), find.unit(nil, {defender}))")
    return float(client.do("chance", attacker, defender)), float(truth)


@pytest.mark.parametrize("effects", ["", FED, WORSE], ids=["penalty", "bonus", "turns"])
def test_the_odds_of_an_attack_are_exact_or_else_too_low(new_game, effects):
    game, ann = start(new_game, "A=====\n.\n......=====M", effects=effects)
    enemy, hungry = make(game, "Bob", "Phalanx", 6, 2), make(game, "Ann", "Legion", 5, 3)
    truths = set()
    for _ in range(3):
        shown, truth = chances(game, ann, hungry, enemy)
        assert shown == truth
        truths.add(truth)
        game.next_turn()
    assert len(truths) == (3 if effects is WORSE else 1)

    game.lua('put(5, 1, "Road")')
    fed = make(game, "Ann", "Legion", 5, 1)
    shown, truth = chances(game, ann, fed, enemy)
    assert shown < truth and truth > max(truths)
    game.lua(f'find.unit(Ann, {hungry}):kill("editor", nil)')
    assert chances(game, ann, fed, enemy) == (truth, truth)


def test_a_foreign_attacker_is_taken_as_in_supply(new_game):
    game, ann = start(new_game, "A\n.\n......=====M", effects=WORSE)
    enemy, hungry = make(game, "Bob", "Legion", 6, 2), make(game, "Ann", "Phalanx", 5, 3)
    game.next_turn()
    shown, truth = chances(game, ann, enemy, hungry)
    assert shown == truth


def test_the_panel_names_the_turns_cut_and_the_client_counts_by_them(new_game):
    game, ann = start(new_game, effects=WORSE)
    rider = make(game, "Ann", "Horsemen", 6, 6)
    ann.do("focus", rider)
    fresh = ann.do("figures", rider).partition(",")[0]
    game.next_turn()
    assert "No Supply/1 turn without Supply" in ann.do("tile", 6, 6)
    assert ann.do("figures", rider).partition(",")[0] == fresh == "moves 6"
    game.next_turn()
    assert ann.do("figures", rider).partition(",")[0] == "moves 3"
