"""series.py WORK: apply the exported series patch by patch, and build and play after each. See doc/building.md."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from harness.game import Client
from harness.games import ai_game, cities_in, comparable
from harness.server import PREFIX, STOCK_PREFIX, TOP, Server

WORK = Path(sys.argv[1]).resolve()
SOURCE, BUILD = WORK / "series-source", WORK / "series-build"
INSTALLED = BUILD / "stage/series"
# In a shared library, the linker also finds a missing function that no hook calls yet.
FLAGS = [
    *("--prefix=/series", "--enable-shared", "--disable-static", "--enable-sys-lua", "--disable-nls"),
    *("--disable-client", "--enable-fcmp=no", "--disable-ruledit", "--enable-mapimg=no"),
    f"CC={'ccache ' if shutil.which('ccache') else ''}gcc",
    "CFLAGS=-O0 -Werror=implicit-function-declaration",
    f"LDFLAGS=-Wl,-rpath,{INSTALLED}/lib",
]
TURNS = 15


def play(scratch, ruleset, prefix):
    """The save of a short game. A stock client must be able to watch that game."""
    save = ai_game(scratch, "game", ruleset, TURNS, prefix=prefix)
    assert cities_in(save) >= 5
    server = Server(scratch, ["-f", "game.sav"], prefix)
    client = Client(server, "watcher")
    for command in ("set timeout 0", f"set endturn {TURNS + 1}", "take watcher AI0", "aitoggle AI0", "start"):
        server.command(command)
    client.do("sync")
    problems = client.close() + server.close()
    assert not problems, problems
    return comparable(save)


def main(scratch):
    stock_game = play(scratch, "civ2civ3", STOCK_PREFIX)
    for name in ("civ2civ3", "logistics"):
        shutil.copytree(PREFIX / "share/freeciv" / name, scratch / name)
    our_game = play(scratch, "logistics", PREFIX)
    for folder in (SOURCE, BUILD):
        shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(WORK / "pristine", SOURCE)

    for patch in sorted(WORK.glob("series/*.patch")):
        subprocess.run(["patch", "--quiet", "-p1", "--fuzz=0", "-d", SOURCE, "-i", patch], check=True)
        subprocess.run([TOP / "scripts/build-freeciv", SOURCE, BUILD, *FLAGS], check=True, stdout=subprocess.DEVNULL)
        assert play(scratch, "civ2civ3", INSTALLED) == stock_game
        played = "the stock game"
        if (SOURCE / "server/connectivity/ruleset/connector_load.c").exists():
            assert play(scratch, "logistics", INSTALLED) == our_game
            played += ", and logistics"
        print(f"{patch.name}: builds, and plays {played}", flush=True)


with tempfile.TemporaryDirectory() as folder:
    main(Path(folder))
