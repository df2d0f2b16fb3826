# SPDX-License-Identifier: GPL-2.0-or-later
"""Run the server headless, on loopback, in a scratch folder."""

import os
import re
import socket
import subprocess
from dataclasses import dataclass
from pathlib import Path

NOBODY = 65534
# The server refuses to run as root.
UNPRIVILEGED = ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"] if os.geteuid() == 0 else []
# A line of the log starts with its level. A script's error may have none.
REPORT = re.compile(
    r"^(?:> )*(?:(?P<level>[012]): (?:in \S+ \[\S+\]: )?|(?:3: )?(?=lua error|@ FAIL))"
    r"(?P<text>.*(?:\n(?![0-9]: |>|@|Ruleset |-----|lua error).+)*)",
    re.MULTILINE,
)
# Where in its own source Freeciv noticed a mistake in a file
SOURCE_PLACE = re.compile(r"In \w+\(\) \[\S+\]: secfile '[^\n]*?' in section 'NULL': ")


def reports_in(output: str) -> list[tuple[str, str]]:
    """Each "error" and "warning", with its text."""
    return [
        ("warning" if report["level"] == "2" else "error", SOURCE_PLACE.sub("", report["text"]))
        for report in REPORT.finditer(output)
    ]


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def server_argv(scratch: Path, port: int, args: list[str], prefix: Path) -> list[str]:
    loopback = ["--bind", "127.0.0.1", "--Announce", "none", "-p", str(port)]
    return [str(prefix / "bin/freeciv-server"), *loopback, "-s", str(scratch), *args]


def server_environment(scratch: Path, data_path: list[Path]) -> dict[str, str]:
    """The audit is on, and messages are in English, as they are read."""
    return {
        **os.environ,
        "HOME": str(scratch),
        "LC_ALL": "C.UTF-8",
        "LANGUAGE": "",
        "FREECIV_NETWORK_CHECK": "1",
        "FREECIV_DATA_PATH": os.pathsep.join(map(str, [scratch, *data_path])),
    }


@dataclass
class Console:
    prefix: Path
    scratch: Path
    data_path: list[Path]
    seconds: int = 300

    def run(self, args: list[str], commands: list[str]) -> tuple[int, str]:
        """Type the commands, and wait for the server to end. Return its exit status and output."""
        try:
            done = subprocess.run(
                UNPRIVILEGED + server_argv(self.scratch, free_port(), args, self.prefix),
                input="\n".join(commands) + "\n",
                cwd=self.scratch,
                env=server_environment(self.scratch, self.data_path),
                encoding="utf-8",
                errors="replace",
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                timeout=self.seconds,
                check=False,
            )
        except subprocess.TimeoutExpired:
            return 1, f"It was stopped after {self.seconds} seconds."
        return done.returncode, done.stdout

    def problems_in(self, status: int, output: str) -> list[str]:
        errors = [text for kind, text in reports_in(output) if kind == "error"]
        return errors + ([f"the server exited with {status}: {output[-1500:]}"] if status else [])
