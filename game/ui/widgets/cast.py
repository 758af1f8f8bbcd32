"""Figures, portraits and places on menu screens, in units."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect
from pygame.typing import Point

from game.engine import Fighter, Side, State, Unit
from game.ui import theme
from game.ui.render import figures
from game.ui.render.brush import Lamp
from game.ui.render.canvas import Canvas
from game.ui.render.figures import Easing, Figure, draw_portrait
from game.ui.render.places import backdrop
from game.ui.theme import Color

IDLE_SECONDS = 2.4
LAST_PHASE = 2  # a boss has one set of drawings for all its later forms


@lru_cache(maxsize=12)
def figure(
    art: str, scale: float, flipped: bool, weapon: str | None, shield: str | None, phase: int = 1
) -> Figure:
    return Figure(art, scale, flipped=flipped, weapon=weapon, shield=shield, phase=phase)


@lru_cache(maxsize=64)
def extent(art: str, pose: str = "idle") -> Rect:
    """The box that a figure at size 1 takes up, from its feet."""
    return Figure(art).bounds(pose)


def forget() -> None:
    figure.cache_clear()
    extent.cache_clear()
    figures.forget()


def draw_place(canvas: Canvas, place: str, seconds: float) -> None:
    backdrop(place, canvas).draw(canvas, 0 if canvas.still else seconds + canvas.lead)


def draw_figure(
    canvas: Canvas,
    art: str,
    feet: Point,
    size: float,
    pose: str = "idle",
    progress: float = 0.0,
    *,
    weapon: str | None = None,
    shield: str | None = None,
    flipped: bool = False,
    grey: bool = False,
    alpha: int = 255,
    lamps: Sequence[Lamp] = (),
    mood: str | None = None,
    easing: Easing | None = None,
) -> None:
    canvas.glow(
        (feet[0] - 210 * size, feet[1] - 38 * size, 420 * size, 72 * size), theme.NIGHT, alpha * 5 // 6
    )
    wind = None if canvas.still or grey else canvas.seconds + feet[1]
    phase = LAST_PHASE if pose in ("ko", "spared") else 1  # a boss lies as it fell, and not whole again
    figure(art, size, flipped, weapon, shield, phase).draw(
        canvas, feet, pose, progress, grey=grey, alpha=alpha, wind=wind, lamps=lamps, mood=mood, easing=easing
    )


def founders_of(state: State, side: Side) -> tuple[Unit, ...]:
    """Those who were there from the start; summons can be any number."""
    return state.side(side)[: len(state.setup.heroes if side is Side.HEROES else state.setup.enemies)]


def is_low(hp: int, most: int) -> bool:
    """Down to a quarter of their HP, where a hero's bar changes colour and their figure sags."""
    return hp * 4 <= most


def side_color(unit: Unit) -> Color:
    return theme.HERO if unit.side is Side.HEROES else theme.RED


def draw_face(canvas: Canvas, unit: Unit, center: Point, diameter: int, ring: Color | None = None) -> Rect:
    """Foes look left, as they do on the field."""
    art = unit.fighter.look.art or unit.fighter.id
    ring = ring or (side_color(unit) if unit.alive else theme.DISABLED)
    flipped, phase = unit.side is Side.ENEMIES, min(LAST_PHASE, unit.phase + 1)
    return draw_portrait(
        canvas, art, center, diameter, ring, grey=not unit.alive, flipped=flipped, phase=phase
    )


def draw_fighter(
    canvas: Canvas,
    fighter: Fighter,
    feet: Point,
    size: float,
    pose: str = "idle",
    progress: float = 0.0,
    *,
    room: tuple[int, int] = (600, 640),
    flipped: bool = False,
    grey: bool = False,
    lamps: Sequence[Lamp] = (),
    mood: str | None = None,
    easing: Easing | None = None,
) -> None:
    """With their gear in hand, and smaller than `size` if that is what it takes to fit the `room`."""
    box = extent(fighter.look.art)
    size = min(size, room[0] / max(1, box.width), room[1] / max(1, -box.top))
    held = {piece.slot.value: piece.look.art for piece in fighter.gear}
    weapon, shield = held.get("weapon"), held.get("shield")
    draw_figure(
        canvas,
        fighter.look.art,
        feet,
        size,
        pose,
        progress,
        weapon=weapon,
        shield=shield,
        flipped=flipped,
        grey=grey,
        lamps=lamps,
        mood=mood,
        easing=easing,
    )
