"""Tell the sanitizers' reports from the few that unpatched Freeciv gives too."""

import re

LEAK = re.compile(r"^(?:Direct|Indirect) leak of .*\n(?: +#.*\n)+", re.M)
FRAME = re.compile(r"#\d+ (?:0x\w+ in )?(\S+) (\S+)")
ALLOCATOR = re.compile(r"(__interceptor_)?(m|c|re)alloc|fc_real_(m|c|re)alloc")
# A record for each thread, and the sight of a removed player's units that have no home city
STOCK_LEAKS = {"is_req_active", "vision_new"}
STOCK_LINES = re.compile(
    # The governor's -FC_INFINITY
    r".*common/city\.c:\d+:\d+: runtime error: signed integer overflow: -9999.*"
    # Each leak is judged by itself.
    r"|.*ERROR: LeakSanitizer: detected memory leaks|SUMMARY: AddressSanitizer: \d+ byte\(s\) leaked in .*"
)


def leaks_in(output):
    def leaker(report):
        return next((name for name, _ in FRAME.findall(report) if not ALLOCATOR.fullmatch(name)), None)

    return [report for report in LEAK.findall(output) if leaker(report) not in STOCK_LEAKS]


def races_in(output):
    """Return ThreadSanitizer's reports: those in which one of the two accesses came through our files, and the rest."""
    ours, others = [], []
    for report in output.split("WARNING: ThreadSanitizer: ")[1:]:
        accesses = "".join(report.split("\n\n")[:2])
        (ours if "connectivity/" in accesses else others).append(report)
    return ours, others
