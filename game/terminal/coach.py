"""The coach in the terminal: its work under a progress bar, its better lines, and its word on a lost run."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.ai import Thinking, finish
from game.ai.pool import cores
from game.content import Content
from game.engine.thinking import Task
from game.match import Record
from game.modes.expedition.post_mortem import Inquest
from game.modes.puzzles.slips import keep_slips
from game.review import Review, Reviewer
from game.review.better_line import better_line
from game.review.cards import Slip
from game.review.moments import moments_of
from game.storage.files import StorageError
from game.storage.history import History, PastRun
from game.terminal.progress import progress_bar
from game.terminal.telling import tell_step, warn
from game.text import review as words
from game.text.puzzles import slips_kept_text
from game.text.translate import _

T = TypeVar("T")


def reviewed(record: Record) -> Review:
    reviewer = Reviewer(record, second_process=cores() > 1)
    return _with_a_bar(reviewer.review(), lambda: reviewer.progress)


def tell_better_line(record: Record, slip: Slip) -> None:
    line = finish(better_line(record, slip.moment, slip.better))
    print(_("The better line from turn {n}:", n=slip.moment.number))
    for moment in moments_of(line):
        if moment.entry >= slip.moment.entry:
            tell_step(moment.before, moment.events)
    print(words.line_result(record, line))


def make_puzzles(record: Record, review: Review, data_dir: Path) -> None:
    if kept := finish(keep_slips(record, review.slips, data_dir, warn)):
        print(slips_kept_text(kept))


def tell_post_mortem(content: Content, history: History, past: PastRun, data_dir: Path) -> None:
    try:
        inquest = Inquest(content, history, past)
    except StorageError as error:
        warn(error)
        return
    found = _with_a_bar(inquest.examiner.examine(), lambda: inquest.examiner.progress)
    print(f"{inquest.title(found)}. {inquest.finding(found)}")
    if found.slip:
        print(words.slip_text(found.slip, in_doubt=found.battle == len(inquest.records) - 1))
        tell_better_line(inquest.record_of(found), found.slip)
    make_puzzles(inquest.records[-1], found.last, data_dir)


def _with_a_bar(thinking: Thinking[T], progress: Callable[[], float]) -> T:
    task, shown = Task(thinking), 0
    with progress_bar(_("Review"), 100) as advance:
        for _step in task.steps():
            percent = int(100 * progress())
            advance(percent - shown)
            shown = percent
    return task.result()
