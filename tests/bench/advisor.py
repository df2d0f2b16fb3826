"""advisor.py [--seeds N] [RULESET...]: play games in which half of the hard AIs have our advisor, and print how they do."""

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

PLAYERS, TURNS = 4, 150
# One land with room for about 10 cities each, so that they meet and fight
SETTINGS = ["mapsize PLAYER", "tilesperplayer 100", "generator FRACTAL", "startpos ALL", "landmass 50"]
RULESETS = ("logistics", "supply-lines", "civ2civ3")


def play(ruleset, seed, seat):
    """Those in the even seats have the advisor, or with `seat` 1 those in the odd ones."""
    advised = ", ".join(f"AI{i} = {str(i % 2 == seat).lower()}" for i in range(PLAYERS))
    script = f"ADVISED, LAST_TURN = {{{advised}}}, {TURNS}\n" + (Path(__file__).parent / "census.lua").read_text()
    options = {"seed": seed, "players": PLAYERS, "script": script, "seconds": 3600, "FREECIV_NETWORK_CHECK": "0"}
    with tempfile.TemporaryDirectory() as folder:
        ai_game(Path(folder), "game", ruleset, TURNS, SETTINGS, prefix=LAB_PREFIX, **options)
        found = re.findall(r"@ census (\w+) (\S+)", Path(folder, "game.log").read_text())
    return Counter({name: float(count) for name, count in found})


def total(games, name):
    return sum(game[name] for game in games)


def gain(ours, baseline):
    """Of the sums, with a 95% interval from drawing the seeds again. Each list has a figure for each seed."""
    dice, seeds = random.Random(1), range(len(ours))

    def of(drawn):
        return sum(ours[seed] for seed in drawn) / max(sum(baseline[seed] for seed in drawn), 1) - 1

    low, *_, high = statistics.quantiles((of(dice.choices(seeds, k=len(seeds))) for _ in range(4000)), n=40)
    return f"{of(seeds):+.1%} ({low:+.1%} to {high:+.1%})"


def by_seed(games, name, seats=2):
    return [total(games[at : at + seats], name) / seats for at in range(0, len(games), seats)]


def share(games, part, whole):
    return f"{total(games, part) / total(games, whole):.0%} ({total(games, part):.0f} of {total(games, whole):.0f})"


def rows(ruleset, games, stock):
    for name in ("score", "output"):
        yield (
            f"{name}, with the advisor against without",
            gain(*(by_seed(games, side + name) for side in ("with_", "without_"))),
        )
    for side in ("with", "without"):
        yield f"cities on the network, {side} it", share(games, f"{side}_connected", f"{side}_possible")
    if wars := [game["raided"] for game in games if game["war_turns"]]:
        some = sum(count > 0 for count in wars)
        yield (
            "enemy cities cut off by raids",
            f"{statistics.mean(wars):.1f} a game; above 0 in {some} of {len(wars)} games with a war",
        )
    yield "cities whose output falls when cut, at turn 75", share(games, "falling", "cuttable")
    yield (
        "the advisor's share of a late turn, had all players it",
        f"{2 * total(games, 'advisor_seconds') / total(games, 'late_seconds'):.1%}",
    )
    for name in ("cities", "techs", "conquests") if stock and ruleset == "logistics" else ():
        means = f"{total(games, name) / len(games):.1f} against {total(stock, name) / len(stock):.1f}"
        yield f"{name}, against `civ2civ3`", f"{means}: {gain(by_seed(games, name), by_seed(stock, name, 1))}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=16)
    parser.add_argument("rulesets", nargs="*", default=RULESETS)
    options = parser.parse_args()

    with ThreadPoolExecutor(int(os.environ.get("JOBS", os.cpu_count()))) as pool:

        def games_of(ruleset, seats):
            seeds = range(1, options.seeds + 1)
            return list(pool.map(lambda game: play(ruleset, *game), [(seed, seat) for seed in seeds for seat in seats]))

        # With stock rules the advisor does nothing, so a swap would change nothing.
        stock = games_of("civ2civ3", [0]) if "civ2civ3" in options.rulesets else []
        print(f"| Ruleset | Measure, over {options.seeds} seeds | Result |\n|---|---|---|", flush=True)
        for ruleset in (name for name in options.rulesets if name != "civ2civ3"):
            for measure, result in rows(ruleset, games_of(ruleset, [0, 1]), stock):
                print(f"| `{ruleset}` | {measure} | {result} |", flush=True)


if __name__ == "__main__":
    main()
