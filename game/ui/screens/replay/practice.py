"""Try from here."""

from functools import partial

from game.match import Record
from game.modes.session import PracticeSession
from game.review.cards import Slip
from game.ui.app import App
from game.ui.screens.battle.fight import fight
from game.ui.screens.replay.advice import draw_advice


def try_from(app: App, record: Record, entries: int, back: str, advice: Slip | None = None) -> None:
    session = PracticeSession(app.player, record, entries)
    fight(app, session, back=back, aside=partial(draw_advice, slip=advice) if advice else None)
    app.notify(session.warning)
