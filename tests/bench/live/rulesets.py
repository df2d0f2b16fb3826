"""The rules that the games are played by."""

from session import Rules

STOCK = Rules("civ2civ3")
SUPPLY_LINES = Rules("supply-lines")
LOGISTICS = Rules("logistics")
BIG_CITIES = Rules(
    "supply-lines",
    {
        "game.ruleset": """[connector_market]
name = "Big Market"
class = "Trade Way"
to = "AnyCity"
to_reqs = { "type", "name", "range"
            "MinSize", "12", "City"
          }
tile_relation = "War"
city_relation = "War"
unit_relation = "War"
transfers = { "class", "building"
              "Sea", "Harbour"
            }
""",
        "effects.ruleset": """[effect_market]
type = "Output_Bonus"
value = 10
reqs = { "type", "name", "range"
         "OutputType", "Gold", "Local"
         "ConnectedVia", "Big Market", "City"
       }
""",
    },
)
POST = '[connector_post]\nname = "Post"\nclass = "Trade Way"\nlinks = "Adjacent"\nto = "Capital"\n'
BY_ROAD = Rules("supply-lines", {"game.ruleset": POST})
BY_AIR = Rules("supply-lines", {"game.ruleset": POST + 'transfers = { "class", "building"\n"Air", "Airport"\n}\n'})


def supply_of_units(connectors):
    """Each unit's strength rests on the connector "Reach", and a script hears of each change."""
    return {
        "game.ruleset": connectors,
        "effects.ruleset": """[effect_reach]
type = "Attack_Bonus"
value = 10
reqs = { "type", "name", "range"
         "ConnectedVia", "Reach", "Local"
       }
""",
        "script.lua": """function count_supply_change() SUPPLY_CHANGES = (SUPPLY_CHANGES or 0) + 1 end
signal.connect("unit_connection_changed", "count_supply_change")
""",
    }


ZONES = Rules(
    "supply-lines",
    supply_of_units("""[connectors]
blockade_radius_sq = 2
[connector_reach]
name = "Reach"
class = "Trade Way"
links = "Adjacent"
"""),
)
NESTED = Rules(
    "supply-lines",
    supply_of_units("""[connector_reach]
name = "Reach"
class = "Land"
to = "Tile"
max_steps = 2
to_reqs = { "type", "name", "range"
            "ConnectedVia", "Supply Line", "Tile"
          }
"""),
)


def on_logistics(effect, reach, keys):
    """One more effect, which rests on a connector that is hard to keep."""
    return Rules(
        "logistics",
        {
            "game.ruleset": f'[connector_hard]\nname = "Hard"\n{keys}',
            "effects.ruleset": f"""[effect_hard]
type = "{effect}"
value = 1
reqs = {{ "type", "name", "range"
         "ConnectedVia", "Hard", "{reach}"
       }}
""",
        },
    )


BY_ROAD_AND_SEA = """class = "Trade Way"
transfers = { "class", "building"
              "Sea", "Harbour"
            }
"""
NEAR_LUXURIES = on_logistics(
    "Make_Content",
    "City",
    BY_ROAD_AND_SEA
    + """to = "Extra"
to_extra = "Furs", "Gems", "Ivory", "Silk", "Wine"
to_relation = "Alliance"
min_count = 2
distinct_extras = TRUE
max_steps = 60
""",
)
LONG_REACH = on_logistics(
    "Attack_Bonus",
    "Local",
    """class = "Helicopter"
to = "Tile"
max_steps = 20
to_reqs = { "type", "name", "range"
            "ConnectedVia", "Supply Line", "Tile"
          }
""",
)
NEAR_CITIES = on_logistics(
    "Make_Content", "City", BY_ROAD_AND_SEA + 'to = "AlliedCity"\nmin_count = 30\nmax_steps = 100\n'
)
BARRIER = Rules(
    "supply-lines",
    {
        "game.ruleset": """[barrier_sea]
name = "Uncharted sea"
connectors = "Trade Network"
reqs = { "type", "name", "range", "present"
         "Terrain", "Ocean", "Tile", TRUE
         "Tech", "Astronomy", "Player", FALSE
       }
"""
    },
)


def effect(name, kind, value, keys):
    return f'[effect_{name}]\ntype = "{kind}"\nvalue = {value}\n{keys}\n'


def unless(via, reach):
    return f'reqs = {{ "type", "name", "range", "present"\n"ConnectedVia", "{via}", "{reach}", FALSE\n}}'


STAGES = (1, 3, 5)
# The 200 wagons are Freight, which war.lua puts in every game.
WAGONS = Rules(
    "logistics",
    {
        "game.ruleset": """[connector_bench_wagon]
name = "Near Wagon"
class = "Land"
to = "Unit"
max_steps = 3
to_reqs = { "type", "name", "range"
            "UnitType", "Freight", "Local"
            "ConnectedVia", "Land Supply", "Tile"
          }
[connector_bench_realm]
name = "Realm"
like = "Trade Network"
min_cities = 10
"""
        + "".join(
            f'[connector_army_{turns}]\nname = "Army {turns}"\ngrace_turns = {turns}\n'
            'any_of = "Land Supply", "Near Wagon", "Sea Supply"\n'
            f'[connector_town_{turns}]\nname = "Town {turns}"\ngrace_turns = {turns}\nlike = "Trade Network"\n'
            for turns in STAGES
        ),
        "effects.ruleset": effect("realm", "Attack_Bonus", -10, unless("Realm", "Player"))
        + "".join(
            effect(f"army_{turns}", "Attack_Bonus", -10, unless(f"Army {turns}", "Local"))
            + effect(f"town_{turns}", "Output_Bonus", -10, unless(f"Town {turns}", "City"))
            for turns in STAGES
        ),
    },
)
RESOURCES = {"Iron": "unit_musketeers", "Wine": "unit_frigate", "Silk": "unit_riflemen"}
AMOUNTS = Rules(
    "logistics",
    {
        "game.ruleset": "".join(
            f'[connector_counted_{extra}]\nname = "Counted {extra}"\nlike = "Way to the Capital"\nto = "Extra"\n'
            f'to_extra = "{extra}"\nto_relation = "Alliance"\nyield = 12\n'
            for extra in RESOURCES
        ),
        "units.ruleset": "".join(
            f'[{unit}]\nreqs += {{ "type", "name", "range"\n"ConnectedVia", "Counted {extra}", "City"\n}}\n'
            for extra, unit in RESOURCES.items()
        ),
        "effects.ruleset": effect(
            "far", "Output_Waste", 1, 'per = "Steps", "Trade Network", "City"\nper_every = 4\nper_max = 10'
        )
        + effect("kinds", "Make_Content", 1, 'per = "Count", "Luxuries", "City"\nper_max = 4')
        + "".join(
            effect(f"short_{extra}", "Attack_Bonus", -5, f'per = "Shortage", "Counted {extra}", "Player"\nper_max = 5')
            for extra in RESOURCES
        ),
    },
)
