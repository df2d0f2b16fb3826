"""The rules that the games are played by."""

from session import Rules

STOCK = Rules("civ2civ3")
SUPPLY_LINES = Rules("supply-lines")
HALF_CACHE = Rules("supply-lines", cache_share=0.5)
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
POST = '[connector_post]\nname = "Post"\nclass = "Trade Way"\nto = "Capital"\n'
BY_ROAD = Rules("supply-lines", {"game.ruleset": POST})
BY_AIR = Rules("supply-lines", {"game.ruleset": POST + 'transfers = { "class", "building"\n"Air", "Airport"\n}\n'})
