import random
import re

import pytest

from game.content import load_content
from game.content.mods import load_mods
from game.engine.state import CLOCK_MS
from game.match import Match
from game.modes.journey.session import JourneySession
from game.modes.journey.slots import JourneySlot
from tests.modes.journey.trail import TRAIL, go_to, win
from tests.storage.disk import files_in

JOURNEY = ("text", "--journey", "--seed", 1, "--no-clock")


@pytest.fixture
def on_the_trail(data_dir):
    folder = data_dir / "mods" / "trail" / "data"
    folder.mkdir(parents=True)
    (folder / "trail.toml").write_text(TRAIL, encoding="utf-8")


def test_the_journey_opens_in_a_battle_with_its_tip_and_the_story_comes_after(batalla):
    """Nothing stands between a new player and the first fight."""
    status, output, errors = batalla(*JOURNEY, typed="1\n" * 12)
    assert (status, errors) == (0, "")
    marks = [
        "Orc Raider",
        "Tip: Nothing is hidden",
        "Victory",
        "15 experience",
        "Brokmar: A toll!",
        "Farewell",
    ]
    assert sorted(marks, key=output.index) == marks


def test_the_story_so_far_can_be_read_again_at_a_stop(batalla, data_dir):
    """Whoever skipped the story, or comes back after a week, has no other way to it."""
    content = load_content()
    slot = JourneySlot(data_dir, 1, content, print)
    go_to(JourneySession.start(content, 1, slot), "stray_troll")
    output = batalla(*JOURNEY, typed="1\n1\n4\n5\nq\n")[1]
    told = output[output.index("Read the story so far") :]
    assert "The Toll" in told and "Brokmar: A toll!" in told and "Maren" not in told


def test_quitting_in_a_battle_and_coming_back_shows_the_same_turn(batalla):
    """The terminal saves after every action, as the window does."""
    before = batalla(*JOURNEY, typed="1\n1\n1\nstatus\nquit\n")[1]
    after = batalla(*JOURNEY, typed="1\n1\nstatus\nquit\n")[1]
    assert "Slot 1: Chapter 1: The Grey Wood" in after and "Tip:" not in after
    assert after[after.rindex("Now:") :] == before[before.rindex("Now:") :]


@pytest.mark.usefixtures("on_the_trail")
def test_answering_1_walks_a_whole_road_to_its_figures(batalla):
    """1 is always the way forward, and the last line is the verdict."""
    output = batalla(*JOURNEY, typed="1\n" * 200)[1]
    assert "Battles won: 4" in output and output.splitlines()[-1] == "Victory"


@pytest.mark.usefixtures("on_the_trail")
@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_answers_ends_in_a_traceback(batalla, seed):
    """Every menu of the road can be reached, answered wrongly and left."""
    answers = random.Random(seed).choices(["1", "1", "1", "2", "2", "3", "4", "5", "0", "0", "x"], k=900)
    status, output, errors = batalla(*JOURNEY, typed="\n".join(answers) + "\n")
    assert (status, errors) == (0, "") and output.splitlines()[-1] in ("Victory", "Farewell.")


def test_a_defeat_offers_a_retry_first(batalla, monkeypatch):
    """Unlike the short modes, the Journey does not end at its verdict."""
    late = iter([CLOCK_MS])
    elapse = Match.elapse
    monkeypatch.setattr(Match, "elapse", lambda match, ms, side=None: elapse(match, next(late, ms), side))
    output = batalla("text", "--journey", "--seed", 1, typed="1\n1\n1\nquit\n")[1]
    after = output[output.index("\nDefeat\n") :]
    assert "1. Retry" in after and "Now: " in after


def test_a_damaged_save_is_told_and_its_backup_plays(batalla, data_dir):
    """The terminal must offer the same way back as the window."""
    batalla(*JOURNEY, typed="1\n1\nquit\n")
    JourneySlot(data_dir, 1, load_content(), print).path.write_bytes(b"")
    output = batalla(*JOURNEY, typed="3\n1\n1\nquit\n")[1]
    assert "journey-1.json is damaged." in output and "Load the backup" in output and "Now:" in output


@pytest.mark.usefixtures("on_the_trail")
def test_buying_equipping_and_studying_show_before_and_after_and_are_saved(batalla, data_dir):
    """The terminal is a whole front end, not only the battles."""
    content = load_mods(data_dir).content
    go_to(JourneySession.start(content, 1, JourneySlot(data_dir, 1, content, print)), "stall")
    resume, buy_staff, wear_it, study_aero = "1 1", "2 1 2 1 0 0", "3 2 3 2 0 0", "1 2 1 1"
    output = batalla(*JOURNEY, typed="\n".join(f"{resume} {buy_staff} {wear_it} {study_aero} q".split()))[1]
    ilvaran = JourneySlot(data_dir, 1, content, print).save.run.heroes["ilvaran"].loadout
    assert "staff_ember" in ilvaran.gear and ilvaran.spells == ("aero",)
    assert re.search(r"Ember Staff\. .*Piro \(\d+ MP\).*Magic attack \d+ → \d+", output)
    assert re.search(r"Ilvaran, Aero: .*Magic attack \d+ → \d+", output)


@pytest.mark.usefixtures("on_the_trail")
def test_a_slot_can_be_taken_back_and_looking_at_it_writes_nothing(batalla, data_dir):
    """The terminal walks on to the next choice by itself, which is no more play than in the window."""
    content = load_mods(data_dir).content
    for number in (2, 3, 1):
        first = JourneySession.start(content, 1, JourneySlot(data_dir, number, content, print))
    slot = JourneySlot(data_dir, 1, content, print)
    second = JourneySession.resume(content, slot.save, slot)
    go_to(first, "duel")
    win(second)
    assert "Another version of this journey" in batalla(*JOURNEY, typed="1\n3\n1\nq\n")[1]
    assert JourneySlot(data_dir, 1, content, print).save.run == second.run
    before = files_in(data_dir)
    assert "What do you do?" in batalla(*JOURNEY, typed="1\n1\n3\nq\n")[1]  # its talents are put off
    assert files_in(data_dir) == before


@pytest.mark.usefixtures("on_the_trail")
@pytest.mark.parametrize(
    ("stop", "answers"),
    [("stall", "2 1 2"), ("stall", "2 2 1"), ("stall", "1"), ("fire", "2 1"), ("ring", "2"), ("split", "2")],
)
def test_one_wrong_number_spends_or_gives_up_nothing(batalla, data_dir, stop, answers):
    """Buying, selling, leaving, studying, walking past and a fork are each asked about first."""
    content = load_mods(data_dir).content
    before = go_to(JourneySession.start(content, 1, JourneySlot(data_dir, 1, content, print)), stop).run
    output = batalla(*JOURNEY, typed="\n".join(f"1 1 {answers} q".split()))[1]
    assert re.search(r"\n1\. .*\n0\. Back\n> \s+Farewell", output)
    assert JourneySlot(data_dir, 1, content, print).save.run == before


@pytest.mark.usefixtures("on_the_trail")
def test_a_pit_is_briefed_before_it_is_entered(batalla, data_dir):
    """Its HP, its actions and its Defend are not those of the road."""
    content = load_mods(data_dir).content
    go_to(JourneySession.start(content, 1, JourneySlot(data_dir, 1, content, print)), "ring")
    output = batalla(*JOURNEY, typed="1\n1\nq\n")[1]
    assert re.search(r"Saelith: \d+/\d+ → \d+/\d+", output) and "Heals: Saelith +" in output
