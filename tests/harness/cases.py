"""Read case files and play each case in a real server. doc/testing.md gives the format."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from . import scenario
from .server import ERROR, LAB_PREFIX, PREFIX, derive_ruleset, problems_in, run_server

HERE = Path(__file__).resolve().parent
CLASSES = {"Road Link": '"Road"', "Rail Link": '"Railroad"', "Waterway": '"River", "Lake", "Ocean"'}
QUIET_GAME = [
    "aifill 0", "minplayers 0", "gameseed 1", "mapseed 1", "huts 0", "animals 0", "barbarians DISABLED",
    "disasters 0", "startunits x", 'autosaves ""', 'victories ""', "compresstype PLAIN", "threaded_save disabled",
    "borders DISABLED", "citymindist 1", "ec_turns 30", "turnblock disabled", "dispersion 0",
]  # fmt: skip


@dataclass
class Case:
    name: str
    options: list = field(default_factory=list)
    parts: dict = field(default_factory=dict)

    def option(self, key):
        return [value for name, value in self.options if name == key]

    def lines(self, part):
        return self.parts.get(part, "").strip().splitlines()

    def probes(self):
        """The (connector, range) pairs that the case's Lua passes to req()."""
        lua = self.parts.get("test", "") + self.parts.get("reloaded", "")
        return sorted(set(re.findall(r'req\("([^"]+)", "(\w+)"', lua)))

    def write_ruleset(self, scratch, name="case"):
        rules = {file: text for file, text in self.parts.items() if file.endswith((".ruleset", ".lua"))}
        classes = ({} if self.option("base") else CLASSES) | dict(line.split(" = ") for line in self.option("class"))
        rules["units.ruleset"] = rules.get("units.ruleset", "") + "".join(
            f'\n[unitclass_case{i}]\nname = "{title}"\nmin_speed = 1\nhp_loss_pct = 0\n'
            f'flags = "TerrainSpeed"\nnative_tiles = {tiles}\n'
            for i, (title, tiles) in enumerate(classes.items())
        )
        rules["effects.ruleset"] = rules.get("effects.ruleset", "") + "".join(
            f'\n[effect_probe{i}]\ntype = "User_Effect_1"\nvalue = {1 << i}\n'
            f'reqs = {{ "type", "name", "range"\n"ConnectedVia", "{via}", "{reach}"\n}}\n'
            for i, (via, reach) in enumerate(self.probes())
        )
        derive_ruleset(scratch, name, "".join(self.option("base")) or "classic", rules)

    def prelude(self):
        bits = ", ".join(f'["{via}/{reach}"] = {1 << i}' for i, (via, reach) in enumerate(self.probes()))
        return f"PROBES = {{{bits}}}\n" + (HERE / "checks.lua").read_text()


def parse_case(block):
    head, *pieces = re.split(r"^--- (\S+)\n", block, flags=re.M)
    name, *lines = head.strip().splitlines() or [""]
    options = [(key, value) for key, _, value in (line.partition(": ") for line in lines)]
    return Case(name, options, dict(zip(pieces[::2], pieces[1::2], strict=True)))


def read_cases(text):
    return [parse_case(block) for block in re.split(r"^case: ", text, flags=re.M)[1:]]


def load_ruleset(name, scratch):
    """Return whether it loaded (the server falls back to another if not), the exit status and the output."""
    commands = [f"rulesetdir {name}", 'lua cmd log.normal("@ in use: %s", game.rulesetdir())', "quit"]
    status, output = run_server(scratch, [], commands)
    return f"@ in use: {name}" in output, status, output


def lacking(case, part, text):
    """The lines of a part that `text` lacks, and those after a "not: " that it has."""
    return [
        f"{part}: {line!r} does not hold of {text[-1500:]!r}"
        for line in case.lines(part)
        if (line.removeprefix("not: ").lower() in text.lower()) == line.startswith("not: ")
    ]


def check_loading(case, scratch):
    loaded, status, output = load_ruleset("case", scratch)
    if "refused" not in case.parts:
        return problems_in(status, output) + lacking(
            case, "warned", "\n".join(re.findall(r"^(?:> )*2: .*", output, re.M))
        )
    if loaded or status:
        return [f"the ruleset was not refused cleanly (exit {status})"]
    return lacking(case, "refused", "\n".join(ERROR.findall(output)))


def build_game(case, scratch):
    """Write test.sav."""
    rows = scenario.padded(case.parts["map"])
    (scratch / "map.sav").write_text(
        scenario.map_file(rows, "".join(case.option("topology")), "".join(case.option("wrap")))
    )
    (scratch / "found.lua").write_text(scenario.founding_script(rows))
    commands = [
        *(f"set {setting}" for setting in QUIET_GAME + case.option("set")),
        *(f"{verb} {player}" for player in scenario.PLAYERS for verb in ("create", "aitoggle")),
        *case.option("command"),
        *("start", f"lua file {scratch}/found.lua", "save test", "quit"),
    ]
    problems = problems_in(*run_server(scratch, ["-f", "map.sav"], commands))
    if not problems:
        save = (scratch / "test.sav").read_text()
        for relation in case.option("relation"):
            save = scenario.with_relation(save, *relation.split())
        # Loading the generator "SCENARIO" from a started game logs a harmless error.
        (scratch / "test.sav").unlink()
        (scratch / "test.sav").write_text(
            save.replace('"generator","SCENARIO","SCENARIO"', '"generator","RANDOM","RANDOM"')
        )
    return problems


def play_part(case, part, scratch):
    script = f'PLAY = true\n{case.prelude()}\nfunction main()\n{case.parts[part]}\nserver.save("reloaded")\nend\n'
    (scratch / "case.lua").write_text(script)
    turns = int("".join(case.option("turns")) or 4) * (1 if part == "test" else 2)
    commands = [*(f"aitoggle {name}" for name in case.option("ai") if part == "test"), f"lua file {scratch}/case.lua"]
    commands += [f"set endturn {turns}", "set timeout -1", "start"]
    status, output = run_server(
        scratch, ["-e", "-f", f"{part}.sav"], commands, LAB_PREFIX if "lab." in case.parts[part] else PREFIX
    )
    finished = re.search(r"@ DONE [1-9]\d* 0", output)
    return problems_in(status, output) or ([] if finished else [f"the test did not finish: {output[-600:]!r}"])


def play(case, scratch):
    """Return what went wrong; nothing if the case holds."""
    case.write_ruleset(scratch)
    if "map" not in case.parts:
        return check_loading(case, scratch)
    problems = build_game(case, scratch)
    for part in ("test", "reloaded"):
        if part in case.parts and not problems:
            problems = play_part(case, part, scratch)
    if "told" in case.parts and not problems:
        events = (scratch / "reloaded.sav").read_text().partition("[event_cache]")[2].partition("\n[")[0]
        problems = lacking(case, "told", events)
    return problems
