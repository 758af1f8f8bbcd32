"""Try from here."""

from game.match import Record
from game.modes.session import PracticeSession
from game.ui.app import App
from game.ui.screens.battle.fight import fight


def try_from(app: App, record: Record, entries: int, back: str) -> None:
    session = PracticeSession(app.player, record, entries)
    fight(app, session, back=back)
    app.notify(session.warning)
