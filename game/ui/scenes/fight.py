"""From a match to its battle screen, and from there to its result."""

from collections.abc import Callable, Sequence

from game.match import Match
from game.text.translate import _
from game.ui.app import App
from game.ui.scenes.victory import Note, VictoryScene
from game.ui.widgets.menu import Row

# Stores what a finished battle earned, and gives the result screen its notes and its first options.
Settle = Callable[[Match], tuple[Sequence[Note], Sequence[Row]]]


def fight(
    app: App, new_match: Callable[[], Match], settle: Settle = lambda match: ((), ()), back: str = ""
) -> None:
    """Play a battle on top of the current scene. Retry plays another; `back` names the way back."""
    from game.ui.battle.scene import BattleScene

    home = app.scene

    def begin() -> None:
        app.pop_to(home, BattleScene(app, new_match(), end, retry=begin, leave=lambda: app.pop_to(home)))

    def end(match: Match) -> None:
        notes, rows = settle(match)
        options = [*rows, Row(_("Retry"), begin, "replay")]
        if home is not app.stack.scenes[0]:
            options.append(Row(back or _("Change the line-up"), lambda: app.pop_to(home), "party"))
        options.append(Row(_("Title screen"), app.to_title, "quit"))
        app.pop_to(home, VictoryScene(app, match, lambda: options, notes=notes))

    begin()
