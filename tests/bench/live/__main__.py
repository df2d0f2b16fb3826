"""live [WORD...] [, WORD...]: print the server's cost of players' requests.

Words pick the rows whose game and name have them all, and a comma starts another choice. So "war-" picks all
rows of the games at war, and "war-70" those of one.
"""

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

    def keep_only(self, keys):
        """A large game takes gigabytes."""
        if problems := [problem for key in set(self) - set(keys) for problem in self.pop(key).close()]:
            sys.exit("\n".join(problems[:10]))

    def take_remarks(self):
        return [session.remarks.pop() for session in self.values() for _ in list(session.remarks)]


def cells(row, game, sessions):
    """The two sides take turns, so that the machine's noise falls on both."""
    show = {"seconds": duration, "bytes": size, "count": "{:g}".format}[row.unit]
    sides = list(row.sides(game))
    samples = zip(*zip_longest(*[measure(sessions[key]) for key, measure, _ in sides]), strict=True)
    ours, *baseline = (
        summary([sample for sample in side if sample is not None])
        for (_, _, summary), side in zip(sides, samples, strict=True)
    )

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
        for done, row in enumerate(chosen[game], 1):
            figures = cells(row, game, sessions)
            print("|", " | ".join([", ".join([row.name, *sessions.take_remarks()]), *figures]), "|", flush=True)
            sessions.keep_only(key for later in chosen[game][done:] for key, _, _ in later.sides(game))


main(" ".join(sys.argv[1:]).split(","))
