"""One fighter on the stage: its figure, its measures and its shadow."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pygame import Rect, Vector2

from game.engine import Fighter, Side, Slot, State, Unit
from game.engine.records import Named
from game.ui.render.brush import Brush, Lamp
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.render.figures import Figure
from game.ui.render.figures.shadows import draw_shadow
from game.ui.stage.effects.body import Body
from game.ui.stage.formation import TOP, Build, Mark
from game.ui.theme import WIDTH
from game.ui.widgets.cast import IDLE_SECONDS, LAST_PHASE, is_low

FLINCH = 0.2  # the moment of the hurt pose that shows it best
_HELD = (("idle", 0), ("windup", 1), ("stagger", 1), ("defend", 1))  # poses that last whole turns
_GROUND = Rect(SCREEN).inflate(-32, 0)


@dataclass
class Stance:
    """How a fighter is drawn in one frame."""

    pose: str
    progress: float
    offset: Vector2 = field(default_factory=Vector2)
    grey: bool = False
    flash: bool = False
    in_front: bool = False
    nearer: float = 0  # how far it has moved along the ground towards the viewer, with its shadow
    phase: int | None = None  # if it is not the unit's
    tremor: float = 0  # in units; reduced motion stills it
    buried: bool = False  # what is under the ground is not drawn
    shadow: bool = True


def resting(unit: Unit, state: State, seconds: float) -> Stance:
    """The stance that a unit's state calls for, when nothing is happening to it."""
    if not unit.alive:
        return Stance("ko", 1, grey=True)
    if state.outcome and state.outcome.winner is unit.side:
        return Stance("victory", 1)
    if unit.staggered:
        return Stance("stagger", 1, Vector2(4 * math.sin(seconds * 3), 0))
    if unit.wound_up:
        return Stance("windup", 1)
    if unit.guard:
        return Stance("defend", 1)
    # Each breathes in its own time.
    return Stance(
        "weary" if is_low(unit.hp, unit.max_hp) else "idle",
        seconds / IDLE_SECONDS + state.places[unit.id] * 0.37,
    )


def art_of(record: Named | None) -> str:
    return record.look.art or record.id if record else ""


def _figure(fighter: Fighter, side: Side, scale: float, phase: int = 0) -> Figure:
    weapon, shield = (art_of(fighter.wearing(slot)) for slot in (Slot.WEAPON, Slot.SHIELD))
    flipped = side is Side.ENEMIES
    return Figure(
        art_of(fighter),
        scale,
        flipped=flipped,
        weapon=weapon,
        shield=shield,
        phase=min(phase + 1, LAST_PHASE),
    )


def _phases(fighter: Fighter, side: Side, scale: float) -> list[Figure]:
    shapes = (fighter, *(phase.fighter for phase in fighter.phases))
    return [_figure(shape, side, scale, phase) for phase, shape in enumerate(shapes)]


def build_of(fighter: Fighter, side: Side) -> Build:
    figures = _phases(fighter, side, 1)
    reach = max(figure.bounds(*held).right for figure in figures for held in _HELD)
    return Build(figures[0].bounds(), fighter.boss, reach)


def figures_of(fighter: Fighter, side: Side, place: Mark, room: Build) -> list[Figure]:
    """One for each phase. In a place that was measured for one of another build, it shrinks to fit."""
    box = _figure(fighter, side, 1).bounds()
    fit = min(1, room.box.width / max(1, box.width), (place.feet.y - TOP) / max(1, -box.top * place.scale))
    return _phases(fighter, side, place.scale * fit)


class Puppet:
    """Its measures are in 1920×1080 units and at rest, whatever the window's size."""

    def __init__(self, unit: Unit, place: Mark, room: Build) -> None:
        self.place = place
        self.figures = figures_of(unit.forms[0].fighter, unit.side, place, room)
        self.model = model = self.figures[0]
        feet, box = place.feet, model.bounds()
        self.rect: Rect = box.move(feet)
        facing = 1 if unit.side is Side.HEROES else -1
        self.body = Body(feet, feet + model.chest(), feet + model.head_top(), box.width, facing)
        # One who falls slides a little, to lie in the middle of their own place and wholly on the screen.
        fallen = model.bounds("ko", 1).move(feet)
        lying = fallen.move_to(centerx=self.rect.centerx).clamp(_GROUND)
        self._fall = Vector2(lying.x - fallen.x, place.falls)

    def body_in(self, stance: Stance) -> Body:
        """Stars must circle the head of one who is doubled over."""
        body = self.body
        if stance.pose == "stagger":
            body = body._replace(head=body.feet + self.model.head_top(stance.pose, stance.progress))
        return body.moved(stance.offset + Vector2(0, stance.nearer))

    def emitter(self, pose: str, progress: float | None = None) -> Vector2:
        return self.body.feet + self.model.emitter(pose, progress)

    def feet_in(self, stance: Stance) -> Vector2:
        slid = self._fall * (stance.progress if stance.pose == "ko" else 0)
        return self.body.feet + stance.offset + Vector2(0, stance.nearer) + slid

    def draw_shadow(self, brush: Brush, stance: Stance) -> None:
        if not stance.shadow:
            return
        feet = self.body.feet
        under = feet.x + stance.offset.x, self.feet_in(stance).y - stance.offset.y
        draw_shadow(brush, self.model, self.rect.move(-feet), under, fallen=stance.pose == "ko")

    def draw(self, canvas: Canvas, stance: Stance, phase: int, lamps: Sequence[Lamp]) -> None:
        if stance.buried:
            scale, _x, y = canvas.camera.view(1)
            with canvas.clipped((0, 0, WIDTH, y + (self.body.feet.y + 20) * scale)):
                self.draw(canvas, replace(stance, buried=False), phase, lamps)
            return
        phase = phase if stance.phase is None else stance.phase
        feet = self.feet_in(stance)
        if stance.tremor and not canvas.still:
            feet.x += stance.tremor * math.sin(canvas.seconds * 70)
        wind = None if canvas.still or stance.grey else canvas.seconds + self.body.feet.x
        self.figures[phase].draw(
            canvas,
            feet,
            stance.pose,
            stance.progress,
            grey=stance.grey,
            flash=stance.flash,
            wind=wind,
            lamps=lamps,
        )
