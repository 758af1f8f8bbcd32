"""docs/library.md, followed from an empty folder, and what its rule set becomes when it is changed."""

import doctest
import json
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from game.engine import RULE_SETS
from tests.samples import ROOT

PAGE = ROOT / "docs" / "library.md"
TEXT = PAGE.read_text("utf-8")
FILES = dict(re.findall(r"```\w+\n# (\S+)\n(.*?)```", TEXT, re.DOTALL))
COMMANDS = "".join(re.findall(r"```sh\n(.*?)```", TEXT, re.DOTALL)).splitlines()
BRAWL = ("--load", "brawl.py", "--rules", "brawl")
ONES = "1\n" * 500


@pytest.fixture(autouse=True)
def typed_in(classroom):
    for name, source in FILES.items():
        Path(name).write_text(source, "utf-8")


def change_brawl(old, new):
    assert old in FILES["brawl.py"]
    Path("brawl.py").write_text(FILES["brawl.py"].replace(old, new), "utf-8")


def test_the_bot_has_ten_lines():
    """As the heading says."""
    assert len(FILES["bully.py"].splitlines()) <= 10


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_plays_to_a_result(batalla, command):
    """They are the first thing that a teacher types."""
    status, out, errors = batalla(*shlex.split(command)[1:], typed=ONES)
    assert (status, errors) == (0, "")
    assert "95% interval" in out or out.endswith(("Victory\n", "Defeat\n"))


def test_the_program_runs_as_written(classroom):
    """It is the only whole example of mods and replays in the library."""
    shutil.copytree(ROOT / "examples" / "mods" / "bog_toad", "bog_toad")
    sys.path.append(str(classroom))
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted and not failed


@pytest.mark.parametrize("family", ["quest", "duel", "classic"])
def test_a_rule_set_of_any_family_is_the_one_that_is_played(batalla, data_dir, family):
    """It borrows a mode's battles, but must take neither its rules nor its prizes."""
    change_brawl('family = "duel"', f'family = "{family}"\n    max_heroes = 2')
    words = ("simulate", *BRAWL, "--heroes", "random", "--battles", 12, "--json")
    alone = batalla(*words, "--jobs", 1)
    assert set(json.loads(alone[1])["moves"]) == {"attack", "defend"}
    assert batalla(*words, "--jobs", 2) == alone
    assert batalla("text", *BRAWL, typed=ONES)[1].endswith(("Victory\n", "Defeat\n"))
    assert {path.name.partition(".")[0] for path in data_dir.iterdir()} == {"replays"}
    replay = next(data_dir.glob("replays/*_brawl_*"))
    assert batalla("replay", replay)[0] == 0
    del RULE_SETS["brawl"]
    assert "--load. (brawl)" in batalla("replay", replay)[2]


def test_a_rule_set_may_share_its_id_with_a_field(batalla):
    """A fighter's entry for a rule set was once looked up as an attribute."""
    change_brawl('id = "brawl"', 'id = "speed"')
    assert batalla("simulate", "--load=brawl.py", "--rules=speed", "--battles=1", "--heroes=basic")[0] == 0


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('id = "brawl"', 'id = "duel"', "a new id"),
        ('id = "brawl"', 'id = "../brawl"', "a new id"),
        ('family = "duel"', 'family = "arena"', "classic, duel, quest"),
        ("range(1, 7)", "6", "range(1, 7)"),
        ("range(1, 7)", "range(1, 7); stats = ('luck',)", "max_hp"),
        ("(Brawl())", "(Brawl)", "an instance"),
        ("def perform", "def preform", "perform"),
        ("5 * roll", "5 * rol", "line 19, in perform"),
        ("yield Command(Group.DEFEND, Aim.NOBODY)", "yield 'defend'", "brawl.py: The game could not go on"),
        ("register_rules(Brawl())", "", "invalid choice"),
    ],
)
def test_a_mistake_in_a_rule_set_is_told_with_only_its_own_lines(batalla, old, new, told):
    """The game calls it from deep inside, and some mistakes only show there."""
    change_brawl(old, new)
    status, _, errors = batalla("simulate", *BRAWL, "--heroes", "basic", "--battles", 2, "--jobs", 2)
    assert status == 2 and told in errors
    assert errors.count('File "') == errors.count('brawl.py", line')
