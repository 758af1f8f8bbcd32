import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content import ContentError, load_battle, reading, validation
from game.match.scripted import run_script
from game.text.mistakes import mistake_text
from tests.mutation import QUICK, mutations
from tests.samples import CASES, write

SLOPPY = """
[gear]
sword = { slot = "weapn", attack = -3 }
stick = { slot = "weapon" }
club = { slot = "weapon", attack = 2, spells = ["piro"] }
[moves.hex]
kind = "enchant"
[fighters]
tank = { maxhp = 10, gear = ["swrod"], resistance = 101, speed = "fast" }
monk = { max_hp = 5, gear = ["stick", "club"], tactics = [{ do = "aero" }] }
wisp = { max_hp = 5, magic = "12", elements = ["fire", "ice", "wind"] }
[battle]
rules = "classic"
heroes = ["monk"]
enemies = ["tank"]
"""


def test_check_reports_every_mistake_at_once_with_its_place_and_a_way_out(batalla, tmp_path):
    """One mistake per run would make a modder's evening very long."""
    status, _, errors = batalla("check", write(tmp_path / "sloppy.toml", SLOPPY))
    told = dict(re.findall(r"sloppy\.toml: (\S+): (.*)", errors))
    wanted = {
        "gear.sword.slot": "Did you mean 'weapon'? Allowed: weapon, armor",
        "gear.sword.attack": "Allowed: 0 to",
        "gear.stick.attack": "must be above 0",
        "gear.club.spells": "only a book",
        "moves.hex.status": "missing",
        "fighters.tank.maxhp": "Did you mean 'max_hp'?",
        "fighters.tank.gear[1]": "Did you mean 'sword'?",
        "fighters.tank.resistance": "Allowed: 0 to 100.",
        "fighters.tank.speed": "not a whole number",
        "fighters.monk.gear": "both take the weapon slot",
        "fighters.wisp.magic": "its quotes make it text",
        "fighters.wisp.elements": "the limit is 2",
        "fighters.monk.tactics[1].do": "not among this fighter's moves",
    }
    assert (status, told.keys()) == (2, wanted.keys())
    assert all(wanted[place] in told[place] for place in wanted)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("#" * (reading.MAX_FILE_BYTES + 1), "the limit is 2 MB"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a." * 100_000 + "a = 1", "nested too deeply"),
        (
            "[items]\n" + "".join(f"i{n} = {{}}\n" for n in range(validation.MAX_ENTRIES + 1)),
            "the limit is 5000",
        ),
        ("[items.i]\nheal = " + "9" * 9000, "syntax error"),
        ("[items.i]\nheal = 0x" + "f" * 9000, "out of range"),
        ("format = 2", "needs a newer version"),
        ("[items\n", "line 1"),
        ("\0\0\0\0", "not a text file"),
        ('[fighters.a]\nmax_hp = 1\nart = "../../secret"', "cannot be an id"),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_a_file_past_a_limit_is_refused_by_name(batalla, tmp_path, text, told):
    """Each of these would otherwise be a traceback, a hang, or a way out of the mod's folder."""
    status, _, errors = batalla("check", write(tmp_path / "f.toml", text))
    assert status == 2 and told in errors


@settings(QUICK, max_examples=400)
@given(text=st.one_of([mutations(case.read_text("utf-8")) for case in CASES]))
def test_a_mutated_battle_file_plays_or_is_explained(tmp_path, text):
    """No edit may end in a traceback."""
    try:
        states = [played.after for played in run_script(load_battle(write(tmp_path / "b.toml", text)))]
    except ContentError as error:
        assert error.mistakes and all(mistake_text(each).startswith(str(tmp_path)) for each in error.mistakes)
    else:
        assert all(0 <= unit.hp <= unit.max_hp for state in states for unit in state.units)
