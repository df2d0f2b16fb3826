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
