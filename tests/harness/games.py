"""Games that the AI plays by itself."""

import re

from .crashes import is_tex_crash_at_quit, stack_in, stack_printer
from .server import PREFIX, problems_in, run_server

SETTINGS = [
    "minplayers 0",
    "aifill 0",
    "size 1",
    'autosaves ""',
    "compresstype PLAIN",
    "threaded_save disabled",
    'victories ""',
]


def ai_game(
    scratch,
    name,
    ruleset,
    turns,
    settings=(),
    *,
    prefix=PREFIX,
    seed=1,
    ai="classic",
    players=5,
    script="",
    **options,
):
    """Play, and return the text of the save NAME.sav from the last turn. The server must log no error."""
    (scratch / "watch.lua").write_text(
        f'function save_at_end() if game.current_turn() == {turns} then server.save("{name}") end end\n'
        f'signal.connect("pulse", "save_at_end")\n{script}'
    )
    commands = [
        *(
            f"set {setting}"
            for setting in (*SETTINGS, f"gameseed {seed}", f"mapseed {seed}", f"endturn {turns}", *settings)
        ),
        *(f"create AI{i} {ai}" for i in range(players)),
        *("hard", "lua file watch.lua", "set timeout -1", "start"),
    ]
    if ai == "tex":
        options |= stack_printer(scratch, prefix / "bin/freeciv-server")
    status, output = run_server(scratch, ["-e", "--ruleset", ruleset], commands, prefix, **options)
    (scratch / f"{name}.log").write_text(output)
    if ai == "tex" and is_tex_crash_at_quit(status, output):
        status = 0
    problems = problems_in(status, output)
    assert not problems, "\n".join([*problems[:8], stack_in(output)])
    save = (scratch / f"{name}.sav").read_text()
    assert f'rulesetdir="{ruleset}"' in save
    return save


def cities_in(save):
    return sum(map(int, re.findall(r"(?m)^ncities=(\d+)", save)))


def comparable(save):
    """A save without what depends on the clock."""
    return re.sub(r"(?m)^last_turn_change_time=.*|^(\d+,\d+),\d{10},", r"\1", save).splitlines()
