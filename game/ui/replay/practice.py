"""Try from here."""

from collections.abc import Sequence
from functools import partial

from game.match import Match, Record
from game.match.record import Time
from game.text.translate import _
from game.ui.app import App
from game.ui.scenes.fight import fight
from game.ui.scenes.victory import Note
from game.ui.widgets.menu import Row


def try_from(app: App, record: Record, entries: int, back: str) -> None:
    """Play on from a record's first `entries`, with the same dice. Nothing is scored or earned."""
    # The time spent over the old choice is given back, or one made at the last second could not be remade.
    while entries and isinstance(record.entries[entries - 1], Time):
        entries -= 1
    warning = _("Practice: no score and no reward.")

    def settle(_match: Match) -> tuple[Sequence[Note], Sequence[Row]]:
        return [("info", warning)], []

    fight(app, partial(Match.resume, record, entries, practice=True), settle, back)
    app.notify(warning)
