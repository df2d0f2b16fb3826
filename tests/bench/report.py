"""report.py [--save FILE] [PART...]: print the table of "make bench", or some parts of it."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from harness.server import PREFIX  # noqa: E402
from server_rows import PARTS, print_rows  # noqa: E402


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--save", type=Path, help="a game of the classic ruleset to time as well")
    parser.add_argument("parts", nargs="*")
    options = parser.parse_args()
    parts = options.parts or PARTS
    if unknown := [part for part in parts if part not in PARTS]:
        sys.exit(f"There is no part {unknown[0]}. The parts are: {', '.join(PARTS)}")

    print("| Measure | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|", flush=True)
    print_rows(next(PREFIX.glob("share/freeciv/scenarios/europe_1900_WWI.sav*")), parts)
    if options.save:
        print_rows(options.save, parts, "late game: ")


main()
