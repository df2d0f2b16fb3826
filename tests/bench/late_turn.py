"""late_turn.py SAVE: count the instructions of one turn of a classic game: stock, patched, and with our rules on."""

import lzma
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from harness.server import (  # noqa: E402
    PREFIX,
    STOCK_PREFIX,
    derive_ruleset,
    free_port,
    problems_in,
    run,
    run_server,
    server_argv,
)
from report import ROAD_LINK  # noqa: E402

RULES = {
    "units.ruleset": ROAD_LINK,
    "game.ruleset": '[connector_trade]\nname = "Trade Road"\nclass = "Road Link"\nto = "Partner"\n',
    "effects.ruleset": """[effect_road_to_capital]
type = "Output_Waste_Pct"
value = 25
reqs = { "type", "name", "range"
         "ConnectedVia", "Road Link", "City"
       }
[effect_road_to_partner]
type = "Traderoute_Pct"
value = 50
reqs = { "type", "name", "range"
         "ConnectedVia", "Trade Road", "City"
       }
""",
}


def profile(save, prefix, ruleset):
    """Return the instructions of the turn, and those among them that are in our source files."""
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        derive_ruleset(scratch, "ours", "classic", RULES)
        (scratch / "game.sav").write_text(save.replace('rulesetdir="classic"', f'rulesetdir="{ruleset}"'))
        turn = re.search(r"(?m)^turn=(\d+)", save)[1]
        commands = f'set autosaves ""\nset minplayers 0\nset endturn {turn}\nset timeout -1\nstart\n'
        # After a failed load the server would play a new game, for hours.
        problems = problems_in(*run_server(scratch, ["-f", "game.sav"], ["quit"], prefix))
        if problems:
            sys.exit("\n".join(problems))
        # Loading is not part of the turn.
        callgrind = ["valgrind", "-q", "--tool=callgrind", "--callgrind-out-file=counts", "--zero-before=srv_ready"]
        server = server_argv(scratch, free_port(), ["-e", "-f", "game.sav"], prefix)
        problems = problems_in(*run(callgrind + server, scratch, commands, prefix, 3600, FREECIV_NETWORK_CHECK="0"))
        if problems:
            sys.exit("\n".join(problems))
        annotate = ["callgrind_annotate", "--threshold=100", "--auto=no", "--show-percs=no", scratch / "counts"]
        report = subprocess.run(annotate, stdout=subprocess.PIPE, text=True, check=True).stdout

    def total(pattern):
        return sum(int(count.replace(",", "")) for count in re.findall(rf"(?m)^ *([\d,]+) +{pattern}", report))

    return total("PROGRAM TOTALS"), total(r"\S*connectivity/")


def main():
    path = Path(sys.argv[1])
    save = lzma.decompress(path.read_bytes()).decode() if path.suffix == ".xz" else path.read_text()
    with ThreadPoolExecutor() as pool:
        runs = pool.map(profile, [save] * 3, (STOCK_PREFIX, PREFIX, PREFIX), ("classic", "classic", "ours"))
        (stock, _), (patched, _), (with_rules, ours) = runs
    print(f"Stock rules: {patched:,} instructions against stock Freeciv's {stock:,}, or {patched / stock - 1:+.2%}.")
    print(f"Our rules on: {ours:,} of {with_rules:,} instructions are in our files, or {ours / with_rules:.2%}.")


if __name__ == "__main__":
    main()
