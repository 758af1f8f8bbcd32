"""What takes the HUD's place in a boss's ceremony: its name as it enters, or the line that it speaks."""

from pygame import Rect

from game.engine import Unit
from game.text.translate import say
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.kept import Kept
from game.ui.stage.manners import manner_of
from game.ui.stage.stage import Showing
from game.ui.timing import clamp, ease_out
from game.ui.widgets.cast import draw_face

FADE = 0.16
_DUSK = Rect(0, 720, theme.WIDTH, 360)
# Both keep clear of a replay's controls.
_CARD = Rect(400, 796, 1120, 220)
_SPEECH = Rect(412, 850, 1096, 176)
_RULE = 760


class Captions:
    def __init__(self) -> None:
        self._kept = Kept()

    def draw(self, canvas: Canvas, showing: Showing) -> None:
        unit, start, line = showing.caption
        age = showing.age - start
        alpha = round(255 * clamp(min(age, showing.left - FADE) / FADE))  # gone before the HUD is back
        if alpha and not line:
            self._draw_card(canvas, unit, age, alpha)
        elif alpha and line and (words := line()):
            shift = 0, 0 if canvas.still else 40 * (1 - ease_out(age / 0.3))
            box = _SPEECH.move_to(height=canvas.grown(_SPEECH.height), bottom=_SPEECH.bottom)
            self._kept.draw(
                canvas, box, words, lambda: _draw_speech(canvas, box, unit, words), shift=shift, alpha=alpha
            )

    def _draw_card(self, canvas: Canvas, unit: Unit, age: float, alpha: int) -> None:
        look, color = unit.fighter.look, manner_of(unit.fighter).palette[1]
        drop = 0 if canvas.still else 46 * (1 - ease_out(age / 0.3))
        canvas.glow(_CARD.inflate(300, 60), theme.mix(color, theme.NIGHT, 0.72), alpha)
        name = Rect(_CARD.x, _CARD.y - drop, _CARD.width, 132)
        canvas.text(say(look.name or unit.fighter.id), name, theme.BANNER, color, "center", alpha=alpha)
        reach = _RULE / 2 * (alpha / 255 if canvas.still else min(alpha / 255, ease_out(age / 0.6)))
        with canvas.clipped((_CARD.centerx - reach, _CARD.y + 130, 2 * reach, 40)):
            paint.rule(canvas, (_CARD.centerx - _RULE / 2, _CARD.y + 150), _RULE, ornate=True)
        if look.ceremony:
            title, late = (
                Rect(_CARD.x, _CARD.y + 166, _CARD.width, 56),
                round(255 * clamp((age - 0.25) / 0.3)),
            )
            style = theme.HEADING._replace(size=40)
            canvas.text(say(look.ceremony.title), title, style, align="center", alpha=min(alpha, late))


def draw_dusk(canvas: Canvas) -> None:
    """What the captions stand on where there is no HUD."""
    canvas.gradient(_DUSK, (*theme.NIGHT, 0), (*theme.NIGHT, 215), (*theme.NIGHT, 240))


def _draw_speech(canvas: Canvas, box: Rect, unit: Unit, words: str) -> None:
    paint.panel(canvas, box)
    face = draw_face(canvas, unit, (box.x + 100, box.centery), 136)
    room = Rect(face.right + 28, box.y + 18, box.right - face.right - 64, box.height - 36)
    name = room.move_to(height=canvas.grown(38))
    canvas.text(
        say(unit.fighter.look.name or unit.fighter.id), name, theme.HEADING._replace(size=30), theme.ENEMY
    )
    room = Rect(room.x, name.bottom + 4, room.width, room.bottom - name.bottom - 4)
    canvas.text(words, room, theme.BODY._replace(size=38))
