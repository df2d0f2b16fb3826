"""Run the build's scripts."""

import os
import signal
import subprocess


def call(*argv, cwd=None, **env):
    """Return the exit status and the output."""
    env = {**os.environ, "MAKEFLAGS": "", **{key: str(value) for key, value in env.items()}}
    done = subprocess.run(
        argv,
        cwd=cwd,
        env=env,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
        # A background job ignores interrupts, and so would its children.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert "Traceback" not in done.stdout
    return done.returncode, done.stdout


def must(*argv, **options):
    status, output = call(*argv, **options)
    assert status == 0, output
    return output
