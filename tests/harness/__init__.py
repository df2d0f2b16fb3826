"""The tests run the built programs, and import the built copy of the package freeciv_ruleset."""

import os
import sys
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ.get("TEST_PROGRAMS", TOP / "_freeciv"))

sys.dont_write_bytecode = True
sys.path.insert(0, str(PROGRAMS / "product/share/freeciv/python"))
