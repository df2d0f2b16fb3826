"""Tell the crash that unpatched Freeciv's tex AI has too from any other."""

import re
import signal
import subprocess
from pathlib import Path

FRAME = re.compile(r"(/\S+)\(\+(0x\w+)\) ?\[0x\w+\]$", re.M)


def stack_printer(scratch, program):
    """The environment in which a crash prints its stack. A sanitizer prints its own report, and must load first."""
    if re.search(rb"__[at]san_init", program.read_bytes()):
        return {}
    library = scratch / "print_stack.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_name("print_stack.c")], check=True)
    return {"LD_PRELOAD": str(library)}


def stack_in(output):
    """The function and the file of each printed frame."""
    calls = (["addr2line", "--functions", "--inlines", "-e", file, offset] for file, offset in FRAME.findall(output))
    return "".join(subprocess.run(call, capture_output=True, text=True, check=True).stdout for call in calls)


def is_tex_crash_at_quit(status, output):
    """Its thread removes a city while the server frees the players."""
    stack = stack_in(output.partition("Game ended")[2]) if status in (-signal.SIGSEGV, 128 + signal.SIGSEGV) else ""
    return "texai_city_destruction_recv" in stack.split() and "connectivity/" not in stack
