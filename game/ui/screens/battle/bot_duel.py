"""A duel against the user's own bot, which may be slow or may fail."""

from typing import Any

from pygame import Rect

from game.ai.bot_process import BotProcess
from game.match import Match
from game.plugins import PluginError
from game.text.plugins import trouble_lines
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.screens.battle.scene import BattleScene
from game.ui.widgets.dialog import Dialog

_BADGE = Rect(theme.MARGIN, 38, 380, 40)
_MOST_LINES = 8  # after the first


class BotDuelScene(BattleScene):
    def __init__(self, bot: BotProcess, app: App, match: Match, *others: Any, **options: Any) -> None:
        super().__init__(app, match, *others, **options)
        self._bot = bot
        self._failure: PluginError | None = None

    def update(self, dt: float) -> None:
        if self._failure is None:
            try:
                super().update(dt)
            except PluginError as error:
                self._failure = error
                self._tell(error)
        elif self._leave:  # the news was closed, and the duel cannot go on
            self._leave()

    def _tell(self, error: PluginError) -> None:
        first, *rest = trouble_lines(error)
        told = "\n".join([first, *rest[-_MOST_LINES:]])
        choices = [(_("Retry"), self._retry), (_("Back"), self._leave)]
        self.app.push(Dialog(self.app, _("The bot has failed"), told, choices, listing=True))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        waits = not (self.match.awaits_player or self.match.state.outcome or self.view.stage.busy)
        if waits and not (self._opening or self._failure):
            paint.badge(
                canvas, _BADGE, _("{bot} is thinking…", bot=self._bot.bot.name), theme.ENEMY, "hourglass"
            )

    def leave(self) -> None:
        self._bot.close()
        super().leave()
