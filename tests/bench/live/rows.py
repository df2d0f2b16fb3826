"""The table of "make bench-live". A new row is a line here, with its rules in rulesets.py and its measure in measures.py."""

from collections.abc import Callable
from dataclasses import dataclass

import measures
from games import HUGE, LARGE, MEDIUM, TENFOLD, TINY, Game
from rulesets import BARRIER, BIG_CITIES, BY_AIR, BY_ROAD, LOGISTICS, NESTED, STOCK, SUPPLY_LINES, ZONES
from session import Rules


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
AGAINST_NO_AIR = {"rules": BY_AIR, "against": Against(BY_ROAD), "games": (MEDIUM,)}
ON_TINY = {"against": Against(game=TINY), "games": (HUGE,)}

ROWS = [
    Row("a request that changes nothing, with `MinSize` in a `to_reqs`", measures.heartbeat, 2, BIG_CITIES),
    Row("a step along a road", measures.road_step, 1.5, games=ALL_SIZES),
    Row("a step at open sea", measures.sea_step, 1.5, games=ALL_SIZES),
    Row("a step into a strait", measures.strait_step, 5, games=ALL_SIZES),
    Row("a step that blockades a colony", measures.blockade_step, 5, games=ALL_SIZES),
    Row("`/network why`, against a road step", measures.why, 10, against=Against(STOCK, measures.road_step)),
    Row("the turn's change, with automatic workers", measures.turn, 1.1, games=ALL_SIZES),
    Row("the cache", measures.cache_size, 16 << 20, against=None, games=ALL_SIZES, unit="bytes"),
    Row("a road step, with zones and the unit signal", measures.road_step, 1.5, ZONES),
    Row("a sea step, with zones and the unit signal", measures.sea_step, 1.5, ZONES),
    Row("a road step, with a nested reach on every unit", measures.road_step, 1.5, NESTED),
    Row("a road step, with the overlay on", measures.step_under_overlay, 2, against=Against(STOCK, measures.road_step)),
    Row("turning the overlay on, against a road step", measures.show, 100, against=Against(STOCK, measures.road_step)),
    Row("a road step in `logistics`", measures.road_step, 1.5, LOGISTICS),
    Row("a sea step in `logistics`", measures.sea_step, 1.5, LOGISTICS),
    Row("the turn's change in `logistics`", measures.turn, 1.1, LOGISTICS),
    Row("the cache in `logistics`", measures.cache_size, 16 << 20, LOGISTICS, None, unit="bytes"),
    Row(
        "other players whose views a tech touches, as it lifts a barrier",
        measures.views_touched_by_tech,
        0,
        BARRIER,
        None,
        (MEDIUM,),
        "count",
    ),
    Row("`Chokepoint` by air after a pillage, against no air", measures.chokepoints_after_pillage, 2, **AGAINST_NO_AIR),
    Row("`Chokepoint` by air from cold, against no air", measures.chokepoints_from_cold, 2, **AGAINST_NO_AIR),
    Row(
        "memory of a first `/network why`, against 8,000 tiles",
        measures.memory_of_why,
        None,
        unit="bytes",
        **ON_TINY,
    ),
    Row("`/network why` with no way, against 8,000 tiles", measures.why_on_islet, None, **ON_TINY),
    Row(
        "memory of a `missing_link`, against 8,000 tiles",
        measures.memory_of_missing_link,
        None,
        unit="bytes",
        **ON_TINY,
    ),
    Row("`missing_link` with no way, against 8,000 tiles", measures.missing_link, None, **ON_TINY),
]
