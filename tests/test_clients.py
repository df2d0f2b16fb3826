"""Stock clients on a real connection: the mirror, the governor, messages and refusals."""

from harness.game import Client
from harness.server import Server
from test_output import CIV2, RICH_AND_WASTEFUL, open_route

ROAD = "Road to Capital"
GUARDED = """
--- map
A===.==B.===
--- game.ruleset
[connector_home]
name = "Home Road"
class = "Road Link"
to = "Capital"
helptext = "All roads lead home."
[connector_post]
name = "Post Road"
class = "Road Link"
to = "Partner"
--- buildings.ruleset
[building_barracks]
reqs = { "type", "name", "range"
         "ConnectedVia", "Home Road", "City"
       }
[building_granary]
reqs = { "type", "name", "range"
         "ConnectedVia", "Home Road", "Adjacent"
       }
--- units.ruleset
[unit_worker]
reqs = { "type", "name", "range"
         "ConnectedVia", "Home Road", "City"
       }
--- terrain.ruleset
[extra_fortress]
reqs = { "type", "name", "range"
         "ConnectedVia", "Home Road", "Tile"
       }
--- actions.ruleset
[actionenabler_post]
action = "Establish Embassy Stay"
actor_reqs = { "type", "name", "range", "present"
               "UnitType", "Warriors", "Local", TRUE
               "DiplRel", "Foreign", "Local", TRUE
               "DiplRel", "Has real embassy", "Local", FALSE
               "ConnectedVia", "Post Road", "City", TRUE
             }
"""


def test_the_governor_agrees_through_pillage_blockade_conquest_and_reconquest(new_game):
    game = new_game(
        CIV2 + "relation: Ann Bob War\n--- effects.ruleset\n" + RICH_AND_WASTEFUL + "--- map\nA" + "=" * 23 + "B==C\n"
    )
    game.lua("lab.grow(A, 2) lab.grow(B, 5) lab.grow(C, 2)")
    ann, bob = game.join("Ann"), game.join("Bob")
    open_route(game, "A", "C")

    def agree(connected, cities="ABC"):
        for name in cities:
            city = ann.city(name)
            assert city["computed"] == city["surplus"]
            assert city["governed"]
            assert (ROAD in city["buildings"]) == (name in connected)

    for name in "ABC":
        ann.do("govern", name)
    agree("ABC")

    raider = game.lua('raider = unit(Bob, "Horsemen", 10, 1) return raider.id')
    bob.do("step", raider, 10, 0)
    agree("A")
    bob.do("step", raider, 10, 1)
    agree("ABC")

    game.lua('assert(work(unit(Bob, "Horsemen", 5, 0), "Pillage", "Road"))')
    game.next_turn()
    game.lua('for u in T(5, 0):units_iterate() do u:kill("editor", nil) end assert(not has(5, 0, "Road"))')
    agree("A")
    game.lua('T(5, 0):create_extra("Road")')
    agree("ABC")

    game.lua('taker = unit(Bob, "Horsemen", 24, 1) assert(act(taker, "Conquer City", B))')
    agree("A", "AC")
    assert ROAD not in bob.city("B")["buildings"]
    game.lua('taker:kill("editor", nil) assert(act(unit(Ann, "Horsemen", 23, 0), "Conquer City", B))')
    ann.do("govern", "B")
    agree("ABC")
    assert "confused" not in ann.transcript


def test_reconnecting_and_observing(new_game):
    game = new_game(CIV2 + "--- map\nA==B..C\n")
    game.leave(game.join("Ann"))
    game.lua('T(1, 0):remove_extra("Road")')
    clients = [game.join("Ann"), game.join("Ann", "observe"), game.join("", "observe")]
    assert [ROAD in client.city("B")["buildings"] for client in clients] == [False] * 3
    game.lua('T(1, 0):create_extra("Road")')
    assert [ROAD in client.city("B")["buildings"] for client in clients] == [True] * 3


def test_the_ruleset_changes_before_the_game(scratch):
    server = Server(scratch, [])
    client = Client(server, "early")
    for ruleset, building, words in (
        ("civ2-connected", ROAD, "a third less"),
        ("supply-lines", "Iron Supply", "Legion"),
        ("classic", "Palace", "capital"),
        ("civ2-connected", "Trade Railroad", "yields double"),
    ):
        server.command(f"rulesetdir {ruleset}")
        assert words in client.do("help", building)
    assert client.close() + server.close() == []


def test_build_lists_follow_and_the_mirror_cannot_be_built(new_game):
    game = new_game(GUARDED)
    ann = game.join("Ann")
    assert not {"Barracks", "Workers", "Home Road"} & set(ann.city("B")["buildable"])
    game.lua('T(4, 0):create_extra("Road")')
    assert {"Barracks", "Workers"} <= set(ann.city("B")["buildable"])
    assert "Home Road" in ann.city("B")["buildings"]

    text = ann.do("help", "Home Road")
    for words in (
        "an unbroken way to the capital",
        "any tile with Road",
        "not your ally",
        "All roads lead home.",
        "Barracks",
    ):
        assert words in text


def test_what_cannot_be_mirrored_is_offered_and_refused_by_name(new_game):
    game = new_game(GUARDED)
    ann = game.join("Ann")
    assert "Granary" in ann.city("B")["buildable"]
    ann.do("change", "B", "Granary")
    assert "B cannot have Granary. Requires Home Road from the tile, or an adjacent one" in " ".join(ann.messages())

    worker = game.lua('return unit(Ann, "Workers", 10, 0).id')
    ann.do("activity", worker, "Base", "Fortress")
    assert "Requires Home Road from the tile to the capital." in " ".join(ann.messages())
    ann.do("act", worker, 10, 0, "Build Base", "Fortress")
    assert "Requires Home Road from the tile to the capital." in " ".join(ann.messages())

    envoy = game.lua('return edit.create_unit(Ann, T(7, 12), find.unit_type("Warriors"), 0, A, -1).id')
    ann.do("act", envoy, 7, 13, "Establish Embassy Stay")
    assert "Requires Post Road between the unit's home city and the target." in " ".join(ann.messages())


def test_a_worklist_item_waits_for_its_connection(new_game):
    rich = RICH_AND_WASTEFUL.partition("[effect_wasteful]")[0]
    game = new_game(GUARDED + "--- effects.ruleset\n" + rich)
    ann = game.join("Ann")
    ann.do("change", "B", "Warriors")
    ann.do("queue", "B", "Barracks")
    game.next_turn()
    assert "can't build Barracks from the worklist. Requires Home Road" in " ".join(ann.messages())
    assert ann.city("B")["worklist"] == 1
    game.lua('T(4, 0):create_extra("Road")')
    game.next_turn()
    game.next_turn()
    assert "Barracks" in ann.city("B")["buildings"]


def test_a_diplomat_learns_nothing_of_connections(new_game):
    game = new_game(CIV2 + "relation: Ann Bob Peace\n--- map\nA.....M==N\n")
    ann = game.join("Ann")
    game.lua('build(N, "Temple")')
    spy = game.lua('return unit(Ann, "Spy", 9, 1).id')
    ann.do("act", spy, 9, 0, "Investigate City")
    assert game.lua(f'return N:connected_via("{ROAD}")') == "true"
    assert [name.rstrip("*") for name in ann.city("N")["buildings"] if name] == ["Temple"]


def needing(*rows):
    return 'reqs = { "type", "name", "range", "present"\n' + "".join(f"{row}\n" for row in rows) + "}\n"


def test_a_route_with_a_bonus_still_carries_its_goods(new_game):
    has, lacks = '"Good", "Goods", "City", TRUE', '"Good", "Goods", "City", FALSE'
    shields = '"OutputType", "Shield", "Local", TRUE'
    game = new_game(
        f"{CIV2}--- map\nA{'=' * 23}B\n"
        f"--- buildings.ruleset\n[building_granary]\n{needing(has)}[building_temple]\n{needing(lacks)}"
        f"--- units.ruleset\n[unit_phalanx]\n{needing(has)}"
        f'--- effects.ruleset\n[effect_imports]\ntype = "Output_Add_Tile"\nvalue = 5\n{needing(has, shields)}'
        f'[effect_thrift]\ntype = "Output_Add_Tile"\nvalue = 2\n{needing(lacks, shields)}'
    )
    ann = game.join("Ann")

    def offered():
        city = ann.city("B")
        assert city["computed"] == city["surplus"]
        assert not [name for name in city["buildings"] if name and name.endswith("*")]
        return {"Granary", "Temple", "Phalanx"} & set(city["buildable"])

    assert offered() == {"Temple"}
    open_route(game, "A", "B")
    assert [route[1] for route in ann.city("B")["routes"].values() if route] == ["Goods (+50%)"]
    assert offered() == {"Granary", "Phalanx"}
    assert "not a building, but goods" in ann.do("help", "Goods")
    game.lua('T(9, 0):remove_extra("Road")')
    assert offered() == {"Granary", "Phalanx"}
    game.lua("A:remove()")
    assert offered() == {"Temple"}


def test_a_building_whose_effect_a_client_cannot_follow_is_not_redundant(new_game):
    uses = {
        "Post": ("Defend_Bonus", '"ConnectedVia", "Road Link", "Tile", TRUE'),
        "Depot": ("HP_Regen", '"ConnectedVia", "Road Link", "Adjacent", FALSE'),
        "Gate": ("Defend_Bonus", '"Chokepoint", "Road Link", "Tile", TRUE'),
        "Inn": ("Trade_Revenue_Bonus", '"ConnectedVia", "Trade Road", "City", TRUE'),
        "Toll": ("Traderoute_Pct", '"ConnectedVia", "Trade Road", "City", TRUE'),
        "Relic": ("Make_Happy", '"Building", "Palace", "City", FALSE'),
    }
    buildings = "".join(
        f'[building_{name}]\nname = "{name}"\ngenus = "Improvement"\nbuild_cost = 9\nupkeep = 0\nsabotage = 0\n'
        for name in uses
    )
    effects = "".join(
        f'[effect_{name}]\ntype = "{kind}"\nvalue = 50\n' + needing(f'"Building", "{name}", "City", TRUE', row)
        for name, (kind, row) in uses.items()
    )
    game = new_game(f"{CIV2}--- map\nA==B\n--- buildings.ruleset\n{buildings}--- effects.ruleset\n{effects}")
    ann = game.join("Ann")
    game.lua(" ".join(f'build(A, "{name}")' for name in uses))
    assert {"Post", "Depot", "Gate", "Inn", "Toll", "Relic*"} <= set(ann.city("A")["buildings"])
    assert "year" not in ann.do("help", "Post")
