"""Members, far ends that are units, grace, numbers and stocks, against a naive model under random changes."""

import pytest
from harness.server import TOP
from test_conditions import TOPOLOGIES

WORLD = """topology: {topology}
set: borders ENABLED
relation: Ann Bob Alliance
relation: Ann Cid War
relation: Bob Cid War
legend: r = "Grassland", "Road", "Railroad"
--- map
.
.A==r=B===M=r=N
.=....=...=...=
.r....=...=...=
.=====C=r=O===r
......=
......=
..X=r===Y
..=.....=
..Z======
--- units.ruleset
[unit_warriors]
reqs += {{ "type", "name", "range"
          "ConnectedVia", "Iron", "City"
        }}
[unit_trireme]
reqs += {{ "type", "name", "range"
          "ConnectedVia", "Iron", "Player"
        }}
uses = {{ "connector", "amount"
         "Iron", 2
       }}
--- game.ruleset
[connectors]
links = "Adjacent"
blockade_radius_sq = {zone}
[connector_trade]
name = "Trade"
class = "Road Link"
to = "Capital"
[connector_stores]
name = "Stores"
like = "Trade"
grace_turns = 2
min_cities = 2
[connector_line]
name = "Line"
like = "Trade"
to = "OwnCity"
to_reqs = {{ "type", "name", "range"
            "ConnectedVia", "Stores", "City"
          }}
[connector_walk]
name = "Walk"
class = "Land"
max_steps = 2
[connector_wagon]
name = "Wagon"
like = "Walk"
to = "Unit"
to_relation = "Alliance"
to_reqs = {{ "type", "name", "range"
            "UnitType", "Explorer", "Local"
            "ConnectedVia", "Line", "Tile"
          }}
[connector_depot]
name = "Depot"
like = "Walk"
to = "Extra"
to_extra = "Airbase"
to_relation = "War"
to_reqs = {{ "type", "name", "range"
            "ConnectedVia", "Line", "Tile"
          }}
[connector_leash]
name = "Leash"
like = "Walk"
to = "Home"
grace_turns = 1
[connector_fed]
name = "Fed"
any_of = "Wagon", "Depot", "Leash"
grace_turns = 2
[connector_convoy]
name = "Convoy"
like = "Wagon"
class = "Road Link"
max_steps = ""
grace_turns = 1
[connector_far_home]
name = "Far Home"
like = "Trade"
to = "Home"
grace_turns = 1
[connector_iron]
name = "Iron"
class = "Road Link"
to = "Extra"
to_extra = "Railroad"
to_relation = "Alliance"
max_steps = {limit}
yield = 2
--- effects.ruleset
"""
SCALES = [
    (2, 1, '"Count", "Iron", "City"', 1, 5),
    (3, 1, '"Steps", "Iron", "City"', 2, 9),
    (3, 100, '"Cost", "Iron", "City"', 1, 30),
    (4, 1, '"Shortage", "Iron", "Player"', 1, 9),
    (1, 1, '"Cities", "Stores", "Player"', 1, 9),
]
EFFECTS = "".join(
    f'[effect_{i}]\ntype = "User_Effect_{kind}"\nvalue = {value}\nper = {per}\nper_every = {every}\nper_max = {most}\n'
    for i, (kind, value, per, every, most) in enumerate(SCALES)
)
EVENTS = {
    *("Stores in grace", "Stores run out", "Leash in grace", "Leash run out", "Fed in grace"),
    *("wagon", "depot", "distance", "nation", "loan", "shortage"),
}


@pytest.mark.parametrize("seed", range(4))
def test_random_changes_agree_with_the_rules_written_out(new_game, seed):
    """The audit checks each plain way meanwhile, and aborts the server if settling misses a change."""
    world = WORLD.format(topology=TOPOLOGIES[seed], zone=seed % 2 * 2, limit=['""', 7][seed // 2])
    game = new_game(world + EFFECTS)
    game.lua("for tile in whole_map_iterate() do tile:show(Ann) end")
    game.join("Ann")
    game.lua(f"math.randomseed({seed})\n" + (TOP / "tests/random_edits.lua").read_text())
    game.lua((TOP / "tests/amounts_model.lua").read_text())
    for _ in range(20):
        game.command("\n".join(["lua cmd edit_and_compare()"] * 20))
        game.next_turn()
    assert EVENTS - set(game.lua("return events_seen()").split(", ")) == set()
    assert "agree" in game.command("network verify")
