"""Walking the road, and what can be done on it."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect
from pygame.typing import Point

from game.content.roads import StopKind
from game.modes.journey import words
from game.modes.journey.options import Errand
from game.modes.journey.route import Stop
from game.modes.journey.wardrobe import JourneyWardrobe
from game.storage.run import RunStage
from game.text.translate import N_, _, language, say
from game.ui import theme
from game.ui.input.controls import Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.kept import Kept
from game.ui.screens.common.goods import PackScene
from game.ui.screens.common.outfit import OutfitScene
from game.ui.screens.journey import hud
from game.ui.screens.journey.builds import BuildsScene
from game.ui.screens.journey.journal import JournalScene
from game.ui.screens.journey.roadside import RoadsideScene
from game.ui.screens.journey.world import PACE
from game.ui.screens.pause import PauseScene
from game.ui.widgets.menu import Menu, Row

if TYPE_CHECKING:
    from game.ui.screens.journey.screens import JourneyScreens

_MENU, _AHEAD, _PARTY = Rect(40, 826, 430, 210), Rect(490, 826, 640, 210), Rect(1150, 826, 730, 210)
_ROW, _MOST_ROWS = 31, 6
_FOOTFALL = 110  # units between the sounds of steps
_EXPECT = {
    StopKind.AMBUSH: N_("Something lies in wait. Stepping into the marked ground starts a battle."),
    StopKind.ENEMY: N_("They bar the road, and will not move."),
    StopKind.CHAMPION: N_("One hero must answer the challenge alone."),
    StopKind.PIT: N_("Fight for a prize, or walk past."),
    StopKind.BOSS: N_("The chapter ends here, one way or the other."),
    StopKind.FORK: N_("The road splits in two."),
    StopKind.CHEST: N_("Nobody seems to be watching it."),
    StopKind.CAMP: N_("Rest restores everyone, and wizards can study a spell."),
    StopKind.MERCHANT: N_("Buy gear and items, and sell what you do not need."),
    StopKind.COMPANION: N_("Someone is waiting by the road."),
    StopKind.STORY: N_("Worth a closer look."),
}


class RoadScene(RoadsideScene):
    """It lies under every other screen of the Journey, so it is the one that saves on the way out."""

    def __init__(self, screens: "JourneyScreens") -> None:
        super().__init__(screens)
        self.menu = Menu(self.app, row_height=_ROW, style=theme.LABEL._replace(size=24))
        self._top, self._ahead, self._party = hud.Top(), Kept(), Kept()
        self._bound_for: float | None = None  # where the party is walking by itself
        self._talents = ""
        self._talents_for: object = None
        self._eager = False  # whether it then acts on what is there

    def enter(self) -> None:
        self._bound_for, self._eager = None, False
        self.menu.index = 0

    def update(self, dt: float) -> None:
        world, speed = self.world, self.app.settings.battle_speed
        pace = PACE * (1.6 if speed == "fast" else 1)
        if self.journey.stage is RunStage.WALKING:
            before = world.x
            if held := self.app.input.is_held(Control.RIGHT) - self.app.input.is_held(Control.LEFT):
                self._bound_for, self._eager, self.menu.index = None, False, 0
                world.walk(held * pace * dt)
            elif self._bound_for is not None and speed == "instant":
                self._hurry()
            elif self._bound_for is not None:
                world.walk(max(-pace * dt, min(pace * dt, self._bound_for - world.x)))
            if world.x == before:
                self._bound_for = None
            elif world.x // _FOOTFALL != before // _FOOTFALL:
                self.app.audio.play("step")
        world.update(dt, pace)
        # Foes are met without a press: the screen that follows shows them, and asks for the one Fight.
        springs = self._eager or world.site.stop.entry.rules
        if self.journey.stage is RunStage.WALKING and world.there and springs:
            self.screens.arrive()

    def handle(self, control: Control) -> None:
        if control is Control.PARTY:
            self._open_party()
        elif control is Control.LOG:
            self.app.push(JournalScene(self.app, self.journey))
        elif control in (Control.PAUSE, Control.BACK):
            self.app.audio.play("menu_back")
            self.app.push(PauseScene(self.app, warning=False, extra=[self.screens.way_back()]))
        else:
            self.menu.handle(control)

    def click(self, at: Point) -> None:
        if self.journey.stage is RunStage.WALKING and at[1] < _MENU.top:
            self._bound_for, self._eager = self.world.left + at[0], False

    def legends(self) -> Sequence[Legend]:
        walking = self.journey.stage is RunStage.WALKING
        return [
            *([((Control.LEFT, Control.RIGHT), _("Walk"))] if walking else []),
            (Control.CONFIRM, self.menu.selected.label if self.menu.selected else _("Confirm")),
            (Control.PARTY, _("Heroes and gear")),
            (Control.LOG, _("Journal")),
            (Control.BACK, _("Pause")),
        ]

    def save(self) -> None:
        self.journey.save()

    def leave(self) -> None:
        self.journey.save()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        journey, world = self.journey, self.world
        if (occasion := (journey.run, language())) != self._talents_for:  # too slow for every frame
            self._talents, self._talents_for = words.talents_label(journey.content, journey.run), occasion
        self.menu.rows = [
            *self._here(),
            Row(_("Heroes and gear"), self._open_party, "party"),
            Row(_("Pack"), lambda: self.app.push(PackScene(self.app, journey)), "item"),
            Row(self._talents, self._open_builds, "star"),
            Row(_("Journal"), lambda: self.app.push(JournalScene(self.app, journey)), "bestiary"),
        ]
        self._draw_sign(canvas)
        self._top.draw(canvas, journey, world)
        room = paint.panel(canvas, _MENU).inflate(28, 16)
        # The first row keeps its place however many follow, so a second click never falls on Move on.
        height = min(room.height, _ROW * _MOST_ROWS * canvas.text_scale)
        self.menu.draw(canvas, (room.x, room.centery - height / 2, room.width, height))
        stop, heroes = world.site.stop, [world.walkers[key].fighter for key in journey.run.party]
        for kept, box, shows, draw in (
            (self._ahead, _AHEAD, (stop, journey.stage), partial(self._draw_ahead, canvas)),
            (self._party, _PARTY, heroes, partial(hud.draw_party, canvas, _PARTY, heroes)),
        ):
            kept.draw(canvas, paint.with_filigree(box), shows, draw)
        canvas.spots.add(_PARTY, self._open_party)

    def _here(self) -> list[Row]:
        """What can be done at this spot. The first is what Enter does, so Enter alone gets everywhere."""
        journey, kind = self.journey, self.world.site.stop.entry.kind
        if journey.stage is RunStage.WALKING and not self.world.there:
            if self._bound_for == self.world.goal:
                return [Row(_("Skip the walk"), self._hurry, "step_forward")]
            return [Row(_("Walk on"), self._walk_on, "journey")]
        if journey.stage is RunStage.WALKING:
            return [Row(_verb(journey.stop), self.screens.arrive, words.kind_icon(kind))]
        if journey.stop.entry.rules or kind is StopKind.FORK:  # its options have a screen of their own
            return [Row(_verb(journey.stop), self.screens.engage, words.kind_icon(kind))]
        return [self.screens.row(option) for option in journey.options()]

    def _walk_on(self, *, eager: bool = False) -> None:
        self._bound_for, self._eager = self.world.goal, eager

    def _hurry(self) -> None:
        self.world.walk((self._bound_for or 0) - self.world.x)
        self.world.jump_to(self.world.x)

    def _open_party(self) -> None:
        place = self.journey.stop.scene if self.world.there else self.world.country.place
        self.app.push(OutfitScene(self.app, JourneyWardrobe(self.journey), place))

    def _open_builds(self) -> None:
        self.app.push(BuildsScene(self.app, self.journey))

    def _open_shop(self) -> None:
        self.screens.choose(next(each for each in self.journey.options() if each.errand is Errand.TRADE))

    def _draw_sign(self, canvas: Canvas) -> None:
        """Over the stop or, while that is out of sight, at the edge of the screen."""
        world, walking = self.world, self.journey.stage is RunStage.WALKING
        kind = world.site.stop.entry.kind
        label = _verb(world.site.stop) if world.there else words.kind_name(kind)
        if not walking and kind is StopKind.CAMP:
            return
        bob = 0 if canvas.still else 6 * math.sin(world.seconds * 4)
        box = Rect(0, 0, canvas.measure(label, theme.LABEL, 400, 48)[0] + 100, 60)
        box.midbottom = (world.site.x - round(world.left), max(230, (world.site_box.top or 400) - 36))
        beyond = box.right > theme.WIDTH - 70
        box.right = min(box.right, theme.WIDTH - 70)
        color = hud.kind_color(kind)
        paint.plate(canvas, box, lit=world.there)
        canvas.icon(words.kind_icon(kind), (box.x + 38, box.centery), 36, color)
        canvas.text(label, (box.x + 72, box.y + 6, box.width - 100, 48), theme.LABEL)
        if beyond:
            paint.chevron(canvas, (box.right + 26 + bob, box.centery), "right", 30, color)
        elif world.site_box.top:  # a boss may be waiting out of sight
            paint.chevron(canvas, (box.centerx, box.bottom + 20 + bob), "down", 26, color)
        action = partial(self._walk_on, eager=True) if walking else self.screens.engage
        for target in (box, world.site_box):
            canvas.spots.add(target, self._open_shop if not walking and kind is StopKind.MERCHANT else action)

    def _draw_ahead(self, canvas: Canvas) -> None:
        stop, room = self.world.site.stop, paint.panel(canvas, _AHEAD)
        kind, color = stop.entry.kind, hud.kind_color(stop.entry.kind)
        mark = paint.emblem(canvas, (room.x + 28, room.y + 28), 56, words.kind_icon(kind), color, disc=True)
        canvas.tip(mark, words.kind_name(kind), _(_EXPECT[kind]))
        name = (room.x + 72, room.y + 2, room.width - 72, 52)
        canvas.text(words.stop_name(stop), name, theme.HEADING._replace(size=30), theme.PALE_GOLD)
        about = say(stop.entry.about) or _(_EXPECT[kind])
        if kind is StopKind.CAMP and self.journey.stage is RunStage.AT_STOP:
            about = words.rest_text()
        canvas.text(about, (room.x, room.y + 64, room.width, room.height - 62))


def _verb(stop: Stop) -> str:
    return _("Get ready") if stop.entry.rules else words.kind_verb(stop.entry.kind)
