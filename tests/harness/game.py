"""A drawn game in a live server, joined by stock clients."""

import json
import re
import textwrap
import time

from .cases import build_game, parse_case
from .server import LAB_PREFIX, PATIENCE, STOCK_PREFIX, Dialogue, Server


class Client(Dialogue):
    """tests/client/headless.c lists the commands."""

    def __init__(self, server, name):
        argv = [STOCK_PREFIX / "bin/headless-client", "-s", "127.0.0.1", "-p", server.port, "-n", name, "-P", "none"]
        super().__init__([*argv, "--Announce", "none"], server.scratch, STOCK_PREFIX)
        self.heard = []
        self.do("sync")

    def do(self, *words):
        """Run a command, once all that the server has sent so far is in. Return its result."""
        answer = self.ask("\t".join(map(str, words)), "^@end")
        self.heard += re.findall(r"^@message (?!\(server prompt\))(.*)", answer, re.M)
        result = re.search(r"^@result (.*)", answer, re.M | re.S)
        return result and result[1].partition("\n@")[0].strip()

    def city(self, name):
        return json.loads(self.do("city", name))

    def labels(self):
        """Those on the client's map, by place."""
        rows = (line.split("\t") for line in self.do("labels").splitlines())
        return {(int(x), int(y)): label for x, y, label in rows}

    def messages(self):
        """Those that came since the last call."""
        self.do("sync")
        heard, self.heard = self.heard, []
        return heard

    def say(self, text):
        self.messages()
        self.do("chat", text)
        return "\n".join(self.messages())


class Game:
    def __init__(self, scratch, text, start=True):
        case = parse_case("game\n" + textwrap.dedent(text).lstrip("\n"))
        case.write_ruleset(scratch)
        problems = build_game(case, scratch)
        assert not problems, problems
        self.scratch, self.clients = scratch, []
        self.server = Server(scratch, ["-f", "test.sav"], LAB_PREFIX)
        self.lua(case.prelude())
        if start:
            self.command("start")

    def lua(self, code):
        return self.server.lua(code)

    def command(self, line):
        return self.server.command(line)

    def join(self, player, how="take", user=None):
        user = user or f"user{len(self.clients)}"
        client = Client(self.server, user)
        self.command(f"{how} {user} {player}")
        self.clients.append(client)
        client.messages()
        return client

    def leave(self, client):
        assert client.close() == []
        self.clients[self.clients.index(client)] = None

    def reload(self, start=True):
        """Go on from a savegame in a new server, with no client."""
        self.command("save reloaded.sav")
        assert self.close() == []
        self.clients = []
        self.server = Server(self.scratch, ["-f", "reloaded.sav"], LAB_PREFIX)
        if start:
            self.command("start")

    def next_turn(self):
        turn = self.lua("return game.current_turn()")
        for client in filter(None, self.clients):
            client.do("endturn")
        deadline = time.monotonic() + PATIENCE
        while self.lua("return game.current_turn()") == turn:
            assert time.monotonic() < deadline

    def close(self):
        return [problem for program in [*filter(None, self.clients), self.server] for problem in program.close()]
