"""The game's own puzzles. `batalla puzzles` names any that a change of balance has broken."""

import json
import re
from collections import Counter

from game.content import load_content
from game.content.puzzle_checks import check_puzzle
from game.content.validation import Validator
from tests.samples import ROOT, write


def test_every_puzzle_has_a_solution_and_few_others_and_greedy_fails_four_in_five(batalla):
    """They are tuned to a point or two, so a rebalanced monster would break one unseen."""
    _status, output, _ = batalla("puzzles", "--json")
    proofs = [json.loads(line) for line in output.splitlines()]
    assert len(proofs) >= 60
    assert {each["id"]: each["solutions"] for each in proofs if each["solutions"] not in (1, 2)} == {}
    assert [each["id"] for each in proofs if each["lines"] < 6 * each["solutions"]] == []
    assert 5 * sum(each["greedy_solves"] for each in proofs) <= len(proofs)


def test_every_position_is_set_up_as_it_is_written():
    """Loading skips this check for the game's own, and an intent that a foe has lost would be replaced."""
    content, check = load_content(), Validator("")
    for key, entry in content.tables.puzzles.items():
        check_puzzle(entry, content, check, (key,))
    assert check.mistakes == []


def test_every_puzzle_is_in_a_set_and_has_its_words_in_both_languages():
    """The reason why it works is what a puzzle teaches."""
    tables = load_content().tables
    for key, entry in tables.puzzles.items():
        assert all(set(words) == {"en", "es"} for words in (entry.name, entry.hint, entry.why)), key
    sizes = Counter(entry.set for entry in tables.puzzles.values())
    assert sizes.keys() == tables.puzzle_sets.keys() and min(sizes.values()) >= 4


def test_the_manuals_example_passes_check(batalla, tmp_path):
    """It is the first thing that a maker will copy."""
    (example,) = re.findall(r"```toml\n(.*?)```", (ROOT / "docs" / "puzzles.md").read_text("utf-8"), re.S)
    assert batalla("check", write(tmp_path / "puzzle.toml", example))[0] == 0
