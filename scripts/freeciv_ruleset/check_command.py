# SPDX-License-Identifier: GPL-2.0-or-later
"""freeciv-ruleset check"""

from .files import Mistake, refuse_bad_saving
from .library import Library
from .loading import Loading, load
from .server import reports_in
from .stage import Stage, staged

OLD_FORMAT = "datafile options: +Freeciv-3.1-ruleset"


def must_load(stage: Stage, is_quiet_if_sound: bool = False) -> tuple[Loading, int]:
    """Print what the server reports. Return the loading and the number of warnings."""
    folder = stage.ruleset
    with stage.console() as console:
        loading = load(folder.name, console)
    reports = [] if is_quiet_if_sound and loading.is_sound else reports_in(loading.output)
    for kind, text in reports:
        print(f"{kind}: {stage.with_true_paths(text)}")

    if loading.is_sound:
        return loading, len(reports)
    refuse_bad_saving(folder)
    if OLD_FORMAT in loading.output:
        raise Mistake(
            f"{folder.name} does not load, as it is written for Freeciv 3.1. "
            f"To convert it, run this in {folder.parent}:\n  freeciv-ruleup --ruleset {folder.name}"
        )
    raise Mistake(("" if loading.reports("error") else loading.output) + f"{folder.name} does not load.")


def check(library: Library, ruleset: str, strict: bool) -> None:
    folder = library.ruleset(ruleset)
    with staged(library, folder) as stage:
        _, warnings = must_load(stage)
    if warnings and strict:
        raise Mistake(f"{folder.name} loads, but with warnings.")
    print(f"{folder.name} loads.")
