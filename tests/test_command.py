"""/network, at the console and over a player's connection."""

import re
import xml.etree.ElementTree as ET

import pytest
from harness.server import LAB_PREFIX, TOP, Server, run_server

WORLD = """
relation: Ann Bob War
--- map
A===========B=..=C
~~~~~~~~~~~~~~~~~~
--- game.ruleset
[connector_supply]
name = "Supply Line"
class = "Road Link"
"""


def test_why_names_the_way_the_blocker_and_the_gap(new_game):
    game = new_game(WORLD)
    assert "Supply Line: B is connected to A in 12 steps, by way of (11, 0), (10, 0)" in game.command("network why B")
    assert "Supply Line: A is connected, as it is the capital." in game.command("network why A")
    gap = "Road Link: C is cut off from A, as 2 tiles of Road are missing, at (15, 0) and (14, 0) (4 turns of work)."
    assert gap in game.command("network why C Road Link")
    assert "through 11 chokepoints, at (11, 0)" in game.command("network weak B")
    game.lua('unit(Bob, "Warriors", 6, 0)')
    assert re.search(
        r"Supply Line: B is cut off from A, as \w+ Warriors \(at war\) stand in the way at \(6, 0\)\.",
        game.command("network why B"),
    )
    assert "Ann 1 of 3" in game.command("network")
    assert "agree" in game.command("network verify")
    assert re.search(r"Queries: [1-9]", game.command("network stats"))


def test_why_names_a_border_a_city_and_a_missing_harbour(new_game):
    game = new_game("""
        set: borders ENABLED
        relation: Ann Bob Peace
        --- map
        C~~A=====M=====B
        ~~~~~~~~~~~~~~~~
        --- game.ruleset
        [connector_land]
        name = "Land Way"
        class = "Road Link"
        tile_relation = "Alliance"
        [connector_town]
        name = "Town Way"
        class = "Road Link"
        city_relation = "Alliance"
        transfers = { "class", "building"
                      "Sea", "Harbour"
                    }
        """)
    assert "territory (at peace) at" in game.command("network why B Land Way")
    assert "city of M (at peace) is in the way" in game.command("network why B town")
    game.lua('build(A, "Harbour")')
    assert "C has no Harbor" in game.command("network why C town")
    game.lua('build(C, "Harbour")')
    assert "From C it goes by Sea." in game.command("network why C town")


def test_a_player_learns_nothing_that_is_hidden(new_game):
    game = new_game(WORLD)
    ann = game.join("Ann")
    game.command("cmdlevel basic user0")
    game.lua("lab.reveal(Ann)")

    game.lua('hidden = unit(Bob, "Warriors", 6, 0)')
    by_unit = ann.say("/network why B")
    game.lua('hidden:kill("editor", nil) T(5, 0):remove_extra("Road")')
    assert ann.say("/network why B") == by_unit
    assert "something that you cannot see blocks the way" in by_unit

    game.lua('T(5, 0):create_extra("Road")')
    weak = ann.say("/network weak B")
    game.lua('T(6, 1):change_terrain(find.terrain("Plains")) T(6, 1):create_extra("Road")')
    assert ann.say("/network weak B") == weak
    assert "10 chokepoints" in game.command("network weak B")

    game.lua('unit(Bob, "Warriors", 11, 0)')
    assert "Warriors (at war) stand in the way at (11, 0)" in ann.say("/network why B")
    assert ann.say("/network why M").replace("M", "Q") == ann.say("/network why Q")
    assert "Bob" not in ann.say("/network")
    for command in ("stats", "verify", "map Ann Supply"):
        assert "needs admin level" in ann.say(f"/network {command}")
    game.command("cmdlevel admin user0")
    assert "cannot write files" in ann.say("/network map Ann Supply")


def test_names_with_spaces_accents_and_markup(new_game):
    game = new_game(WORLD)
    ann = game.join("Ann")
    for x, name in enumerate(("São Paulo", "São Tomé", "[b]old[/b]", "Twin")):
        game.lua(f'assert(edit.create_city(Ann, T({3 * x}, 5), "{name}"))')
    game.lua('assert(edit.create_city(Bob, T(3, 9), "Twin"))')
    for words in ("são paulo", '"São Paulo" "Supply Line"', "SÃO PAULO supply line", "São P"):
        assert "Supply Line: São Paulo is cut off" in game.command(f"network why {words}")
    assert re.search("ambiguous: it could be São .* or São", game.command("network why São"))
    twins = re.findall(r"Twin#\d+", game.command("network why Twin"))
    assert len(twins) == 2 and "Twin is cut off" in game.command(f"network why {twins[0]}")
    assert "<bold>" not in ann.say("/network why [b]old[/b]") + ann.say("/network why [b]x[/b]")


def test_bad_input_is_named(new_game):
    game = new_game(WORLD)
    game.lua("edit.player_lose(Cid)")
    game.join("Ann")
    game.next_turn()
    for command, words in (
        ("weak", "A name is missing"),
        ("weak 3,0", "no player to ask for"),
        ("why 99,0", "(99, 0) is not on the map"),
        ("why #999999", "not one of your cities or units"),
        ("show", "marks a player's map"),
        ("why Nowhere", 'no city named "Nowhere"'),
        ("why B Zeppelin", 'no connector or unit class named "Zeppelin"'),
        ("why B Supply Line please", 'Did not expect "please"'),
        ("w B", "could be why or weak"),
        ("frobnicate", 'has no "frobnicate"'),
        ('weak "', "A name is missing"),
        ("why %s%n", '"%s%n"'),
        ("map Dan Supply", 'no player named "Dan"'),
        ("map Cid Supply", "Cid is dead"),
        ("map Ann Supply /no/such/folder/x", "Cannot write /no/such/folder/x.svg: No such file"),
    ):
        assert words in game.command(f"network {command}")
    assert "'weak' shows the tiles" in " ".join(game.command("help network").split())


def test_before_there_is_a_map(scratch):
    server = Server(scratch, ["--ruleset", "civ2-connected"])
    assert "Road to Capital is an unbroken way to the capital." in server.command("network")
    assert "There is no map yet" in server.command("network why Rome")
    assert "there is no map" in server.lua("return select(2, pcall(connectivity.stats))")
    assert server.close() == []


@pytest.mark.parametrize("topology", ["", "ISO", "HEX", "ISO|HEX"])
def test_the_picture_is_well_formed_and_names_stay_text(new_game, topology):
    game = new_game(f"topology: {topology}\nwrap: WRAPX\n" + WORLD.lstrip())
    game.lua("""assert(edit.create_city(Ann, T(5, 8), '<b>&"'))""")
    assert "Picture saved as" in game.command("network map Ann Supply Line my picture")
    picture = ET.parse(game.scratch / "my picture.svg")
    texts = [element.text for element in picture.iter("{http://www.w3.org/2000/svg}text")]
    assert '<b>&"' in texts and "Chokepoint" in texts
    assert not list(picture.iter("{http://www.w3.org/2000/svg}b"))


def test_the_examples_for_admins(new_game):
    game = new_game(WORLD)
    page = (TOP / "doc/admin.md").read_text()
    examples = re.findall(r"^> (/network.*)\n((?:[^>`].*\n)*)", page, re.M)
    assert len(examples) >= 3
    game.lua(
        "A:remove() B:remove() C:remove() for name, x in pairs({Roma = 0}) do edit.create_city(Ann, T(x, 0), name) end"
    )
    game.lua(
        'edit.create_city(Ann, T(4, 0), "Ostia") edit.create_city(Ann, T(17, 0), "Veii") build(T(0, 0):city(), "Palace")'
    )
    game.join("Ann")
    game.next_turn()
    for command, answer in examples:
        assert " ".join(answer.split()) in " ".join(game.command(command).split())


def test_verify_and_the_check_mode_catch_a_cache_that_is_wrong(new_game):
    game = new_game(WORLD, start=False)
    game.lua('assert(A:connected_via("Road Link", B)) lab.corrupt(T(5, 0), "Road")')
    assert "The cache is wrong" in game.command("network verify")
    game.lua('lab.corrupt(T(5, 0), "Road")')

    (game.scratch / "lie.lua").write_text(
        """local ann, a, b = find.player("Ann"), find.tile(0, 0), find.tile(12, 0)
        connectivity.connected("Road Link", ann, a, b) lab.corrupt(find.tile(5, 0), "Road")
        connectivity.connected("Road Link", ann, b, a)"""
    )
    status, output = run_server(game.scratch, ["-f", "test.sav"], ["lua file lie.lua", "quit"], LAB_PREFIX)
    assert status != 0
    assert 'connector "Road Link" in the view of Ann, the cache says that (12, 0) is connected' in output


def test_a_loop_that_the_load_missed_is_stopped_and_reported_once(new_game):
    game = new_game(WORLD, start=False)
    ask = 'lua cmd log.normal("@ %s", tostring(find.tile(12, 0):city():connected_via("Supply Line")))'
    commands = [ask, 'lua cmd lab.require_itself("Supply Line")', ask, ask, "quit"]
    status, output = run_server(game.scratch, ["-f", "test.sav"], commands, LAB_PREFIX)
    assert status == 0 and re.findall("@ (true|false)", output) == ["true", "false", "false"]
    assert output.count('Connector "Supply Line" depends on itself') == 1


HARBOURS = """
--- game.ruleset
[connector_trade]
name = "Trade"
class = "Road Link"
transfers = { "class", "building"
              "Sea", "Harbour"
              "Sea", "Port Facility"
            }
"""


def test_why_names_the_enemy_in_sight_beyond_a_foreign_harbour(new_game):
    game = new_game("relation: Ann Bob Peace\n--- map\nA==B~~M===C" + HARBOURS)
    game.lua('build(B, "Harbour") build(M, "Harbour") for x = 0, 10 do unit(Ann, "Fighter", x, 1) end')
    ann = game.join("Ann")
    game.command("cmdlevel basic user0")
    game.lua('raider = unit(Cid, "Warriors", 9, 0)')
    assert re.search(r"Warriors \(.*\) stand in the way at \(9, 0\)", ann.say("/network why C Trade"))
    game.lua('raider:kill("editor", nil) raze(M, "Harbour")')
    assert "M may have no Harbor or Port Facility" in ann.say("/network why C Trade")


def test_why_names_each_building_that_would_do_and_each_extra_of_a_gap(new_game):
    game = new_game("""
        class: Patchy = "Road", "Mine"
        legend: h = "Hills"
        --- terrain.ruleset
        [extra_road]
        reqs = { "type", "name", "range", "present"
                 "Terrain", "Hills", "Tile", FALSE
               }
        --- map
        B~~A=.h=C~
        ~~~~~~~~~~
        --- game.ruleset
        [connector_patchy]
        name = "Patchy Way"
        class = "Patchy"
        links = "Adjacent"
        transfers = { "class", "building"
                      "Sea", "Harbour"
                      "Sea", "Port Facility"
                    }
        """)
    game.lua('build(A, "Harbour")')
    assert "B has no Harbor or Port Facility" in game.command("network why B Patchy Way")
    gap = "1 tile of Mine is missing, at (6, 0); 1 tile of Road is missing, at (5, 0)"
    assert gap in game.command("network why C Patchy Way")


def test_why_takes_a_tile_a_link_or_a_unit_and_marks_the_map(new_game):
    game = new_game("relation: Ann Bob War\n--- map\nA==.====B\n" + WORLD.partition("~\n")[2])
    ann = game.join("Ann")
    game.command("cmdlevel basic user0")
    legion, enemy, city = game.lua(
        'lab.reveal(Ann) B:remove() return ("%d %d %d"):format(unit(Ann, "Legion", 5, 0).id, unit(Bob, "Legion", 9, 9).id, A.id)'
    ).split()
    gap = "is cut off from A, as 1 tile of Road is missing, at (3, 0)"
    for words in ("6,0", "(6, 0) Supply", "6, 0", '[l tgt="tile" x=6 y=0 /]', '[l tgt="tile" x=6 y=0]there[/l] Sup'):
        reply = ann.say(f"/network why {words}")
        assert f"Supply Line: (6, 0) {gap}" in reply and reply.endswith("<marking>"), words
    for words in ("5,0", "Legion", "leg supply", f'[l tgt="unit" id={legion} name="Legion" /]'):
        assert f"Supply Line: Legion at (5, 0) {gap}" in ann.say(f"/network why {words}"), words
    assert "A is connected" in ann.say(f'/network why [l tgt="city" id={city} name="A" /]')
    assert ann.say(f"/network why #{enemy}") == ann.say("/network why #99999")
    assert "Only a city" in ann.say("/network weak Legion")
    game.lua('unit(Ann, "Legion", 1, 0)')
    assert f"Legion#{legion}" in ann.say("/network why Legion")


def test_why_alone_lists_the_cut_cities_worst_first(new_game):
    game = new_game("base: supply-lines\nrelation: Ann Bob War\n--- map\nC=.=A===B=D\n")
    ann = game.join("Ann")
    game.command("cmdlevel basic user0")
    game.lua('lab.reveal(Ann) lab.grow(B, 4) unit(Bob, "Warriors", 6, 0)')
    lines = [line.replace(" <city>", "") for line in ann.say("/network why").splitlines()]
    assert re.search(r"Trade Network: B and D are cut off by \w+ Warriors at \(6, 0\)", lines[0])
    assert "Trade Network: C is cut off, as 1 tile of Road is missing, at (2, 0)" in lines[1]
    game.lua('learn(Ann, "Iron Working")')
    assert "Iron Supply: no city has it, as the way must lead to Iron" in ann.say("/network why")
    assert len(lines) == 2 and "Own Track" not in ann.say("/network why B")
    assert "Trade Network: B" in ann.say("/network why B Trade")
    assert "Trade Way: B" in ann.say("/network why B Trade Way")
