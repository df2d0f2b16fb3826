"""One generated game in a running server, with the player P0 connected."""

import re
import shutil
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

from freeciv_ruleset.play import NO_START_UNITS, QUIET_GAME
from freeciv_ruleset.server import free_port, server_argv
from harness.server import LAB_PREFIX, Dialogue, Server, derive_ruleset, problems_in
from wire import Connection

SETTINGS = [*QUIET_GAME, "borders ENABLED", "pingtime 1800", "pingtimeout 1800", "nettimeout 0", "maxplayers 500"]
# The usual set has only 50 nations.
# A tech gained or lost refreshes all cities in the game, which would drown all else in a turn.
SETTINGS += ["nationset all", "sciencebox 10000", "techlossforgiveness -1", "gold 50000", "maxconnectionsperhost 0"]
SCRIPTS = ("empires.lua", "war.lua")


@dataclass(frozen=True, eq=False)
class Rules:
    base: str
    # By the name of the ruleset's file
    additions: dict[str, str] = field(default_factory=dict)


class Session(Server):
    def __init__(self, game, rules):
        self.game, self.folder = game, tempfile.TemporaryDirectory()
        self.scratch, self.port = Path(self.folder.name), free_port()
        derive_ruleset(self.scratch, "played", rules.base, rules.additions)
        (self.scratch / "map.sav").write_text(game.scenario("played"))
        for script in SCRIPTS:
            shutil.copy(Path(__file__).with_name(script), self.scratch)
        argv = server_argv(self.scratch, self.port, ["-f", "map.sav"], LAB_PREFIX)
        Dialogue.__init__(self, ["env", "FREECIV_NETWORK_CHECK=0", *argv], self.scratch, LAB_PREFIX)
        assert self.lua("return game.rulesetdir()") == "played", problems_in(0, self.transcript)

        players = [f"{verb} P{number}" for number in range(game.players) for verb in ("create", "aitoggle")]
        self.command("\n".join([*(f"set {setting}" for setting in SETTINGS), *players, "start"]))
        self.command("\n".join(f"lua file {script}" for script in SCRIPTS))
        self.lua(game.founding())
        # What the row that is being timed should say beside its figure
        self.remarks = []
        self.joined = []
        [self.player] = self.connections(1)
        # Capitals are set when a turn begins.
        self.player.end_turn(self.number("game.current_turn()"))
        self.lua('P0, P1 = find.player("P0"), find.player("P1")')

    def connections(self, count):
        """Those of the first players. Each joins when it is first wanted."""
        for number in range(len(self.joined), count):
            self.joined.append(Connection(self.port, f"bench{number}"))
            self.command(f"take bench{number} P{number}")
            self.joined[-1].heartbeat()
        return self.joined[:count]

    def number(self, expression):
        return int(float(self.lua(f"return {expression}")))

    def status(self, file):
        return Path(f"/proc/{self.process.pid}/{file}").read_text()

    def seconds_so_far(self):
        """The kernel's count is exact only while the server sleeps."""
        while self.status("stat").rpartition(") ")[2][0] != "S":
            assert self.process.poll() is None, self.transcript[-3000:]
            time.sleep(0.0002)
        return int(self.status("schedstat").split()[0]) / 1e9

    def seconds_of(self, work, *arguments):
        """The server's CPU time during the call."""
        start = self.seconds_so_far()
        work(*arguments)
        return self.seconds_so_far() - start

    def bytes_of(self, work, *arguments):
        """The most that the server's resident memory rises during the call."""

        def peak():
            return 1024 * int(re.search(r"VmHWM:\s*(\d+)", self.status("status"))[1])

        self.lua("lab.release_memory()")
        Path(f"/proc/{self.process.pid}/clear_refs").write_text("5")
        start = peak()
        work(*arguments)
        return peak() - start

    def close(self):
        self.process.kill()
        self.process.wait()
        self.folder.cleanup()
        return problems_in(0, NO_START_UNITS.sub("", self.transcript))
