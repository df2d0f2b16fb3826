"""The short form of "make soak": one game of each ruleset, with our files under the sanitizers."""

import pytest
from harness.server import PROGRAMS
from soak import play_rough


@pytest.mark.parametrize("number", [0, 1, 2, 3])
def test_a_short_rough_game(number):
    events = play_rough(PROGRAMS / "sanitized", number, 45)
    assert events["faults"] == 0
    for event in ("team", "player removed", "civil war", "global warming", "barbarians"):
        assert events[event] > 0, event
