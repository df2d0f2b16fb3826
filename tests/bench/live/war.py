"""What is timed in the games at war. As in measures.py, each measure yields samples from a session."""

import re
import time
from itertools import islice

from games import COLUMNS, ROWS

CONNECTED, STEPS, LONE_STEPS = 20, 160, 60
# A run of steps that is far off its target is cut short.
MOST_SECONDS = 6
ENEMIES = range(5, 17)
BUSY = re.compile(r"Try again")
REFUSED = re.compile(r"Try again|Ask for less")


def step(session, player, unit, tile):
    seconds = session.seconds_of(player.act, unit, tile, session.number('find.action("Unit Move").id'))
    assert session.number(f"find.unit(nil, {unit}).tile.id") == tile, player.chat
    return seconds


def random_steps(session, players, count):
    """Of ships at sea, raiders in enemy land and wagons at home. The players take turns."""
    plans = (
        (number, session.lua(f"return plan_step({number}, {turn})"))
        for turn in range(2 * count)
        for number in range(players)
    )
    connections, seconds = session.connections(players), 0
    for number, plan in islice(((number, plan) for number, plan in plans if plan), count):
        seconds += (sample := step(session, connections[number], *map(int, plan.split())))
        yield sample
        if seconds > MOST_SECONDS:
            return


def steps(session):
    yield from random_steps(session, CONNECTED, STEPS)


def lone_steps(session):
    yield from random_steps(session, 1, LONE_STEPS)


def turns(session):
    """The first player ends the turn last, and waits for the change."""
    for _ in range(3):
        turn = session.number("game.current_turn()")
        for other in session.joined[1:]:
            other.finish_phase(turn)
        yield session.seconds_of(session.player.end_turn, turn)


def raid(session, kind, path, at_end=lambda: None):
    """A new unit of P0's goes along the path and back, unless a unit stands on the path."""
    session.connections(CONNECTED)
    if raider := session.lua(f'return send_raider("{kind}", {", ".join(map(str, path))})'):
        yield from (step(session, session.player, int(raider), tile) for tile in path[1:])
        at_end()
        yield from (step(session, session.player, int(raider), tile) for tile in path[-2::-1])
        session.lua(f'find.unit(nil, {raider}):kill("editor", nil)')


def cutting_raids(session, kind, paths):
    """At least one of them must cut a city off, or the row would not time what it says."""
    cut, before = [], session.number("count_cut_cities()")
    for path in paths:
        yield from raid(session, kind, path, lambda: cut.append(session.number("count_cut_cities()")))
    assert max(cut, default=0) > before, f"no {kind} cut a city off"


def blockades_and_sales(session):
    """Ships shut enemy colonies in, and Partisans enemy capitals. Then P0 sells the Harbors of its colonies."""
    game = session.game
    harbour_mouths = (game.tile(x, y - 1) for x, y in (game.colonies(enemy)[0] for enemy in ENEMIES))
    yield from cutting_raids(session, "Frigate", (range(mouth + 3, mouth - 1, -1) for mouth in harbour_mouths))
    capitals = (game.tile(left + COLUMNS[0], top + ROWS[0]) for left, top in map(game.corner, ENEMIES))
    diagonal = game.width + 1
    yield from cutting_raids(
        session, "Partisan", ([capital + 2 * diagonal, capital + diagonal] for capital in capitals)
    )

    harbour = 'find.building_type("Harbour")'
    for x, y in game.colonies(0):
        city = f"find.tile({x}, {y}):city()"
        yield session.seconds_of(session.player.sell, session.number(f"{city}.id"), session.number(f"{harbour}.id"))
        assert session.lua(f"return {city}:has_building({harbour})") == "false", session.player.chat
        session.lua(f"edit.create_building({city}, {harbour})")


def strait_closings(session):
    """The strait is the only way to half of the colonies."""
    strait = session.game.strait
    yield from cutting_raids(session, "Frigate", [range(strait - 3, strait + 1)] * 3)


def remark_on_refusals(session, answers):
    """A refusal is cheap, so a row with one says so."""
    assert all(answers), answers
    if refused := sum(bool(REFUSED.search(answer)) for answer in answers):
        session.remarks.append(f"**{refused} of {len(answers)} commands refused**")


def hide_overlays(session):
    for player in session.connections(CONNECTED):
        player.say("/network show off")


def commands(session):
    """Each player asks once."""
    answers = []
    for number, player in enumerate(session.connections(CONNECTED)):
        words = ("show Luxuries", f"weak P{number}colony1", "show Luxuries", "why")[number % 4]
        yield session.seconds_of(player.say, f"/network {words}")
        answers.append("\n".join(player.chat))
    remark_on_refusals(session, answers)
    hide_overlays(session)


def show_when_allowed(player):
    """Earlier rows may have spent the player's allowance."""
    for _ in range(60):
        if not BUSY.search(answer := player.say("/network show Trade Network")):
            break
        time.sleep(1)
    return answer


def steps_under_overlays(session):
    remark_on_refusals(session, [show_when_allowed(player) for player in session.connections(CONNECTED)])
    yield from steps(session)
    hide_overlays(session)


def verify(session):
    def ask():
        session.ask("network verify", "agrees? with|is wrong")
        assert "is wrong" not in session.transcript, session.transcript[-3000:]

    yield session.seconds_of(ask)
