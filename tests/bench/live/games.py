"""Generated games of humans, who have never met unless the game is at war.

Each player has an island of 15 cities, most of them joined by road, and an islet of 5. A wall of land parts the
ocean, but for a strait of one tile. Harbours join the islet to the island, for two players of three.

At war, each player also has two colonies in the parts of other players, one of them beyond the strait.
"""

import math
import random
import re
from dataclasses import dataclass

from freeciv_ruleset.scenario import HEADER, quoted

TERRAINS = {"~": "Ocean", "g": "Grassland", "p": "Plains", "f": "Forest", "h": "Hills"}
EXTRAS = {"Road": 1, "Railroad": 2, "Iron": 4, "Wine": 8}
# Within a player's part of the map
COLUMNS, ROWS, ISLET_ROW = (4, 8, 12, 16, 20), (4, 8, 12), 17
COLONY_COLUMNS, COLONY_ROW = (8, 16), 23
LEAST_SIDE = 25


@dataclass(frozen=True)
class Game:
    name: str
    width: int
    height: int
    players: int
    # The rows of a continent in the north, which the first islands touch
    mainland: int = 0
    at_war: bool = False

    def __str__(self):
        cities = (20 + len(COLONY_COLUMNS) * self.at_war) * self.players
        return f"{self.name} ({self.players} players, {cities:,} cities, {self.width * self.height:,} tiles)"

    def tile(self, x, y):
        return y * self.width + x

    @property
    def grid(self):
        """The number of the players' parts across, which is even, and their width and height."""
        height = self.height - self.mainland
        across = 2 * math.ceil(math.sqrt(self.players * self.width / height) / 2)
        sides = self.width // across, height // math.ceil(self.players / across)
        assert min(sides) >= LEAST_SIDE
        return across, *sides

    def corner(self, player):
        across, width, height = self.grid
        return player % across * width, self.mainland + player // across * height

    @property
    def strait(self):
        return self.tile(self.width // 2, self.mainland + LEAST_SIDE - 2)

    def colonies(self, player):
        """Their places. Each is in the middle of the north shore of a small island."""
        across = self.grid[0]
        corners = (self.corner((player + shift) % self.players) for shift in (across, across // 2))
        return [(left + x, top + COLONY_ROW) for x, (left, top) in zip(COLONY_COLUMNS, corners, strict=True)]

    def scenario(self, ruleset):
        dice = random.Random(1)
        ground = [bytearray(b"g" * self.width if y < self.mainland else b"~" * self.width) for y in range(self.height)]
        extras = [bytearray(b"0" * self.width) for _ in range(self.height)]
        for y, row in enumerate(ground):
            if self.tile(self.width // 2, y) != self.strait:
                row[self.width // 2] = ord("g")
        for player in range(self.players):
            left, top = self.corner(player)
            for (x, y), (terrain, bits) in empire(dice, 0 if top == self.mainland > 0 else 3).items():
                ground[top + y][left + x], extras[top + y][left + x] = ord(terrain), ord(f"{bits:x}")
            for x, y in self.colonies(player) if self.at_war else ():
                ground[y][x - 1 : x + 2] = ground[y + 1][x - 1 : x + 2] = b"ggg"

        starts = (self.corner(player) for player in range(self.players))
        header = HEADER.format(
            ruleset=ruleset,
            extras_size=len(EXTRAS),
            extras=",".join(map(quoted, EXTRAS)),
            terrains="\n".join(f"{quoted(name)},{quoted(mark)}" for mark, name in TERRAINS.items()),
            topology="",
            wrap="",
            width=self.width,
            height=self.height,
            starts="\n".join(f'{left + COLUMNS[0]},{top + ROWS[0]},FALSE,""' for left, top in starts),
        )
        return re.sub(r"startpos_count=\d+", f"startpos_count={self.players}", header) + "".join(
            f't{y:04}="{ground[y].decode()}"\ne00_{y:04}="{extras[y].decode()}"\n' for y in range(self.height)
        )

    def founding(self):
        """Lua for empires.lua and war.lua to go on."""
        corners = ", ".join("{{{}, {}}}".format(*self.corner(player)) for player in range(self.players))
        rows = (*ROWS, ISLET_ROW)
        empires = f"found_empires({{{corners}}}, {{{str(COLUMNS)[1:-1]}}}, {{{str(rows)[1:-1]}}})"
        if not self.at_war:
            return empires
        colonies = [[self.tile(*place) for place in self.colonies(player)] for player in range(self.players)]
        table = str(colonies).replace("[", "{").replace("]", "}")
        return f"lab.no_time_limit() declare_war() {empires} arm({table}, {self.strait})"


def empire(dice, north_shore):
    """The terrain and the extras of one player's land, by its place in their part of the map."""
    rows = [*range(north_shore, ROWS[-1] + 1), *range(ISLET_ROW, ISLET_ROW + 3)]
    terrain = {(x, y): dice.choice("ggppfh") for y in rows for x in range(COLUMNS[0] - 1, COLUMNS[-1] + 2)}
    resources = (EXTRAS["Iron"], EXTRAS["Wine"], *[0] * 8)
    extras = {place: dice.choice(resources) if kind == "h" else 0 for place, kind in terrain.items()}
    for y in (*ROWS, ISLET_ROW):
        for x in COLUMNS:
            east, south = [(x + i, y) for i in range(5)], [(x, y + i) for i in range(5)]
            for road in (east, south):
                if road[-1] in terrain and (road[0] == (COLUMNS[0], ROWS[0]) or dice.random() < 0.7):
                    laid = EXTRAS["Road"] | EXTRAS["Railroad"] * (dice.random() < 0.3)
                    extras |= {place: extras[place] | laid for place in road}
    return {place: (terrain[place], extras[place]) for place in terrain}


MEDIUM = Game("medium", 200, 100, 30)
LARGE = Game("large", 400, 250, 70)
# Freeciv itself takes about 100 bytes a tile for each player, so these have few.
TENFOLD = Game("tenfold", 1250, 800, 8)
TINY = Game("tiny", 100, 80, 2, mainland=40)
HUGE = Game("huge", 2000, 1024, 2, mainland=512)
WAR = Game("war-70", 400, 250, 70, at_war=True)
# The same empires on two maps, to show how a cost grows with the sea between them
SMALL_WAR = Game("war-20", 400, 250, 20, at_war=True)
TENFOLD_WAR = Game("war-tenfold", 1250, 800, 20, at_war=True)
