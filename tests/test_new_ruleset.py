"""freeciv-ruleset new and check."""

import re
import shutil

import pytest
from harness.server import PREFIX, TOP, problems_in, run_server
from harness.tool import append, tool

STOCK = PREFIX / "share/freeciv"
RECIPES = re.split(r"(?m)^## ", (TOP / "doc/cookbook.md").read_text())


def new(folder, *options):
    verdict = tool("new", folder, *options)
    assert verdict.returncode == 0, verdict.stderr
    return folder


def value_in(scratch, ruleset, lua):
    status, output = run_server(scratch, ["--ruleset", ruleset], [f'lua cmd log.normal("@@%s", {lua})', "quit"])
    assert not problems_in(status, output)
    return re.findall(r"@@(.*)", output)[-1]


def cost_of_warriors(scratch, ruleset):
    return value_in(scratch, ruleset, 'math.tointeger(find.unit_type("Warriors").build_cost)')


def append_blocks(text, folder):
    """Add each block of a page to the file that was last named before it."""
    blocks = re.findall(r"`(\w+\.ruleset)`(?:(?!\.ruleset`).)*?```ini\n(.*?)```", text, re.S)
    assert len(blocks) == text.count("```ini") > 0
    for name, block in blocks:
        append(folder / name, block)


@pytest.mark.parametrize("recipe", RECIPES[1:], ids=lambda recipe: recipe.partition("\n")[0])
def test_a_recipe_loads_on_the_stubs_and_has_a_case(scratch, recipe):
    append_blocks(RECIPES[0] + recipe, new(scratch / "mine", "--base", "classic"))
    verdict = tool("check", "--strict", scratch / "mine")
    assert verdict.returncode == 0, verdict.stdout
    cases, title = "".join(path.read_text() for path in TOP.glob("tests/cases/*.cases")), recipe.partition("\n")[0]
    assert all(f"@doc/cookbook.md#{title}@{i + 1}\n" in cases for i in range(recipe.count("```ini")))


def test_the_readmes_example_loads_on_the_stubs(scratch):
    folder = new(scratch / "mine")
    for name, text in re.findall(r"(?ms)^; (\w+\.ruleset):(.*?)(?=^; |^```)", (TOP / "README.md").read_text()):
        append(folder / name, ";" + text)
    assert "ConnectedVia" in (folder / "effects.ruleset").read_text().partition("\n\n")[2]
    assert tool("check", "--strict", folder).returncode == 0


def test_the_tutorial_from_its_first_command_to_its_last(scratch):
    page, own = (TOP / "doc/first-ruleset.md").read_text(), scratch / ".freeciv/3.2"
    making, *commands = (
        line.replace("~", str(scratch)).split() for line in re.findall(r"(?m)^freeciv-ruleset (.*)", page)
    )
    assert tool(*making, home=scratch).returncode == 0
    append_blocks(page, own / "scholars")
    append(own / "scholars.cases", re.search(r"```text\n(case: .*?)```", page, re.S)[1])
    for command in commands:
        verdict = tool(*command, home=scratch)
        assert verdict.returncode == 0, verdict.stdout + verdict.stderr
    assert verdict.stdout in page


def test_a_ruleset_can_be_copied_and_renamed(scratch):
    (scratch / "units.ruleset").write_text("[unit_warriors]\nbuild_cost = 7\n")
    first = new(scratch / "first", "--base", "classic", "--additions", scratch)
    assert not [path for path in first.iterdir() if path.suffix != ".lua" and path.stat().st_size > 1000]
    units = shutil.copytree(first, scratch / "copy") / "units.ruleset"
    units.write_text(units.read_text().replace("= 7", "= 8"))
    first.rename(scratch / "renamed")
    assert [cost_of_warriors(scratch, name) for name in ("renamed", "copy")] == ["7", "8"]


def write_as_released(folder):
    """What version 0.1.0 wrote for additions that set the Warriors' cost and gave the Catapult a second row."""
    (folder / "base").mkdir(parents=True)
    for script in ("script.lua", "parser.lua"):
        shutil.copy(STOCK / "classic" / script, folder)
    replaced = {
        "styles.ruleset": (r"options ?=.*", '[datafile]\noptions = "+Freeciv-3.2-ruleset +connectedvia"\n'),
        "units.ruleset": (
            r"(?s:(\[unit_warriors\].*?))build_cost.*",
            "[unit_warriors]\nbuild_cost = 7\n"
            '[unit_catapult]\nreqs1.type = "ConnectedVia"\nreqs1.name = "Land"\nreqs1.range = "City"\n',
        ),
    }
    for stock in (STOCK / "classic").glob("*.ruleset"):
        included, addition = "classic", "; Your additions go here.\n"
        if stock.name in replaced:
            included, (key, addition) = f"{folder.name}/base", replaced[stock.name]
            without_key = re.sub(key, lambda match: "".join(match.groups()), stock.read_text(), count=1)
            (folder / "base" / stock.name).write_text(without_key)
        (folder / stock.name).write_text(f'*include "{included}/{stock.name}"\n\n{addition}')
    return folder


def test_a_folder_of_the_released_tool_loads_and_can_be_built_on(scratch):
    old = write_as_released(scratch / "old")
    assert tool("check", "--strict", old).returncode == 0
    new(scratch / "mine", "--base", old)
    assert [cost_of_warriors(scratch, name) for name in ("old", "mine")] == ["7", "7"]


def test_the_bases_lua_data_is_kept(scratch):
    new(scratch / "mine", "--base", "sandbox")
    assert value_in(scratch, "mine", 'luadata.get_str("turn_1.msg")') == "Welcome to this game"


def test_a_base_can_be_a_folder_anywhere(scratch):
    base = new(scratch / "else where/theirs", "--base", "classic")
    append(base / "units.ruleset", "[unit_warriors]\nbuild_cost = 7\n")
    assert tool("check", new(scratch / "mine", "--base", base)).returncode == 0
    assert cost_of_warriors(scratch, "mine") == "7"
    namesake = base.rename(base.with_name("classic"))
    assert "Give the base's folder another name" in tool("new", scratch / "other", "--base", namesake).stderr
    assert not (scratch / "other").exists()


def test_force_replaces_only_what_new_writes(scratch):
    folder = new(scratch / "mine")
    own = [folder / "notes.txt", folder / "extra.ruleset", scratch / "mine.cases", scratch / "linked"]
    for path in own:
        path.write_text("the author's")
    (folder / "units.ruleset").unlink()
    (folder / "units.ruleset").symlink_to(scratch / "linked")
    assert "--force" in tool("new", folder).stderr

    new(folder, "--force", "--base", "classic")
    assert (folder / "units.ruleset").read_text().startswith('*include "classic/units.ruleset"')
    assert {path.read_text() for path in own} == {"the author's"}

    on_top = new(scratch / "top", "--base", folder)
    for base in (folder, on_top):
        assert "include itself" in tool("new", folder, "--force", "--base", base).stderr
    whole = shutil.copytree(STOCK / "classic", scratch / "whole")
    assert "did not write" in tool("new", whole, "--force").stderr


KIND_DEFAULTS = """case: Only enemies block
relation: Ann Bob War
relation: Ann Cid Peace
class: Trade Way = "Road", "River"
--- map
A=w=B
=
M
=
C
--- test
yes("a road joins a river", B:connected_via("Trade Way"))
no("an enemy's city", C:connected_via("Trade Way"))
for _, row in ipairs({{Cid, "Explorer", true}, {Cid, "Phalanx", true}, {Bob, "Explorer", true}, {Bob, "Phalanx", false}}) do
  local stranger = unit(row[1], row[2], 3, 0)
  check(row[1].name .. " " .. row[2], B:connected_via("Trade Way"), row[3])
  stranger:kill("editor", nil)
end
"""


def test_a_new_ruleset_has_its_own_name_and_only_enemies_block(scratch):
    folder = new(scratch / "mine", "--base", "classic")
    assert value_in(scratch, "mine", "game.ruleset_name()") == "mine"
    (scratch / "kind.cases").write_text(KIND_DEFAULTS)
    verdict = tool("test", folder, scratch / "kind.cases")
    assert verdict.returncode == 0, verdict.stdout

    append(folder / "game.ruleset", '[about]\nname = "My Own"\n[connectors]\nlinks = "Moves"\n')
    assert value_in(scratch, "mine", "game.ruleset_name()") == "My Own"


def test_defaults_that_a_base_has_and_those_of_the_shipped_rulesets_stay(scratch):
    middle = new(scratch / "middle", "--base", "supply-lines")
    for folder in (middle, new(scratch / "top", "--base", middle), STOCK / "civ2-connected"):
        assert "[connectors]" not in (folder / "game.ruleset").read_text()


def test_what_would_not_load_is_not_written(scratch):
    folder, additions = new(scratch / "mine", "--base", "classic"), scratch / "more"
    append(folder / "units.ruleset", "; The author's\n")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    additions.mkdir()
    (additions / "game.ruleset").write_text("[about]\nname 3\n")
    for target, options in ((folder, ["--force"]), (scratch / "other", [])):
        verdict = tool("new", target, "--base", "classic", "--additions", additions, *options)
        assert verdict.returncode == 1 and "nothing was written" in verdict.stderr and "Wrote" not in verdict.stdout
        assert f"{additions}/game.ruleset, line 2" in verdict.stdout
    assert before == {path: path.read_bytes() for path in folder.iterdir()}

    append(folder / "units.ruleset", "nonsense\n")
    assert tool("new", scratch / "other", "--base", folder).stderr == "mine does not load.\n"
    assert "too long" in tool("new", scratch / ("other" * 10)).stderr
    assert not list(scratch.glob("other*"))


def test_data_adds_to_the_stock_rulesets(scratch):
    new(scratch / "mine")
    assert tool("--data", scratch, "check", "mine").stdout == "mine loads.\n"


def test_check_shows_a_lua_error_in_any_locale(scratch):
    (new(scratch / "mine") / "script.lua").write_text('\n\nerror("Straße")\n')
    verdict = tool("check", scratch / "mine", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert verdict.returncode == 1 and r"mine/script.lua:3: Stra\xdfe" in verdict.stdout


def test_check_sends_an_older_ruleset_to_ruleup(scratch):
    append(new(scratch / "mine") / "game.ruleset", '[datafile]\noptions = "+Freeciv-3.1-ruleset"\n')
    assert "freeciv-ruleup --ruleset mine" in tool("check", scratch / "mine").stderr
