"""From a session to its battle screen, and from there to its result."""

from collections.abc import Callable, Sequence
from functools import partial

from game.ai.bot_process import BotProcess
from game.match import Match
from game.modes.session import Note, Session
from game.text.translate import _
from game.ui.app import App
from game.ui.render.canvas import Canvas
from game.ui.screens.battle.victory import VictoryScene
from game.ui.widgets.menu import Row


def fight(
    app: App,
    session: Session,
    after_a_win: Callable[[], Sequence[Row]] = tuple,
    back: str = "",
    aside: Callable[[Canvas], object] | None = None,
) -> None:
    """Play a battle on top of the current scene. Retry plays another; `back` names the way back."""
    from game.ui.screens.battle.bot_duel import BotDuelScene
    from game.ui.screens.battle.scene import BattleScene

    home = app.scene
    notes: list[Note] = []

    def begin() -> None:
        session.player = app.player
        match = session.begin()
        kind = (
            partial(BotDuelScene, match.computer) if isinstance(match.computer, BotProcess) else BattleScene
        )
        scene = kind(
            app, match, end, on_outcome=settle, retry=begin, leave=lambda: app.pop_to(home), aside=aside
        )
        app.pop_to(home, scene)

    def settle(match: Match) -> None:
        notes[:] = session.settle(match)

    def end(match: Match) -> None:
        options = [*(after_a_win() if match.state.won else ()), Row(_("Retry"), begin, "replay")]
        if home is not app.stack.scenes[0]:
            options.append(Row(back or _("Change the line-up"), lambda: app.pop_to(home), "party"))
        options.append(Row(_("Title screen"), app.to_title, "quit"))
        app.pop_to(home, VictoryScene(app, match, lambda: options, notes=[note[:2] for note in notes]))

    begin()
