"""Our section of a savegame, and the savegames of earlier releases."""

import lzma
import re

import pytest
from harness.games import cities_in
from harness.server import STOCK_PREFIX, TOP, problems_in, run_server

STORES = """
--- map
A===B===C
--- game.ruleset
[connector_stores]
name = "Stores"
class = "Road Link"
grace_turns = 3
"""
ASK = 'lua cmd for c in find.player("Ann"):cities_iterate() do log.normal("@ %s %s %d", c.name, c:connected_via("Stores"), c:turns_cut("Stores")) end'


@pytest.fixture
def save(new_game):
    """The text of a save in which C has been cut off for two turns, and B since this turn."""
    game = new_game(STORES)
    game.join("Ann")
    game.lua('T(6, 0):remove_extra("Road")')
    game.next_turn()
    game.next_turn()
    game.lua('T(2, 0):remove_extra("Road")')
    game.command("save cut.sav")
    return (game.scratch / "cut.sav").read_text()


def opened(scratch, text, *commands):
    (scratch / "edited.sav").write_bytes(text.encode())
    return run_server(scratch, [], ["load edited.sav", *commands, "quit"])


def answers(scratch, text):
    status, output = opened(scratch, text, ASK, "save again.sav")
    assert not problems_in(status, output)
    return sorted(re.findall(r"@ (\w \w+ \d+)", output))


def section_of(text):
    return re.search(r"(?ms)^\[connectedvia\]$.*?(?=^\[)", text)[0]


def test_the_turns_survive_and_what_is_unknown_is_dropped(scratch, save):
    kept = ["A true 0", "B true 0", "C true 2"]
    assert answers(scratch, save) == kept
    assert section_of((scratch / "again.sav").read_text()) == section_of(save)
    assert answers(scratch, save.replace("\n", "\r\n")) == kept
    assert answers(scratch, save.replace(section_of(save), "")) == ["A true 0", "B false 0", "C false 0"]
    for row in ('60000,"Stores",2,TRUE', r'\1,"Gone",2,TRUE'):
        assert answers(scratch, re.sub(r'(\d+),"Stores",2,TRUE', row, save)) == [*kept[:2], "C false 0"]


def test_a_damaged_section_or_a_later_version_is_refused_with_the_cause(scratch, save):
    section = section_of(save)
    for old, new, words in [
        ("version=2", "version=3", "has version 3, and this server reads up to version 2"),
        ("version=2", 'version="2"', '"version" is missing or wrong'),
        ("count=", "count=9", '.id" is missing or wrong'),
        (r"count=\d+", "count=1", '"count" is missing or wrong'),
        (",2,TRUE", ",-2,TRUE", '.turns" is missing or wrong'),
        (",2,TRUE", ",2,7", '.had_way" is missing or wrong'),
    ]:
        _, output = opened(scratch, save.replace(section, re.sub(old, new, section)))
        assert words in output and "Failure loading savegame" in output


def test_a_ruleset_that_keeps_no_turns_writes_nothing_of_ours(new_game):
    game = new_game(STORES.replace("grace_turns = 3", ""))
    game.command("save plain.sav")
    assert "[connectedvia]" not in (game.scratch / "plain.sav").read_text()


def test_a_stock_server_refuses_the_ruleset_and_under_a_stock_one_ignores_the_section(scratch, save):
    _, output = run_server(scratch, [], ["load cut.sav", "quit"], STOCK_PREFIX)
    assert "Failure loading savegame" in output
    (scratch / "classic.sav").write_text(save.replace('rulesetdir="case"', 'rulesetdir="classic"'))
    status, output = run_server(scratch, ["-f", "classic.sav"], ["list players", "quit"], STOCK_PREFIX)
    assert not problems_in(status, output) and "Ann" in output


def holdings(text):
    return cities_in(text), sum(map(int, re.findall(r"(?m)^nunits=(\d+)", text)))


@pytest.mark.parametrize("release", ["6b8d90c", "14c5306"])
def test_a_save_of_a_release_opens_whole_and_plays_on(scratch, release):
    text = lzma.decompress((TOP / f"tests/saves/{release}.sav.xz").read_bytes()).decode()
    turn = int(re.search(r"(?m)^turn=(\d+)", text)[1])
    settings = [
        "compresstype PLAIN",
        "threaded_save disabled",
        'autosaves ""',
        "minplayers 0",
        f"endturn {turn}",
        "timeout -1",
    ]
    (scratch / "old.sav").write_text(text)
    status, output = run_server(
        scratch, ["-e", "-f", "old.sav"], [*(f"set {s}" for s in settings), "save again.sav", "start"]
    )
    assert not problems_in(status, output) and "Game ended" in output
    assert holdings((scratch / "again.sav").read_text()) == holdings(text) and min(holdings(text)) > 5
