"""What a player is told unasked: news, the unit panel, the mends of refusals, the greeting and the help."""

from harness.game import Client
from harness.server import Server


def effect(kind, reach, via="Road Link", value=1, more=""):
    rows = f'"ConnectedVia", "{via}", "{reach}", TRUE\n{more}'
    return (
        f'[effect_{kind}]\ntype = "{kind}"\nvalue = {value}\nreqs = {{ "type", "name", "range", "present"\n{rows}}}\n'
    )


CITY_RULE = "--- effects.ruleset\n" + effect("Output_Bonus", "City")
SUPPLY = """--- game.ruleset
[connector_line]
name = "Line"
class = "Road Link"
to = "OwnCity"
[connector_supply]
name = "In Supply"
class = "Land"
to = "Tile"
max_steps = 1
to_reqs = { "type", "name", "range"
            "ConnectedVia", "Line", "Tile"
          }
--- effects.ruleset
""" + (
    effect("HP_Regen", "Local", "In Supply", 50, '"UnitType", "Explorer", "Local", FALSE\n')
    + effect("Move_Bonus", "Tile", "In Supply", 1, '"UnitType", "Explorer", "Local", FALSE\n')
)


def news(client, via="Road Link"):
    return [text.replace(" <city>", "") for text in client.messages() if text.startswith(via)]


def test_one_line_for_each_cause_and_for_its_end(new_game):
    game = new_game("relation: Ann Bob War\nset: ec_turns 0\n--- map\nF==A===B=C=D=E\n" + CITY_RULE, start=False)
    ann, bob = game.join("Ann"), game.join("Bob")
    game.command("start")
    assert news(ann) == []

    nation = game.lua("return Bob.nation:name_translation()")
    game.lua('raider = unit(Bob, "Warriors", 5, 0) T(1, 0):remove_extra("Road")')
    gap, blocked = sorted(news(ann), key=lambda line: "Warriors" in line)
    assert gap == "Road Link: F is cut off, as 1 tile of Road is missing, at (1, 0) (2 turns of work)."
    assert blocked == f"Road Link: E, D and 2 more are cut off by {nation} Warriors at (5, 0)."
    assert news(bob) == []

    game.lua('raider:kill("editor", nil)')
    assert news(ann) == ["Road Link: E, D and 2 more are connected again, now that (5, 0) is open."]
    game.lua('put(1, 0, "Road") T(1, 0):remove_extra("Road")')
    assert news(ann) == []


def test_news_names_nothing_hidden(new_game):
    game = new_game("relation: Ann Bob War\n--- map\nA===========B\n" + CITY_RULE)
    ann = game.join("Ann")
    game.lua("lab.reveal(Ann)")
    heard = []
    for cut, mend in (
        ('raider = unit(Bob, "Warriors", 6, 0)', 'raider:kill("editor", nil)'),
        ('T(5, 0):remove_extra("Road")', 'put(5, 0, "Road")'),
    ):
        game.lua(cut)
        game.lua(mend)
        heard.append(news(ann))
    lines = [
        "Road Link: B is cut off, as something that you cannot see blocks the way.",
        "Road Link: B is connected again.",
    ]
    assert heard == [lines, lines]


def test_a_pillage_is_blamed_before_a_border_that_was_always_shut(new_game):
    game = new_game(
        "set: borders ENABLED\n--- map\nA===B\n=...=\n=...=\n=...=\n=...=\n=...=\n==M==\n"
        '--- game.ruleset\n[connectors]\ntile_relation = "Peace"\n' + CITY_RULE
    )
    ann = game.join("Ann")
    game.lua("lab.reveal(Ann)")
    ann.messages()
    game.lua('T(2, 0):remove_extra("Road")')
    (line,) = news(ann)
    assert "1 tile of Road is missing, at (2, 0)" in line


def test_the_panel_shows_supply_and_the_owner_hears_of_its_loss(new_game):
    game = new_game("relation: Ann Bob War\n--- map\nA=======\n" + SUPPLY)
    ann, bob = game.join("Ann"), game.join("Bob")
    game.lua('lab.reveal(Ann) unit(Ann, "Explorer", 3, 1) unit(Ann, "Legion", 7, 0) unit(Bob, "Explorer", 6, 2)')
    rider = game.lua('return unit(Ann, "Horsemen", 6, 1).id')
    ann.do("focus", rider)
    assert "Grassland/In Supply" in ann.do("panel")
    assert (ann.do("tile", 3, 1), ann.do("tile", 5, 1), bob.do("tile", 6, 1)) == ("Grassland",) * 3

    game.lua('raider = unit(Bob, "Warriors", 4, 0)')
    (line,) = news(ann, "In Supply")
    assert "Legion" in line and "Horsemen" in line and "are cut off by" in line and "Warriors at (4, 0)" in line
    assert "Explorer" not in line and "Grassland/No In Supply" in ann.do("panel")
    assert "is in reach, but has no Line: " in ann.say("/network why Horsemen")

    game.lua('raider:kill("editor", nil)')
    assert "are connected again" in news(ann, "In Supply")[0] and "/In Supply" in ann.do("panel")
    ann.do("step", rider, 7, 2)
    assert news(ann, "In Supply") == ["In Supply: Horsemen is cut off."]
    assert (ann.do("tile", 6, 1), ann.do("tile", 7, 2)) == ("Grassland", "Grassland/No In Supply")

    game.leave(ann)
    assert game.join("Ann").do("tile", 7, 0) == "Grassland/In Supply"


def test_the_extra_makes_figures_exact_and_changes_no_menu(new_game):
    game = new_game("--- map\nA======\n" + SUPPLY)
    ann = game.join("Ann")
    worker, guard = (game.lua(f'return unit(Ann, "{kind}", 5, 0).id') for kind in ("Workers", "Warriors"))

    def figures():
        return [ann.do("figures", unit).split(", offers") for unit in (worker, guard)]

    supplied = figures()
    game.lua('T(2, 0):remove_extra("Road")')
    cut_off = figures()
    assert (supplied[1][0], cut_off[1][0]) == ("moves 6, heals 6", "moves 3, heals 1")
    assert [offers for _, offers in supplied] == [offers for _, offers in cut_off]
    assert "Pillage:Road" in supplied[1][1]


def test_connect_with_rail_works_and_refusals_name_the_mend(new_game):
    game = new_game("base: supply-lines\nturns: 20\n--- map\nA#======.=##\n")
    ann = game.join("Ann")
    game.lua('lab.reveal(Ann) learn(Ann, "Railroad") learn(Ann, "Iron Working")')
    far, stray, near = (game.lua(f'return unit(Ann, "Engineers", {x}, 0).id') for x in (6, 9, 2))

    ann.messages()
    ann.do("activity", far, "Road", "Railroad")
    assert "The nearest place with Own Track is (1, 0)." in " ".join(ann.messages())
    ann.do("activity", stray, "Road", "Railroad")
    assert "The connection is missing, as 8 tiles of Railroad are missing, at (9, 0), " in " ".join(ann.messages())
    ann.do("change", "A", "Legion")
    assert "the way must lead to Iron within your borders, and none is known" in " ".join(ann.messages())

    assert "Requires Own Track from the tile, or an adjacent one" in ann.do("help", "Railroad")

    ann.do("connect", near, 4, 0, "Railroad")
    for _ in range(8):
        game.next_turn()
    assert game.lua('return has(2, 0, "Railroad") and has(3, 0, "Railroad") and has(4, 0, "Railroad")') == "true"


def test_the_greeting_and_the_help_name_the_rules(scratch):
    server = Server(scratch, ["--ruleset", "supply-lines"])
    client = Client(server, "newcomer")
    (greeting,) = (text for text in client.messages() if "/network" in text)
    assert "Trade Network" in greeting and "/network show" in greeting
    assert greeting in client.do("help")
    assert "/network show Own Track" in client.do("help", "Own Track")
    server.command("rulesetdir classic")
    assert "/network" not in " ".join(client.messages()) + client.do("help")
    server.command("rulesetdir civ2-connected")
    assert "Road to Capital" in " ".join(client.messages())
    assert client.close() + server.close() == []


def test_the_city_dialog_has_only_what_city_rules_use(new_game):
    game = new_game(
        "--- map\nA==B\n--- actions.ruleset\n[actionenabler_bribe_unit]\n"
        'actor_reqs += { "type", "name", "range"\n"ConnectedVia", "Line", "Local"\n}\n'
        + SUPPLY.replace(
            "[connector_line]",
            '[connector_post]\nname = "Post"\nclass = "Road Link"\ngraphic = "b.harbour"\n[connector_line]',
        )
        + effect("Output_Bonus", "City", "Post")
    )
    ann = game.join("Ann")
    assert ann.city("B")["buildings"] == ["Post", None]
    assert ann.do("help", "Post").endswith("<b.harbour>")
    assert "depends on the unit: Requires Line from the unit to one of your cities." in ann.do("help", "Diplomat")
