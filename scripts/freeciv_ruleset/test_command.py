# SPDX-License-Identifier: GPL-2.0-or-later
"""freeciv-ruleset test"""

import os
import re
import shlex
import textwrap
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from .case_file import Case, read_cases
from .case_rules import PLAIN_TERRAIN, READY_CLASSES, Base, additions_of
from .check_command import must_load
from .drawing import drawing_of
from .failure import describe
from .files import Mistake, read_text, write_text
from .library import Library
from .loading import Loading
from .play import Play
from .scenario import for_people
from .stage import Stage, staged

# Freeciv cuts a ruleset's name at 47 bytes.
MAX_SLUG = 36


def chosen_cases(files: list[Path], words: str) -> list[Case]:
    cases = []
    for file in files:
        found = read_cases(read_text(file), str(file))
        if not found:
            raise Mistake(f'{file} has no case. One starts with "case: " and a sentence.')
        cases += found
    cases = [case for case in cases if all(word in case.name.lower() for word in words.lower().split())]
    if not cases:
        raise Mistake(f'No case has "{words}" in its sentence.')
    for case in cases:
        if "map" in case.parts:
            drawing_of(case, PLAIN_TERRAIN)
    return cases


def base_for(case: Case, folder: Path, loading: Loading) -> Base:
    """The author's ruleset, with as little added as the case can do with."""
    text = "\n".join([*case.parts.values(), *case.option("class")]).lower()
    defined = [name.lower() for name in loading.names("classes")]
    defined += re.findall(r'(?m)^\s*(?:rule_)?name\s*=[^"]*"(?:\?\w+:)?([^"]*)"', text)
    wanted = [name for name in READY_CLASSES if name.lower() in text and name.lower() not in defined]
    lands = loading.names("lands")
    return Base(folder, wanted, PLAIN_TERRAIN if PLAIN_TERRAIN in lands or not lands else lands[0])


def file_names(cases: list[Case]) -> list[str]:
    names: list[str] = []
    for number, case in enumerate(cases, 1):
        name = "case-" + re.sub(r"[^a-z0-9]+", "-", case.name.lower())[:MAX_SLUG].strip("-")
        names.append(f"{name}_{number}" if name in names else name)
    return names


def keep_game(play: Play, name: Path) -> Path | None:
    """Write NAME.sav, and if the case changes the ruleset, the folder NAME that the savegame then needs."""
    save, ruleset = play.last_save(), play.base.folder.name
    if save is None:
        return None
    if additions_of(play.case, play.base):
        play.write_ruleset(name)
        ruleset = name.name
    kept = name.with_suffix(".sav")
    write_text(kept, for_people(read_text(save), ruleset))
    return kept


def try_case(case: Case, stage: Stage, loading: Loading, keep_as: Path | None) -> tuple[bool, str]:
    """Return whether it holds, and what to print."""
    with stage.console() as console:
        play = Play(case, base_for(case, stage.ruleset, loading), console)
        problems = play.run()
        lines = [f"FAIL {case.name} ({case.file}:{case.line})" if problems else f"ok   {case.name}"]
        if problems:
            lines.append(textwrap.indent(stage.with_true_paths(describe(play, problems)), " " * 5))
        if keep_as and (kept := keep_game(play, keep_as)):
            lines.append(f"     Kept as {kept}")
    return not problems, "\n".join(lines)


def ruleset_of(case: Case, library: Library, default: Path) -> Path:
    for number, name in case.option_lines("base"):
        try:
            return library.ruleset(name)
        except Mistake as mistake:
            raise Mistake(case.at(number, str(mistake))) from None
    return default


def test(library: Library, ruleset: str, files: list[Path], words: str, jobs: int, keep: Path | None) -> None:
    cases, default = chosen_cases(files, words), library.ruleset(ruleset)
    library = library.beside(default)
    folders = [ruleset_of(case, library, default) for case in cases]
    if keep:
        keep.mkdir(parents=True, exist_ok=True)

    with ExitStack() as stack:
        stages = {folder: stack.enter_context(staged(library, folder)) for folder in dict.fromkeys(folders)}
        loadings = {folder: must_load(stage)[0] for folder, stage in stages.items()}
        pool = ThreadPoolExecutor(jobs)
        stack.callback(pool.shutdown, cancel_futures=True)
        trials = [
            pool.submit(try_case, case, stages[folder], loadings[folder], keep and keep / name)
            for case, folder, name in zip(cases, folders, file_names(cases), strict=True)
        ]
        failed = 0
        for trial in trials:
            holds, text = trial.result()
            failed += not holds
            print(text)

    if keep:
        data_path = shlex.quote(os.pathsep.join(map(str, [keep.absolute(), *library.folders])))
        print(f"To host a kept game: FREECIV_DATA_PATH={data_path} {library.prefix}/bin/freeciv-server --file FILE")
    print(f"{len(cases) - failed} passed, {failed} failed")
    if failed:
        raise SystemExit(1)
