"""The result of a battle, as a short ceremony."""

import math
from collections.abc import Callable, Sequence
from typing import Protocol

from pygame import Rect

from game.engine import Side
from game.match import Match
from game.text.lines import name_of
from game.text.narration import cause_of, verdict
from game.text.terms import clock_text
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.render import ornaments, paint
from game.ui.render.camera import Camera
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.screens.common.ceremony import CeremonyScene
from game.ui.timing import Cap, Playback, ease_out
from game.ui.widgets import cast
from game.ui.widgets.menu import Menu, Row

Note = tuple[str, str]  # an icon and a line, such as a role that was earned

_LENGTH = 2.0
_CENTER = 630  # of the banner and the figures
_SPARKS = 44
_RISE = 130


class Reward(Protocol):
    """What a campaign's battle gave. It has the screen below y = 640, and below 736 on the right."""

    def update(self, ceremony: Playback) -> None: ...

    def draw(self, canvas: Canvas, ceremony: Playback) -> None: ...


class VictoryScene(CeremonyScene):
    """Victory or Defeat. The caller gives the options; Back moves the cursor to the last."""

    def __init__(
        self,
        app: App,
        match: Match,
        options: Callable[[], Sequence[Row]],
        *,
        place: str | None = None,
        notes: Sequence[Note] = (),
        reward: Reward | None = None,
    ) -> None:
        super().__init__(app)
        self._reward = reward
        self.match, self.notes, self._options = match, notes, options
        self.place = place or match.setup.look.art
        self.ceremony = Playback(_LENGTH, Cap.RESULT, app.settings.battle_speed)
        self.menu = Menu(app, row_height=58, style=theme.LABEL._replace(size=28))
        outcome = match.state.outcome
        # Between two people, somebody has always won.
        self._side = outcome.winner if outcome and match.setup.versus else Side.HEROES
        self._won = outcome is not None and outcome.winner is self._side

    def enter(self) -> None:
        if not self.age:
            self.app.audio.sting("victory" if self._won else "defeat")
        rows = list(self._options())
        rows.insert(max(1, len(rows) - 1), Row(_("Review"), self._review, "review"))
        self.menu.rows = rows

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._reward:
            self._reward.update(self.ceremony)

    def _review(self) -> None:
        self.app.push(self.app.review_of(self.match.record()))

    def back(self) -> None:
        self.menu.index = len(self.menu.rows) - 1

    def draw(self, canvas: Canvas) -> None:
        self._draw_place(canvas)
        canvas.fill(SCREEN, (*theme.NIGHT, 70) if self._won else (26, 6, 16, 165))
        if self._won:
            ornaments.rays(
                canvas, (_CENTER - 620, 0, 1240, 920), round(255 * self.ceremony.between(0.1, 0.9))
            )
        if not self.app.settings.reduced_motion:
            self._draw_sparks(canvas)
        self._draw_fighters(canvas)
        self._draw_banner(canvas)
        self._draw_results(canvas)
        if self._reward:
            self._reward.draw(canvas, self.ceremony)

    def _draw_place(self, canvas: Canvas) -> None:
        """A reward pushes the fighters up the screen, so the ground goes up with them."""
        rise = _RISE if self._reward else 0
        with canvas.looking(Camera(rise=rise)):
            cast.draw_place(canvas, self.place, self.age)
        if rise:
            foot = theme.HEIGHT - rise - 2
            canvas.gradient((0, foot - rise, theme.WIDTH, rise + 1), (*theme.NIGHT, 0), theme.NIGHT)
            canvas.fill((0, foot, theme.WIDTH, theme.HEIGHT), theme.NIGHT)

    def _draw_fighters(self, canvas: Canvas) -> None:
        state, progress = self.match.state, self.ceremony.between(0.15, 1.05)
        founders = cast.founders_of(state, self._side)
        units = [unit for unit in state.side(self._side) if unit.alive or unit in founders]
        if not any(unit.alive for unit in units):  # the victors stand over them
            foes = [unit for unit in state.side(self._side.other) if unit.alive]
            for number, foe in enumerate(foes):
                feet = (_CENTER + (number - (len(foes) - 1) / 2) * 290, 770.0)
                cast.draw_fighter(
                    canvas,
                    foe.fighter,
                    feet,
                    0.72,
                    "victory",
                    progress,
                    room=(1100 // len(foes), 420),
                    flipped=True,
                )
        for number, unit in sorted(enumerate(units), key=lambda pair: pair[1].alive):
            away = number - (len(units) - 1) / 2
            ground, size = (650, 0.68) if self._reward else (900, 1.0)
            feet = (_CENTER + away * 390 * size, ground - abs(away) * 40 * size)
            if unit.alive:
                pose = "victory" if self._won else "defend"
                cast.draw_fighter(
                    canvas, unit.fighter, feet, size, pose, progress, room=(600, round(490 * size))
                )
            else:
                lying = (feet[0] + 60, feet[1])  # they fall backwards
                cast.draw_fighter(
                    canvas, unit.fighter, lying, 0.78 * size, "ko", 1, room=(600, 400), grey=True
                )

    def _draw_sparks(self, canvas: Canvas) -> None:
        """Gold that rises, or ash that falls."""
        for number in range(_SPARKS):
            life = (self.age * (0.1 + number % 5 * 0.025) + number * 0.618) % 1
            x = 40 + number * 277 % 1180 + 26 * math.sin(self.age + number)
            y = 980 - 900 * life if self._won else 60 + 900 * life
            alpha = round(230 * math.sin(math.pi * life) * self.ceremony.between(0.2, 1))
            if self._won:
                canvas.icon("star", (x, y), 10 + number % 4 * 5, theme.PALE_GOLD, alpha)
            else:
                canvas.glow((x, y, 12, 12), theme.MUTED, alpha)

    def _draw_banner(self, canvas: Canvas) -> None:
        state, arrival = self.match.state, ease_out(self.ceremony.between(0.1, 0.6))
        canvas.glow((_CENTER - 640, 10, 1280, 380), theme.NIGHT, round(200 * arrival))
        drop = 0 if self.app.settings.reduced_motion else 70 * (1 - arrival)
        title = verdict(state)
        if state.setup.versus:
            title = _("{name} wins", name=name_of(state, state.side(self._side)[0]))
        color = theme.GOLD if self._won else (214, 62, 62)
        box = (_CENTER - 560, 70 - drop, 1120, 170)
        canvas.text(title, box, theme.BANNER._replace(size=156), color, "center", alpha=round(255 * arrival))
        reach = 440 * ease_out(self.ceremony.between(0.4, 1))
        with canvas.clipped((_CENTER - reach, 230, 2 * reach, 40)):
            paint.rule(canvas, (_CENTER - 440, 250), 880, ornate=True)
        alpha = round(255 * self.ceremony.between(0.6, 1))
        canvas.text(
            cause_of(state),
            (_CENTER - 540, 266, 1080, 76),
            theme.BODY._replace(size=32),
            None,
            "center",
            "top",
            alpha,
        )

    def _draw_results(self, canvas: Canvas) -> None:
        state, arrival = self.match.state, ease_out(self.ceremony.between(0.7, 1.1))
        if not arrival:
            return
        menu_height = 58 * min(len(self.menu.rows), 6)
        note_height = min(76, (640 - menu_height) // max(1, len(self.notes)))
        box = Rect(0, 0, 600, 316 + note_height * len(self.notes) + menu_height)
        box.midleft = (
            1280 + (0 if self.app.settings.reduced_motion else round(660 * (1 - arrival))),
            400 if self._reward else theme.FLOOR // 2,
        )
        room = paint.panel(canvas, box)
        counted = ease_out(self.ceremony.between(1, 1.8))
        wounds, amount = _("Damage taken"), state.damage_taken
        if state.setup.versus:  # damage taken counts only the first player's
            wounds, amount = _("HP left"), state.side(self._side)[0].hp
        figures = (
            ("hourglass", theme.GOLD, _("Time"), clock_text(round(state.elapsed_ms * counted))),
            ("hp", theme.RED, wounds, str(round(amount * counted))),
            ("speed", theme.BLUE, _("Rounds"), str(round(state.round * counted))),
        )
        y = room.y + 6
        for icon, color, label, value in figures:
            paint.emblem(canvas, (room.x + 32, y + 36), 60, icon, color, disc=True)
            canvas.text(label, (room.x + 80, y + 8, room.width - 240, 56), theme.LABEL)
            canvas.text(value, (room.right - 156, y + 8, 150, 56), theme.NUMBER, theme.PALE_GOLD, "right")
            y += 76
        for icon, line in self.notes:
            alpha = round(255 * self.ceremony.between(1.4, 1.8))
            canvas.icon(
                icon, (room.x + 32, y + note_height / 2), min(40, note_height - 6), theme.ORANGE, alpha
            )
            canvas.text(
                line,
                (room.x + 80, y + 2, room.width - 86, note_height - 4),
                theme.STRONG,
                theme.ORANGE,
                alpha=alpha,
            )
            y += note_height
        paint.rule(canvas, (room.x, y + 14), room.width, ornate=True)
        if self.ceremony.done:
            self.menu.draw(canvas, (room.x - 8, y + 36, room.width + 16, menu_height))
