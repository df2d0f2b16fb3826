"""Run freeciv-ruleset as an author would."""

import os
import subprocess

from .server import PREFIX


def tool(*words, home="/nonexistent", cwd=None, **env):
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "LSAN_OPTIONS": "exitcode=0", **env}
    argv = [PREFIX / "bin/freeciv-ruleset", *words]
    done = subprocess.run(argv, env=env, cwd=cwd, capture_output=True, text=True, check=False)
    assert "Traceback (most" not in done.stderr, done.stderr
    return done


def append(path, text):
    with path.open("a") as file:
        file.write(text)
