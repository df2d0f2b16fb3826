"""/network show, on a stock client's map."""

import pytest
from harness.server import TOP

CONNECTED, CUT, WEAK, MEND, ZONE, BLOCKER = "●○◆✚≈✖"
RULES = """
--- game.ruleset
[connector_trade]
name = "Trade"
class = "Road Link"
blockade_radius_sq = 1
transfers = { "class", "building"
              "Sea", "Harbour"
            }
[connector_line]
name = "Line"
class = "Road Link"
to = "OwnCity"
[connector_reach]
name = "Reach"
class = "Land"
to = "Tile"
max_steps = 1
to_reqs = { "type", "name", "range"
            "ConnectedVia", "Line", "Tile"
          }
--- effects.ruleset
[effect_reach]
type = "Unit_Recover"
value = 1
reqs = { "type", "name", "range"
         "ConnectedVia", "Reach", "Local"
       }
"""


def start(new_game, drawing, options=""):
    game = new_game(f"relation: Ann Bob War\n{options}--- map\n{drawing}{RULES}")
    ann = game.join("Ann")
    game.command("cmdlevel basic user0")
    game.lua("lab.reveal(Ann)")
    return game, ann


def drawn(client, width, height=1):
    labels = client.labels()
    return ["".join(labels.get((x, y), ".")[0] for x in range(width)) for y in range(height)]


def test_the_marks_follow_the_game_and_go_again(new_game):
    game, ann = start(new_game, "A===B=.=C")
    game.lua('unit(Ann, "Explorer", 2, 1)')
    legend = ann.say("/network show")
    assert "Trade is marked" in legend and all(sign in legend for sign in "●○◆✚≈✖")
    assert drawn(ann, 10) == ["●◆◆◆●●✚○○."]

    game.lua('put(6, 0, "Road")')
    assert drawn(ann, 10) == ["●◆◆◆◆◆◆◆●."]
    game.lua('raider = unit(Bob, "Warriors", 3, 1)')
    assert drawn(ann, 10, 2) == ["●●●≈○○○○○.", ".✚.✖.✚...."]
    game.lua('unit(Ann, "Warriors", 3, 0)')
    assert drawn(ann, 10, 2) == ["●◆◆◆◆◆◆◆●.", ".........."]

    assert "The marks are off" in ann.say("/network show off")
    assert ann.labels() == {}
    assert "No network is shown" in ann.say("/network show off")


def test_a_sea_lane_is_marked_and_not_the_sea(new_game):
    game, ann = start(new_game, "~~~~~~\nA~~~B~\n~~~~~~\n~~~~~~")
    game.lua('build(A, "Harbour")')
    ann.say("/network show Trade")
    assert ann.labels() == {(0, 1): CONNECTED, (4, 1): f"{MEND} cut off"}
    game.lua('build(B, "Harbour")')
    labels = ann.labels()
    assert sorted(x for x, _ in labels) == [0, 1, 2, 3, 4] and set(labels.values()) == {CONNECTED}


def test_a_limit_shows_its_reach(new_game):
    game, ann = start(new_game, "A=====")
    assert "within reach" in ann.say("/network show Reach")
    assert drawn(ann, 8, 3) == ["●●●●●●●.", "●●●●●●●.", "........"]
    game.lua('unit(Ann, "Explorer", 3, 1) unit(Bob, "Warriors", 2, 0)')
    assert drawn(ann, 8, 2) == ["●●✖○○○..", "●●●....."]


def test_a_real_label_stays_and_nothing_else_learns_of_the_marks(new_game):
    game, ann = start(new_game, "A===B")
    observer, everyone = game.join("Ann", "observe"), game.join("", "observe")
    long = "L" * 62
    game.lua(f'T(1, 0):set_label("Via Appia") T(2, 0):set_label("{long}")')
    real = {(1, 0): "Via Appia", (2, 0): long}
    ann.say("/network show")
    assert ann.labels() == {(0, 0): CONNECTED, (1, 0): "◆ Via Appia", (2, 0): long, (3, 0): WEAK, (4, 0): CONNECTED}
    assert observer.labels() == everyone.labels() == real
    game.command("save shown")
    assert not set(CONNECTED + WEAK) & set((game.scratch / "shown.sav").read_text())
    ann.say("/network show off")
    assert ann.labels() == real


def test_it_ends_with_the_player_and_for_the_editor(new_game):
    game, ann = start(new_game, "A===B")
    ann.say("/network show")
    game.command("observe user0 Ann")
    assert ann.labels() == {}
    game.command("take user0 Ann")
    game.command("cmdlevel hack user0")
    ann.say("/network show")
    assert ann.labels()
    ann.do("edit", 1)
    assert ann.labels() == {} and "as you are editing" in " ".join(ann.messages())
    assert "Leave edit mode first" in ann.say("/network show")
    ann.do("edit", 0)
    ann.say("/network show")
    game.leave(ann)
    game.lua('T(1, 0):remove_extra("Road")')
    assert game.join("Ann").labels() == {}


def test_a_hidden_cut_changes_only_the_citys_own_mark(new_game):
    game, ann = start(new_game, "A===========B")
    ann.say("/network show")
    before = ann.labels()
    game.lua('unit(Bob, "Warriors", 6, 0)')
    assert ann.labels() == before | {(12, 0): f"{CUT} cut off"}
    game.lua('unit(Ann, "Explorer", 6, 1)')
    assert ann.labels()[6, 0] == BLOCKER


@pytest.mark.parametrize(
    ("seed", "topology", "via"),
    [(1, "", "Trade"), (2, "ISO", "Reach"), (3, "", "Line"), (4, "ISO", "Trade")],
)
def test_marks_that_were_kept_up_to_date_are_those_drawn_afresh(new_game, seed, topology, via):
    game, ann = start(new_game, "A===B==C\n.\n.\n.\n....M", f"topology: {topology}\n")
    fresh = game.join("Ann", "observe")
    game.lua(f"math.randomseed({seed})\n" + (TOP / "tests/random_edits.lua").read_text())
    game.lua("""function lay_road()
          local tile = T(math.random(0, 8), math.random(0, 3))
          if tile.terrain:class_name() == "Land" then tile:create_extra("Road") end
        end
        function scout()
          local tile = T(math.random(0, 15), math.random(0, 15))
          if tile:num_units() == 0 and not tile:city() and tile.terrain:class_name() == "Land" then
            unit(math.random(2) == 1 and Ann or Bob, "Warriors", tile.nat_x, tile.nat_y)
          end
        end""")
    ann.say(f"/network show {via}")
    seen = set()
    for _ in range(60):
        game.lua("edit_only(8) scout() lay_road() lay_road()")
        fresh.say(f"/network show {via}")
        assert ann.labels() == fresh.labels()
        seen.add(str(ann.labels()))
    assert len(seen) > 15


def test_a_loaded_game_has_no_marks_before_it_starts(new_game):
    game = new_game(f"--- map\nA==B{RULES}", start=False)
    assert "until the game starts" in game.join("Ann").say("/network show")
