"""Run the built programs headless, on loopback, in a scratch folder."""

import atexit
import os
import queue
import re
import subprocess
import threading

from freeciv_ruleset.server import UNPRIVILEGED, free_port, server_argv, server_environment

from . import PROGRAMS
from . import TOP as TOP
from .sanitizers import STOCK_LINES, leaks_in

PREFIX = PROGRAMS / os.environ.get("TEST_PRODUCT", "product")
STOCK_PREFIX = PROGRAMS / "stock-product"
LAB_PREFIX = PROGRAMS / "lab"
ERROR = re.compile(r"^(?:(?:> )*[01]: .*|.*lua error.*|.*@ FAIL.*|.*runtime error: .*|.*Sanitizer.*)(?:\n\t.*)*", re.M)
PATIENCE = int(os.environ.get("TEST_PATIENCE", "120"))


def environment(scratch, prefix, **more):
    scratch.chmod(0o777)
    return {**server_environment(scratch, [prefix / "share/freeciv"]), "LSAN_OPTIONS": "exitcode=0", **more}


def run(argv, scratch, text="", prefix=PREFIX, seconds=PATIENCE, **env):
    """Return the exit status and the output."""
    done = subprocess.run(
        ["timeout", "-k", "5", str(seconds), *UNPRIVILEGED, *map(str, argv)],
        input=text,
        cwd=scratch,
        env=environment(scratch, prefix, **env),
        text=True,
        errors="replace",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    return done.returncode, done.stdout


def run_server(scratch, args, commands, prefix=PREFIX, **options):
    """Type `commands` at the server's console, and wait for it to end."""
    return run(server_argv(scratch, free_port(), args, prefix), scratch, "\n".join(commands) + "\n", prefix, **options)


def problems_in(status, output):
    exit_status = [f"the server exited with {status}: {output[-1500:]}"] if status else []
    return ERROR.findall(STOCK_LINES.sub("", output)) + leaks_in(output) + exit_status


def derive_ruleset(scratch, name, base, additions):
    """Write a ruleset on top of `base`, with the built-in defaults. `additions` is keyed by file name."""
    folder = scratch / f"{name}-additions"
    folder.mkdir()
    for file, text in additions.items():
        (folder / file).write_text(text)
    command = [PROGRAMS / "product/bin/freeciv-ruleset", "new", scratch / name, "--base", base, "--additions", folder]
    subprocess.run([*command, "--bare"], env=environment(scratch, PREFIX), check=True, stdout=subprocess.DEVNULL)


def derive_wargame(scratch):
    """Write the ruleset "wargame", which uses every key."""
    additions = {path.name: path.read_text() for path in TOP.glob("tests/wargame/*.ruleset")}
    derive_ruleset(scratch, "wargame", "civ2civ3", additions)


class Dialogue:
    """A program that is talked to line by line."""

    def __init__(self, argv, scratch, prefix):
        self.process = subprocess.Popen(
            [*UNPRIVILEGED, *map(str, argv)],
            cwd=scratch,
            env=environment(scratch, prefix),
            text=True,
            errors="replace",
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        atexit.register(self.process.kill)
        self.lines = queue.Queue()
        self.transcript = ""
        self.listener = threading.Thread(target=self.listen, daemon=True)
        self.listener.start()

    def listen(self):
        for line in self.process.stdout:
            self.transcript += line
            self.lines.put(line)
        self.lines.put(None)

    def ask(self, text, end):
        """Send `text`, and return what comes before the line that matches `end`."""
        self.process.stdin.write(text + "\n")
        self.process.stdin.flush()
        answer = ""
        while True:
            line = self.lines.get(timeout=PATIENCE)
            assert line is not None, f"the program ended:\n{self.transcript[-3000:]}"
            if re.search(end, line):
                return answer
            answer += line

    def close(self):
        """End the program, and return what went wrong in it."""
        try:
            if self.process.poll() is None:
                self.process.stdin.write("quit\n")
                self.process.stdin.flush()
            self.process.wait(30)
        finally:
            self.process.kill()
        self.listener.join(PATIENCE)
        return problems_in(self.process.returncode, self.transcript)


class Server(Dialogue):
    def __init__(self, scratch, args, prefix=PREFIX):
        self.scratch, self.port = scratch, free_port()
        super().__init__(server_argv(scratch, self.port, args, prefix), scratch, prefix)
        self.command("")

    def command(self, text):
        answer = self.ask(f'{text}\nlua cmd log.normal("@" .. "end")', "@end")
        return re.sub(r"(?m)^(> )*(lua cmd .*|\(server prompt\).*)\n", "", answer)

    def lua(self, code):
        """Run Lua. Return what it returns, as text."""
        (self.scratch / "typed.lua").write_text(f'log.normal("@ value %s", tostring(((function() {code}\nend)())))')
        answer = self.command(f"lua file {self.scratch}/typed.lua")
        value = re.search(r"@ value (.*)", answer)
        assert value, answer
        return value[1]
