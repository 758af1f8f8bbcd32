"""The plates, the party's panel and the traits underfoot: laid out again only when what they show changes."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect

from game.engine import Forecast, Impact, Reel, Refused, Side, State, Unit, forecast
from game.engine.outlook import Drift, Outlook
from game.engine.preview import Preview
from game.engine.state import STAGGER_TURNS
from game.ui import theme
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.render.kept import Kept
from game.ui.screens.battle.hud import layout, marks, party, plates, traits
from game.ui.screens.battle.hud.gauges import Gauges
from game.ui.stage import Stage
from game.ui.widgets.traits import own_traits, relics_of

_SCREEN = Rect(SCREEN)
_WIDEST_TRAITS = 280


class Moment(NamedTuple):
    """All that the board shows, besides its gauges' readings."""

    state: State
    outlook: Outlook  # it may be from before the action on stage
    preview: Preview | None  # of the action being chosen
    on_stage: Preview | None
    targets: tuple[str, ...]
    menu: Rect


class Board:
    """The gauges are a layer of their own, because they change for many frames after each blow."""

    def __init__(self, stage: Stage, open_traits: Callable[[str | None], object]) -> None:
        self._stage, self._open_traits = stage, open_traits
        self._plates, self._party = plates.Plates(self._about), party.PartyPanel(self._about)
        self._boards, self._relics = Kept(), Kept()
        self._gauges: defaultdict[tuple[str, str], Kept] = defaultdict(Kept)
        self._underfoot: defaultdict[str, Kept] = defaultdict(Kept)
        self._boxes: dict[str, Rect] = {}
        self._boxes_for: object = None
        self._on_plates: list[plates.Plate] = []
        self._members: list[party.Member] = []

    def plate_boxes(self, text_scale: float) -> dict[str, Rect]:
        stage, state = self._stage, self._stage.shown
        if (state, text_scale) != self._boxes_for:
            feet = {key: stage.feet(key).x for key in stage.in_view()}
            self._boxes = plates.arrange(
                state, feet, {side: stage.columns(side) for side in Side}, text_scale
            )
            self._boxes_for = state, text_scale
        return self._boxes

    def draw(self, canvas: Canvas, moment: Moment, gauges: Gauges) -> None:
        boxes = self.plate_boxes(canvas.text_scale)
        # The plate of one who has fallen stays until its bar has drained.
        shown = {key: box for key, box in boxes.items() if moment.state[key].alive or gauges[key].trail}
        self._boards.draw(canvas, _SCREEN, (moment, shown), partial(self._draw_boards, canvas, moment, shown))
        self._draw_gauges(canvas, moment.state, gauges)

    def _about(self, unit_id: str) -> str:
        state = self._stage.shown
        return marks.about_unit(state, state[unit_id]) if unit_id in state.places else ""

    def _draw_boards(self, canvas: Canvas, moment: Moment, boxes: dict[str, Rect]) -> None:
        state, coming = moment.state, _coming(moment)
        threats = coming.threats
        if state.rules.has_intents and (now := moment.on_stage) and now.forecast:
            # An intent stays on its plate while it is carried out, with the figure that is now certain.
            threats = threats | {now.forecast.actor.id: now.forecast}
        self._on_plates, self._members = [], []
        for key, box in boxes.items():
            impact, acting, targeted = _part_of(moment, state[key])
            threat, drift = threats.get(key), _drift(moment, state[key])
            self._on_plates.append(plates.Plate(state[key], box, impact, threat, drift, acting, targeted))
        for unit, row in party.rows(state, layout.places(canvas.text_scale).party):
            impact, acting, targeted = _part_of(moment, unit)
            # What the actor does is up to the actor, unless it was announced; the forecast shows it.
            chosen = not state.rules.has_intents and not acting
            hits = [hit for hit in coming.blows_on(unit.id) if unit.alive and not (chosen or hit[0].delayed)]
            incoming = coming.incoming.get(unit.id, (0, 0)) if hits else (0, 0)
            self._members.append(party.Member(unit, row, impact, hits, incoming, acting, targeted))
        self._draw_relics(canvas, moment)
        self._draw_underfoot(canvas, state, moment.menu)
        for plate in self._on_plates:
            self._plates.draw_board(canvas, state, plate)
        self._party.draw_board(canvas, state, self._members)

    def _draw_gauges(self, canvas: Canvas, state: State, gauges: Gauges) -> None:
        for plate in self._on_plates:
            reading = gauges[plate.unit.id]
            draw = partial(self._plates.draw_gauges, canvas, state, plate, reading)
            self._gauges["plate", plate.unit.id].draw(canvas, plate.box, (plate, reading), draw)
        for member in self._members:
            reading = gauges[member.unit.id]
            draw = partial(self._party.draw_gauges, canvas, state, member, reading)
            self._gauges["row", member.unit.id].draw(canvas, member.row, (member, reading), draw)

    def _draw_relics(self, canvas: Canvas, moment: Moment) -> None:
        state, action = moment.state, moment.preview or moment.on_stage
        if relics_of(state):
            parts = action.forecast.parts if action and action.forecast else ()
            lit = frozenset(part.trait.id for part in parts if part.bearer.side is Side.HEROES)
            shows = lit, [(unit.alive, unit.charges, unit.fired) for unit in state.side(Side.HEROES)]
            self._relics.draw(canvas, layout.RELICS, shows, partial(traits.draw_relics, canvas, state, lit))
            canvas.spots.add(layout.RELICS, partial(self._open_traits, None), sound=None)

    def _draw_underfoot(self, canvas: Canvas, state: State, menu: Rect) -> None:
        gaps = [right - left - 10 for left, right in pairwise(self._stage.columns(Side.HEROES))]
        size = min([_WIDEST_TRAITS, *gaps]), 60
        for unit in state.side(Side.HEROES):
            if unit.alive and own_traits(state, unit):
                top = self._stage.feet(unit.id).x, layout.places(canvas.text_scale).underfoot_top
                box = Rect((0, 0), size).move_to(midtop=top).clamp((8, 0, theme.WIDTH, theme.HEIGHT))
                if box.colliderect(menu):
                    box.bottom = menu.top - 10
                draw = partial(traits.draw_underfoot, canvas, state, unit, box)
                self._underfoot[unit.id].draw(canvas, box, (unit.traits, unit.charges, unit.fired), draw)
                canvas.spots.add(box, partial(self._open_traits, unit.id), sound=None)


def _part_of(moment: Moment, unit: Unit) -> tuple[Impact | None, bool, bool]:
    """What the action being chosen does to it, whether it is acting, and whether it is aimed at."""
    state, impact = moment.state, moment.preview.impact_on(unit.id) if moment.preview else None
    return impact, unit.id == state.actor.id and not state.outcome, unit.id in moment.targets


def _drift(moment: Moment, unit: Unit) -> Drift | None:
    """With Defend, if that is being chosen. It is out of date once a blow has moved the chain."""
    guarded = moment.preview.guarded if moment.preview else None
    drift = (guarded.chains if guarded else moment.outlook.chains).get(unit.id)
    return drift if drift and drift.now == unit.chain else None


def _coming(moment: Moment) -> Outlook:
    """As things stand, but for a reply that depends on the action being chosen."""
    if not (reply := moment.preview and moment.preview.reply):
        return _still_to_come(moment)
    incoming = {impact.before.id: impact.damage for impact in reply.impacts if impact.damage}
    return Outlook(moment.outlook.threats | {reply.actor.id: reply}, incoming)


def _is_spent(moment: Moment, threat: Forecast) -> bool:
    """Whether its foe has since fallen, been staggered, or landed it."""
    state, now, key = moment.state, moment.on_stage, threat.actor.id
    if key not in state.places:
        return False
    if state.rules.has_intents and now and now.state.actor.id == key:
        return any(state[unit.id].hp < unit.hp for unit in now.state.side(Side.HEROES))
    return not state[key].alive or (state[key].staggered == STAGGER_TURNS and threat.action != Reel())


def _still_to_come(moment: Moment) -> Outlook:
    """A blow is off the party at once, though the next outlook waits for the action to end."""
    state, outlook = moment.state, moment.outlook
    stopped = [state[key] for key, threat in outlook.threats.items() if _is_spent(moment, threat)]
    if not stopped:
        return outlook
    left = Outlook(dict(outlook.threats), {})
    for unit in stopped:
        del left.threats[unit.id]
        with suppress(Refused):  # unless it is staggered
            left.threats[unit.id] = forecast(state, Reel(), unit)
    for key in outlook.incoming:
        blows = [damage for threat, damage in left.blows_on(key) if not threat.delayed]
        left.incoming[key] = sum(low for low, _high in blows), sum(high for _low, high in blows)
    return left
