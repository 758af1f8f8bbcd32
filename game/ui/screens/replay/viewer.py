"""Watching a replay. It folds the recorded events, so it needs neither today's content nor its rules."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import Rect
from pygame.typing import Point

from game.engine import Refused
from game.match import Record
from game.review.cards import Slip
from game.review.moments import moments_of
from game.storage import replays
from game.storage.files import StorageError
from game.storage.messages import explain
from game.text.terms import times
from game.text.translate import _, pgettext
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.screens.battle.hud import layout
from game.ui.screens.battle.view import BattleView
from game.ui.screens.replay.advice import draw_advice
from game.ui.screens.replay.labels import battle_title, result_of
from game.ui.screens.replay.practice import try_from
from game.ui.spots import Callback
from game.ui.theme import Color
from game.ui.widgets.dialog import Dialog

_SPEEDS = (50, 100, 200, 400)  # percent
_BREATH = 0.55  # seconds between turns, to read the board
_LEAP = 10  # turns
_TRACK = Rect(layout.MENU.x + 30, layout.MENU.y + 58, layout.MENU.width - 60, 12)


def load_or_explain(app: App, path: Path) -> Record | None:
    try:
        return replays.load(path)
    except StorageError as error:
        app.push(Dialog(app, _("This replay cannot be opened"), explain(error)))
        return None


def open_replay(app: App, path: Path) -> None:
    if record := load_or_explain(app, path):
        app.push(ReplayScene(app, record))


class ReplayScene(Scene):
    """It plays from the start, or waits after the first `entries`. `review` replaces opening a review."""

    def __init__(
        self,
        app: App,
        record: Record,
        entries: int | None = None,
        review: Callback | None = None,
        advice: Slip | None = None,
    ) -> None:
        super().__init__(app)
        self.record = record
        # Where it can rest: before each turn, with the intents shown, and at the end.
        self._moments = moments_of(record)
        self._stops = [*(moment.entry for moment in self._moments), len(record.entries)]
        self.turn = 0  # turns played or on stage
        self.first = 0  # the earliest that can be gone back to
        self.playing = entries is None
        self.speed = 100
        self._review, self._advice = review, advice
        self._waited = -_BREATH
        self.view = BattleView(app, record.last_state())
        self._show(bisect_left(self._stops, entries or 0), animate=self.playing)

    @property
    def _turns(self) -> int:
        return len(self._stops) - 1

    @property
    def _ended(self) -> bool:
        return self.turn == self._turns and not self.view.stage.busy

    def update(self, dt: float) -> None:
        self.view.stage.rate = self.speed / 100
        if self.turn < self._turns:
            self.view.outlooks.work_towards(self._moments[self.turn].before)
        self.view.update(dt)
        self.music = self.view.play_music()
        self._preview()
        if self._ended:
            self.playing = False
        elif self.playing and not self.view.stage.busy:
            self._waited += dt * self.speed / 100
            if self._waited >= _BREATH:
                self._play_turn()

    def _preview(self) -> None:
        """While paused, the forecast is that of the move about to be played."""
        if self.playing or self.view.stage.busy or self._ended:
            self.view.preview = None
        elif self.view.preview is None:
            moment = self._moments[self.turn]
            with suppress(Refused):  # the replay may come from other rules
                self.view.preview = self.view.outlooks.preview(moment.before, moment.action)

    def handle(self, control: Control) -> None:
        actions: dict[Control, Callback] = {
            Control.CONFIRM: self.view.stage.hurry if self.view.stage.ceremony else self._toggle,
            Control.PAUSE: self._toggle,
            Control.LEFT: self._step_back,
            Control.RIGHT: self._step_forward,
            Control.UP: partial(self._change_speed, 1),
            Control.DOWN: partial(self._change_speed, -1),
            Control.NEXT: partial(self._change_speed, 1, wrap=True),
            Control.PAGE_UP: partial(self._seek, self.turn - _LEAP),
            Control.PAGE_DOWN: partial(self._seek, self.turn + _LEAP),
            Control.HINT: self._open_review,
            Control.PARTY: self._try_from_here,
            Control.LOG: self.view.open_log,
        }
        if self.view.has_traits:
            actions[Control.TRAITS] = self.view.open_traits
        actions.get(control, partial(super().handle, control))()

    def legends(self) -> Sequence[Legend]:
        return [
            (Control.CONFIRM, _("Skip") if self.view.stage.ceremony else self._toggle_label()),
            ((Control.LEFT, Control.RIGHT), _("Step")),
            ((Control.PAGE_UP, Control.PAGE_DOWN), _("Jump")),
            (Control.NEXT, pgettext("of a replay", "Speed")),
            (Control.HINT, _("Review")),
            *([] if self.view.stage.shown.outcome else [(Control.PARTY, _("Try from here"))]),
            (Control.BACK, _("Back")),
        ]

    def _toggle_label(self) -> str:
        return _("Pause") if self.playing else pgettext("a replay", "Play")

    def _toggle(self) -> None:
        self.app.audio.play("menu_confirm")
        if self._ended:
            self._show(self.first, animate=not self.first)
        self.playing, self._waited = not self.playing, _BREATH / 2

    def _step_forward(self) -> None:
        self.playing = False
        self.view.stage.skip()
        if self.turn < self._turns:
            self._play_turn()

    def _step_back(self) -> None:
        self._seek(self.turn - 1)

    def _seek(self, turn: int) -> None:
        self.playing, turn = False, max(self.first, min(turn, self._turns))
        if turn != self.turn or self.view.stage.busy:
            self.app.audio.play("menu_move")
            self._show(turn)

    def _scrub(self, at: Point) -> None:
        self._seek(self.first + round((self._turns - self.first) * (at[0] - _TRACK.x) / _TRACK.width))

    def _show(self, turn: int, *, animate: bool = False) -> None:
        self.turn, self.view.preview = turn, None
        self.view.jump_to(self.record, self._stops[turn], animate=animate)

    def _play_turn(self) -> None:
        for entry in self.record.entries[self._stops[self.turn] : self._stops[self.turn + 1]]:
            self.view.stage.play(entry.events)
        self.turn, self._waited, self.view.preview = self.turn + 1, 0.0, None

    def _change_speed(self, by: int, *, wrap: bool = False) -> None:
        self.app.audio.play("menu_move")
        index = _SPEEDS.index(self.speed) + by
        self.speed = _SPEEDS[index % len(_SPEEDS) if wrap else max(0, min(index, len(_SPEEDS) - 1))]

    def _open_review(self) -> None:
        self.playing = False
        self.app.audio.play("menu_confirm")
        self._review = self._review or partial(self.app.push, self.app.review_of(self.record))
        self._review()

    def _try_from_here(self) -> None:
        if self.view.stage.shown.outcome:
            self.app.audio.play("menu_refuse")
        else:
            self._seek(self.turn - self.view.stage.busy)
            try_from(self.app, self.record, self._stops[self.turn], _("Back to the replay"), self._advice)

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas)
        tag = Rect(theme.MARGIN, 22, 370, 72)
        paint.plate(canvas, tag)
        canvas.icon("replay", (tag.x + 36, tag.centery), 38)
        canvas.text(self.kind(), (tag.x + 68, tag.y + 8, tag.width - 80, 26), theme.CAPTION)
        canvas.text(
            battle_title(self.view.stage.shown), (tag.x + 68, tag.y + 34, tag.width - 80, 30), theme.STRONG
        )
        self._draw_controls(canvas)
        if self._advice:
            draw_advice(canvas, self._advice)
        if self._ended:
            word, color, note = self.ending()
            canvas.glow((460, 110, 1000, 180), theme.NIGHT, 230 * bool(word))
            canvas.text(word, (560, 140, 800, 110), theme.BANNER._replace(size=96), color, "center")
            if note:
                box = Rect(600, 260 if word else 140, 720, 100)
                paint.plate(canvas, box)
                canvas.text(note, box.inflate(-32, -12), theme.STRONG, align="center")

    def kind(self) -> str:
        return _("Practice replay") if self.record.practice else _("Replay")

    def ending(self) -> tuple[str, Color, str]:
        """A word, its colour, and a note to go under it."""
        word, _icon, color = result_of(self.view.stage.shown)
        return word, color, ""

    def _draw_controls(self, canvas: Canvas) -> None:
        box = layout.MENU
        paint.panel(canvas, self.view.places.menu)
        # At rest it names the turn about to be played, as the review does.
        number = max(1, self.turn + (not self.view.stage.busy))
        label = (
            _("Turn {n} of {total}", n=number, total=self._turns) if number <= self._turns else _("The end")
        )
        canvas.text(label, (box.x + 24, box.y + 14, box.width - 48, 32), layout.NAME, align="center")
        share = (self.turn - self.first) / max(1, self._turns - self.first)
        paint.bar(canvas, _TRACK, share, theme.GOLD)
        for size, color in ((30, theme.INK), (24, theme.PALE_GOLD)):
            paint.diamond(canvas, (_TRACK.x + _TRACK.width * share, _TRACK.centery), size, color)
        canvas.spots.add(
            _TRACK.inflate(40, 30), drag=self._scrub, wheel=lambda steps: self._seek(self.turn + steps)
        )
        controls: tuple[tuple[str, str, Callback], ...] = (
            ("step_back", _("One turn back"), self._step_back),
            ("pause" if self.playing else "play", self._toggle_label(), self._toggle),
            ("step_forward", _("One turn on"), self._step_forward),
            ("", pgettext("of a replay", "Speed"), partial(self._change_speed, 1, wrap=True)),
        )
        pointer = self.app.input.pointer
        for n, (icon, title, action) in enumerate(controls):
            key = Rect(box.x + 24 + 77 * n, box.y + 90, 71, 54)
            lit = bool(pointer and key.collidepoint(pointer))
            color = theme.WHITE if lit else theme.PALE_GOLD
            paint.plate(canvas, key, lit=lit)
            if icon:
                canvas.icon(icon, key.center, 32, color)
            else:
                canvas.text(times(self.speed), key.inflate(-10, -12), theme.STRONG, color, "center")
            canvas.spots.add(key, action, sound=None)
            canvas.tip(key, title)
