"""report.py BENCH_ENGINE PLOT [SAVE]: run the benchmarks, print the tables of doc/performance.md, and write its plot."""

import gzip
import lzma
import math
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from figures import duration, number  # noqa: E402
from harness.server import LAB_PREFIX, PREFIX, derive_ruleset, problems_in, run_server  # noqa: E402

MAP_FIELDS = "relabel cold search warm loads change worst chokepoints flood".split()
CHANGE_TARGETS = {"sparse roads": (20, 3), "dense roads": (1000, 2), "ocean": (1000, 2), "serpentine": (3, None)}
TURN_TARGETS = {"search": (400, 400), "relabel": (12, 500), "discard": (10, 10)}
BASELINES = {"search": "a search per query", "relabel": "the relabel", "discard": "lazy-and-discard"}
ROAD_LINK = """[unitclass_road_link]
name = "Road Link"
min_speed = 1
hp_loss_pct = 0
flags = "TerrainSpeed"
native_tiles = "Road"
"""
RULES = {
    "units.ruleset": ROAD_LINK
    + """[unit_leader]
class = "Road Link"
flags = "NonMil", "NoBuild", "GameLoss"
""",
    "game.ruleset": """[connector_open]
name = "Open Road"
class = "Road Link"
unit_relation = "War"
[connector_transfers]
name = "By Transfers"
class = "Road Link"
transfers = { "class", "building"
              "Sea", "Harbour"
            }
[connector_extra]
name = "To Extra"
class = "Road Link"
to = "Extra"
to_extra = "Mine"
[connector_building]
name = "To Building"
class = "Road Link"
to = "OwnCity"
to_reqs = { "type", "name", "range"
            "Building", "University", "City"
          }
""",
}


def read_save(path):
    opener = {".gz": gzip.open, ".xz": lzma.open}.get(path.suffix, open)
    with opener(path, "rt") as file:
        return file.read()


def server_figures(save):
    """Time a game of the classic ruleset, under one that is derived from it."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        derive_ruleset(scratch, "bench", "classic", RULES)
        (scratch / "game.sav").write_text(read_save(save).replace('rulesetdir="classic"', 'rulesetdir="bench"'))
        (scratch / "bench.lua").write_text((Path(__file__).parent / "in_server.lua").read_text())
        commands = ["lua file bench.lua", "quit"]
        status, output = run_server(
            scratch, ["-f", "game.sav"], commands, LAB_PREFIX, seconds=900, FREECIV_NETWORK_CHECK="0"
        )
    if problems_in(status, output):
        sys.exit("\n".join(problems_in(status, output)))
    return [line.partition("@ ")[2].split("|") for line in output.splitlines() if "@ " in line]


def row(measure, ours, baseline, at_least=None, at_most=None):
    if at_least:
        target = f"{at_least:,}x" if at_least > 1 else ""
        result, met = f"{number(baseline / ours)}x faster", baseline / ours >= at_least
    elif at_most:
        result, target, met = f"{ours / baseline:.2f}x", f"at most {at_most}x", ours / baseline <= at_most
    else:
        result, target, met = f"{ours / baseline:.2f}x", "", True
    print(
        f"| {measure} | {duration(ours)} | {duration(baseline)} | {result if met else f'**{result}, missed**'} | {target} |"
    )


def print_server_rows(figures, is_brief=False):
    place = "late game: " if is_brief else ""
    for kind, name, *values in figures:
        values = list(map(float, values))
        if kind == "cold":
            targets = (1, 1) if is_brief else (300, 100)
            row(f"{place}all {name} cities from cold, against a Lua flood fill", values[0], values[1], targets[0])
            row("the same, against the pathfinder", values[0], values[2], targets[1])
        elif name == "Road Link":
            row(f"{place}warm requirement to the capital, against `Building`", *values, at_most=1.2)
        elif kind == "req" and not is_brief:
            row(f"warm requirement {name.lower()}, against `Building`", *values, at_most=3)
        elif not is_brief:
            row(f"Lua `{name}` to the capital, against the pathfinder", *values)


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
        for size in (4000, 40000) if growth else ():
            row(
                f"change on {10 * size:,} tiles, against {size:,} ({kind})",
                maps[kind, 10 * size]["change"],
                maps[kind, size]["change"],
                at_most=growth,
            )


def write_plot(maps, path):
    def at(tiles, seconds):
        return 70 + 150 * math.log10(tiles / 4000), 350 - 46 * math.log10(seconds / 1e-8)

    parts = [
        '<rect width="700" height="400" fill="#fff"/><text x="70" y="18" font-size="14">A change and the next query (solid), and a relabel (dashed)</text>'
    ]
    for power in range(-8, 0):
        y = at(4000, 10.0**power)[1]
        parts.append(
            f'<path d="M70 {y:.0f}h410" stroke="#ddd"/><text x="62" y="{y + 4:.0f}" text-anchor="end">{duration(10.0**power * 1.0001)}</text>'
        )
    for tiles in sorted({size for _, size in maps}):
        parts.append(f'<text x="{at(tiles, 1)[0]:.0f}" y="372" text-anchor="middle">{tiles:,}</text>')
    parts.append('<text x="275" y="392" text-anchor="middle">tiles</text>')
    for i, (kind, color) in enumerate(zip(CHANGE_TARGETS, ("#e69f00", "#009e73", "#0057b8", "#cc79a7"), strict=True)):
        for field, dashes in (("change", "none"), ("relabel", "5 4")):
            points = " ".join(
                "{:.0f},{:.0f}".format(*at(size, maps[name, size][field])) for name, size in maps if name == kind
            )
            parts.append(
                f'<polyline points="{points}" fill="none" stroke="{color}" stroke-width="2" stroke-dasharray="{dashes}"/>'
            )
        parts.append(
            f'<path d="M510 {60 + 22 * i}h24" stroke="{color}" stroke-width="2"/><text x="542" y="{64 + 22 * i}">{kind}</text>'
        )
    head = '<svg xmlns="http://www.w3.org/2000/svg" width="700" height="400" font-family="sans-serif" font-size="12">'
    path.write_text("\n".join([head, *parts, "</svg>\n"]))


def main():
    print("Timing the engine and the server. This takes a few minutes.\n", file=sys.stderr)
    output = subprocess.run(
        [sys.argv[1], "maps", "turn", "memory"], stdout=subprocess.PIPE, text=True, check=True
    ).stdout
    lines = [line.split("\t") for line in output.splitlines()]
    maps = {
        (line[1], int(line[2])): dict(zip(MAP_FIELDS, map(float, line[3:]), strict=True))
        for line in lines
        if line[0] == "map"
    }

    print("| Measure | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    print_server_rows(server_figures(next(PREFIX.glob("share/freeciv/scenarios/europe_1900_WWI.sav*"))))
    for save in sys.argv[3:]:
        print_server_rows(server_figures(Path(save)), is_brief=True)
    for _, order, baseline, ours, theirs in (line for line in lines if line[0] == "turn"):
        target = TURN_TARGETS[baseline][order == "interleaved"]
        row(f"mixed turn, {order}, against {BASELINES[baseline]}", float(ours), float(theirs), at_least=target)
    print_map_rows(maps)
    _, turns, early, peak, late = lines[-1]
    print(
        f"\n450 views of 2,048,000 tiles take {float(early):.3f} bytes a tile a view after 10 turns of changes, "
        f"{float(late):.3f} after {int(turns):,}, and {float(peak):.3f} at most. The target is 0.25."
    )
    write_plot(maps, Path(sys.argv[2]))


if __name__ == "__main__":
    main()
