# SPDX-License-Identifier: GPL-2.0-or-later
"""demo.py PREFIX: play story.lua and siege.lua in the server installed under PREFIX, and show what happens."""

import csv
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

# The server refuses to run as root.
AS_NOBODY = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] if os.geteuid() == 0 else []
SETTINGS = """aifill 0; minplayers 0; gameseed 1; mapseed 1; mapsize XYSIZE; xsize 34; ysize 24; topology ""; wrap "";
    generator RANDOM; huts 0; animals 0; specials 0; barbarians DISABLED; disasters 0; startunits x; autosaves "";
    victories ""; compresstype PLAIN; threaded_save disabled; contactturns 0"""


def run_server(prefix: Path, scratch: Path, args: list[str], commands: list[str]) -> str:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = str(probe.getsockname()[1])
    server = [str(prefix / "bin/freeciv-server"), "--bind", "127.0.0.1", "--Announce", "none", "-p", port, "-s", "."]
    done = subprocess.run(
        AS_NOBODY + server + args,
        input="\n".join(commands) + "\n",
        cwd=scratch,
        env={
            "HOME": str(scratch),
            "LC_ALL": "C.UTF-8",
            "PATH": os.defpath,
            "FREECIV_DATA_PATH": f"{prefix}/share/freeciv",
        },
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=120,
        check=False,
    )
    if done.returncode or "lua error" in done.stdout:
        sys.exit(f"{done.stdout}\nThe server failed.")
    return done.stdout


def shields_by_city(save: Path) -> dict[str, int]:
    """What each of the first player's cities produced in the turn before the save."""
    table = save.read_text().partition("\nc={")[2].partition("\n}")[0]
    return {row["name"]: int(row["last_turns_shield_surplus"]) for row in csv.DictReader(table.splitlines())}


def show_map(report: str) -> None:
    print(f"\n== {report.splitlines()[0]}\n")
    for row in re.findall(r"@map (.*)", report):
        print(f"   {row}")


def show_answer(question: str, answer: str) -> None:
    print(f"\n   > /{question}\n{textwrap.fill(answer, 76, initial_indent='   ', subsequent_indent='   ')}")


def show_scene(prefix: Path, scratch: Path, report: str, before: dict[str, int]) -> dict[str, int]:
    """Print one scene, and return its shields."""
    saved = re.search(r"Game saved as (\S+)", report)
    assert saved, report
    shields = shields_by_city(scratch / saved[1])
    show_map(report)

    print("\n   City       Road to Capital   Trade route   Shields")
    cut_off = []
    for name, connected, bonus in re.findall(r"@city (\S+) (\S+) (\d+)", report):
        change = shields[name] - before.get(name, shields[name])
        route = f"+{bonus}%" if int(bonus) else ""
        line = f"   {name:<10} {'yes' if connected == 'true' else 'NO':<17} {route:<13} {shields[name]:>4}"
        print(line + (f"  ({change:+})" if change else ""))
        if connected != "true" and (change or not before):
            cut_off.append(name)

    questions = [f"network why {name} Road to Capital" for name in cut_off[-1:]]
    output = run_server(
        prefix, scratch, ["-f", saved[1]], [*questions, "network map Caesar Road to Capital network", "quit"]
    )
    for question, answer in re.findall(r"> (network why.*)\n([^>]*)", output):
        show_answer(question, answer)
    return shields


def readable_prefix(prefix: Path) -> Path:
    """The install, or under root a copy of it if "nobody" cannot get to it."""
    if subprocess.run([*AS_NOBODY, "test", "-x", prefix / "bin/freeciv-server"], check=False).returncode == 0:
        return prefix
    copy = Path(tempfile.mkdtemp(prefix="freeciv-connectedvia-"))
    shutil.copytree(prefix, copy, dirs_exist_ok=True)
    copy.chmod(0o755)
    print(f"The server does not run as root, and no other user can read {prefix}.\nUsing a copy in {copy}.")
    return copy


def play(prefix: Path, scratch: Path, ruleset: str, story: str, turns: int) -> list[str]:
    """Return the report of each scene."""
    scripts = ("stage.lua", story)
    for name in scripts:
        (scratch / name).write_text((Path(__file__).parent / name).read_text())
    commands = [f"set {setting.strip()}" for setting in [*SETTINGS.split(";"), f"endturn {turns}"]]
    for leader, nation in (("Caesar", "Roman"), ("Shaka", "Zulu")):
        commands += [f"create {leader}", f"playernation {leader} {nation} 1 {leader}", f"aitoggle {leader}"]
    commands += [*(f"lua file {name}" for name in scripts), "set timeout -1", "start"]
    output = run_server(prefix, scratch, ["-e", "--ruleset", ruleset], commands)
    if output.count("@scene ") != (scratch / story).read_text().count('scene("'):
        sys.exit(f"{output}\nThe game did not play.")
    return output.split("@scene ")[1:]


def show_siege(report: str) -> None:
    show_map(report)
    for food, attack, defense in re.findall(r"@siege (\d+) (\d+) (-?\d+)", report):
        print(f"\n   Ostia grows {food} food. Its garrison attacks at {attack}%, and defends at {100 + int(defense)}%.")
    for answer in re.findall(r"@why (.*)", report):
        show_answer("network why Ostia Stores", answer)


def main() -> None:
    prefix = readable_prefix(Path(sys.argv[1]).resolve())
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        scratch.chmod(0o777)
        print("Playing civ2-connected in the real server. A road to the capital saves a third")
        print("of a city's waste, and one between trade partners adds 50% to their route.")
        shields: dict[str, int] = {}
        for report in play(prefix, scratch, "civ2-connected", "story.lua", 8):
            shields = show_scene(prefix, scratch, report, shields)
        shutil.copyfile(scratch / "network.svg", "network.svg")
        print(f"\nA picture of that scene is in {Path('network.svg').resolve()}")

        print("\nNow logistics, in which a city can be starved out.")
        for report in play(prefix, scratch, "logistics", "siege.lua", 36):
            show_siege(report)

    host = f"FREECIV_DATA_PATH={prefix}/share/freeciv {prefix}/bin/freeciv-server --ruleset logistics"
    if AS_NOBODY:
        host = f"{' '.join(AS_NOBODY)} sh -c 'export HOME=$(mktemp -d); cd; {host}'"
    print(f"\nTo host such a game, for players with stock Freeciv 3.2 clients:\n\n   {host}")


if __name__ == "__main__":
    main()
