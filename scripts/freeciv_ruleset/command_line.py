# SPDX-License-Identifier: GPL-2.0-or-later
"""The arguments of freeciv-ruleset."""

import argparse
import io
import os
import sys
from pathlib import Path

from . import __doc__ as summary
from .check_command import check
from .files import Mistake
from .library import Library
from .new_command import new
from .pack_command import pack
from .test_command import test

RULESET_HELP = "its folder, or a name that the server would find"


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text} is not a number above 0")
    return int(text)


def parse_arguments(prefix: Path) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=summary)
    version = (prefix / "share/freeciv/connectedvia-version.txt").read_text().strip()
    parser.add_argument("--version", action="version", version=f"freeciv-ruleset (freeciv-connectedvia) {version}")
    parser.add_argument("--data", type=Path, help="a folder in which to find rulesets by name, before the stock ones")
    commands = parser.add_subparsers(required=True, dest="command", metavar="new|check|test|pack")

    maker = commands.add_parser("new", help="write the files of a ruleset that includes another")
    maker.add_argument("folder", type=Path)
    maker.add_argument("--base", default="civ2civ3", help=f"the ruleset to build on: {RULESET_HELP} (civ2civ3)")
    maker.add_argument("--with", dest="lender", metavar="RULESET", help="take the rules that it adds to its own base")
    maker.add_argument("--additions", type=Path, help="a folder of files to append; their keys replace the base's")
    maker.add_argument("--force", action="store_true", help="replace the files that an earlier run wrote")
    maker.add_argument("--bare", action="store_true", help="write no name and no [connectors], and do not check")

    checker = commands.add_parser("check", help="load a ruleset in the server; exit 1 if that fails")
    checker.add_argument("ruleset", help=RULESET_HELP)
    checker.add_argument("--strict", action="store_true", help="exit 1 on warnings too")

    tester = commands.add_parser("test", help="play drawn cases on a ruleset; exit 1 if one fails")
    tester.add_argument("ruleset", help=RULESET_HELP)
    tester.add_argument("files", type=Path, nargs="+", metavar="file", help="a file of cases")
    tester.add_argument("-k", dest="words", default="", help="play only the cases whose sentence has these words")
    tester.add_argument("-j", dest="jobs", type=positive, help="how many to play at once (one a core)")
    tester.add_argument("--keep", type=Path, metavar="DIR", help="keep each case's savegame in this folder")

    packer = commands.add_parser("pack", help="write a tarball, and the files for Freeciv's modpack installer")
    packer.add_argument("ruleset", help=RULESET_HELP)
    packer.add_argument("--output", type=Path, metavar="DIR", required=True, help="the folder to write them into")
    packer.add_argument(
        "--release", default="1.0", metavar="VERSION", help="the version that the installer shows (1.0)"
    )
    return parser.parse_args()


def main(prefix: Path) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    args = parse_arguments(prefix)
    try:
        library = Library.of_user(prefix, args.data)
        if args.command == "new":
            new(library, args.folder, args.base, args.lender, args.additions, args.force, args.bare)
        elif args.command == "check":
            check(library, args.ruleset, args.strict)
        elif args.command == "pack":
            pack(library, args.ruleset, args.output, args.release)
        else:
            test(library, args.ruleset, args.files, args.words, args.jobs or os.cpu_count() or 1, args.keep)
    except Mistake as mistake:
        sys.exit(str(mistake))
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    except KeyboardInterrupt:
        sys.exit("Interrupted.")
