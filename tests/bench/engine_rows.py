"""The rows of "make bench" that time the engine alone, on generated maps."""

import math
import subprocess

from figures import row, size
from harness import PROGRAMS
from plot import write_plot

MAP_FIELDS = "relabel cold search warm loads change worst chokepoints flood".split()
CHANGE_TARGETS = {"sparse roads": (20, 3), "dense roads": (1000, 2), "ocean": (1000, 2), "serpentine": (3, None)}
TURN_TARGETS = {"search": (400, 400), "relabel": (12, 500), "discard": (2, 10)}
BASELINES = {"search": "a search per query", "relabel": "the relabel", "discard": "lazy-and-discard"}


def figures_of(part):
    done = subprocess.run([PROGRAMS / "tests/bench_engine", part], stdout=subprocess.PIPE, text=True, check=True)
    return [line.split("\t")[1:] for line in done.stdout.splitlines()]


def turn():
    for order, baseline, ours, theirs in figures_of("turn"):
        target = TURN_TARGETS[baseline][order == "interleaved"]
        row(f"mixed turn, {order}, against {BASELINES[baseline]}", float(ours), float(theirs), at_least=target)


def maps():
    figures = {
        (kind, int(tiles)): dict(zip(MAP_FIELDS, map(float, values), strict=True))
        for kind, tiles, *values in figures_of("maps")
    }
    print_map_rows(figures)
    write_plot(figures, PROGRAMS / "performance.svg")


def print_map_rows(maps):
    def worst(ours, baseline, up_to=math.inf):
        key = max((key for key in maps if key[1] <= up_to), key=lambda key: maps[key][ours] / maps[key][baseline])
        return f"worst map: {key[0]}, {key[1]:,}", maps[key][ours], maps[key][baseline]

    for title, fields, limit in (
        ("warm query, against two loads and a compare", ("warm", "loads", 40000), 3),
        ("cold query, against one search", ("cold", "search"), 2),
        ("worst single change, against one relabel", ("worst", "relabel"), 2.5),
        ("chokepoint list, against one flood", ("chokepoints", "flood"), 3),
    ):
        where, *times = worst(*fields)
        row(f"{title} ({where})", *times, at_most=limit)
    for kind, (speedup, _) in CHANGE_TARGETS.items():
        figures = maps[kind, 40000]
        row(
            f"change and next query, against the relabel ({kind}, 40,000)",
            figures["change"],
            figures["relabel"],
            at_least=speedup,
        )
    for kind, (_, growth) in CHANGE_TARGETS.items():
        for tiles in (4000, 40000) if growth else ():
            row(
                f"change on {10 * tiles:,} tiles, against {tiles:,} ({kind})",
                maps[kind, 10 * tiles]["change"],
                maps[kind, tiles]["change"],
                at_most=growth,
            )


def limits():
    changes, memory = {}, {}
    for kind, tiles, goals, growth, change, _, taken in figures_of("limits"):
        if goals == "1":
            memory[int(tiles)] = int(taken)
            continue
        changes[kind, int(tiles)] = float(change)
        if tiles == "40000":
            title = f"change and next query within 22 steps, against growing the field ({kind}, 40,000)"
            row(title, float(change), float(growth), at_least=50)
        else:
            title = f"change within 22 steps on 400,000 tiles, against 40,000 ({kind})"
            row(title, float(change), changes[kind, 40000], at_most=2)
    row("memory of one far end's reach on 2,048,000 tiles, against 40,000", memory[2048000], memory[40000], show=size)


def memory():
    ((turns, early, peak, late),) = figures_of("memory")

    def show(share):
        return f"{share:.3f} bytes"

    title = "memory a tile a view, of 450 views of 2,048,000 tiles"
    row(f"{title}: after {int(turns):,} turns of changes, against 10", float(late), float(early), show=show)
    row(f"{title}: the most, against the bound", float(peak), 0.25, at_most=1, show=show)
