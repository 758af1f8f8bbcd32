"""The numbers and words that pop over a fighter."""

from typing import NamedTuple

from pygame import Rect, Vector2

from game.ui.render import letters
from game.ui.render.brush import Brush
from game.ui.render.canvas import Recording
from game.ui.render.letters import Ink
from game.ui.stage.effects.curves import span
from game.ui.theme import NIGHT, STRONG, WHITE, WIDTH, Color, mix
from game.ui.timing import clamp


class Tag(NamedTuple):
    name: str
    icon: str
    color: Color


GOLD = Ink((255, 180, 28), (58, 14, 22))
RED = Ink((255, 72, 48), (52, 8, 24))
GREEN = Ink((96, 224, 104), (10, 44, 30))
BLUE = Ink((104, 176, 255), (14, 22, 66))
VIOLET = Ink((204, 132, 255), (38, 12, 62))
LIME = Ink((176, 224, 48), (40, 16, 56))
SILVER = Ink((176, 192, 224), (24, 22, 48))

NUMBER_SIZE = 124
SMALL_NUMBER_SIZE = 96
WORD_SIZE = 42
SHOUT_SIZE = 56
_LEAP = 0.16


def popup(text: str, ink: Ink, size: int, at: Vector2, brush: Brush, t: float) -> None:
    """Leaps out, hangs long enough to be read, and floats away."""
    shown, leaping = (
        letters.picture(brush.canvas, text, ink, size),
        0 if brush.calm else max(0, 1 - t / _LEAP),
    )
    place = _floating(brush, at, shown.size[0] / brush.canvas.scale, t) + Vector2(0, 24 * leaping**3)
    brush.place(shown, place, 1 + 0.4 * leaping**2, 1 - span(t, 0.82, 1))


def tag(shown: Tag, at: Vector2, brush: Brush, t: float) -> None:
    """Like `popup`, but on a plate with an icon, so that a cause is not taken for a result."""
    canvas, (name, icon, color), style = brush.canvas, shown, STRONG._replace(size=32)
    width = canvas.measure(name, style, 420, 36)[0]
    box = Rect(0, 0, width + 78, 50)
    with canvas.recording() as plate:
        canvas.rounded(
            box, mix(color, NIGHT, 0.68), mix(color, NIGHT, 0.9), radius=25, border=color, thickness=3
        )
        canvas.icon(icon, (32, box.centery), 32, color)
        canvas.text(name, (56, 7, width, 36), style, WHITE)
    scale, x, y = canvas.camera.view(1)
    corner = _floating(brush, at, box.width, t) * scale + (x, y) - box.center
    canvas.replay(Recording(plate.copies), corner, round(255 * (1 - span(t, 0.82, 1))))


def _floating(brush: Brush, at: Vector2, width: float, t: float) -> Vector2:
    half = width / 2 + 10
    # Where the field has risen, what is over a tall figure rises less, or it would go under the clock.
    y = at.y + brush.canvas.camera.rise * clamp(1 - at.y / 800)
    return Vector2(clamp(at.x, half, WIDTH - half), y - 14 * t - 26 * span(t, 0.8, 1) ** 2)
