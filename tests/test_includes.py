"""The check of includes in scripts/lint, on small trees with planted faults."""

import subprocess

import pytest
from harness.server import TOP

ENGINE, RULES, PLAY = "common/connectivity/engine", "common/connectivity/rules", "server/connectivity/play"
SOUND = {
    f"{ENGINE}/cluster.h": [],
    f"{ENGINE}/cluster.c": ["cluster.h"],
    f"{RULES}/a.h": ["connectivity/engine/cluster.h", "game.h"],
    f"{RULES}/a.c": ["a.h", "b.h"],
    f"{RULES}/b.h": ["c.h"],
    f"{RULES}/c.h": [],
    f"{PLAY}/d.h": ["connectivity/rules/a.h"],
    "server/connectivity/top.h": ["connectivity/play/d.h"],
}


def check(top, files):
    for name, includes in files.items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_text("".join(f'#include "{header}"\n' for header in includes))
    return subprocess.run([TOP / "scripts/check_includes.py", top], capture_output=True, text=True, check=False)


def test_a_sound_tree_passes(tmp_path):
    assert check(tmp_path, SOUND).returncode == 0


@pytest.mark.parametrize(
    ("planted", "words"),
    [
        ({f"{ENGINE}/e.c": ["connectivity/rules/c.h"]}, ["engine/e.c includes common/connectivity/rules/c.h"]),
        ({f"{ENGINE}/e.c": ["../rules/c.h"]}, ["engine/e.c includes common/connectivity/rules/c.h"]),
        ({f"{PLAY}/e.c": ["connectivity/top.h"]}, ["play/e.c includes server/connectivity/top.h"]),
        ({f"{RULES}/c.c": ["a.h"]}, ["each other", "rules/a -> common/connectivity/rules/b", "rules/c"]),
        ({"server/connectivity/new/e.c": []}, ["new/e.c is in a folder that has no place"]),
    ],
)
def test_a_planted_fault_fails(tmp_path, planted, words):
    done = check(tmp_path, SOUND | planted)
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1
    assert all(word in done.stderr for word in words), done.stderr
