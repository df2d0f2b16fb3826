"""soak.py rough PRODUCT TURNS GAMES | threads PRODUCT TURNS: AI games under the sanitizers."""

import os
import re
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness.games import SETTINGS, ai_game, cities_in
from harness.sanitizers import races_in
from harness.server import PROGRAMS, TOP, derive_wargame, problems_in, run_server

DAY = 24 * 3600
LEGS = 3
PLAYERS = 6
VIAS = {
    "civ2-connected": '{"Road to Capital", "Trade Road", "Rail Link"}',
    "supply-lines": '{"Trade Network", "Iron Supply", "Supply Line"}',
    "logistics": '{"Trade Network", "Iron Supply", "Luxuries", "Stores", "Supply"}',
    "wargame": '{"Stores", "Line", "Wagon", "Fed", "Luxuries", "Iron"}',
}
TOPOLOGIES = ["", "ISO|HEX", "ISO", "HEX"]
# With 10, Freeciv's generator finds no room for the players.
SEEDS = [*range(1, 10), 13, 11, 12]
GAMES = [(list(VIAS)[i % 4], TOPOLOGIES[(i + i // 4) % 4], seed) for i, seed in enumerate(SEEDS)]
ROUGH = ["size 2", "barbarians NORMAL", "onsetbarbs 20", "startunits cccwwx", "techlevel 15", "gold 500"]
EVENTS = [
    *("barbarians", "civil war", "global warming", "nuclear winter", "fallout"),
    *("team", "player removed", "connection made", "connection lost", "supply lost"),
]
# What Freeciv logs of such games with a stock ruleset too
STOCK_ERRORS = re.compile(r".*did not give shared vision to team member.*")


def answers_in(output):
    return sorted(re.findall("@ answers .*", output))


def play_leg(scratch, prefix, args, commands):
    """Return the output. If anything went wrong, tell of it, and keep the files that show it."""
    commands = [*commands, "set timeout -1", "start"]
    before = {path.name: path.read_bytes() for path in scratch.glob("soak.*")}
    status, output = run_server(scratch, ["-e", *args], commands, prefix, seconds=DAY)
    problems = problems_in(status, STOCK_ERRORS.sub("", output)) or (
        [] if "@ saving" in output else ["It ended early."]
    )
    if problems:
        kept = Path(tempfile.mkdtemp(prefix="soak-failed-"))
        for name, content in {**before, "commands": "\n".join(commands).encode(), "log": output.encode()}.items():
            (kept / name).write_bytes(content)
        print(*list(dict.fromkeys(problems))[:8], f"The files of that game are in {kept}", sep="\n", flush=True)
    return output, len(problems)


def removal(save):
    """The commands that remove a player, clear of two faults of Freeciv's own that doc/admin.md names."""
    save.write_text(re.sub(r"(?ms)^\[treaty\d+\]$.*?(?=^\[|\Z)", "", save.read_text()))
    return [f"remove AI{PLAYERS - 1}", "lua cmd allow_civil_war(false)"]


def play_rough(prefix, number, turns):
    """Play in legs, with a save and a load between them. Return the events."""
    ruleset, topology, seed = GAMES[number]
    settings = [*SETTINGS, *ROUGH, f'topology "{topology}"', f"gameseed {seed}", f"mapseed {seed}"]
    args = ["--ruleset", ruleset]
    setup = [f"set {setting}" for setting in settings] + [f"create AI{i}" for i in range(PLAYERS)]
    setup += ["team AI0 0", "team AI1 0", "hard"]
    events, saved = Counter(), []
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        if ruleset == "wargame":
            derive_wargame(scratch)
        for leg in range(1, LEGS + 1):
            last_turn = turns * leg // LEGS
            head = f"VIAS, LAST_TURN, PACE = {VIAS[ruleset]}, {last_turn}, {max(2, turns // 25)} "
            (scratch / "soak.lua").write_text(head + (TOP / "tests/soak.lua").read_text())
            commands = [*setup, "lua file soak.lua", "lua cmd log_answers()", f"set endturn {last_turn}"]
            commands += removal(scratch / "soak.sav") if leg == LEGS else []
            output, faults = play_leg(scratch, prefix, args, commands)
            events["faults"] += faults
            if "@ saving" not in output:
                return events

            loaded, _, at_end = output.partition("@ saving")
            if answers_in(loaded) != saved:
                print(f"Other answers after loading: {set(answers_in(loaded)) ^ set(saved)}")
                events["faults"] += 1
            args, setup, saved = ["-f", "soak.sav"], [], answers_in(at_end)
            events.update(re.findall("@ event (.*)", output))
            events["player removed"] += output.count("Removed player AI")
        teams = re.findall(r"(?m)^team_no=(\d+)", (scratch / "soak.sav").read_text())
        events["team"] = len(teams) - len(set(teams))
    print(f"{ruleset}, topology '{topology}': {turns} turns, {len(saved)} answers at the end.", flush=True)
    return events


def soak_rough(prefix, turns, games):
    with ThreadPoolExecutor(int(os.environ.get("JOBS", os.cpu_count()))) as pool:
        events = sum(pool.map(lambda number: play_rough(prefix, number, turns // games), range(games)), Counter())
    print(", ".join(f"{event}: {events[event]}" for event in [*EVENTS, "faults"]))
    if missing := [event for event in EVENTS if not events[event]]:
        raise SystemExit(f"These never came to pass: {', '.join(missing)}")
    if events["faults"]:
        raise SystemExit(1)


def soak_threads(prefix, turns):
    """The tex AI has data races in unpatched Freeciv too, so only those through our files fail the run."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        options = {"ai": "tex", "seconds": DAY, "TSAN_OPTIONS": f"log_path={scratch}/races exitcode=0 history_size=7"}
        save = ai_game(scratch, "tex", "supply-lines", turns, ROUGH, prefix=prefix, **options)
        ours, others = races_in("".join(log.read_text() for log in scratch.glob("races.*")))
    print(f"The tex AI: {turns} turns, {cities_in(save)} cities, {len(ours)} reports of ours and {len(others)} others.")
    print(*sorted({line for report in others for line in re.findall("SUMMARY: .*", report)}), sep="\n")
    if ours:
        raise SystemExit("\n".join(ours))


if __name__ == "__main__":
    {"rough": soak_rough, "threads": soak_threads}[sys.argv[1]](PROGRAMS / sys.argv[2], *map(int, sys.argv[3:]))
