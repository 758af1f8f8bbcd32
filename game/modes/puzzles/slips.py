"""From a review to the player's own set of puzzles."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec.structs import replace

from game.engine.thinking import Thinking
from game.match import Record
from game.review.cards import Slip
from game.review.puzzles.missed import missed_goal
from game.storage.files import StorageError
from game.storage.puzzles import KeptSlip, Progress, slip_id

_MOST_TRIED, _MOST_KEPT = 8, 3  # of one battle


def keep_slips(
    record: Record, slips: Sequence[Slip], data_dir: Path, warn: Callable[[StorageError], None]
) -> Thinking[int]:
    """The costliest that make puzzles, one to a round. Returns how many are new."""
    found: dict[int, tuple[KeptSlip, Record]] = {}
    title = record.setup.look.name or record.setup.enemies[0].look.name or record.setup.enemies[0].id
    for slip in sorted(slips, key=lambda slip: -slip.weight)[:_MOST_TRIED]:
        moment, state = slip.moment, slip.moment.before
        if len(found) == _MOST_KEPT or state.round in found:
            continue
        if goal := (yield from missed_goal(state, moment.action, slip.better)):
            position = replace(record, entries=record.entries[: moment.entry])
            found[state.round] = (
                KeptSlip(slip_id(position), goal, moment.action, title, moment.number),
                position,
            )
    progress = Progress(data_dir, warn)
    new = [
        (kept, position) for _round, (kept, position) in sorted(found.items()) if not progress.knows(kept.id)
    ]
    for kept, position in new:
        progress.add_slip(kept, position)
    return sum(progress.knows(kept.id) for kept, _position in new)
