"""Puzzles in the terminal. 1 is always the way forward."""

from collections.abc import Callable
from typing import NoReturn

from game.engine.thinking import finish
from game.modes.player import Player
from game.modes.puzzles.attempt import Attempt, Result
from game.modes.puzzles.session import Listing, PuzzleSession, PuzzleSet
from game.storage.files import StorageError
from game.terminal.battle import Question, ask_action, introduce
from game.terminal.prompts import Word, choose, choose_or_back
from game.terminal.telling import tell_lines, warn
from game.text.narration import presentation, tell
from game.text.puzzles import goal_about, goal_name, progress_text, rules_text, standing_text
from game.text.translate import _


class _Interrupted(Exception):
    """A word was typed that leaves the turn's menus, however deep."""

    def __init__(self, then: Callable[[], object] | None) -> None:
        self.then = then  # None goes back to the sets


def play_puzzles(player: Player) -> None:
    """Until the player quits. Raises `Left`."""
    session = PuzzleSession(player)
    print(rules_text())
    while True:
        listing = _pick(session)
        while listing:
            listing = _play(session, listing.id)


def _pick(session: PuzzleSession) -> Listing | None:
    lines: list[tuple[str, Listing | PuzzleSet]] = [
        (f"{each.name}. {progress_text(each.solved, len(each.puzzles))}.", each) for each in session.sets()
    ]
    if upcoming := session.next_up():
        lines.insert(0, (_("Next puzzle: {name}", name=upcoming.title), upcoming))
    chosen = choose(_("Which puzzles?"), lines)
    if isinstance(chosen, Listing):
        return chosen
    print(chosen.about)
    listed = [
        (f"{each.title}. {goal_name(each.goal)}. {standing_text(each.hints)}.", each)
        for each in chosen.puzzles
    ]
    return choose_or_back(_("Which one?"), listed) if listed else None


def _play(session: PuzzleSession, puzzle_id: str) -> Listing | None:
    """Returns the one to go on to."""
    try:
        attempt = session.begin(puzzle_id)
    except StorageError as error:
        warn(error)
        return None
    _present(attempt)
    while _play_out(attempt):
        verdict = finish(attempt.verdict())
        print(verdict.title, verdict.text, sep="\n")
        if verdict.result is Result.SOLVED:
            if (following := session.next_up(puzzle_id)) is None:
                print(_("Every puzzle is solved."))
                return None
            return choose_or_back(
                _("What next?"), [(_("Next puzzle: {name}", name=following.title), following)]
            )
        ways: list[tuple[str, Callable[[], object]]] = [
            (_("Start again"), attempt.restart),
            (_("Undo"), attempt.undo),
        ]
        if (way := choose_or_back(_("What next?"), ways)) is None:
            break
        way()
    return None


def _present(attempt: Attempt) -> None:
    puzzle, state = attempt.puzzle, attempt.state
    print()
    print(f"{puzzle.title}. {goal_name(puzzle.start.goal)}.", goal_about(puzzle.start.goal))
    for unit in state.units:
        introduce(state, unit)
    tell_lines(presentation(state)[1:])
    if puzzle.brief:
        print(puzzle.brief)
    print(_("At any menu you can type status, forecast, hint, undo, puzzles or help."))


def _play_out(attempt: Attempt) -> bool:
    """False if the player goes back to the sets."""
    while attempt.open:
        state, goal = attempt.state, _("Goal: {goal}.", goal=goal_name(attempt.now.goal))
        try:
            action = ask_action(Question(state, None, goal, _words(attempt)))
        except _Interrupted as interrupted:
            if interrupted.then is None:
                return False
            interrupted.then()
        else:
            tell_lines(tell(state, [event for turn in attempt.play(action) for event in turn]))
    return True


def _words(attempt: Attempt) -> list[Word]:
    def undo() -> None:
        if attempt.line:
            raise _Interrupted(attempt.undo)
        print(_("There is nothing to undo."))

    def leave() -> NoReturn:
        raise _Interrupted(None)

    return [
        Word(
            ("hint", "pista"),
            _("hint: the idea, then the move, then its target."),
            lambda: print(finish(attempt.hint()).text),
        ),
        Word(("u", "undo", "d", "deshacer"), _("u or undo: take the last choice back."), undo),
        Word(("puzzles", "acertijos"), _("puzzles: back to the list."), leave),
    ]
