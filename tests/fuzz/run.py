"""run.py SECONDS FINDS [TARGET...]: fuzz each parser for that long. Inputs that fail are kept in FINDS."""

import re
import shutil
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from harness.cases import build_game, parse_case  # noqa: E402
from harness.server import PROGRAMS, run_server  # noqa: E402

GAME = """game
relation: Ann Bob War
--- map
A===B..C~~~D
..=..........
..==M==N.....
"""
CONNECTORS = """[connectors]
city_relation = "Peace"
[connector_a]
name = _("Grain Road")
rule_name = "Grain"
class = "Road Link"
to = "OwnCity"
exclude_self = TRUE
graphic = "b.granary"
helptext = "First.", "Second."
to_reqs = { "type", "name", "range", "present"
  "Building", "Granary", "City", FALSE
  "ConnectedVia", "Ore", "City", TRUE
}
transfers = { "class", "building"
  "Sea", "Harbour"
}
[connector_b]
name = "Ore"
class = "Land"
to = "Extra"
to_extra = "Mine", "Fortress"
to_relation = "Alliance"
tile_relation = "Self"
min_count = 2
distinct_extras = TRUE
max_cost = 12
[connector_c]
name = "Water"
class = "Land"
view = "Actor"
to = "Tile"
to_reqs = { "type", "name", "range"
  "TerrainFlag", "FreshWater", "Tile"
}
blockade_radius_sq = 2
blocker_reqs = { "type", "name", "range", "present"
  "UnitFlag", "NonMil", "Local", FALSE
}
[connector_d]
name = "Reach"
class = "Land"
to = "Tile"
max_steps = 2
to_reqs = { "type", "name", "range"
  "ConnectedVia", "Grain", "Tile"
}
[connector_e]
name = "Wagon"
like = "Reach"
to = "Unit"
to_reqs = { "type", "name", "range"
  "UnitFlag", "Settlers", "Local"
  "ConnectedVia", "Grain", "Tile"
}
[connector_f]
name = "Stores"
any_of = "Wagon", "Ore", "Sea"
grace_turns = 2
min_cities = 2
[connector_g]
name = "Metal"
noun = "mine"
like = "Ore"
max_cost = ""
yield = 2
[connector_h]
name = "Leash"
class = "Land"
to = "Home"
[barrier_a]
name = "Customs"
connectors = "Grain", "Land"
reqs = { "type", "name", "range", "present"
  "DiplRelTile", "Foreign", "Local", TRUE
  "Building", "Lighthouse", "Player", FALSE
}
"""
DERIVED = """[a]
roles = "x", "y"
flags = ""
reqs = { "type", "name"
  "Tech", 1
}
|@
[a]
roles += "z"
flags+="f"
*override
reqs += { "name", "present"
  2, TRUE, 3
}
reqs0.name = 4
roles,1 = "w"
*override
reqs = { "type"
}
"""
SAVED = """[connectedvia]
version=2
count=2
cut={"id","connector","turns","had_way"
102,"Stores",1,TRUE
103,"Ore",7,FALSE
}
"""
SEEDS = {
    "save": [SAVED],
    "derived": [DERIVED, "[a]\nb = 1\n|*override\n@"],
    "lists": ['"Road", "!River", "Mine", "!Grassland", "Ocean"', '"! road "', '""', '"Road, !River"'],
    "connectors": [CONNECTORS, '[connector_a]\nname = "A"\nclass = "Sea"\n'],
    "command": [
        "",
        "why",
        "why (3, 0) Reach",
        'why [l tgt="tile" x=1 y=0 /]',
        "why #101",
        "why B Grain",
        'weak "B" Road Link',
        "weak B Reach",
        "weak B Stores",
        "map Ann Ore x.svg",
        "stats",
        "verify",
    ],
}
WORDS = """Road Railroad River Mine Irrigation Fortress Pollution Hut Gold Buoy Lake Swamp Inaccessible Air Trireme Palace
Capital GovCenter Partner City TeamCity AlliedCity AnyCity War Cease-fire Team unit_relation Chokepoint Tile Adjacent
Actor Local World CityTile Center Claimed MinYear Gov Nation Extra RoadFlag UnitClass UnitType [barrier_
like any_of Home Unit grace_turns yield version count max_steps max_cost min_count 0 1000 10000 65535
Tech Player survives quiet ?unitclass: ! # %s [l é Bob Cid *override += -= @ | reqs1.name ,2147483647"""


def fuzz(target, seconds, finds):
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        case = parse_case(GAME + ("--- game.ruleset\n" + CONNECTORS if target in ("command", "save") else ""))
        case.write_ruleset(scratch)
        assert not build_game(case, scratch)
        corpus = scratch / "corpus"
        corpus.mkdir()
        corpus.chmod(0o777)
        for number, seed in enumerate(SEEDS[target]):
            (corpus / str(number)).write_text(seed)
        words = [word.encode().hex() for word in WORDS.split()]
        (scratch / "words").write_text("".join('"' + re.sub("(..)", r"\\x\1", word) + '"\n' for word in words))

        options = f"-max_total_time={seconds} -max_len=3000 -timeout=10 -close_fd_mask=3 -dict=words -seed=1 corpus"
        # -F makes a failed assertion a crash.
        _, output = run_server(
            scratch, ["-F", "-f", "test.sav"], [f"network {target} {options}"], PROGRAMS / "fuzz", seconds=seconds + 120
        )
        failures = [path for kind in ("crash", "leak", "timeout", "oom") for path in scratch.glob(f"{kind}-*")]
        for path in failures:
            finds.mkdir(parents=True, exist_ok=True)
            print(f"{target}: failed on {shutil.copy(path, finds / f'{target}-{path.name}')}")

    done = re.search(r"#(\d+)\s+DONE +cov: (\d+)", output)
    if failures or not done:
        print(re.sub(r"(?m)^#\d+\s.*\n", "", output)[-9000:])
        return False
    print(f"{target}: {int(done[1]):,} inputs reached {done[2]} edges, with no fault.", flush=True)
    return True


if __name__ == "__main__":
    results = [fuzz(target, int(sys.argv[1]), Path(sys.argv[2])) for target in sys.argv[3:] or SEEDS]
    sys.exit(not all(results))
