"""live [WORD...] [, WORD...]: print the server's cost of players' requests.

Words pick the rows whose game and name have them all, and a comma starts another choice.
"""

import statistics
import sys
from itertools import zip_longest
from pathlib import Path

sys.path[1:1] = map(str, Path(__file__).resolve().parents[1:3])
import harness  # noqa: E402, F401
from figures import duration, size  # noqa: E402
from rows import ROWS  # noqa: E402
from session import Session  # noqa: E402


class Sessions(dict):
    """By game and rules. Each is started when it is first wanted."""

    def __missing__(self, key):
        self[key] = Session(*key)
        return self[key]


def cells(row, game, sessions):
    """The two sides take turns, so that the machine's noise falls on both."""
    show = {"seconds": duration, "bytes": size, "count": "{:g}".format}[row.unit]
    samplers = [row.measure(sessions[game, row.rules])]
    if against := row.against:
        samplers.append((against.measure or row.measure)(sessions[against.game or game, against.rules or row.rules]))
    sides = zip(*zip_longest(*samplers), strict=True)
    ours, *baseline = (statistics.median(sample for sample in side if sample is not None) for side in sides)

    def judged(figure, text):
        if row.target is None:
            return text(figure), ""
        return text(figure) if figure <= row.target else f"**{text(figure)}, missed**", text(row.target)

    if not baseline:
        figure, target = judged(ours, show)
        return figure, "", "", "", target
    verdict = judged(ours / baseline[0], lambda ratio: f"{round(ratio, 2):g}x") if baseline[0] else ("", "")
    return show(ours), show(baseline[0]), show(ours - baseline[0]), *verdict


def main(choices):
    chosen = {}
    for row in ROWS:
        for game in row.games:
            if any(all(word in f"{game.name}: {row.name}" for word in words.split()) for words in choices):
                chosen.setdefault(game, []).append(row)
    if not chosen:
        sys.exit(f"No row has all of: {' or '.join(choices)}")

    for game in sorted(chosen, key=lambda game: game.width):
        print(f"\n| {game} | Ours | Baseline | Added | Ratio | At most |\n|---|---|---|---|---|---|", flush=True)
        sessions = Sessions()
        for row in chosen[game]:
            print("|", " | ".join([row.name, *cells(row, game, sessions)]), "|", flush=True)
        if problems := [problem for session in sessions.values() for problem in session.close()]:
            sys.exit("\n".join(problems[:10]))


main(" ".join(sys.argv[1:]).split(","))
