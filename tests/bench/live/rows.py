"""The table of "make bench-live". A new row is a line here, with its rules in rulesets.py and its measure in measures.py or war.py."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import mean, median

import measures
import war
from games import HUGE, LARGE, MEDIUM, SMALL_WAR, TENFOLD, TENFOLD_WAR, TINY, WAR, Game
from rulesets import (
    AMOUNTS,
    BARRIER,
    BIG_CITIES,
    BY_AIR,
    BY_ROAD,
    LOGISTICS,
    LONG_REACH,
    NEAR_CITIES,
    NEAR_LUXURIES,
    NESTED,
    STOCK,
    SUPPLY_LINES,
    WAGONS,
    ZONES,
)
from session import Rules


@dataclass(frozen=True)
class Against:
    """A row's baseline. What is None here is as in the row."""

    rules: Rules | None = None
    measure: Callable | None = None
    game: Game | None = None
    summary: Callable | None = None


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
    # What makes one figure of the samples
    summary: Callable = median

    def sides(self, game):
        """The session's key, the measure and the summary of the row, and then of its baseline."""
        yield (game, self.rules), self.measure, self.summary
        if other := self.against:
            key = (other.game or game, other.rules or self.rules)
            yield key, other.measure or self.measure, other.summary or self.summary


WARS = (SMALL_WAR, WAR, TENFOLD_WAR)


def war_row(name, measure, summary, target, rules=LOGISTICS):
    """The baseline is always a mean step under the stock rules."""
    against = Against(STOCK, war.steps, summary=mean)
    return Row(name, measure, target, rules, against, WARS, summary=summary)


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
    war_row("a mean step", war.steps, mean, 2),
    war_row("the dearest blockade, or sale of a Harbor", war.blockades_and_sales, max, 50),
    war_row("the dearest closing of a strait", war.strait_closings, max, None),
    war_row("the dearest command that a player types", war.commands, max, 200),
    war_row("a mean step, with 20 overlays", war.steps_under_overlays, mean, 4),
    war_row("the dearest step, with 20 overlays", war.steps_under_overlays, max, 200),
    war_row("`/network verify`", war.verify, max, None),
    war_row("a mean step, with two luxuries within 60 steps", war.lone_steps, mean, 5, NEAR_LUXURIES),
    war_row("a mean step, with a nested reach of 20", war.lone_steps, mean, 5, LONG_REACH),
    war_row("a mean step, with 30 cities within 100 steps", war.lone_steps, mean, 5, NEAR_CITIES),
    war_row("a mean step, with wagons, grace and `Player` range", war.steps, mean, 3, WAGONS),
    Row("the turn's change, with wagons, grace and `Player` range", war.turns, 1.1, WAGONS, games=WARS),
    war_row("a mean step, with amounts", war.steps, mean, 3, AMOUNTS),
    Row("the turn's change, with amounts", war.turns, 1.1, AMOUNTS, games=WARS),
    Row("the cache, with amounts", measures.cache_size, 16 << 20, AMOUNTS, None, WARS, "bytes"),
]
