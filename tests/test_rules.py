"""The tables of keys and of effect types, as the server, freeciv-ruleup and freeciv-manual show them."""

import re

import pytest
from harness.cases import load_ruleset
from harness.server import PREFIX, TOP, derive_ruleset, problems_in, run, run_server

ROAD_LINK = '[unitclass_road_link]\nname = "Road Link"\nmin_speed = 1\nhp_loss_pct = 0\nnative_tiles = "Road"\n'


def connector(name, more=""):
    return f'[connector_{name}]\nname = "{name}"\nclass = "Road Link"\n{more}\n'


def needs(via, reach):
    return f'reqs = {{ "type", "name", "range"\n"ConnectedVia", "{via}", "{reach}"\n}}\n'


def effect(section, kind, via, reach):
    return f'[effect_{section}]\ntype = "{kind}"\nvalue = 1\n{needs(via, reach)}'


def warnings_of(ruleset, scratch):
    loaded, status, output = load_ruleset(ruleset, scratch)
    assert loaded and not problems_in(status, output), output
    return re.findall(r'2: .*?" \[(\w+)\]: (.*)', output)


def resave(scratch, ruleset):
    assert not problems_in(*run([PREFIX / "bin/freeciv-ruleup", "-r", ruleset, "--output", "saved"], scratch))


def test_every_effect_type_has_its_context(scratch):
    header = (TOP / "_freeciv/patched/common/effects.h").read_text()
    kinds = re.findall(r'SPECENUM_VALUE\d+NAME "(\w+)"', header)
    assert len(kinds) > 130
    effects = "".join(effect(f"{reach}_{kind}", kind, "home", reach) for kind in kinds for reach in ("City", "Tile"))
    rules = {"units.ruleset": ROAD_LINK, "game.ruleset": connector("home", 'to = "OwnCity"')}
    derive_ruleset(scratch, "all", "classic", rules | {"effects.ruleset": effects})
    never = {section for section, text in warnings_of("all", scratch) if "never" in text}

    for ranges, examples in {
        ("City", "Tile"): "Make_Happy Output_Add_Tile Defend_Bonus Move_Bonus HP_Regen Traderoute_Pct User_Effect_1",
        ("City",): "Output_Bonus Output_Waste Specialist_Output Upkeep_Free Action_Odds_Pct Give_Imm_Tech",
        ("Tile",): "Unit_Vision_Radius_Sq Nuke_Blast_Radius_1_Sq",
        (): "Victory Upkeep_Factor Turn_Years Activity_Time Unit_Shield_Value_Pct City_Unhappy_Size",
    }.items():
        for kind in examples.split():
            assert kind in kinds
            assert tuple(reach for reach in ("City", "Tile") if f"effect_{reach}_{kind}" not in never) == ranges, kind


@pytest.mark.parametrize("resaved", [False, True])
def test_links_and_its_default_reach_the_help(scratch, resaved):
    game = '[connectors]\nlinks = "cardinal"\n' + connector("plain")
    game += connector("wide", 'links = "Adjacent"') + connector("moving", 'links = "Moves"')
    effects = effect("class", "Make_Happy", "Road Link", "City")
    derive_ruleset(
        scratch, "mine", "classic", {"units.ruleset": ROAD_LINK, "game.ruleset": game, "effects.ruleset": effects}
    )
    name = "saved" if resaved else "mine"
    if resaved:
        resave(scratch, "mine")
    assert not problems_in(*run([PREFIX / "bin/freeciv-manual", "-r", name], scratch))
    console = run_server(scratch, [], [f"rulesetdir {name}", "network", "quit"])[1]

    for text in ((scratch / f"{name}11.html").read_text(), console):
        _, *parts = re.split(r"(\w+) is an unbroken way", text)
        told = {
            via: re.findall("share an edge|two adjacent", lines)
            for via, lines in zip(parts[::2], parts[1::2], strict=True)
        }
        assert told == {"Link": ["share an edge"], "plain": ["share an edge"], "wide": ["two adjacent"], "moving": []}


def test_no_warnings_follows_the_sections_that_ruleup_renames(scratch):
    accepted = '"effect_read", "unit_knights", "unitclass_land", "connector_both"'
    rules = {
        "game.ruleset": f"[connectors]\nno_warnings = {accepted}\n" + connector("both"),
        "units.ruleset": ROAD_LINK.replace('"Road"\n', '"Road", "River"\n')
        + '[unitclass_land]\nnative_tiles = "!Pollution"\n'
        + f"[unit_knights]\n{needs('both', 'City')}",
        "effects.ruleset": effect("read", "Victory", "both", "City") + effect("unread", "Max_Rates", "both", "City"),
    }
    derive_ruleset(scratch, "mine", "classic", rules)
    resave(scratch, "mine")
    for ruleset in ("mine", "saved"):
        assert [text.split()[0] for _, text in warnings_of(ruleset, scratch)] == ["Max_Rates"]
    listed = re.search(r'no_warnings\s*=((?:\s*"\w+",?)+)', (scratch / "saved/game.ruleset").read_text())[1]
    assert sorted(re.findall(r'"([a-z]+)_', listed)) == ["connector", "effect", "unit", "unitclass"]
