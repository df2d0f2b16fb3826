"""soak.py [TURNS]: rough AI games under the sanitizers, TURNS in all, with every answer checked."""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness.games import ai_game, cities_in
from harness.server import PROGRAMS, problems_in, run_server

DAY = 24 * 3600
GAMES = [("civ2-connected", ""), ("supply-lines", "ISO"), ("civ2-connected", "HEX"), ("supply-lines", "ISO|HEX")]
SETTINGS = ["barbarians HORDES", "onsetbarbs 10", "startcity enabled", "startunits ccwwx", "techlevel 15", "gold 500"]
DISASTERS = """
local kinds = {edit.GLOBAL_WARMING, edit.NUCLEAR_WINTER}
function strike(turn)
  local player = find.player(random(0, 3))
  if turn % 7 == 0 then edit.climate_change(kinds[random(1, 2)], 20) end
  if turn % 20 == 0 and player.is_alive then player:civil_war(100) end
  for city in player:cities_iterate() do
    for tile in city.tile:square_iterate(1) do
      if not tile:city() and tile.terrain:class_name() == "Land" and random(1, 40) == 1 then
        tile:create_extra(FALLOUT)
      end
    end
  end
end
signal.connect("turn_begin", "strike")
"""


def play(number, turns):
    """Play half of the turns, reload, remove a player, and play the rest."""
    ruleset, topology = GAMES[number]
    prefix = PROGRAMS / "debug-product"
    script = DISASTERS.replace("FALLOUT", '"Pollution"' if ruleset == "civ2-connected" else '"Fallout"')
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        settings = [f'topology "{topology}"', *SETTINGS]
        options = {"prefix": prefix, "seed": number + 1, "script": script, "seconds": DAY}
        ai_game(scratch, "half", ruleset, turns // 2, settings, setup=["team AI0 0", "team AI1 0"], **options)
        commands = ["lua file watch.lua", "remove AI4", f"set endturn {turns}", "set timeout -1", "start"]
        status, output = run_server(scratch, ["-e", "-f", "half.sav"], commands, prefix, seconds=DAY)
        problems = problems_in(status, output)
        assert not problems and "Game ended" in output, "\n".join(problems[:8]) or output[-2000:]
        print(f"{ruleset} on topology '{topology}': {turns} turns, no report.", flush=True)


def play_threaded(turns):
    """Freeciv's tex AI has data races of its own, so only those in our files count."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        options = {"ai": "tex", "seconds": DAY, "TSAN_OPTIONS": f"log_path={scratch}/races exitcode=0"}
        save = ai_game(scratch, "tex", "supply-lines", turns, prefix=PROGRAMS / "thread-product", **options)
        reports = [report for log in scratch.glob("races.*") for report in log.read_text().split("WARNING: ")[1:]]
    ours = [
        report for report in reports if any("#0 " in line and "connectivity/" in line for line in report.splitlines())
    ]
    assert cities_in(save) > 0 and not ours, "\n".join(ours[:3])
    print(f"The tex AI: {turns} turns, {len(reports)} reports, none of an access in our files.")


def main():
    turns = (int(sys.argv[1]) if sys.argv[1:] else 1000) // len(GAMES)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(play, range(len(GAMES)), [turns] * len(GAMES)))
    play_threaded(min(turns, 60))


if __name__ == "__main__":
    main()
