"""An expedition in the window: which screen each phase gets, and what follows it."""

from functools import partial

from game.match import Match
from game.modes.expedition import words
from game.modes.expedition.autoplay import Autoplayer
from game.modes.expedition.session import ExpeditionSession
from game.storage.expedition import Phase
from game.text.translate import _
from game.ui.app import App
from game.ui.screens.battle.scene import BattleScene
from game.ui.widgets.dialog import Dialog


def play_expedition(app: App, session: ExpeditionSession) -> None:
    """On top of the current scene, to which it returns when the run ends or is left."""
    home = app.scene

    def conclude(_match: Match) -> None:
        session.settle()
        carry_on()

    def carry_on() -> None:
        if session.match or Autoplayer(session).play_to_battle():
            match = session.match or session.fight(app.settings.clock)
            leave = partial(app.pop_to, home)
            battle = BattleScene(app, match, conclude, leave=leave, on_change=lambda _match: session.save())
            app.pop_to(home, battle)
        else:
            title = _("Victory") if session.phase is Phase.WON else _("Defeat")
            app.pop_to(home, Dialog(app, title, words.line_to_share(session.content, session.summary())))

    carry_on()
