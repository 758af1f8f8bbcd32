"""One fighter on the stage: its figure, its measures and its shadow."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

import pygame
from pygame import Rect, Surface, Vector2

from game.engine import Fighter, Side, Slot, State, Unit
from game.engine.records import Named
from game.ui.battle.stage.formation import TOP, Build, Mark
from game.ui.drawing import shapes
from game.ui.drawing.canvas import Canvas
from game.ui.effects.brush import Body
from game.ui.figures import Figure, turning
from game.ui.figures.library import preload
from game.ui.theme import INK
from game.ui.widgets.cast import IDLE_SECONDS

FLINCH = 0.2  # the moment of the hurt pose that shows it best
_MODEL_SCALE = 0.25  # measuring reads pixels, so it is done on a small copy
_BOSS_DRAWINGS = 8  # in a pose; each of a giant's takes several frames to turn
_POOL = 48  # the height of the dark under a fighter's feet
_FLASH = (120, 104, 88)


@dataclass
class Stance:
    """How a fighter is drawn in one frame."""

    pose: str
    progress: float
    offset: Vector2 = field(default_factory=Vector2)
    grey: bool = False
    flash: bool = False
    in_front: bool = False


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
    return Stance("idle", seconds / IDLE_SECONDS + state.places[unit.id] * 0.37)


def art_of(record: Named | None) -> str:
    return record.look.art or record.id if record else ""


def _figure(fighter: Fighter, side: Side, scale: float, phase: int = 0) -> Figure:
    weapon, shield = (art_of(fighter.wearing(slot)) for slot in (Slot.WEAPON, Slot.SHIELD))
    flipped = side is Side.ENEMIES
    return Figure(
        art_of(fighter), scale, flipped=flipped, weapon=weapon, shield=shield, phase=min(phase + 1, 2)
    )


def _box(model: Figure) -> Rect:
    return Rect([side / _MODEL_SCALE for side in model.bounds()])


def build_of(fighter: Fighter, side: Side) -> Build:
    return Build(_box(_figure(fighter, side, _MODEL_SCALE)), fighter.boss)


class Puppet:
    """Its measures are in 1920×1080 units and at rest, whatever the window's size."""

    def __init__(self, unit: Unit, place: Mark, room: Build) -> None:
        """In a place that was measured for one of another build, it shrinks to fit."""
        self.place = place
        self.model = model = _figure(unit.forms[0].fighter, unit.side, _MODEL_SCALE)
        box = _box(model)
        fit = min(
            1, room.box.width / max(1, box.width), (place.feet.y - TOP) / max(1, -box.top * place.scale)
        )
        mark = place._replace(scale=place.scale * fit)
        self._unit, self._mark = unit, mark
        self.rect = Rect(mark.feet + Vector2(box.topleft) * mark.scale, Vector2(box.size) * mark.scale)
        facing = 1 if unit.side is Side.HEROES else -1
        self.body = Body(
            mark.feet, self._at(model.chest()), self._at(model.head_top()), self.rect.width, facing
        )
        self._pool = Rect(0, 0, self.rect.width * 0.9, _POOL).move_to(center=mark.feet)
        self._figures: list[Figure] = []
        self._scale = 0.0  # of the window that they were made for
        self._shadow = Surface((0, 0))
        # A fallen figure lies behind its feet; this keeps it in its own place, and on the screen.
        self._fall = Vector2((box.centerx - model.bounds("ko", 1).centerx / _MODEL_SCALE) * mark.scale, 0)

    def body_in(self, stance: Stance) -> Body:
        """Stars must circle the head of one who is doubled over."""
        body = self.body
        if stance.pose == "stagger":
            body = body._replace(head=self._at(self.model.head_top(stance.pose, stance.progress)))
        return body.moved(stance.offset)

    def emitter(self, pose: str, progress: float | None = None) -> Vector2:
        return self._at(self.model.emitter(pose, progress))

    def prepare(self, canvas: Canvas) -> None:
        """Scale the drawings for this window, every phase's, so that no later frame has to."""
        if self._scale == canvas.scale:
            return
        self._scale, unit = canvas.scale, self._unit
        self._figures = [
            _figure(form.fighter, unit.side, self._mark.scale * canvas.scale, phase)
            for phase, form in enumerate(unit.forms)
        ]
        for figure in self._figures:
            for part in figure.parts("idle", 0):
                turning.upright(part)
        self._shadow = self._cast_shadow(canvas)

    def draw_shadow(self, canvas: Canvas, stance: Stance) -> None:
        pool = self._pool.move(stance.offset.x, 0)
        if stance.grey:
            canvas.glow(pool, INK)
        else:
            canvas.blit(self._shadow, (self.rect.left + stance.offset.x, pool.top))

    def draw(self, canvas: Canvas, stance: Stance, phase: int) -> None:
        feet = self.body.feet + stance.offset
        if stance.pose == "ko":
            feet += self._fall * stance.progress
        self._figures[phase].draw(
            canvas.surface,
            canvas.point(feet),
            stance.pose,
            self._moment(stance),
            grey=stance.grey,
            flash=_FLASH if stance.flash else None,
            hurried=canvas.budget.paced,
        )

    def parts(self, stance: Stance, phase: int) -> list[turning.Part]:
        return self._figures[phase].parts(stance.pose, self._moment(stance), grey=stance.grey)

    def keep_flinch(self, phase: int) -> Iterator[None]:
        """It is held for long, in the busiest frames."""
        return self._figures[phase].keep("hurt", FLINCH)

    def _cast_shadow(self, canvas: Canvas) -> Surface:
        """A pool of dark under the feet, and the silhouette in front of it."""
        width, height = canvas.px(self.rect).size
        silhouette, top = _silhouette(self.model, (width, height // 4)), canvas.length(_POOL // 2 - 4)
        pool = canvas.px(self._pool.move(-self.rect.left, -self._pool.top))
        shadow = shapes.blank((max(width, pool.right), max(pool.bottom, top + silhouette.height)), (*INK, 0))
        shadow.fblits([(shapes.glow(pool.size, INK, 255), pool.topleft), (silhouette, (0, top))])
        return shadow.subsurface(((0, 0), shadow.get_bounding_rect(6).bottomright))

    def _moment(self, stance: Stance) -> float:
        if self._unit.fighter.boss and stance.pose not in ("idle", "hurt"):
            return round(stance.progress * _BOSS_DRAWINGS) / _BOSS_DRAWINGS
        return stance.progress

    def _at(self, on_model: Vector2) -> Vector2:
        return self._mark.feet + on_model * (self._mark.scale / _MODEL_SCALE)


def _silhouette(model: Figure, size: tuple[int, int]) -> Surface:
    """Laid on the ground towards the viewer and fading with distance."""
    picture = model.picture()[0]
    picture = pygame.transform.flip(picture.subsurface(picture.get_bounding_rect(32)), False, True)
    picture.fill((*INK, 255), special_flags=pygame.BLEND_RGBA_MULT)
    for row in range(picture.height):
        fade = (255, 255, 255, round(120 * (1 - row / picture.height)))
        picture.fill(fade, (0, row, picture.width, 1), pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(picture, size)


def load_figures(state: State) -> None:
    """Start loading the fighters, and those that may be summoned, for puppets that are soon to follow."""
    preload(map(art_of, [*(unit.fighter for unit in state.units), *state.book.fighters.values()]))
