"""advisor.py [--seeds N] [RULESET...]: play games of hard AIs with and without our advisor, and print how they do."""

import argparse
import os
import random
import re
import statistics
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from harness.games import ai_game  # noqa: E402
from harness.server import LAB_PREFIX  # noqa: E402

PLAYERS, TURNS = 6, 100
# One land with room for about 6 cities each, no treaties, and growth at twice the pace, so that there is much war
SETTINGS = [
    *("mapsize PLAYER", "tilesperplayer 50", "generator FRACTAL", "startpos ALL", "landmass 60"),
    *("diplomacy DISABLED", "foodbox 50", "shieldbox 50", "sciencebox 50"),
]
RULESETS = ("logistics",)
ALL_SEATS, EVEN_SEATS, ODD_SEATS = range(PLAYERS), range(0, PLAYERS, 2), range(1, PLAYERS, 2)


def play(ruleset, seed, seats):
    """Those in the seats have the advisor."""
    advised = ", ".join(f"AI{i} = {str(i in seats).lower()}" for i in range(PLAYERS))
    script = f"ADVISED, LAST_TURN = {{{advised}}}, {TURNS}\n" + (Path(__file__).parent / "census.lua").read_text()
    options = {"seed": seed, "players": PLAYERS, "script": script, "seconds": 3600, "FREECIV_NETWORK_CHECK": "0"}
    with tempfile.TemporaryDirectory() as folder:
        ai_game(Path(folder), "game", ruleset, TURNS, SETTINGS, prefix=LAB_PREFIX, **options)
        found = re.findall(r"@ census (\w+) (\S+)", Path(folder, "game.log").read_text())
    return Counter({name: float(count) for name, count in found})


def total(games, name):
    return sum(game[name] for game in games)


def interval(figure, seeds, form):
    """A figure of a list of seeds, with a 95% interval from drawing the seeds again."""
    dice = random.Random(1)
    low, *_, high = statistics.quantiles((figure(dice.choices(seeds, k=len(seeds))) for _ in range(4000)), n=40)
    return f"{figure(seeds):{form}} ({low:{form}} to {high:{form}})"


def ratio(games, name, others, other_name, less=0):
    """Of two sums. Both lists have a Counter for each seed."""

    def figure(seeds):
        return total((games[s] for s in seeds), name) / max(total((others[s] for s in seeds), other_name), 1e-9) - less

    return interval(figure, range(len(games)), "+.1%" if less else ".1%")


def rows(advised, mixed, stock):
    for name in ("conquests", "cities", "techs"):
        means = f"{total(advised, name) / len(advised):.1f} against {total(stock, name) / len(stock):.1f}"
        yield f"{name}, against `civ2civ3`", f"{means}: {ratio(advised, name, stock, name, 1)}"
    yield "score, with the advisor against without", ratio(mixed, "with_score", mixed, "without_score", 1)
    yield "city-turns off the network", ratio(advised, "with_off", advised, "with_possible")
    yield "the same, without the advisor", ratio(mixed, "without_off", mixed, "without_possible")
    yield "combat units lost to hunger that had a way back", ratio(advised, "starved", advised, "losses")
    for name, measure in (("resource_units", "units that need a resource"), ("wagons", "wagons"), ("sieges", "sieges")):
        some = sum(game[name] > 0 for game in advised)
        yield measure, f"in {some} of {len(advised)} games, {total(advised, name) / len(advised):.1f} a game"
    yield "the advisor's share of a late turn", ratio(advised, "advisor_seconds", advised, "late_seconds")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=12)
    parser.add_argument("rulesets", nargs="*", default=RULESETS)
    options = parser.parse_args()

    with ThreadPoolExecutor(int(os.environ.get("JOBS", os.cpu_count()))) as pool:

        def games_of(ruleset, seats):
            return list(pool.map(lambda seed: play(ruleset, seed, seats), range(1, options.seeds + 1)))

        stock = games_of("civ2civ3", ALL_SEATS)
        print(f"| Ruleset | Measure, over {options.seeds} seeds | Result |\n|---|---|---|", flush=True)
        for ruleset in options.rulesets:
            mixed = [a + b for a, b in zip(games_of(ruleset, EVEN_SEATS), games_of(ruleset, ODD_SEATS), strict=True)]
            for measure, result in rows(games_of(ruleset, ALL_SEATS), mixed, stock):
                print(f"| `{ruleset}` | {measure} | {result} |", flush=True)


if __name__ == "__main__":
    main()
