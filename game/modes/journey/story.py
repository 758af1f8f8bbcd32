"""The story so far. It follows from where the run stands, so no save has to keep it."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from game.content import Content
from game.content.roads import Speech
from game.modes.journey import route, words
from game.modes.journey.route import Stop
from game.storage.run import Run, RunStage
from game.text.translate import _


class Passage(NamedTuple):
    """What was said at a stop."""

    title: str
    stop: Stop
    speeches: tuple[Speech, ...]


def so_far(content: Content, run: Run) -> list[Passage]:
    """Heard or skipped, in order. Nothing that lies ahead is given away."""
    stops, passages = route.stops_of(content, run), []
    for stop in stops:
        passed, here = stop.id in run.passed, stop.id == run.at
        reached = passed or (here and run.stage is not RunStage.WALKING)
        left = passed and not (here and run.stage is RunStage.REWARDED)
        # A pit that was walked past counts as passed too, but its scroll was never won.
        done = left and (not stop.entry.optional or set(stop.entry.scrolls) <= set(run.grimoire))
        said = staged(stop.entry.before if reached else ()) + staged(stop.entry.after if done else ())
        passages.append(Passage(words.stop_name(stop), stop, said))
    if run.stage is RunStage.ENDED:
        passages.append(Passage(_("Epilogue"), stops[-1], staged(content.tables.roads[run.road].ending)))
    return [passage for passage in passages if passage.speeches]


def staged(speeches: Sequence[Speech]) -> tuple[Speech, ...]:
    """Each with the tableau that it is said over: its own, or else that of the line before."""
    return tuple(
        accumulate(speeches, lambda before, line: replace(line, tableau=line.tableau or before.tableau))
    )
