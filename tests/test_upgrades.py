"""Older unit types and upgrades, as a stock client orders them."""

from harness.server import derive_ruleset
from harness.tool import tool
from test_output import RICH_AND_WASTEFUL
from test_tools import buildings_and_connectors

RIDERS = {"Horsemen", "Knights", "Dragoons", "Cavalry"}
RULES = """
legend: i = "Mountains", "Iron", "Road"
legend: p = "Desert", "Oil", "Road"
set: borders ENABLED
--- map
Ai....B.....Cp
--- game.ruleset
[connector_iron]
name = "Iron Supply"
class = "Road Link"
to = "Extra"
to_extra = "Iron"
[connector_oil]
name = "Oil Supply"
class = "Road Link"
to = "Extra"
to_extra = "Oil"
--- units.ruleset
[unit_knights]
reqs += { "type", "name", "range"
          "ConnectedVia", "Iron Supply", "City"
        }
[unit_dragoons]
reqs += { "type", "name", "range"
          "ConnectedVia", "Oil Supply", "City"
        }
"""


def offered(client):
    """The riders in the build lists of A, B and C. A name that is listed twice stays twice."""
    return [name for city in "ABC" for name in client.city(city)["buildable"] if name in RIDERS]


def test_each_city_offers_and_builds_its_own_newest_type(new_game):
    rich = RICH_AND_WASTEFUL.partition("[effect_wasteful]")[0]
    game = new_game(RULES + "--- effects.ruleset\n" + rich)
    ann = game.join("Ann")
    game.lua('learn(Ann, "Horseback Riding")')
    assert offered(ann) == ["Horsemen"] * 3
    assert "Still builds Horsemen" not in ann.city("B")["buildings"]
    game.lua('learn(Ann, "Chivalry")')
    assert offered(ann) == ["Knights", "Horsemen", "Horsemen"]
    game.lua('learn(Ann, "Leadership")')
    assert offered(ann) == ["Knights", "Horsemen", "Dragoons"]
    assert "Still builds Horsemen" in ann.city("B")["buildings"]
    game.lua('T(1, 0):remove_extra("Road") T(13, 0):remove_extra("Road")')
    assert offered(ann) == ["Horsemen"] * 3

    game.lua(
        "built = {} function note(new, city) built[city.name] = new.utype:rule_name() end "
        'signal.connect("unit_built", "note")'
    )

    def built():
        game.next_turn()
        return game.lua('return built.A .. " " .. built.B .. " " .. built.C').split()

    for city in "ABC":
        ann.do("change", city, "Warriors")
        ann.do("queue", city, "Horsemen")
    game.lua('T(1, 0):create_extra("Road")')
    assert built() == ["Warriors"] * 3
    assert [ann.city(city)["production"] for city in "ABC"] == ["Knights", "Horsemen", "Horsemen"]
    ann.do("change", "B", "Warriors")
    ann.do("change", "B", "Horsemen")
    game.lua('T(13, 0):create_extra("Road")')
    assert built() == ["Knights", "Horsemen", "Dragoons"]

    # Knights do not wait for iron once a successor needs none.
    game.lua('T(1, 0):remove_extra("Road") learn(Ann, "Tactics")')
    assert offered(ann) == ["Cavalry"] * 3
    game.next_turn()
    assert [ann.city(city)["production"] for city in "ABC"] == ["Cavalry"] * 3


def test_an_upgrade_goes_as_far_as_allowed_and_names_what_is_missing(new_game):
    game = new_game(RULES)
    ann = game.join("Ann")
    game.lua('learn(Ann, "Chivalry") learn(Ann, "Leadership") Ann:change_gold(2000)')

    def upgrade(order):
        ids = game.lua(
            'riders = {} for x = 0, 12, 6 do riders[#riders + 1] = unit(Ann, "Horsemen", x, 0) end '
            'return riders[1].id .. " " .. riders[2].id .. " " .. riders[3].id'
        )
        gold = float(game.lua("return Ann:gold()"))
        ann.messages()
        order(ids.split())
        told = "\n".join(ann.messages())
        types = [game.lua(f"return riders[{i}].utype:rule_name()") for i in (1, 2, 3)]
        assert types == ["Knights", "Horsemen", "Dragoons"]
        assert gold - float(game.lua("return Ann:gold()")) == 105 + 160
        assert told.count("cannot be upgraded to Knights here. Requires Iron Supply") == 1
        assert told.count("cannot be upgraded to Dragoons here. Requires Oil Supply") == 2
        assert "to Knights for 105 gold" in told and "to Dragoons for 160 gold" in told
        game.lua('riders[2]:kill("editor", nil)')

    upgrade(lambda ids: [ann.do("upgrade", rider) for rider in ids])
    upgrade(lambda _: ann.do("upgradeall", "Horsemen"))
    assert "cannot upgrade" in ann.do("upgrade", game.lua('return unit(Ann, "Diplomat", 0, 0).id'))


def test_the_older_type_follows_a_connection_at_a_tile_range(new_game):
    game = new_game(RULES.replace('"Iron Supply", "City"', '"Iron Supply", "Tile"'))
    ann = game.join("Ann")
    game.lua('learn(Ann, "Horseback Riding") learn(Ann, "Chivalry")')
    assert "Horsemen" not in ann.city("A")["buildable"]
    game.lua('T(1, 0):remove_extra("Road")')
    assert "Horsemen" in ann.city("A")["buildable"]


def test_a_twin_with_no_room_is_warned_of(scratch):
    """Horsemen and Chariot need a building each, beside the one for the connector."""
    knights = '[unit_knights]\nreqs += { "type", "name", "range"\n"ConnectedVia", "Land", "City"\n}\n'
    for count in (197, 198):
        derive_ruleset(scratch, f"r{count}", "classic", buildings_and_connectors(count) | {"units.ruleset": knights})
        verdict = tool("check", scratch / f"r{count}")
        assert (verdict.returncode, "cannot offer Chariot" in verdict.stdout) == (0, count == 198), verdict.stdout


def test_a_client_offers_each_unit_of_logistics_exactly_where_the_server_allows_it(new_game):
    game = new_game(
        'base: logistics\nset: borders ENABLED\nlegend: i = "Hills", "Iron", "Road", "Mine"\n'
        'legend: p = "Desert", "Oil", "Road", "Mine"\n--- map\nAi....B.....Cp\n~~~~~~~~~~~~~~\n'
    )
    ann = game.join("Ann")
    each_type = "local names, i = {}, 0 while find.unit_type(i) do local name = find.unit_type(i):rule_name() "
    listing = each_type + 'if %s then names[#names + 1] = name end i = i + 1 end return table.concat(names, ",")'
    units = game.lua(listing % "true").split(",")
    for techs in (
        ("Horseback Riding", "Mathematics", "Iron Working", "Magnetism", "Chivalry", "Metallurgy", "Steam Engine"),
        ("Leadership", "Mobile Warfare", "Machine Tools", "Robotics", "Advanced Flight", "Stealth"),
        ("Tactics", "Electricity"),
    ):
        game.lua(" ".join(f'learn(Ann, "{tech}")' for tech in techs))
        allowed = [sorted(game.lua(listing % f"can_build({city}, name)").split(",")) for city in "ABC"]
        assert [sorted(name for name in ann.city(city)["buildable"] if name in units) for city in "ABC"] == allowed
        assert allowed[0] != allowed[1] or allowed[1] != allowed[2]
