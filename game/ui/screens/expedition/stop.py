"""The base of a run's screens: the bar along the top, and what it opens."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from game.modes.campaign.wardrobe import CampaignWardrobe
from game.modes.expedition import state
from game.storage.expedition import Phase
from game.text.translate import _
from game.ui import theme
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.render.kept import Kept
from game.ui.scene import Scene
from game.ui.screens.common.goods import PackScene
from game.ui.screens.common.outfit import OutfitScene
from game.ui.screens.expedition import hud
from game.ui.screens.expedition.build import BuildScene
from game.ui.screens.pause import PauseScene
from game.ui.spots import Callback
from game.ui.widgets import cast
from game.ui.widgets.buttons import button
from game.ui.widgets.menu import Row

if TYPE_CHECKING:
    from game.ui.screens.expedition.play import ExpeditionScreens

GRACE = 0.3  # seconds in which a press meant for the screen before chooses nothing


class StopScene(Scene):
    """What it shows is worked out in `enter`, since gear, wounds or the language may have changed by then."""

    music = "map"
    dusk = 150  # how much the place behind is darkened

    def __init__(self, screens: "ExpeditionScreens") -> None:
        super().__init__(screens.app)
        self.screens, self.session, self.content = screens, screens.session, screens.session.content
        self._bar = Kept()
        self._aimed = False

    @property
    def place(self) -> str:
        """A boss's spoils are still shared out in the boss's own region."""
        now = self.session.expedition
        region = state.chart(self.session.run).region if now.phase is Phase.MAP else now.route[-1].region
        return self.content.tables.regions[region].place

    def draw_stop(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def meant(self, action: Callback) -> Callback:
        """For what cannot be undone: the second half of a double press or click does not reach it."""
        return lambda: (self._aimed or self.age >= GRACE) and action()

    def draw(self, canvas: Canvas) -> None:
        cast.draw_place(canvas, self.place, self.age)
        canvas.fill(SCREEN, (*theme.NIGHT, self.dusk))
        self.draw_stop(canvas)
        run = self.session.run
        self._bar.draw(canvas, hud.BAR, run, lambda: hud.draw(canvas, self.content, run))
        rows = self._errands()
        width = (hud.BUTTONS.width - 70) // len(rows)
        for number, row in enumerate(rows):
            box = hud.BUTTONS.move_to(x=hud.BUTTONS.x + width * number, width=width - 8)
            assert row.action
            button(canvas, box, row.label, row.action, icon=row.icon if width > 200 else "", key=row.icon)
        button(canvas, hud.BUTTONS.move_to(width=70, right=hud.BUTTONS.right), "", self._pause, icon="pause")

    def draw_title(self, canvas: Canvas, title: str, subtitle: str = "") -> None:
        """It ends at y = 256."""
        canvas.glow((260, 100, 1400, 200), theme.NIGHT, 200)
        canvas.text(title, (160, 142, 1600, 62), theme.TITLE, align="center")
        paint.rule(canvas, (610, 210), 700, ornate=True)
        canvas.text(subtitle, Rect(160, 220, 1600, 36), align="center")

    def handle(self, control: Control) -> None:
        self._aimed |= control in DIRECTIONS
        shortcuts = {
            Control.PARTY: self._open_party,
            Control.LOG: self._open_build,
            Control.PAUSE: self._pause,
        }
        if control in shortcuts:
            self.app.audio.play("page")
            shortcuts[control]()
        else:
            super().handle(control)

    @property
    def closes(self) -> bool:
        """Whether Back leads to the screen beneath, instead of pausing."""
        return False

    def back(self) -> None:
        if self.closes:
            self.app.pop()
        else:
            self._pause()

    def legends(self) -> Sequence[Legend]:
        return [
            (DIRECTIONS, _("Choose")),
            (Control.CONFIRM, _("Confirm")),
            (Control.PARTY, _("Party")),
            (Control.LOG, _("Build")),
            (Control.BACK, _("Back") if self.closes else _("Pause")),
        ]

    def _errands(self) -> list[Row]:
        rows = [
            Row(_("Party"), self._open_party, "party"),
            Row(_("Pack"), lambda: self.app.push(PackScene(self.app, self.session)), "item"),
            Row(_("Build"), self._open_build, "star"),
        ]
        return [*self.own_errands(), *rows]

    def own_errands(self) -> list[Row]:
        return [Row(_("Map"), self.screens.look_ahead, "journey")]

    def _open_party(self) -> None:
        self.app.push(OutfitScene(self.app, CampaignWardrobe(self.session), self.place))

    def _open_build(self) -> None:
        self.app.push(BuildScene(self.app, self.session))

    def _pause(self) -> None:
        rows = [Row(_("Abandon the run"), self.screens.ask_to_abandon, "ko")]
        self.app.push(PauseScene(self.app, leave=self.screens.leave, warning=False, extra=rows))
