#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-2.0-or-later
"""check_includes.py [TOP]: fail on an include against the order of our folders, and on a circle of modules."""

import graphlib
import re
import sys
from pathlib import Path

ROOTS = ("common/connectivity", "server/connectivity")
# A folder may include only itself and those before it.
FOLDERS = (
    *(f"{ROOTS[0]}/{name}" for name in ("engine", "rules", "network", "live")),
    *(f"{ROOTS[1]}/{name}" for name in ("text", "search", "play", "client", "advisor", "ruleset", "command")),
    ROOTS[1],
)
INCLUDE = re.compile(r'^\s*#\s*include\s*"([^"]+)"', re.MULTILINE)

Includes = dict[Path, list[Path]]


def read_includes(top: Path) -> Includes:
    """For each of our files, those of ours that it includes. All paths are from `top`."""
    files = sorted(path for root in ROOTS for path in (top / root).rglob("*.[ch]"))
    known = set(files)

    def find(name: str, includer: Path) -> list[Path]:
        candidates = ((folder / name).resolve() for folder in (includer.parent, top / "common", top / "server"))
        return [path.relative_to(top) for path in candidates if path in known][:1]

    return {
        path.relative_to(top): [
            found for name in INCLUDE.findall(path.read_text("utf-8")) for found in find(name, path)
        ]
        for path in files
    }


def module_of(path: Path) -> str:
    """A .c and its .h are one module."""
    return path.with_suffix("").as_posix()


def faults_of_order(includes: Includes) -> list[str]:
    rank = {Path(folder): number for number, folder in enumerate(FOLDERS)}
    strays = [f"{path} is in a folder that has no place in the order." for path in includes if path.parent not in rank]
    return strays or [
        f"{path} includes {other}, whose folder comes later in the order."
        for path, others in includes.items()
        for other in others
        if rank[other.parent] > rank[path.parent]
    ]


def circles(includes: Includes) -> list[str]:
    graph: dict[str, list[str]] = {}
    for path, others in includes.items():
        needed = graph.setdefault(module_of(path), [])
        needed += [
            module for module in dict.fromkeys(map(module_of, others)) if module not in (module_of(path), *needed)
        ]
    found = []
    while True:
        try:
            graphlib.TopologicalSorter(graph).prepare()
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            found.append(f"These modules include each other: {' -> '.join(circle)}")
            graph[circle[0]].remove(circle[1])
        else:
            return found


def main() -> None:
    includes = read_includes(Path(sys.argv[1] if len(sys.argv) > 1 else ".").resolve())
    faults = faults_of_order(includes) + circles(includes) if includes else [f"There is no C file under {ROOTS[0]}."]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
