"""A battle as it is watched: the stage with the HUD over it. The battle screen and replays both use it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from pygame import Rect, Vector2
from pygame.typing import Point

from game import engine
from game.engine import Event, Refused, State
from game.engine.events import Acted, WoundUp
from game.engine.opening import line_up, prologue
from game.engine.outlook import Outlook
from game.engine.preview import Preview
from game.match import Record
from game.text.lines import action_name, plain
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.render import tokens
from game.ui.render.camera import AT_REST, Camera
from game.ui.render.canvas import Canvas, Recording
from game.ui.render.kept import Kept
from game.ui.screens.battle.captions import FADE, Captions
from game.ui.screens.battle.hud import layout, marks, notes, party, turns
from game.ui.screens.battle.hud.board import Board, Moment
from game.ui.screens.battle.hud.forecast import draw_forecast
from game.ui.screens.battle.hud.gauges import Gauges
from game.ui.screens.battle.log import Log, LogScene, coloured
from game.ui.screens.battle.outlooks import Outlooks
from game.ui.screens.battle.soundtrack import tunes_of
from game.ui.spots import Callback
from game.ui.stage import Stage
from game.ui.timing import clamp
from game.ui.widgets.trait_sheet import TraitSheet

_LOG_LETTERS = 110  # about what the log's line holds
_BANNER_FADE = 0.15


class BattleView:
    """Everything it shows comes from `stage.shown`, so no bar runs ahead of the blow that moves it."""

    def __init__(self, app: App, state: State) -> None:
        self._app = app
        self.stage = Stage(app, state, self._landed)
        self.log = Log(state)
        self.preview: Preview | None = None  # of the action being chosen; its changes are hatched
        self.menu_box = layout.MENU  # while one is being chosen
        self.advice = ""  # takes the place of the log's line
        self._performed: Preview | None = None  # the action on stage, or the last one
        self._banner = 0.0
        self._upstaged = False  # by a boss's ceremony, after which the action's name is old news
        self._gauges, self._strip = Gauges(state), turns.TurnStrip(state)
        self.outlooks = Outlooks()
        self._outlook = Outlook({}, {})
        self._outlook_of: object = None
        self._banner_kept = Kept()
        self._board, self._clock = Board(self.stage, self._open_sheet), turns.Clock()
        self._forecast, self._log_line, self._notes = Kept(), Kept(), Kept()
        self._left_over: list[notes.Note] = []  # by the forecast's panel
        self.captions = Captions()

    def jump_to(self, record: Record, entries: int | None = None, *, animate: bool = False) -> None:
        """Show a record after its first `entries`, or at its end, with the log up to there.

        With `animate` it goes to the line-up instead, and plays from there.
        """
        self.show(line_up(record.setup, record.seed), turns_of(record, entries), animate=animate)

    def show(self, state: State, happened: Sequence[Sequence[Event]], *, animate: bool = False) -> None:
        """As `jump_to`, from any state."""
        self.log, self._performed, self._outlook_of, self._banner = Log(state), None, None, 0.0
        last = None
        for events in () if animate else happened:
            for event in events:
                self.log.add(event, state)
                if isinstance(event, (Acted, WoundUp)):
                    last = event, state
                state = engine.fold(state, [event])
        if last:
            self._perform(*last)
        self.stage.jump_to(state)
        self._gauges, self._strip = Gauges(state), turns.TurnStrip(state)
        if animate and any(foe.boss for foe in state.setup.enemies):
            self.stage.enter()
        for events in happened if animate else ():
            self.stage.play(events)

    def play_music(self, usual: str = "") -> str:
        """Keep the music in step with what is seen. Returns the tune; `usual` stands in for the place's."""
        audio, (first, now) = self._app.audio, tunes_of(self._app.content, self.stage.shown, usual)
        if not (self.stage.in_suspense and audio.tune == first):
            audio.music(now, in_step=audio.tune == first)
        return audio.tune or now

    def open_log(self) -> None:
        self._app.audio.play("page")
        self._app.push(LogScene(self._app, self.log, self.open_traits if self.has_traits else None))

    @property
    def has_traits(self) -> bool:
        return self.stage.shown.rules.has_traits

    def open_traits(self) -> None:
        """On the fighter being aimed at, or else the one acting."""
        self._open_sheet((*self.stage.targets, self.stage.shown.actor.id)[0])

    def _open_sheet(self, first: str | None) -> None:
        self._app.audio.play("page")
        self._app.push(TraitSheet(self._app, self.stage.shown, first))

    def update(self, dt: float) -> None:
        self.stage.update(dt)
        state = self.stage.shown
        self._gauges.follow(state, 1 if self._app.settings.battle_speed == "instant" else dt)
        self._strip.follow(state, dt)
        self._refresh_outlook(state)  # the next action may begin before a frame is drawn
        self._upstaged |= self.stage.ceremony is not None
        named = self._on_stage and not self._upstaged
        self._banner = clamp(self._banner + dt / _BANNER_FADE * (1 if named else -1))

    def draw(self, canvas: Canvas, clock: State | None = None, over_field: Callback | None = None) -> None:
        """The time is read from `clock`, if not from the stage. `over_field` draws under the HUD."""
        state = self.stage.shown
        self.stage.actor = None if state.outcome else state.actor.id
        at = self.places
        with (
            canvas.clipped((0, 0, theme.WIDTH, at.dusk.bottom)),  # the HUD paints over the rest
            canvas.looking(Camera(rise=at.rise) if at.rise else AT_REST),
        ):
            self.stage.draw(canvas)
        self._refresh_outlook(state)
        canvas.gradient(at.dusk, (*theme.NIGHT, 0), (*theme.NIGHT, 120), (*theme.NIGHT, 215), theme.NIGHT)
        canvas.fill((0, at.dusk.bottom - 1, theme.WIDTH, theme.HEIGHT), theme.NIGHT)
        if over_field:
            over_field()
        if not (showing := self.stage.ceremony):
            self._draw_hud(canvas, clock or state)
            return
        gone_for = showing.age if showing.caption.line else FADE  # an entrance begins without it
        if left := 1 - clamp(min(gone_for, showing.left) / FADE):
            with canvas.recording() as hud:
                self._draw_hud(canvas, clock or state)
            canvas.replay(Recording(hud.copies), alpha=round(255 * left))
        self.captions.draw(canvas, showing)

    def rehearse(self, canvas: Canvas) -> None:
        """Lay the HUD out unseen while the battle loads, so that its first frame has little to make."""
        for unit in self.stage.shown.units:
            for command in unit.form.commands.values():
                tokens.load(marks.command_icon(command)[0])
        with canvas.recording():
            self._draw_hud(canvas, self.stage.shown)
            turns.rehearse(canvas, self.stage.shown)

    def _draw_hud(self, canvas: Canvas, clock: State) -> None:
        state, still = self.stage.shown, self._app.settings.reduced_motion
        self._gauges.follow(state, 0)  # a skip may have brought a newcomer since the last tick
        self._draw_forecast(canvas)
        menu = self.menu_box if self.preview else self.places.menu
        moment = Moment(state, self._outlook, self.preview, self._on_stage, self.stage.targets, menu)
        self._board.draw(canvas, moment, self._gauges)
        self._draw_log_line(canvas)
        self._strip.draw(canvas, state, self.stage.targets, still=still)
        self._clock.draw(canvas, clock, still=still)
        self._draw_banner(canvas)

    @property
    def places(self) -> layout.Places:
        return layout.places(self._app.canvas.text_scale)

    def feet(self, unit_id: str) -> Vector2:
        """On screen, where large text has moved the field up."""
        return self.stage.feet(unit_id) - (0, self.places.rise)

    def unit_at(self, point: Point) -> str | None:
        at = self.places
        return self.stage.unit_at((point[0], point[1] + at.rise)) if point[1] < at.menu.top else None

    def plate_boxes(self) -> dict[str, Rect]:
        """Those of the units that are standing."""
        boxes = self._board.plate_boxes(self._app.canvas.text_scale)
        return {key: box for key, box in boxes.items() if self.stage.shown[key].alive}

    def unit_boxes(self) -> Iterator[tuple[str, Rect]]:
        """The plates and rows that stand for each unit."""
        yield from self.plate_boxes().items()
        yield from ((unit.id, row) for unit, row in party.rows(self.stage.shown, self.places.party))

    @property
    def _on_stage(self) -> Preview | None:
        performed = self._performed
        return (
            performed
            if performed and self.stage.busy and performed.state.turn == self.stage.shown.turn
            else None
        )

    def _landed(self, event: Event, before: State) -> None:
        self.log.add(event, before)
        if isinstance(event, (Acted, WoundUp)):
            self._perform(event, before)

    def _perform(self, event: Acted | WoundUp, before: State) -> None:
        self._performed, self._banner_kept, self._upstaged = None, Kept(), False
        # A replay made under older rules may hold an action that today's refuse.
        with suppress(Refused):
            self._performed = self.outlooks.preview(before, event.action)

    def _refresh_outlook(self, state: State) -> None:
        # Not halfway through an action, whose blow would be left out of the count.
        occasion = (state.turn, state.outcome, state.units)
        stale = occasion != self._outlook_of and not self._on_stage
        if stale and (not self.stage.busy or self.outlooks.has(state)):
            self._outlook, self._outlook_of = self.outlooks.of(state), occasion

    def _draw_forecast(self, canvas: Canvas) -> None:
        shown = self.preview or self._performed

        def draw_panel() -> None:
            self._left_over = draw_forecast(canvas, shown)

        def draw_notes(chosen: Preview) -> None:
            notes.draw_notes(canvas, self._left_over + notes.notes_of(chosen))

        self._forecast.draw(canvas, layout.FORECAST, shown, draw_panel)
        if self.preview:
            self._notes.draw(canvas, layout.NOTES, self.preview, partial(draw_notes, self.preview))

    def _draw_log_line(self, canvas: Canvas) -> None:
        box, style = self.places.log_line, layout.LOG

        def draw() -> None:
            if self.advice:
                _draw_advice(canvas, box, self.advice)
                return
            lines = self.log.latest()
            while (
                len(lines) > 1 and sum(len(plain(line)) for line in lines) * canvas.text_scale > _LOG_LETTERS
            ):
                lines = lines[1:]
            canvas.text(coloured(lines), box, style, align="center")

        self._log_line.draw(canvas, box.inflate(12, 12), (self.advice, self.log, self.log.length), draw)
        canvas.spots.add(box, self.open_log, wheel=lambda _steps: self.open_log(), sound=None)

    def _draw_banner(self, canvas: Canvas) -> None:
        performed = self._performed
        if not (self._banner and performed and performed.forecast and performed.command):
            return
        alpha, draw = (
            round(255 * self._banner),
            partial(_paint_banner, canvas, performed.forecast, performed.command),
        )
        self._banner_kept.draw(canvas, layout.BANNER.inflate(0, 30), None, draw, alpha=alpha)


def turns_of(record: Record, entries: int | None = None) -> list[tuple[Event, ...]]:
    """All that has happened since the fighters lined up: the prologue, and then each entry."""
    opening = prologue(line_up(record.setup, record.seed))[1]
    return [opening, *(entry.events for entry in record.entries[:entries])]


def _draw_advice(canvas: Canvas, box: Rect, advice: str) -> None:
    used = canvas.text(advice, box.inflate(-60, 0), layout.ENTRY, theme.PALE_GOLD, "center")
    canvas.icon("hint", (used.x - 20, box.centery), 24, theme.PALE_GOLD)


def _paint_banner(canvas: Canvas, forecast: engine.Forecast, command: engine.Command) -> None:
    name, box = action_name(forecast.actor, forecast.action), layout.BANNER
    icon, color = marks.command_icon(command)
    if forecast.delayed:
        name, icon = _("Winding up: {move}", move=name), "windup"
    canvas.glow(box.inflate(0, 30), theme.NIGHT)
    used = canvas.text(name, box.inflate(-100, -6).move(22, 0), layout.CRY, color, "center")
    canvas.icon(icon, (used.x - 30, box.centery), 36, color)
