"""Playing puzzles, the progress that is kept, and the player's own slips."""

import shutil

import pytest
from msgspec.structs import replace

from game.content import load_content
from game.content.loading import lay_files
from game.content.puzzle_tables import Goal
from game.engine import Attack, Cast, Defend, Refused
from game.engine.thinking import finish
from game.modes.player import Player
from game.modes.puzzles.attempt import Attempt, Puzzle, Result
from game.modes.puzzles.session import PuzzleSession
from game.modes.puzzles.slips import keep_slips
from game.modes.seeds import Seeds
from game.review.puzzles.solver import Solver
from game.storage import replays
from game.storage.files import StorageError
from game.storage.puzzles import SLIPS_KEPT, Progress
from tests.review.battles import guarded, rat_hunt, reviewed, smashed
from tests.review.puzzles.positions import install_riddle, opened
from tests.samples import STORED

HEAVE = Cast("heave", "ogre_2")


@pytest.fixture
def session_of(data_dir):
    """Each call starts afresh, as the next launch does."""
    content = lay_files(load_content(), [install_riddle(data_dir)])
    return lambda: PuzzleSession(Player(content, data_dir, Seeds(1), "normal", True, pytest.fail))


def result_of(attempt, *actions):
    for action in actions:
        attempt.play(action)
    return finish(attempt.verdict()).result


def kept_from(record, data_dir):
    return finish(keep_slips(record, reviewed(record).slips, data_dir, pytest.fail))


def test_undo_goes_back_through_the_foes_turns_and_costs_nothing(session_of):
    """Trying things is how a puzzle is solved."""
    attempt = session_of().begin("riddle")
    assert result_of(attempt, Attack("ogre"), Defend()) is Result.FAILED
    with pytest.raises(Refused):
        attempt.play(Defend())
    assert attempt.undo() and attempt.undo() and not attempt.undo()
    assert (attempt.now, attempt.turns) == (attempt.puzzle.start, [])
    assert result_of(attempt, HEAVE, Attack("ogre")) is Result.SOLVED
    assert session_of().set_of("riddle").puzzles[0].hints == 0


def test_hints_give_the_idea_then_the_move_then_its_target_and_the_fewest_are_kept(session_of):
    """One hint must not give the answer away, and a clean solve later earns the star."""
    attempt = session_of().begin("riddle")
    clues = [finish(attempt.hint()) for _ in range(4)]
    assert [clue.action for clue in clues] == [None, None, HEAVE, HEAVE]
    assert clues[0].text == "Big for big." and "But on whom?" in clues[1].text
    result_of(attempt, HEAVE, Attack("ogre"))
    assert session_of().set_of("riddle").puzzles[0].hints == 3
    result_of(session_of().begin("riddle"), HEAVE, Attack("ogre"))
    assert session_of().set_of("riddle").puzzles[0].hints == 0


def test_hints_still_count_after_leaving_the_puzzle(session_of):
    """Reading the answer and opening the puzzle again must not earn the star."""
    attempt = session_of().begin("riddle")
    for _ in range(2):
        finish(attempt.hint())
    assert not session_of().set_of("riddle").puzzles[0].solved
    result_of(session_of().begin("riddle"), HEAVE, Attack("ogre"))
    assert session_of().set_of("riddle").puzzles[0].hints == 2


def test_the_terminal_says_who_is_wound_up(batalla):
    """The goal is to stop that foe, and only the window showed which it is."""
    output = batalla("text", "--puzzles", typed="4\n3\n")[1]
    intents = [line for line in output.splitlines() if " intends: " in line]
    assert ["It is wound up." in line for line in intents] == [False, True]


def test_a_hint_says_when_the_line_is_already_lost(session_of):
    """It would otherwise point to a move that leads nowhere."""
    attempt = session_of().begin("riddle")
    attempt.play(Defend())
    finish(attempt.hint())
    assert "Undo a choice" in finish(attempt.hint()).text


def test_a_line_that_needs_the_dice_is_not_a_solution(tmp_path):
    """The knight outlives every roll but the highest."""
    start = opened(tmp_path, "survive", '{ who = "knight", hp = 40 }', '{ who = "ogre" }')
    assert result_of(Attempt(Puzzle("", "", start), pytest.fail), Attack("ogre")) is Result.LUCKY


def test_a_slip_joins_once_and_comes_first_until_it_is_solved(session_of, data_dir):
    """Reviewing the same battle again must not pile up copies."""
    assert [kept_from(smashed(), data_dir) for _ in range(2)] == [1, 0]
    slip = session_of().next_up()
    assert slip.goal is Goal.SURVIVE and [slip] == session_of().sets()[-1].puzzles
    assert result_of(session_of().begin(slip.id), Attack("troll")) is Result.FAILED
    assert session_of().next_up() == slip
    assert result_of(session_of().begin(slip.id), Defend()) is Result.SOLVED
    assert session_of().next_up().id != slip.id


def test_sound_play_and_battles_without_intents_leave_no_slip(data_dir):
    """An Arena's round cannot be solved exactly."""
    assert kept_from(guarded(), data_dir) == kept_from(rat_hunt(Attack("caelvir")), data_dir) == 0
    assert not data_dir.exists()


def test_a_solved_slip_makes_room_before_an_unsolved_one_and_takes_its_file(data_dir):
    """The folder would otherwise grow with every review."""
    kept_from(smashed(), data_dir)
    progress = Progress(data_dir, pytest.fail)
    (first,) = progress.value.slips
    position = progress.position_of(first)
    for n in range(SLIPS_KEPT):
        progress.add_slip(replace(first, id=f"slip.{n:012}", title={"en": "Troll"}), position)
        progress.solve("slip.000000000000", 0)
    ids = [slip.id for slip in progress.value.slips]
    assert ids[:2] == [first.id, "slip.000000000001"]
    assert len(list((data_dir / "slips").iterdir())) == len(ids) == SLIPS_KEPT


def test_the_stored_progress_and_its_slip_open_whole(session_of, data_dir):
    """These files are never made again: whatever changes must still read them."""
    shutil.copy(STORED / "puzzles-1.json", data_dir / "puzzles.json")
    progress = Progress(data_dir, pytest.fail)
    (slip,) = progress.value.slips
    assert progress.value.solved == {"to_each_their_own": 0, "first_aid": 2}
    with pytest.raises(StorageError):
        session_of().begin(slip.id)
    progress.path_of(slip).parent.mkdir()
    shutil.copy(STORED / "slip-2.replay", progress.path_of(slip))
    attempt = session_of().begin(slip.id)
    line = finish(Solver(attempt.now).solution())
    assert line[0].action != slip.played
    assert result_of(attempt, *(choice.action for choice in line)) is Result.SOLVED


def test_the_terminal_plays_with_undo_and_hints(batalla, session_of):
    """A screen reader gets the same puzzles, and the same progress."""
    number = [each.id for each in session_of().sets()].index(".others") + 2
    typed = f"{number}\n1\nhint\nundo\n3\nundo\n2\n1\n3\n1\n"
    status, output, _ = batalla("text", "--puzzles", typed=typed)
    assert status == 0
    for told in ("Big for big.", "There is nothing to undo.", "Solved!\nNothing is wasted."):
        assert told in output
    assert session_of().set_of("riddle").puzzles[0].hints == 1


def test_a_review_in_the_terminal_keeps_the_slip(batalla, data_dir):
    """It is then the first thing that the puzzles offer."""
    replays.save(data_dir, smashed())
    assert "has joined your puzzles" in batalla("replay", replays.newest_first(data_dir)[0], "--review")[1]
    assert "You chose Attack" in batalla("text", "--puzzles", typed="1\n")[1]
