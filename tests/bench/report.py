"""report.py [--save FILE] [PART...]: print the table of "make bench", or some parts of it."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
import engine_rows  # noqa: E402
import server_rows  # noqa: E402
from harness.server import PREFIX  # noqa: E402

ENGINE_PARTS = {
    part.__name__: part for part in (engine_rows.turn, engine_rows.maps, engine_rows.limits, engine_rows.memory)
}
PARTS = [*server_rows.PARTS, *ENGINE_PARTS]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--save", type=Path, help="a game of the classic ruleset to time as well")
    parser.add_argument("parts", nargs="*")
    options = parser.parse_args()
    parts = options.parts or PARTS
    if unknown := [part for part in parts if part not in PARTS]:
        sys.exit(f"There is no part {unknown[0]}. The parts are: {', '.join(PARTS)}")

    print("| Measure | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|", flush=True)
    if in_server := [part for part in parts if part in server_rows.PARTS]:
        server_rows.print_rows(next(PREFIX.glob("share/freeciv/scenarios/europe_1900_WWI.sav*")), in_server)
        if options.save:
            server_rows.print_rows(options.save, in_server, "late game: ")
    for part in parts:
        if part in ENGINE_PARTS:
            ENGINE_PARTS[part]()


main()
