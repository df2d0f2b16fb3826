"""late_turn.py SAVE: count the instructions of one turn of a classic game: stock, patched, and with our rules on."""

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
from server_rows import ROAD_LINK, read_save  # noqa: E402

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
    """Return the instructions of the turn by source file and function, and the same with all that each calls."""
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
        return counts_in(scratch / "counts", "no"), counts_in(scratch / "counts", "yes")


def counts_in(path, inclusive):
    annotate = [
        "callgrind_annotate",
        "--threshold=100",
        "--auto=no",
        "--show-percs=no",
        f"--inclusive={inclusive}",
        path,
    ]
    # Run from above the sources, it would list each function under two names.
    report = subprocess.run(annotate, cwd=path.parent, stdout=subprocess.PIPE, text=True, check=True).stdout
    return [(place, int(count.replace(",", ""))) for count, place in re.findall(r"(?m)^ *([\d,]+) +(\S+)", report)]


def total(counts, pattern):
    return sum(count for place, count in counts if re.search(pattern, place))


def main():
    save = read_save(Path(sys.argv[1]))
    with ThreadPoolExecutor() as pool:
        runs = pool.map(profile, [save] * 3, (STOCK_PREFIX, PREFIX, PREFIX), ("classic", "classic", "ours"))
        (stock, _), (patched, _), (own, inclusive) = runs
    before, after, whole = (total(counts, "^PROGRAM$") for counts in (stock, patched, own))
    print(f"Stock rules: {after:,} instructions against stock Freeciv's {before:,}, or {after / before - 1:+.2%}.")
    print(f"Our rules on: {whole:,} instructions, of which")
    for title, count in (
        ("in our files, but for the nativity test", total(own, "connectivity/(?!rules/native_)")),
        ("in our part of the nativity test", total(own, "connectivity/rules/native_")),
        ("in our requirements, with all that they call", total(inclusive, r"connector_req\.c:connector_req_active$")),
        ("in settling changes, with all that it calls", total(inclusive, r"settle\.c:settle_changes$")),
        ("in the advisor, with all that it calls", total(inclusive, r"link_advisor\.c:for_each_lack$")),
    ):
        print(f"  {count / whole:.2%} {title}")


if __name__ == "__main__":
    main()
