# SPDX-License-Identifier: GPL-2.0-or-later
"""What a case adds to the ruleset that it is played on."""

import re
from dataclasses import dataclass
from pathlib import Path

from .case_file import Case
from .derive import ALL_FILES
from .files import read_text

CHECKS, REASONS = (Path(__file__).with_name(name) for name in ("checks.lua", "reasons.lua"))
# Classes that a case may name without defining them
READY_CLASSES = {"Road Link": '"Road"', "Rail Link": '"Railroad"', "Waterway": '"River", "Lake", "Ocean"'}
PLAIN_TERRAIN = "Grassland"


@dataclass
class Base:
    """The ruleset that a case is played on."""

    folder: Path
    ready_classes: list[str]  # Those to add to it
    plain_terrain: str = PLAIN_TERRAIN


def probes(case: Case) -> list[tuple[str, str]]:
    """The (connector, range) pairs that the case's Lua passes to req()."""
    return sorted(set(re.findall(r'\breq\(\s*"([^"]+)",\s*"(\w+)"', case.lua)))


def additions_of(case: Case, base: Base) -> dict[str, str]:
    """Text to append, by file name."""
    own = {name.strip(): tiles for name, _, tiles in (text.partition("=") for text in case.option("class"))}
    classes = "".join(
        f'\n[unitclass_case{i}]\nname = "{name}"\nmin_speed = 1\nhp_loss_pct = 0\n'
        f'flags = "TerrainSpeed"\nnative_tiles = {tiles}\n'
        for i, (name, tiles) in enumerate((READY_CLASSES | own).items())
        if name in own or name in base.ready_classes
    )
    effects = "".join(
        f'\n[effect_probe{i}]\ntype = "User_Effect_1"\nvalue = {1 << i}\n'
        f'reqs = {{ "type", "name", "range"\n"ConnectedVia", "{via}", "{reach}"\n}}\n'
        for i, (via, reach) in enumerate(probes(case))
    )
    made = {"units.ruleset": classes, "effects.ruleset": effects}
    return {file: text for file in ALL_FILES if (text := case.parts.get(file, "") + made.get(file, ""))}


def prelude(case: Case) -> str:
    """Lua that defines the helpers."""
    bits = ", ".join(f'["{via}/{reach}"] = {1 << i}' for i, (via, reach) in enumerate(probes(case)))
    return f"local PROBES, REASONS = {{{bits}}}, (function() {read_text(REASONS)} end)() {read_text(CHECKS)}"
