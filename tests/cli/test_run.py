import json
import re

import pytest

from tests.samples import CASES, write

DUEL = """
[fighters]
ana = { max_hp = 30, speed = 2 }
bor = { max_hp = 20, speed = 1 }
[battle]
rules = "duel"
heroes = ["ana"]
enemies = ["bor"]
script = [%s]
"""


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_every_worked_case_gives_its_answers(batalla, case):
    """Their figures were worked from the rules, not from this engine."""
    status, output, errors = batalla("run", case, "--json")
    assert (status, errors) == (0, "")
    assert len(output.splitlines()) == len(re.findall(r"\{ (?:do|wait) =", case.read_text("utf-8")))


def test_a_failed_expectation_exits_with_one_and_says_what_was_found(batalla, tmp_path):
    """A check that cannot fail proves nothing."""
    path = write(tmp_path / "b.toml", DUEL % '{ do = "ana attack bor", roll = 100, expect = { hp.bor = 1 } }')
    status, output, errors = batalla("run", path, "--json")
    assert (status, errors) == (1, "Step 1: hp.bor should be 1, but is 13.\n")
    assert json.loads(output)["next"] == "bor"


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ('{ do = "ana attack bor", roll = 50 }', "Allowed: 85 to 100"),
        ('{ do = "ana atack bor" }', "Did you mean 'attack'?"),
        ('{ do = "ana attack borr" }', "Did you mean 'bor'?"),
        ('{ do = "ana attack" }', "is not a step"),
        ("{ wait = -1 }", "out of range"),
    ],
)
def test_a_bad_step_exits_with_two_before_anything_is_printed(batalla, tmp_path, step, told):
    """Half a battle followed by an error would mislead a program that reads the lines."""
    status, output, errors = batalla(
        "run", write(tmp_path / "b.toml", DUEL % f"{{ wait = 1 }}, {step}"), "--json"
    )
    assert (status, output) == (2, "")
    assert "script[2]" in errors and told in errors


def test_a_roll_that_the_action_does_not_need_is_ignored(batalla, tmp_path):
    """Scripts are often written with a roll on every line."""
    assert batalla("run", write(tmp_path / "b.toml", DUEL % '{ do = "ana defend", roll = 3 }'))[0] == 0


def test_without_rolls_the_seed_decides_and_repeats(batalla, tmp_path):
    """A script with no rolls must still be a test that can be run twice."""
    path = write(tmp_path / "b.toml", DUEL % ('{ do = "ana attack bor" }, { do = "bor attack ana" },' * 3))
    outputs = [batalla("run", path, "--seed", seed)[1] for seed in (1, 1, *range(2, 9))]
    assert outputs[0] == outputs[1] and len(set(outputs)) > 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved_or_capitalised(batalla, tmp_path, encoding):
    """Notepad and its kin save in all of these."""
    text = (DUEL % '{ do = "ana attack bor", roll = 90 }').replace("speed = 2", 'speed = 2, name = "Añá"')
    plain = batalla("run", write(tmp_path / "a.toml", text))
    shouted = re.sub(r"fighters|max_hp|duel|attack bor|rules", lambda word: word[0].upper(), text)
    (tmp_path / "b.toml").write_bytes(shouted.replace("\n", "\r\n").encode(encoding))
    assert batalla("run", tmp_path / "b.toml") == plain
    assert "Añá attacks bor." in plain[1]


def test_a_name_is_only_ever_text(batalla, tmp_path):
    """A shared file must not be able to drive the reader's terminal or reach into a template."""
    name = r'name = "\u001b[2J{target.__class__}{target}[bold]%s"'
    text = (DUEL % '{ do = "ana attack bor" }').replace("speed = 2", f"speed = 2, {name}")
    output = batalla("run", write(tmp_path / "b.toml", text))[1]
    assert " [2J{target.__class__}{target}[bold]%s attacks bor." in output
    assert "\x1b" not in output
