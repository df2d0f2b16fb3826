# SPDX-License-Identifier: GPL-2.0-or-later
"""Turn a drawing into a Freeciv scenario, and edit savegames."""

import json
import re
import string

from .case_file import CITY_LETTERS, PLAYERS
from .drawing import CITIES, HOME_COLUMNS, START_ROW, Drawing

# In a savegame, "u" stands for unknown terrain.
IDENTIFIERS = (string.ascii_letters + string.digits + string.punctuation).replace("u", "")

HEADER = """[scenario]
game_version=3020000
is_scenario=TRUE
name="case"
players=FALSE
handmade=TRUE
lake_flooding=FALSE
[savefile]
options=" +version3"
version=60
reason="Scenario"
revision="3.2.6"
orig_version="3.2.6"
rulesetdir="{ruleset}"
extras_size={extras_size}
extras_vector={extras}
action_size=1
action_vector="Establish Embassy"
action_decision_size=1
action_decision_vector="nothing"
server_side_agent_size=1
server_side_agent_list="None"
city_options_size=1
city_options_vector="Disband"
terrident={{"name","identifier"
{terrains}
}}
city_counters_order_size=0
[game]
server_state="S_S_INITIAL"
phase_mode="Concurrent"
phase_mode_stored="Concurrent"
year=-4000
save_players=FALSE
[random]
saved=FALSE
[settings]
set={{"name","value"
"aifill",0
"generator","SCENARIO"
"mapsize","XYSIZE"
"topology","{topology}"
"wrap","{wrap}"
"xsize",{width}
"ysize",{height}
}}
set_count=7
[map]
have_huts=TRUE
have_resources=TRUE
startpos_count=3
startpos={{"x","y","exclude","nations"
{starts}
}}
"""


def quoted(name: str) -> str:
    """A string, for the registry and for Lua alike."""
    return json.dumps(name, ensure_ascii=False)


def map_file(drawing: Drawing, ruleset: str, topology: str, wrap: str) -> str:
    rows, grounds = drawing.padded(), [drawing.legend[mark] for mark in drawing.marks()]
    # Freeciv ignores the case of names.
    terrains = dict(zip(sorted({ground.terrain.lower() for ground in grounds}), IDENTIFIERS, strict=False))
    extras = sorted({extra for ground in grounds for extra in ground.extras})
    text = HEADER.format(
        ruleset=ruleset,
        extras_size=len(extras),
        extras=",".join(map(quoted, extras or [""])),
        terrains="\n".join(f"{quoted(name)},{quoted(identifier)}" for name, identifier in terrains.items()),
        topology=topology,
        wrap=wrap,
        width=len(rows[0]),
        height=len(rows),
        starts="\n".join(f'{x},{START_ROW},FALSE,""' for x in HOME_COLUMNS),
    )
    for y, row in enumerate(rows):
        tiles = [drawing.legend[mark] for mark in row]
        text += f"t{y:04}={quoted(''.join(terrains[tile.terrain.lower()] for tile in tiles))}\n"
        for first in range(0, len(extras), 4):
            four = list(enumerate(extras[first : first + 4]))
            digits = "".join(f"{sum(1 << bit for bit, extra in four if extra in tile.extras):x}" for tile in tiles)
            text += f'e{first // 4:02}_{y:04}="{digits}"\n'
    return text


def founding_script(drawing: Drawing) -> str:
    """Lua that clears the start units, sees that the drawn extras are there, and founds each capital first."""
    rows = drawing.padded()

    def demand(mark: str, condition: str, complaint: str) -> str:
        x, y = next((row.index(mark), y) for y, row in enumerate(rows) if mark in row)
        failure = f"@ FAIL case.lua:{drawing.lines[mark]}: {complaint} on {drawing.legend[mark].terrain} at {x},{y}."
        return f'tile = find.tile({x}, {y}) if not {condition} then log.normal("%s", {quoted(failure)}) end\n'

    lua = 'local tile\nfor p in players_iterate() do for u in p:units_iterate() do u:kill("editor", nil) end end\n'
    for mark in drawing.marks():
        for extra in drawing.legend[mark].extras:
            lua += demand(mark, f"tile:has_extra({quoted(extra)})", f"{extra} cannot be")
    for letter in sorted(set(drawing.marks()) & set(CITIES)):
        player = next(player for player, letters in CITY_LETTERS.items() if letter in letters)
        founded = f'edit.create_city(find.player("{player}"), tile, "{letter}")'
        lua += demand(letter, founded, f"the city {letter} cannot stand")
    return lua


def for_people(save: str, ruleset: str) -> str:
    """Return the savegame of a case as one that waits for its players, and does not end."""
    for setting, value in (("timeout", 0), ("endturn", 5000)):
        save = re.sub(rf'(?m)^"{setting}",-?\d+,-?\d+', f'"{setting}",{value},{value}', save)
    return re.sub(r"(?m)^rulesetdir=.*", lambda _: f"rulesetdir={quoted(ruleset)}", save)


def with_relation(save: str, one: str, other: str, state: str, turns_left: str = "16") -> str:
    """Return the savegame with that treaty in force, which stock Lua cannot arrange."""
    state = state.capitalize()
    for a, b in ((one, other), (other, one)):
        start = save.index(f"[player{PLAYERS.index(a)}]\n")
        table = re.compile(r"^diplstate=\{(.*)\n((?:.*\n)*?)\}", re.M).search(save, start)
        assert table
        rows = table[2].splitlines()
        row = dict(zip(table[1].replace('"', "").split(","), rows[PLAYERS.index(b)].split(","), strict=False))
        row.update(
            current=f'"{state}"',
            closest=f'"{state}"',
            first_contact_turn="1",
            turns_left=turns_left if state in ("Armistice", "Cease-fire") else "0",
        )
        rows[PLAYERS.index(b)] = ",".join(row.values())
        save = save[: table.start(2)] + "\n".join(rows) + "\n" + save[table.end(2) :]
    return save
