"""A stock client plans goto without the lists, and the server mends the plan."""

RIVER = """
--- units.ruleset
[unitclass_land]
native_tiles = "Road", "!River"
--- map
A..w...~
...w...~
...w...~
...{}...~
...w...~
~~~~~~~~
"""


def where(game, name):
    return game.lua(f"return places({{{name}.tile}})")


def test_goto_finds_the_bridge(new_game):
    game = new_game(RIVER.format("b"))
    ann = game.join("Ann")
    rider = game.lua('lab.reveal(Ann) rider = unit(Ann, "Armor", 2, 0) return rider.id')
    assert ann.do("goto", rider, 5, 0) == "sent"
    (message,) = (text for text in ann.messages() if "another way" in text)
    assert "to (5, 0), to avoid (3, " in message and "cannot be on a tile with River" in message
    game.next_turn()
    game.next_turn()
    assert where(game, "rider") == "5,0"


def test_goto_uses_no_bridge_that_the_player_has_not_seen(new_game):
    game = new_game(RIVER.format("w"))
    ann = game.join("Ann")
    rider = game.lua('lab.reveal(Ann) rider = unit(Ann, "Armor", 2, 0) return rider.id')
    game.lua('T(3, 4):create_extra("Road")')
    ann.messages()
    ann.do("goto", rider, 5, 0)
    (message,) = ann.messages()
    assert "you know of no way" in message and "Land units cannot be on a tile with River." in message
    assert where(game, "rider") == "2,0"


def test_a_refused_step_names_the_extra(new_game):
    game = new_game(RIVER.format("b"))
    ann = game.join("Ann")
    rider = game.lua('return unit(Ann, "Armor", 2, 0).id')
    for order in (("step", rider, 3, 0), ("act", rider, 3, 0, "Unit Move")):
        ann.messages()
        ann.do(*order)
        assert "Land units cannot be on a tile with River." in " ".join(ann.messages())
    assert "Can enter any tile with Road.\nOtherwise, cannot enter tiles with River." in ann.do("help", "Land")


def test_a_boat_can_be_sent_up_a_river_and_other_classes_are_left_alone(new_game):
    game = new_game("""
        --- units.ruleset
        [unitclass_trireme]
        native_tiles = "!Road", "River"
        --- map
        ~www.
        ~.A..
        """)
    ann = game.join("Ann")
    boat = game.lua('lab.reveal(Ann) boat = unit(Ann, "Trireme", 0, 0) return boat.id')
    assert [ann.do("native", name, x, 0) for name, x in (("Trireme", 2), ("Trireme", 4), ("Sea", 2))] == ["1", "0", "0"]
    ann.do("goto", boat, 3, 0)
    assert where(game, "boat") == "3,0"


def test_where_the_flag_would_widen_another_class_the_terrain_is_widened(new_game):
    game = new_game("""
        --- units.ruleset
        [unitclass_trireme]
        native_tiles = "River"
        --- terrain.ruleset
        [extra_river]
        native_to = "Land", "Sea"
        --- map
        ~w.w.
        ~www.
        ....A
        """)
    ann = game.join("Ann")
    boat = game.lua('lab.reveal(Ann) boat = unit(Ann, "Trireme", 1, 0) return boat.id')
    assert [ann.do("native", name, 3, 0) for name in ("Trireme", "Sea")] == ["1", "0"]
    ann.do("goto", boat, 3, 0)
    game.next_turn()
    assert where(game, "boat") == "3,0"
