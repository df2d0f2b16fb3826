"""Play cases with the runner of freeciv-ruleset, on the test programs."""

import re

from freeciv_ruleset import case_file
from freeciv_ruleset.case_file import read_cases as read_cases
from freeciv_ruleset.case_rules import READY_CLASSES, Base, prelude
from freeciv_ruleset.failure import describe
from freeciv_ruleset.loading import load
from freeciv_ruleset.play import Play
from freeciv_ruleset.server import Console

from .server import LAB_PREFIX, PREFIX, problems_in, run_server

NATIONS = ("aztec", "babylonian", "celtic", "chinese", "egyptian", "greek", "mongol", "roman", "viking", "zulu")


class CheckedConsole(Console):
    """Heeds the sanitizers too."""

    def __init__(self, scratch, prefix=PREFIX):
        super().__init__(prefix, scratch, [])

    def run(self, args, commands):
        return run_server(self.scratch, args, commands, self.prefix)

    def problems_in(self, status, output):
        return problems_in(status, output)


def keep_few_nations(scratch):
    """Most of the time of a load goes to the 560 nations, which no drawn game is about."""
    text = (PREFIX / "share/freeciv/default/nationlist.ruleset").read_text()
    others = rf'(?m)^\*include "nation/(?!({"|".join(NATIONS)})\.).*\n'
    (scratch / "default").mkdir(exist_ok=True)
    (scratch / "default/nationlist.ruleset").write_text(re.sub(others, "", text))


def play_of(case, scratch):
    """Without a base of its own, a case is played on classic with all the ready classes."""
    keep_few_nations(scratch)
    name = "".join(case.option("base"))
    base = Base(PREFIX / "share/freeciv" / (name or "classic"), [] if name else list(READY_CLASSES))
    return Play(case, base, CheckedConsole(scratch, LAB_PREFIX if "lab." in case.lua else PREFIX))


class Scene(case_file.Case):
    """A case that a test plays by itself."""

    prelude = prelude

    def write_ruleset(self, scratch, name="case"):
        play_of(self, scratch).write_ruleset(scratch / name)


def parse_case(text):
    return Scene(**vars(case_file.parse_case(text)))


def load_ruleset(name, scratch):
    """Return whether it loaded, the exit status and the output."""
    loading = load(name, CheckedConsole(scratch))
    return loading.in_use, loading.status, loading.output


def build_game(case, scratch):
    """Write test.sav, and return what went wrong."""
    return play_of(case, scratch).build_game()


def play(case, scratch):
    """Return what went wrong; nothing if the case holds."""
    played = play_of(case, scratch)
    problems = played.run()
    return [describe(played, problems)] if problems else []
