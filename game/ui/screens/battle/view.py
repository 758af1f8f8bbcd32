"""A battle as it is watched: the stage with the HUD over it. The battle screen and replays both use it."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import pairwise

from pygame import Rect

from game import engine
from game.engine import Event, Refused, Side, State, Unit
from game.engine.events import Acted, WoundUp
from game.engine.opening import line_up, prologue
from game.engine.outlook import Outlook
from game.engine.preview import Preview, preview
from game.match import Record
from game.text.lines import action_name, plain
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.kept import Kept
from game.ui.screens.battle.hud import layout, marks, party, plates, traits, turns
from game.ui.screens.battle.hud.forecast import draw_forecast
from game.ui.screens.battle.hud.gauges import Gauges
from game.ui.screens.battle.log import Log, LogScene, coloured
from game.ui.screens.battle.outlooks import Outlooks
from game.ui.stage import Stage
from game.ui.timing import clamp
from game.ui.widgets.trait_sheet import TraitSheet

_LOG_LETTERS = 110  # about what the log's line holds
_WIDEST_TRAITS, _NARROWEST_PARTS = 280, 380
_BANNER_FADE = 0.15


class BattleView:
    """Everything it shows comes from `stage.shown`, so no bar runs ahead of the blow that moves it."""

    def __init__(self, app: App, state: State) -> None:
        self._app = app
        self.stage = Stage(app, state, self._landed)
        self.log = Log(state)
        self.preview: Preview | None = None  # of the action being chosen; its changes are hatched
        self.advice = ""  # takes the place of the log's line
        self._performed: Preview | None = None  # the action on stage, or the last one
        self._banner = 0.0
        self._gauges, self._strip = Gauges(state), turns.TurnStrip(state)
        self.outlooks = Outlooks()
        self._outlook = Outlook({}, {}, {})
        self._outlook_of: object = None
        self._banner_kept = Kept()
        self._party, self._clock = party.PartyPanel(), turns.Clock()
        self._forecast, self._log_line = Kept(), Kept()
        self._plates = plates.Plates()
        self._parts = Kept()
        self._underfoot: defaultdict[str, Kept] = defaultdict(Kept)

    def jump_to(self, record: Record, entries: int | None = None, *, animate: bool = False) -> None:
        """Show a record after its first `entries`, or at its end, with the log up to there.

        With `animate` it goes to the line-up instead, and plays from there.
        """
        state = line_up(record.setup, record.seed)
        self.log, self._performed, self._outlook_of, self._banner = Log(state), None, None, 0.0
        last, happened = None, turns_of(record, entries)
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
        for events in happened if animate else ():
            self.stage.play(events)

    def open_log(self) -> None:
        self._app.audio.play("page")
        self._app.push(LogScene(self._app, self.log, self.open_traits if self.has_traits else None))

    @property
    def has_traits(self) -> bool:
        return self.stage.shown.rules.has_traits

    def open_traits(self, unit_id: str | None = None) -> None:
        """By default, on the fighter being aimed at, or else the one acting."""
        state = self.stage.shown
        self._app.audio.play("page")
        self._app.push(TraitSheet(self._app, state, unit_id or (*self.stage.targets, state.actor.id)[0]))

    def update(self, dt: float) -> None:
        self.stage.update(dt)
        state = self.stage.shown
        self._gauges.follow(state, 1 if self._app.settings.battle_speed == "instant" else dt)
        self._strip.follow(state, dt)
        self._refresh_outlook(state)  # the next action may begin before a frame is drawn
        self._banner = clamp(self._banner + dt / _BANNER_FADE * (1 if self._on_stage else -1))

    def draw(self, canvas: Canvas, clock: State | None = None) -> None:
        """`clock` is the state to read the time from, if not the one on stage."""
        state = self.stage.shown
        self.stage.actor = None if state.outcome else state.actor.id
        with canvas.clipped((0, 0, theme.WIDTH, layout.DUSK.bottom)):  # the HUD paints over the rest
            self.stage.draw(canvas)
        self._draw_hud(canvas, clock or state)

    def _draw_hud(self, canvas: Canvas, clock: State) -> None:
        state, still = self.stage.shown, self._app.settings.reduced_motion
        self._refresh_outlook(state)
        self._gauges.follow(state, 0)  # a skip may have brought a newcomer since the last tick
        canvas.gradient(layout.DUSK, (*theme.NIGHT, 0), (*theme.NIGHT, 120), (*theme.NIGHT, 215), theme.NIGHT)
        canvas.fill((0, layout.DUSK.bottom - 1, theme.WIDTH, theme.HEIGHT), theme.NIGHT)
        shown = self.preview or self._performed
        self._forecast.draw(
            canvas,
            paint.with_filigree(layout.FORECAST),
            shown,
            lambda: draw_forecast(canvas, shown),
        )
        self._draw_underfoot(canvas, state)
        self._draw_plates(canvas, state)
        self._draw_party(canvas, state)
        if self.preview and self.preview.forecast and self.preview.forecast.parts:
            self._draw_parts(canvas, self.preview.state, self.preview.forecast)
        else:
            self._draw_log_line(canvas)
        self._strip.draw(canvas, state, self.stage.targets, still=still)
        self._clock.draw(canvas, clock, still=still)
        self._draw_banner(canvas)

    def plate_boxes(self) -> dict[str, Rect]:
        """Those of the units that are standing."""
        return {key: box for key, box in self._plate_boxes().items() if self.stage.shown[key].alive}

    def _plate_boxes(self) -> dict[str, Rect]:
        stage, state = self.stage, self.stage.shown
        columns = stage.columns(Side.ENEMIES) + (
            stage.columns(Side.HEROES) if party.face_to_face(state) else []
        )
        return plates.arrange(state, {key: stage.feet(key).x for key in stage.in_view()}, columns)

    def unit_boxes(self) -> Iterator[tuple[str, Rect]]:
        """The plates and rows that stand for each unit."""
        yield from self.plate_boxes().items()
        yield from ((unit.id, row) for unit, row in party.rows(self.stage.shown))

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
        self._performed, self._banner_kept = None, Kept()
        # A replay made under older rules may hold an action that today's refuse.
        with suppress(Refused):
            self._performed = preview(before, event.action, self.outlooks.of)

    def _refresh_outlook(self, state: State) -> None:
        # Not halfway through an action, whose blow would be left out of the count.
        occasion = (state.turn, state.outcome, state.units)
        stale = occasion != self._outlook_of and not self._on_stage
        if stale and (not self.stage.busy or self.outlooks.has(state)):
            self._outlook, self._outlook_of = self.outlooks.of(state), occasion

    def _coming(self) -> Outlook:
        """As things stand, but for a reply that depends on the action being chosen."""
        if not (reply := self.preview and self.preview.reply):
            return self._outlook
        incoming = {impact.before.id: impact.damage for impact in reply.impacts if impact.damage}
        return Outlook(self._outlook.threats | {reply.actor.id: reply}, incoming, incoming)

    def _common(self, state: State, unit: Unit) -> tuple[engine.Impact | None, bool, bool]:
        impact = self.preview.impact_on(unit.id) if self.preview else None
        return impact, unit.id == state.actor.id and not state.outcome, unit.id in self.stage.targets

    def _draw_plates(self, canvas: Canvas, state: State) -> None:
        coming = self._coming().threats
        if state.rules.has_intents and (now := self._on_stage) and now.forecast:
            # An intent stays on its plate while it is carried out, with the figure that is now certain.
            coming = coming | {now.forecast.actor.id: now.forecast}
        for key, box in self._plate_boxes().items():
            unit, reading = state[key], self._gauges[key]
            if unit.alive or reading.trail:
                impact, acting, targeted = self._common(state, unit)
                plate = plates.Plate(unit, reading, impact, coming.get(key), acting, targeted)
                self._plates.draw(canvas, state, plate, box)

    def _draw_underfoot(self, canvas: Canvas, state: State) -> None:
        gaps = [right - left - 10 for left, right in pairwise(self.stage.columns(Side.HEROES))]
        top = layout.UNDERFOOT_TOP - round(100 * (canvas.text_scale - 1))  # the menu grows with its text
        for unit in state.side(Side.HEROES):
            if unit.traits and unit.alive:
                box = Rect(0, top, min([_WIDEST_TRAITS, *gaps]), 60)
                box.centerx = round(self.stage.feet(unit.id).x)
                box.left = max(8, box.left)
                shows, draw = (unit.traits, unit.charges, unit.fired), traits.draw_underfoot
                self._underfoot[unit.id].draw(
                    canvas, box.inflate(8, 8), shows, partial(draw, canvas, state, unit, box)
                )
                canvas.spots.add(box, partial(self.open_traits, unit.id), sound=None)

    def _draw_parts(self, canvas: Canvas, state: State, forecast: engine.Forecast) -> None:
        right = min([layout.FORECAST.right, *(box.left - 8 for box in self.plate_boxes().values())])
        right = max(right, layout.PARTS.left + _NARROWEST_PARTS)
        area = Rect(layout.PARTS.x, 0, layout.PARTS.width, layout.PARTS.bottom + 2)
        draw = partial(traits.draw_parts, canvas, state, forecast, right)
        self._parts.draw(canvas, area, forecast, draw)
        if self.advice:  # the parts have taken its line
            canvas.rounded(layout.ADVICE.inflate(0, 14), (*theme.NIGHT, 220), radius=10, border=theme.GOLD)
            _draw_advice(canvas, layout.ADVICE, self.advice)

    def _draw_party(self, canvas: Canvas, state: State) -> None:
        members, coming = [], self._coming()
        for unit, row in party.rows(state):
            impact, acting, targeted = self._common(state, unit)
            # What the actor does is up to the actor, unless it was announced; the forecast shows it.
            chosen = not state.rules.has_intents and not acting
            hits = [hit for hit in coming.blows_on(unit.id) if unit.alive and not (chosen or hit[0].delayed)]
            incoming = coming.incoming.get(unit.id, (0, 0)) if hits else (0, 0)
            reading = self._gauges[unit.id]
            members.append((party.Member(unit, reading, impact, hits, incoming, acting, targeted), row))
        self._party.draw(canvas, state, members)

    def _draw_log_line(self, canvas: Canvas) -> None:
        box, style = layout.LOG_LINE, theme.BODY._replace(size=24)

        def draw() -> None:
            if self.advice:
                _draw_advice(canvas, box, self.advice)
                return
            lines = self.log.latest()
            while len(lines) > 1 and sum(len(plain(line)) for line in lines) > _LOG_LETTERS:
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
    used = canvas.text(advice, box.inflate(-60, 0), theme.STRONG._replace(size=24), theme.PALE_GOLD, "center")
    canvas.icon("hint", (used.x - 20, box.centery), 24, theme.PALE_GOLD)


def _paint_banner(canvas: Canvas, forecast: engine.Forecast, command: engine.Command) -> None:
    name, box = action_name(forecast.actor, forecast.action), layout.BANNER
    icon, color = marks.command_icon(command)
    if forecast.delayed:
        name, icon = _("Winding up: {move}", move=name), "windup"
    canvas.glow(box.inflate(0, 30), theme.NIGHT)
    used = canvas.text(
        name, box.inflate(-100, -6).move(22, 0), theme.TITLE._replace(size=38), color, "center"
    )
    canvas.icon(icon, (used.x - 30, box.centery), 36, color)
