import io
import itertools
import re
import signal
import subprocess
import sys

import pytest

from game.content import load_content
from game.engine import RULE_SETS, Cast, Side
from game.match import Match
from game.match.record import Turn
from game.storage import replays
from game.terminal import clock
from game.terminal.battle import play_battle
from game.terminal.prompts import Left
from game.text.traits import trait_line
from tests.builders import fighter, quest
from tests.samples import ROOT

ONES = "1\n" * 500


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize(
    ("language", "verdicts"), [("en", ("Victory", "Defeat")), ("es", ("Victoria", "Derrota"))]
)
def test_every_rule_set_plays_to_a_last_line_that_is_the_verdict(
    batalla, data_dir, rules, language, verdicts
):
    """The first answer is always the way forward, and every battle leaves a replay."""
    status, output, errors = batalla("text", "--rules", rules, "--lang", language, "--seed", 1, typed=ONES)
    assert (status, errors) == (0, "") and output.splitlines()[-1] in verdicts
    (path,) = replays.newest_first(data_dir)
    assert replays.load(path).first_disagreement() is None


def test_a_battle_can_be_won_from_plain_lines_with_status_and_forecast_on_demand(batalla):
    """A screen reader cannot follow colours, boxes or redrawn lines."""
    output = batalla(
        "text",
        "--rules",
        "quest",
        "--seed",
        1,
        "--no-clock",
        typed="1\nstatus\nforecast\nhint\nhelp\n" + ONES,
    )[1]
    assert output.endswith("\nVictory\n") and "The clock is off." in output
    assert re.search(r"Brokmar: \d+ of \d+ HP", output) and re.search(r"\d+ damage.*\(attack \d+", output)
    assert re.search(r"intends: .* If the target falls first", output) and "q or quit" in output
    assert not re.search(r"[\x00-\x09\x0b-\x1f│─█]", output)


def test_a_foe_keeps_its_number_when_another_falls(capsys, monkeypatch, data_dir):
    """A number that is typed from memory must not hit someone else."""
    foes = [fighter("rat", 1), fighter("orc", 500), fighter("bat", 500)]
    match = Match(quest([fighter("ana", strength=10)], foes).setup)
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n2\n1\n2\n4\n"))
    with pytest.raises(Left):
        play_battle(match, data_dir)
    menus = re.findall(r"On whom\?\n(.*?)0\. Back", output := capsys.readouterr().out, re.S)
    assert [re.findall(r"^(\d\. \w+)", menu, re.M) for menu in menus] == [
        ["1. Suggested", "2. Rat", "3. Orc", "4. Bat"],
        ["1. Suggested", "3. Orc", "4. Bat"],
    ]
    assert "not on the list now" in output and match.state["bat"].hp < match.state["orc"].hp


def test_again_tells_the_last_action_and_waits_for_a_yes(batalla, data_dir):
    """It is the window's key for the same, and 0 must leave the turn unspent."""
    typed = "1\n1\n1\nagain\n2\n2\nagain\n0\notra\n1\n"
    output = batalla("text", "--rules", "duel", "--seed", 4, "--no-clock", typed=typed)[1]
    assert output.count("no action to repeat yet") == 1
    assert len(re.findall(r"The same again\?\n1\. .*damage", output)) == 2
    (path,) = replays.newest_first(data_dir)
    first, second = [
        entry.action
        for before, entry, _ in replays.load(path).steps()
        if isinstance(entry, Turn) and before.actor.side is Side.HEROES
    ]
    assert first == second and isinstance(first, Cast)


def test_in_spanish_the_arena_is_told_in_its_own_words_and_a_battle_is_not(batalla):
    """There, defensa is the chance to block; elsewhere it is armour."""
    typed = "1\nestado\n2\n0\n3\n0\n" + ONES
    arena, battle = (
        batalla("text", "--rules", rules, "--lang", "es", "--seed", 1, typed=typed)[1]
        for rules in ("classic", "quest")
    )
    for word in ("Iniciativa", "Defensa", "3. Inventario", "pergamino del grimorio"):
        assert word in arena
    assert not re.search("velocidad|resistencia|defensa (física|mágica|en la)", arena, re.IGNORECASE)
    assert "Velocidad" in battle and "Iniciativa" not in battle


def test_the_numbers_that_decide_a_battle_are_told_unasked(batalla):
    """A listener has no plate to glance at."""
    battle, duel = (
        batalla("text", "--rules", rules, "--seed", 1, typed=ONES)[1] for rules in ("quest", "duel")
    )
    assert re.search(r"Ravager: damage ×0\.75, chain \+\d+ a hit", battle)
    assert re.search(r"chain 100% of \d+%", battle)
    assert re.search(r"1\. Attack\..* Formula: [\d.]+ \(level and control\) \+ 5\.1–6 ", duel)


def test_traits_are_described_before_the_battle_and_told_when_they_fire(batalla):
    """A listener cannot point at a chip."""
    told = batalla("text", "--rules", "quest", "--seed", 1, typed=ONES)[1]
    content = load_content()
    foes = content.tables.encounters[content.sequence()[0]].enemies
    traits = [trait for foe in foes for trait in content.fighter(foe).traits]
    assert traits and all(trait_line(trait) in told.partition("What do you do?")[0] for trait in traits)
    assert " sets off " in told


def test_wrong_answers_ask_again_and_cost_nothing(batalla):
    """A slip of the finger must not spend a turn."""
    clean, messy = (
        batalla("text", "--rules", "duel", "--seed", 4, "--no-clock", typed=typed)[1]
        for typed in (ONES, "1\n1\n1\n\n99\n-1\n²\nwhat\n" + ONES)
    )
    assert messy.count("Type a number from 1 to") == 5
    assert re.findall(r"takes \d+", messy) == re.findall(r"takes \d+", clean)


def test_changing_gear_changes_the_totals_and_is_remembered(batalla):
    """The terminal is a whole way to play, not only to watch."""
    hero = load_content().fighter("ilvaran", level=1)
    weapons = batalla("text", "--rules", "quest", typed="2\n1\n3\n")[1]
    nothing = re.findall(r"(\d+)\. Nothing", weapons)[-1]
    batalla("text", "--rules", "quest", typed=f"2\n1\n3\n{nothing}\n")
    unarmed = hero.totals().attack - hero.gear[0].attack
    assert re.search(f"Ilvaran.*Physical attack {unarmed},", batalla("text", "--rules", "quest")[1])


def test_an_answer_that_comes_after_three_minutes_is_a_defeat(batalla, monkeypatch):
    """The clock is the same in every front end."""
    monkeypatch.setattr(clock, "monotonic", itertools.count(0, 100).__next__)
    output = batalla("text", "--rules", "quest", "--seed", 1, typed=ONES)[1]
    assert "Time ran out." in output and output.endswith("Defeat\n")


def test_the_end_of_input_leaves_cleanly_and_keeps_what_was_played(batalla, data_dir):
    """Closing the terminal is how most people quit."""
    status, output, errors = batalla("text", "--rules", "quest", "--seed", 1, typed="1\n1\n1\n")
    assert (status, errors, len(replays.newest_first(data_dir))) == (0, "", 1) and output.endswith(
        "Farewell.\n"
    )


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_leaves_cleanly(data_dir):
    """It must not end in a traceback."""
    with subprocess.Popen(
        [sys.executable, "-m", "game", "text", "--lang", "en", "--data-dir", data_dir],
        cwd=ROOT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: signal.signal(
            signal.SIGINT, signal.SIG_DFL
        ),  # a background job inherits it ignored
    ) as game:
        while game.stdout.read(1) not in (">", ""):
            pass
        game.send_signal(signal.SIGINT)
        assert (game.stdout.read().strip(), game.wait()) == ("Farewell.", 0)
