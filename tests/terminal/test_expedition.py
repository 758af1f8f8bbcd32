import random
import re

import pytest
from msgspec.structs import replace

from game.ai import Difficulty
from game.content import load_content
from game.content.mods import load_mods
from game.modes.expedition import state
from game.modes.player import Player
from game.modes.seeds import Seeds
from game.storage import places
from game.storage.expedition import Phase
from tests.modes.expedition.glen import install_giants, outpost, walk
from tests.storage.disk import files_in
from tools.driving.seasoned import season

EXPEDITION = ("text", "--expedition", "--seed", 1, "--no-clock")
ONES = "1\n" * 5000


def typed(answers):
    return "\n".join(answers.split()) + "\n"


@pytest.fixture
def start(data_dir):
    """Makes a fresh `Outpost`, in a data folder whose heroes cannot lose."""
    install_giants(data_dir)
    content = load_mods(data_dir).content
    return lambda: outpost(data_dir, content)


def saved_at(start, phase):
    there = start()
    return next(each for each in walk(there.begin(there.suggested())) if each.phase is phase)


def test_answering_1_from_a_fresh_folder_ends_in_a_verdict(batalla):
    """With the game's own numbers, and through the menu of modes, where it comes last."""
    status, output, errors = batalla("text", "--seed", 1, typed="6\n" + ONES)
    assert (status, errors) == (0, "") and "5. Journey\n6. Expedition\n" in output
    assert output.splitlines()[-1] in ("Victory", "Defeat")


def test_answering_1_crosses_every_region_and_the_win_is_in_the_history_with_its_replays(batalla, start):
    """No merchant, camp or event may hold it in a loop."""
    output = batalla(*EXPEDITION, typed=ONES)[1]
    marks = ["Pick a reward.", "1. Move on", "1. Rest", "All is quiet.", "Rank 1 is open"]
    assert all(mark in output for mark in marks) and output.splitlines()[-1] == "Victory"
    assert output.count("At its end waits") == 3
    history = batalla(*EXPEDITION, typed=typed("4 1 1 1 0 0 0 5 4 0 1 4 q"))[1]
    assert re.search(r"1\. \d{4}-\d\d-\d\d\. Won", history) and "Turn order:" in history
    assert "(Boss)" in history and "Still to be found" in history and "Win at rank 1 to open" in history


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.usefixtures("start")
def test_no_run_of_answers_ends_in_a_traceback(batalla, seed, language):
    """Every menu can be reached, answered wrongly and left."""
    answers = random.Random(f"{seed}{language}").choices([*"1111112223344567000", "x", "map", "b"], k=700)
    status, output, errors = batalla(*EXPEDITION, "--lang", language, typed=typed(" ".join(answers)))
    assert (status, errors) == (0, "") and "{" not in output


def test_quitting_in_a_battle_and_continuing_shows_the_same_turn(batalla):
    """The terminal saves after every action, as the window does."""
    before = batalla(*EXPEDITION, typed=typed("1 1 1 1 1 1 status quit"))[1]
    after = batalla(*EXPEDITION, typed=typed("1 status quit"))[1]
    assert "1. Continue: " in after and after[after.rindex("Now:") :] == before[before.rindex("Now:") :]


def test_the_map_names_every_stop_and_road_and_any_stop_can_be_looked_at(batalla, start, data_dir):
    """It is all that a listener has to plan a route by; and reading it writes nothing."""
    session = saved_at(start, Phase.REWARD)
    nodes, before = state.chart(session.run).nodes, files_in(data_dir)
    output = batalla(
        *EXPEDITION, typed=typed(f"1 map {' '.join(str(n + 1) for n in range(len(nodes)))} 0 q")
    )[1]
    lines = re.findall(r"^\d+\. Step (\d+), (.*)", output, re.M)
    assert [int(step) for step, _ in lines] == [node.column + 1 for node in nodes]
    for node, (_, line) in zip(nodes, lines, strict=True):
        roads = [nodes[int(n) - 1].id for n in re.findall(r"\d+", line.partition("Leads to")[2])]
        assert roads == list(node.next) or "Out of reach" in line
        assert ("You are here" in line) == (node.id == session.run.at)
    assert output.count("\nFoes: ") == sum(bool(node.band) for node in nodes) and files_in(data_dir) == before


def test_a_party_is_chosen_before_setting_out(batalla, start):
    """The terminal is a whole front end."""
    batalla(*EXPEDITION, typed=typed("1 2 1 1 6 2 3 0 0 1 q"))
    plan, content = state.of(start().latest().save.run).plan, start().content
    assert (plan.heroes[0], plan.roles[0]) == (content.heroes()[5], list(content.roles)[2])


def test_a_merchant_sells_and_buys_and_one_wrong_number_spends_nothing(batalla, start):
    """Buying, selling and leaving are each asked about first."""
    before = saved_at(start, Phase.MERCHANT).run
    batalla(*EXPEDITION, typed=typed("1 1 0 2 0 7 0 8 1 0 0 q"))
    assert start().latest().save.run == before
    batalla(*EXPEDITION, typed=typed("1 8 1 1 0 2 1 q"))
    run = start().latest().save.run
    assert state.of(run).relics[-1] == state.of(before).stock[0].id
    assert run.items["pocion"] == before.items["pocion"] - 1


def test_study_shows_the_skill_before_and_after(batalla, start):
    """It is paid for with the night's rest."""
    before = saved_at(start, Phase.CAMP).run
    output = batalla(*EXPEDITION, typed=typed("1 2 1 q"))[1]
    assert re.search(r"1\. \w+: ([\w ]+) \(.*\n   Becomes: \1\+ \(", output)
    assert len(state.unimproved(start().latest().save.run)) == len(state.unimproved(before)) - 1


def test_an_events_first_line_is_always_one_that_can_be_paid_for(batalla, start, data_dir):
    """Otherwise answering 1 would stand still."""
    session = saved_at(start, Phase.EVENT)
    toll = '{ text = "Pay", price = 999999, outcomes = [{}] }, { text = "Wade", outcomes = [{ gold = 7 }] }'
    (data_dir / "mods/giants/toll.toml").write_text(
        f"[events.{state.here(session.run).event}]\nchoices = [{toll}]"
    )
    output = batalla(*EXPEDITION, typed=typed("1 2 1 q"))[1]
    assert "1. Wade.\n   +7 gold.\n2. Pay. Costs 999999 gold. Unavailable" in output and "(+7 gold)" in output


def test_abandoning_is_asked_about_and_ends_in_defeat(batalla, start):
    """From inside the run, or from the list of saves."""
    output = batalla(*EXPEDITION, typed=typed("1 1 4 5 0 4 5 1"))[1]
    assert output.count("goes into the history as lost") == 2 and output.splitlines()[-1] == "Defeat"
    batalla(*EXPEDITION, typed=typed("1 1 q"))
    batalla(*EXPEDITION, typed=typed("7 1 2 1 q"))
    assert [past.won for past in start().history.value.runs] == [False, False] and not start().occupied


def test_a_code_gives_the_same_run_typed_or_as_a_flag_and_the_flag_goes_on_with_it(batalla, start):
    """The same command line again must not fill another slot."""
    code = re.search(r"Code: (\S+)", batalla(*EXPEDITION, typed=typed("1 1 q"))[1])[1]
    assert f"Code: {code}" in batalla("text", "--code", code)[1] and len(start().occupied) == 1
    output = batalla(*EXPEDITION, typed=f"4\nnonsense\n4\nTry this one! Code: {code}\n1\nq\n")[1]
    first, second = (state.of(slot.save.run) for slot in start().occupied)
    assert "not a run's code" in output and replace(second, id=first.id) == first


def test_the_daily_flag_plays_the_days_run_and_a_full_house_is_told(batalla, start):
    """With no slot free, the menu has to lead to one that can be freed."""
    assert "Where to?" in batalla(*EXPEDITION, "--daily")[1] and state.of(start().latest().save.run).daily
    start().abandon(start().latest())
    for _slot in range(3):
        start().begin(start().suggested())
    output = batalla(*EXPEDITION, "--daily")[1]
    assert output.startswith("Three expeditions are under way") and "Saved expeditions" in output


def test_a_damaged_save_is_told_and_its_backup_plays(batalla, start, data_dir):
    """The terminal must offer the same way back as the window."""
    saved_at(start, Phase.REWARD)
    places.save_path(data_dir, 1, places.EXPEDITION).write_bytes(b"")
    output = batalla(*EXPEDITION, typed=typed("6 1 1 q"))[1]
    assert "expedition-1.json is damaged." in output and "1. Load the backup" in output and "Now:" in output


def test_a_run_that_a_second_copy_had_to_keep_aside_can_be_taken_back(batalla, start):
    """With all slots in use, it lies beside the first."""
    sessions = [start().begin(start().suggested()) for _slot in range(3)]
    other = start()
    twin = other.resume(other.slots[0])
    for luck, session in enumerate((sessions[0], twin)):
        next(each for each in walk(session, luck) if each.phase is (Phase.BATTLE, Phase.REWARD)[luck])
    assert "Another version of this expedition" in batalla(*EXPEDITION, typed=typed("7 1 2 1 q"))[1]
    assert start().slots[0].save.run == twin.run


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("--code ABC", "not a run's code"),
        ("--code ABC --daily", "goes alone"),
        ("--expedition --journey", "goes alone"),
        ("--expedition --difficulty hard", "ranks in place of difficulties"),
    ],
)
def test_a_bad_command_line_is_refused_and_begins_nothing(batalla, data_dir, words, told):
    """A mistyped code must not start some other run."""
    status, output, errors = batalla("text", *words.split())
    assert (status, output) == (2, "") and told in errors and not (data_dir / "saves").exists()


def test_the_history_tells_what_cost_a_lost_run(batalla, data_dir):
    """The terminal has all that the window has."""
    season(Player(load_content(), data_dir, Seeds(1), Difficulty.NORMAL, True, print))
    output = batalla(*EXPEDITION, typed=typed("5 2 3 q"))[1]
    assert re.search(r"Battle \d+: .* on turn (\d+)\.\nBetter: .*\nThe better line from turn \1:", output)
