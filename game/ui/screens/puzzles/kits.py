"""The moves of the heroes who have yet to act, over their heads, so that a whole line can be planned."""

from collections.abc import Sequence

from pygame import Rect

from game.engine import Side, Unit
from game.text.translate import say
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.screens.battle.hud.layout import TAG
from game.ui.screens.battle.view import BattleView

_ROOM = Rect(0, 0, 216, 136)


def draw_kits(canvas: Canvas, view: BattleView, later: Sequence[Unit]) -> None:
    """A list too long for its plate is left out."""
    for unit in later:
        names = "\n".join(say(move.look.name or move.id) for move in unit.fighter.known_moves())
        if names and unit.side is Side.HEROES and canvas.fits(names, _ROOM, TAG):
            words = Rect((0, 0), canvas.measure(names, TAG, *_ROOM.size))
            words.midbottom = (
                round(view.feet(unit.id).x),
                view.stage.rect(unit.id).top - view.places.rise - 16,
            )
            words.clamp_ip(Rect(SCREEN).inflate(-48, -232))
            paint.plate(canvas, words.inflate(24, 12))
            canvas.text(names, words, TAG, theme.HERO, "center")
