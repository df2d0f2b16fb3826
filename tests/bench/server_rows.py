"""The rows of "make bench" that time requirements and Lua calls in the real server, on a saved game."""

import gzip
import lzma
import sys
import tempfile
from pathlib import Path

from figures import row
from harness.server import LAB_PREFIX, derive_ruleset, problems_in, run_server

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
[connector_guarded]
name = "Guarded"
class = "Road Link"
blockade_radius_sq = 2
blocker_reqs = { "type", "name", "range", "present"
                 "UnitFlag", "NonMil", "Local", FALSE
               }
[barrier_passes]
name = "Passes"
connectors = "Guarded"
reqs = { "type", "name", "range", "present"
         "Terrain", "Mountains", "Tile", TRUE
         "Tech", "Flight", "Player", FALSE
       }
[connector_tile]
name = "To Tile"
class = "Road Link"
to = "Tile"
to_reqs = { "type", "name", "range"
            "Terrain", "Hills", "Tile"
            "Extra", "Mine", "Tile"
          }
[connector_limit]
name = "Limited"
class = "Road Link"
max_steps = 22
[connector_count]
name = "Counted"
class = "Road Link"
to = "OwnCity"
min_count = 3
[connector_line]
name = "Line"
class = "Road Link"
to = "OwnCity"
[connector_nested]
name = "Nested"
class = "Land"
to = "Tile"
max_steps = 2
to_reqs = { "type", "name", "range"
            "ConnectedVia", "Line", "Tile"
          }
""",
}
# The target and the title of each warm requirement, by its connector and range
WARM = {
    ("Road Link", "City"): (1.2, "to the capital"),
    ("By Transfers", "City"): (3, "by transfers"),
    ("To Extra", "City"): (3, "to an extra"),
    ("To Building", "City"): (3, "to a building"),
    ("Guarded", "City"): (1.2, "with barriers and zones"),
    ("Road Link", "Local"): (3, "of a unit"),
    ("To Tile", "City"): (3, "to a tile"),
    ("Limited", "City"): (3, "with a limit"),
    ("Counted", "City"): (3, "with a count"),
    ("Nested", "Local"): (4, "with a nested reach"),
}
PARTS = ("warm", "cold", "lua")


def read_save(path):
    opener = {".gz": gzip.open, ".xz": lzma.open}.get(path.suffix, open)
    with opener(path, "rt") as file:
        return file.read()


def figures_of(save, parts):
    """Time a game of the classic ruleset, under one that is derived from it."""
    warm = ", ".join(f'{{"{via}", "{where}"}}' for via, where in WARM)
    calls = [f"lua cmd bench.{part}({warm * (part == 'warm')})" for part in parts]
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        derive_ruleset(scratch, "bench", "classic", RULES)
        (scratch / "game.sav").write_text(read_save(save).replace('rulesetdir="classic"', 'rulesetdir="bench"'))
        (scratch / "bench.lua").write_text((Path(__file__).parent / "in_server.lua").read_text())
        commands = ["lua file bench.lua", *calls, "quit"]
        status, output = run_server(
            scratch, ["-f", "game.sav"], commands, LAB_PREFIX, seconds=900, FREECIV_NETWORK_CHECK="0"
        )
    if problems_in(status, output):
        sys.exit("\n".join(problems_in(status, output)))
    return [line.partition("@ ")[2].split("|") for line in output.splitlines() if "@ " in line]


def print_rows(save, parts, place=""):
    """The target of the cold row is for europe_1900_WWI, which is the game with no `place`."""
    for kind, name, detail, *values in figures_of(save, parts):
        ours, baseline = map(float, values)
        if kind == "warm":
            target, title = WARM[name, detail]
            row(f"{place}warm requirement {title}, against `Building`", ours, baseline, at_most=target)
        elif kind == "cold":
            row(f"{place}all {name} cities from cold, against {detail}", ours, baseline, at_least=1 if place else 300)
        else:
            row(f"{place}Lua `{name}` to the capital, against {detail}", ours, baseline)
