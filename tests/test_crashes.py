"""A game with the tex AI is forgiven Freeciv's own crash, and no other."""

import subprocess

import pytest
from harness.crashes import is_tex_crash_at_quit, stack_printer
from harness.server import run

PROGRAM = """#include <stdio.h>
#include <stdlib.h>
static void {function}(void) {{ {ending}; }}
int main(void) {{ puts("{said}"); fflush(stdout); {function}(); }}
"""
KNOWN, CRASH = "texai_city_destruction_recv", "*(volatile int *) 0 = 1"


@pytest.mark.parametrize(
    ("function", "ending", "said", "forgiven"),
    [
        (KNOWN, CRASH, "Game ended", True),
        (KNOWN, CRASH, "Turn 5", False),
        (KNOWN, "exit(1)", "Game ended", False),
        ("netmap_destroy", CRASH, "Game ended", False),
    ],
)
def test_only_the_known_crash_is_forgiven(scratch, function, ending, said, forgiven):
    program, source = scratch / "program", PROGRAM.format(function=function, ending=ending, said=said)
    subprocess.run(["cc", "-fPIE", "-pie", "-o", program, "-xc", "-"], input=source, text=True, check=True)
    status, output = run([program], scratch, **stack_printer(scratch, program))
    assert status != 0 and is_tex_crash_at_quit(status, output) == forgiven
