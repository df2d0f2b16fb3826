"""*override and +=, in the files of a ruleset."""

import re

import pytest
from harness.server import PREFIX, derive_ruleset, problems_in, run, run_server
from harness.tool import tool

INCLUDE = '*include "classic/units.ruleset"\n'
ROW = '{ "type", "name", "range"\n"MinSize", 3, "City"\n}\n'


def write_units(scratch, text, **other_files):
    derive_ruleset(scratch, "mine", "classic", {})
    for name, content in {"units": text, **other_files}.items():
        (scratch / f"mine/{name}.ruleset").write_text(content)


def units_as_ruleup_reads_them(scratch):
    assert not problems_in(*run([PREFIX / "bin/freeciv-ruleup", "-F", "-r", "mine", "--output", "out"], scratch))
    sections = (scratch / "out/units.ruleset").read_text().split("\n[unit_")[1:]
    return {re.search(r'name ?= ?_?\(?"(?:\?unit:)?([^"]*)', text)[1]: re.sub(r"[ \t]", "", text) for text in sections}


def test_each_way_to_replace_and_append(scratch):
    write_units(
        scratch,
        f"""{INCLUDE}
[unit_legion]
reqs+={ROW}
reqs += {{ "range", "present", "name", "type"
  "City", FALSE, "Temple", "Building"
}}
roles+="Hut"
roles\t+= "HutTech", "Partisan"
[unit_warriors]
reqs += {ROW}
flags += "IgZOC"
  *override ; with a comment
[unit_legion]
reqs1.name = 5
[unit_archers]
reqs = {{ "type", "name", "range"
}}
roles = "Hut"
roles += "HutTech"
[unit_phalanx]
roles,1 = "Hut"
*include "mine/more.ruleset"
*override
[unit_pikemen]
build_cost = 33
""",
        more="[unit_pikemen]\nbuild_cost = 22\nattack = 9\n",
    )
    units = units_as_ruleup_reads_them(scratch)

    def rows(name):
        return re.findall(r'(?m)^"(\w+)","?(\w+)"?,"(?:City|Player)"(,FALSE)?', units[name])

    def roles(name):
        return set(re.findall(r"\w+", re.search(r"\nroles=(.*)", units[name])[1]))

    assert rows("Legion") == [("Tech", "IronWorking", ""), ("MinSize", "5", ""), ("Building", "Temple", ",FALSE")]
    assert rows("Warriors") == [("MinSize", "3", "")] and '\nflags="IgZOC"\n' in units["Warriors"]
    assert rows("Archers") == [] and roles("Archers") == {"Hut", "HutTech"}
    assert roles("Legion") >= {"BarbarianBuild", "Hut", "HutTech", "Partisan"}
    assert roles("Phalanx") == {"DefendGood", "Hut", "FirstBuild"}
    assert "\nbuild_cost=33\n" in units["Pikemen"] and "\nattack=9\n" in units["Pikemen"]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("[unit_archers]\nbuild_cost = 70\n", 3, "classic/units.ruleset"),
        ("*override\n[unit_archers]\nattack = 7\nattack = 8\n", 5, '"attack" is set twice in [unit_archers]'),
        ('*include "mine/more.ruleset"\n[unit_archers]\nattack = 7\n', 4, 'put a line "*override"'),
        ('*override\n[unit_archers]\nroles += "Hut"\nroles = "Hut"\n', 5, '"roles" is set twice'),
        ('[unit_archers]\nreqs += "Tech"\n', 3, '"reqs" is a table'),
        (f"[unit_archers]\nroles += {ROW}", 3, '"roles" is not a table'),
        ('*override\n[unit_archers]\nroles -= "DefendOk"\n', 4, 'only "=" or "+="'),
        ("*override all = 1\n", 2, "on a line of its own"),
        ("*overide\n", 2, "*overide"),
        ('*include "mine/empty.ruleset"\n', 2, "is empty or unreadable"),
        ("[unit_archers]\nbuild_cost += 10\n", 3, "It does not add numbers"),
        ("[unit_archers]\nreqs += " + ROW.replace('"City"', '"City", FALSE'), 4, "Row reqs1 has more cells"),
    ],
    ids="no directive|twice after it|it ends with its file|lost elements|values to a table|rows to a vector|-=|"
    "words after it|misspelt|an empty include|a sum|a cell too many".split("|"),
)
def test_a_mistake_gets_the_authors_file_and_line(scratch, text, line, words):
    write_units(
        scratch,
        INCLUDE + text,
        more="*override\n[unit_archers]\ndefense = 7\n",
        **({"empty": ""} if "empty" in text else {}),
    )
    verdict = tool("check", "--strict", scratch / "mine")
    assert verdict.returncode == 1 and words in verdict.stdout, verdict.stdout
    assert f'file "{scratch}/mine/units.ruleset", line {line}' in verdict.stdout


def test_an_included_row_is_checked_once_its_table_names_our_kind(scratch):
    slips = '[unit_warriors]\nreqs = { "type", "name", "range"\n"MinSize", 4294967298, "City", FALSE\n}\nnote = 1\n'
    stock = INCLUDE + '*include "mine/more.ruleset"\n'
    write_units(scratch, stock, more=slips)
    verdict = tool("check", "--strict", scratch / "mine")
    assert verdict.returncode == 0, verdict.stdout

    ours = ROW.replace('"MinSize", 3', '"ConnectedVia", "Land"')
    (scratch / "mine/units.ruleset").write_text(f"{stock}reqs += {ours}")
    verdict = tool("check", scratch / "mine")
    assert verdict.returncode == 1 and "reqs0.name = 4294967298" in verdict.stdout, verdict.stdout
    assert f'file "{scratch}/mine/more.ruleset", line 3' in verdict.stdout


def test_a_key_that_is_not_utf8_is_named(scratch):
    write_units(scratch, "")
    (scratch / "mine/units.ruleset").write_bytes(INCLUDE.encode() + b'[unit_legion]\n\xf4flags+="x"\nnonsense\n')
    assert "units.ruleset, line 3: this is not UTF-8" in tool("check", scratch / "mine").stderr
    assert run_server(scratch, ["--ruleset", "mine"], ["quit"])[0] == 0


@pytest.mark.parametrize(
    ("text", "words"),
    [("*override\n[a]\n", "Expected entry name"), ("[a]\nb = 1\nb += 2\n", "Tried to insert same value twice: a.b")],
)
def test_a_savegame_keeps_the_stock_syntax(scratch, text, words):
    (scratch / "game.sav").write_text(text)
    assert words in run_server(scratch, [], ["load game.sav", "quit"])[1]
