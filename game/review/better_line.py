"""The battle as it would have gone with a better move, to be watched."""

from msgspec.structs import replace

from game.ai import Search, Thinking
from game.engine import Action
from game.match import Match, Record
from game.review.moments import Moment


def better_line(record: Record, moment: Moment, better: Action) -> Thinking[Record]:
    """With the battle's own dice, and Hint's moves after it, until the chooser has acted once more."""
    match, state = Match.resume(record, moment.entry, practice=True), moment.before
    match.play(better)
    while not (now := match.state).outcome and (now.round, now.active) <= (state.round + 1, state.active):
        if match.awaits_player:
            match.play((yield from Search().think(now, now.actor)))
        else:
            match.think()
            yield
    return replace(match.record(), hinted=False)
