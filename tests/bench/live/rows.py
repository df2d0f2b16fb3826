"""The table of "make bench-live". A new row is a line here, with its rules above and its measure in measures.py."""

from collections.abc import Callable
from dataclasses import dataclass

import measures
from games import LARGE, LARGEST, MEDIUM, SMALLEST, TENFOLD, Game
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


@dataclass(frozen=True)
class Against:
    """A row's baseline. What is None here is as in the row."""

    rules: Rules | None = None
    measure: Callable | None = None
    game: Game | None = None


@dataclass(frozen=True)
class Row:
    name: str
    measure: Callable
    # The highest ratio that is good enough; or with no baseline, the highest figure
    target: float | None
    rules: Rules = SUPPLY_LINES
    against: Against | None = Against(STOCK)
    games: tuple[Game, ...] = (LARGE,)
    unit: str = "seconds"


ALL_SIZES = (MEDIUM, LARGE, TENFOLD)
ON_SMALLEST = {"against": Against(game=SMALLEST), "games": (LARGEST,)}

ROWS = [
    Row("a request that changes nothing, with `MinSize` in a `to_reqs`", measures.heartbeat, 2, BIG_CITIES),
    Row("a step along a road", measures.road_step, 1.5, games=ALL_SIZES),
    Row("a step at open sea", measures.sea_step, 1.5, games=ALL_SIZES),
    Row("a step into a strait", measures.strait_step, 5, games=ALL_SIZES),
    Row("a step that blockades a colony", measures.blockade_step, 5, games=ALL_SIZES),
    Row("a road step, with a ceiling of half the cache", measures.road_step, 5, HALF_CACHE),
    Row("`/network why`, against a road step", measures.why, 10, against=Against(STOCK, measures.road_step)),
    Row("the turn's change, with automatic workers", measures.turn, 1.1, games=ALL_SIZES),
    Row("the cache", measures.cache_size, 16 << 20, against=None, games=ALL_SIZES, unit="bytes"),
    Row("memory of a first `/network why`, against 8,000 tiles", measures.memory_of_why, None, unit="bytes", **ON_SMALLEST),
    Row("`/network why` with no way, against 8,000 tiles", measures.why_on_islet, None, **ON_SMALLEST),
    Row("memory of a `missing_link`, against 8,000 tiles", measures.memory_of_missing_link, None, unit="bytes", **ON_SMALLEST),
    Row("`missing_link` with no way, against 8,000 tiles", measures.missing_link, None, **ON_SMALLEST),
]
