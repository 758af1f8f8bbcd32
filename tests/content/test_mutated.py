"""Whatever an edit makes of a trait or a puzzle, it is explained or it plays."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content import ContentError, load_battle
from game.content.loading import lay_files
from game.library import load_mods
from game.match import Match
from game.review.puzzles.catalogue import prove_puzzles, round_of
from game.text.descriptions import trait_lines
from game.text.mistakes import mistake_text
from tests.builders import finished
from tests.mutation import QUICK, mutations
from tests.samples import EXAMPLE_MOD, write

TRAITS = """
[traits.a]
charges = 3
limit = 9
triggers = [
  { on = "is_hit", when = [{ kind = "physical", hp_below = 90 }], do = [
    { charge = 1 }, { strike = 50, to = "other" }] },
  { on = "turn_end", when = [{ charges = 2 }], do = [
    { hurt = 4, times = "charges", to = "foes" }, { discharge = true }] },
  { on = "knocked_out", do = [{ summon = "cub" }, { heal = 20, percent_of = "max_hp", to = "allies" }] },
]
[traits.b]
modifiers = [{ damage_dealt = 120, when = [{ of = "other", status = "s" }] }]
triggers = [{ on = "hit", do = [
    { status = "s", stacks = 2, to = "other" }, { heal = 10, percent_of = "amount" }] }]
[statuses.s]
turns = 2
stacks = 4
harmful = true
modifiers = [{ damage_taken = 110, times = "stacks" }]
triggers = [{ on = "turn_start", do = [{ spread = "s", to = "allies" }, { chain = 5 }] }]
"""
BATTLE = """
[fighters]
ana = { max_hp = 90, strength = 20, speed = 3, traits = ["b"] }
bear = { max_hp = 60, strength = 12, speed = 2, traits = ["a"] }
cub = { max_hp = 20, strength = 5, traits = ["b"] }
[battle]
rules = "quest"
heroes = ["ana"]
enemies = ["bear"]
"""
PUZZLE = """
[puzzles.p]
goal = "stop"
first = "nuria"
relics = ["lily_pad"]
inventory = { pocion = 1 }
heroes = [{ who = "nuria", level = 2, hp = 40, mp = 6, statuses = { muddy = 1 }, guard = true }]
enemies = [
  { who = "bog_toad", hp = 9, intent = "belly_flop", wound_up = true, chain = 150, held = true },
  { who = "toadlet", intent = "attack", target = "nuria", rage = 10, traits = ["big_family"] },
]
"""


@pytest.fixture(scope="module")
def example():
    return load_mods(EXAMPLE_MOD)


def is_explained(error, path):
    return error.mistakes and all(mistake_text(each).startswith(str(path)) for each in error.mistakes)


@settings(QUICK, max_examples=300)
@given(text=st.just(TRAITS) | mutations(TRAITS))
def test_a_mutated_trait_is_explained_or_is_described_and_plays_to_the_end(tmp_path, text):
    """Triggers answer one another, so a slip could loop, or leave HP out of bounds."""
    path = write(tmp_path / "t.toml", text + BATTLE)
    try:
        match = Match(load_battle(path).setup)
    except ContentError as error:
        assert text != TRAITS and is_explained(error, path)
        return
    assert all(line for unit in match.state.units for line in trait_lines(match.state, unit))
    end = finished(match, "basic").state
    assert end.outcome and all(0 <= unit.hp <= unit.max_hp for unit in end.units)


@settings(QUICK, max_examples=300)
@given(text=st.just(PUZZLE) | mutations(PUZZLE))
def test_a_mutated_puzzle_is_explained_or_is_proved(tmp_path, example, text):
    """A position is written by hand, and can be one that no battle reaches."""
    path = write(tmp_path / "p.toml", text)
    try:
        content = lay_files(example, [path])
        prove_puzzles(content, example, path)
    except ContentError as error:
        assert text != PUZZLE and is_explained(error, path)
        return
    for key in content.tables.puzzles:
        assert all(0 <= unit.hp <= unit.max_hp for unit in round_of(content, key).state.units)
