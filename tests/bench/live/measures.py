"""What is timed. Each measure yields samples from a session, and leaves its game fit for the next."""

from games import COLUMNS, ISLET_ROW, ROWS

STEPS = 100


def heartbeat(session):
    def twenty():
        for _ in range(20):
            session.player.heartbeat()

    for _ in range(20):
        yield session.seconds_of(twenty) / 20


def steps_between(session, kind, start, end):
    """A new unit goes to and fro, and each step to `end` is a sample."""
    session.lua(f'MOVER = recruit(P0, "{kind}", find.tile({start})) edit.unit_add_movepoints(MOVER, 60000)')
    unit, move = session.number("MOVER.id"), session.number('find.action("Unit Move").id')
    for step in range(STEPS):
        yield session.seconds_of(session.player.act, unit, end, move)
        assert 0 < step < STEPS - 1 or session.number("MOVER.tile.id") == end, session.player.chat
        session.player.act(unit, start, move)
    session.lua('MOVER:kill("editor", nil)')


def road_step(session):
    """On the road out of the capital."""
    left, top = session.game.corner(0)
    capital = session.game.tile(left + COLUMNS[0], top + ROWS[0])
    yield from steps_between(session, "Musketeers", capital + 1, capital + 2)


def sea_step(session):
    yield from steps_between(session, "Frigate", session.game.strait - 1, session.game.strait - 2)


def strait_step(session):
    yield from steps_between(session, "Frigate", session.game.strait - 1, session.game.strait)


def blockade_step(session):
    """The strait is the only way to a rival's colony, which loses its connection at each step."""
    colony = session.game.strait + 2 * session.game.width + 2
    session.lua(
        f"""COLONY = find.tile({colony})
        edit.change_terrain(COLONY, find.terrain("Grassland"))
        found_harbour(P1, COLONY, "Colony")"""
    )
    yield from strait_step(session)
    session.lua('edit.remove_city(COLONY:city()) edit.change_terrain(COLONY, find.terrain("Ocean"))')


def ask_show(session):
    answer = session.player.say("/network show")
    assert "is marked" in answer, answer


def show(session):
    for _ in range(10):
        yield session.seconds_of(ask_show, session)
        session.player.say("/network show off")


def step_under_overlay(session):
    ask_show(session)
    yield from road_step(session)
    session.player.say("/network show off")


def ask_why(session, city):
    answer = session.player.say(f"/network why P0c{city}")
    assert "Trade Network" in answer, answer


def why(session):
    """The mean over all the player's cities."""
    for _ in range(3):
        yield sum(session.seconds_of(ask_why, session, city) for city in range(1, 21)) / 20


def why_on_islet(session):
    """No railroad can reach it."""
    for _ in range(10):
        yield session.seconds_of(ask_why, session, 20)


def memory_of_why(session):
    yield session.bytes_of(ask_why, session, 20)


def ask_missing_link(session):
    """From the capital, and so from the whole mainland, to the islet."""
    left, top = session.game.corner(0)
    islet = f"find.tile({left + COLUMNS[-1]}, {top + ISLET_ROW})"
    assert session.lua(f'return connectivity.missing_link("Trade Way", P0, P0:primary_capital(), {islet})') == "nil"


def missing_link(session):
    for _ in range(10):
        yield session.seconds_of(ask_missing_link, session)


def memory_of_missing_link(session):
    yield session.bytes_of(ask_missing_link, session)


def chokepoints_after(session, change):
    session.lua("build_airports()")
    for _ in range(15):
        yield float(session.lua(f"return time_chokepoints({change})"))


def chokepoints_after_pillage(session):
    yield from chokepoints_after(session, "flip_roads")


def chokepoints_from_cold(session):
    yield from chokepoints_after(session, "lab.forget")


def views_touched_by_tech(session):
    """Of players other than the one who learns it."""
    yield session.number('others_touched_by(P0, "Astronomy", "Trade Network")')


def turn(session):
    for _ in range(5):
        yield session.seconds_of(session.player.end_turn, session.number("game.current_turn()"))


def cache_size(session):
    yield session.number("connectivity.stats().bytes")
