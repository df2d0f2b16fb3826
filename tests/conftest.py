import tempfile
from pathlib import Path

import pytest
from harness.game import Game


@pytest.fixture
def scratch():
    # Not tmp_path, which only its owner can enter.
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.fixture
def new_game(scratch):
    """Starts a Game. The test fails if the server or a client logs an error."""
    games = []

    def start(text, **options):
        games.append(Game(scratch, text, **options))
        return games[-1]

    yield start
    problems = [problem for game in games for problem in game.close()]
    assert not problems, "\n".join(problems[:5])


def pytest_collection_modifyitems(items):
    """The longest go first, so that no core waits at the end."""
    items.sort(key=lambda item: item.path.name not in ("test_soak.py", "test_games.py"))
