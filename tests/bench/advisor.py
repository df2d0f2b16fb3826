"""advisor.py [SEEDS]: play supply-lines to turn 100 with the link advisor on and off, and print how the AI does."""

import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from harness.games import ai_game  # noqa: E402
from harness.server import LAB_PREFIX  # noqa: E402

CENSUS = """
function census()
  if game.current_turn() ~= 100 then return end
  local connected, possible, output = 0, 0, 0
  for player in players_iterate() do
    local capital = player:primary_capital()
    for city in player:cities_iterate() do
      output = output + lab.output(city)
      if capital and city ~= capital and connectivity.missing_link("Trade Network", player, city, capital) then
        possible = possible + 1
        connected = connected + (city:connected_via("Trade Network") and 1 or 0)
      end
    end
  end
  log.normal("@ census %d %d %d", connected, possible, output)
end
signal.connect("pulse", "census")
"""


def play(seed, advisor):
    with tempfile.TemporaryDirectory() as folder:
        script = CENSUS + ("" if advisor else "lab.advisor_off()")
        options = {"prefix": LAB_PREFIX, "seed": seed, "script": script, "seconds": 1800, "FREECIV_NETWORK_CHECK": "0"}
        ai_game(Path(folder), "game", "supply-lines", 100, **options)
        return [int(figure) for figure in re.search(r"@ census (.*)", Path(folder, "game.log").read_text())[1].split()]


def cells(connected, possible, output):
    return f"{connected} of {possible} ({connected / possible:.0%}) | {output:,}"


def main():
    seeds = range(1, 1 + (int(sys.argv[1]) if sys.argv[1:] else 5))
    with ThreadPoolExecutor(2) as pool:
        on, off = (list(pool.map(play, seeds, [advisor] * len(seeds))) for advisor in (True, False))
    print("| Seed | Connected, on | Output, on | Connected, off | Output, off |\n|---|---|---|---|---|")
    for seed, with_it, without in zip(seeds, on, off, strict=True):
        print(f"| {seed} | {cells(*with_it)} | {cells(*without)} |")
    print(f"| all | {cells(*map(sum, zip(*on, strict=True)))} | {cells(*map(sum, zip(*off, strict=True)))} |")


if __name__ == "__main__":
    main()
