"""Over the heroes' heads: each trait's part in a forecast, and all else that its panel cannot hold."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from game.engine.preview import Preview
from game.text.forecasts import part_text
from game.text.guarding import guard_caption, others_text
from game.text.lines import name_of
from game.text.traits import trait_name
from game.text.translate import _
from game.ui import theme
from game.ui.render.canvas import Canvas
from game.ui.render.typeset import Text
from game.ui.screens.battle.hud.layout import BANNER, NOTES, TAG, places
from game.ui.theme import Color, Style, mix
from game.ui.widgets.traits import about_trait, trait_icon

_GAP, _MARGIN = 5, 4


class Note(NamedTuple):
    icon: str
    words: Text
    color: Color
    title: str
    about: str


def notes_of(preview: Preview) -> list[Note]:
    """Those of Defend go on to the actor's next turn."""
    state, forecast, guarded = preview.state, preview.forecast, preview.guarded
    if forecast is None:
        return []
    notes = []
    for part in (guarded or forecast).parts:
        helps = part.bearer.side is forecast.actor.side and not part.trait.harmful
        title = f"{name_of(state, part.bearer)}: {trait_name(part.trait)}"
        color, about = (
            theme.TEAL if helps else theme.ENEMY,
            about_trait(part.trait, state.book.lore),
        )
        notes.append(Note(trait_icon(part.trait), part_text(state, part), color, title, about))
    for words in others_text(state, guarded) if guarded else ():
        notes.append(Note("hp", words, theme.HERO, _("Defend"), guard_caption(state)))
    return notes


def draw_notes(canvas: Canvas, notes: Sequence[Note]) -> None:
    """Large text gives way, rather than bury the heroes under a long list."""
    for size in range(TAG.size, round(theme.SMALLEST_TEXT / canvas.text_scale) - 1, -1):
        style = TAG._replace(size=size)
        boxes = list(_flow(canvas, notes, style))
        if all(box.bottom <= NOTES.bottom - places(canvas.text_scale).rise // 2 for box in boxes):
            break
    side = canvas.grown(style.size)
    for note, box in zip(notes, boxes, strict=True):
        fill = (mix(note.color, theme.NIGHT, 0.78), mix(note.color, theme.NIGHT, 0.9))
        canvas.rounded(box, *fill, radius=7, border=note.color)
        canvas.icon(note.icon, (box.x + 7 + side / 2, box.centery), side, note.color)
        words = Rect(box.x + side + 13, box.y + _MARGIN, box.width - side - 22, box.height - 2 * _MARGIN)
        canvas.text(note.words, words, style, mix(note.color, theme.WHITE, 0.6))
        canvas.tip(box, note.title, note.about)


def _flow(canvas: Canvas, notes: Sequence[Note], style: Style) -> Iterator[Rect]:
    """In rows, like words. Those level with the banner stop short of it."""
    frame, last = canvas.grown(style.size) + 22, Rect(NOTES.right, NOTES.y - _GAP, 0, 0)
    bottom = last.bottom

    def limit(top: int) -> int:
        return BANNER.left if top < BANNER.bottom else NOTES.right

    for note in notes:
        width, height = canvas.measure(note.words, style)
        corner = last.right + _GAP, last.top
        if corner[0] + width + frame > limit(last.top):
            corner = NOTES.x, bottom + _GAP
            width, height = canvas.measure(note.words, style, limit(corner[1]) - NOTES.x - frame)
        last = Rect(corner, (width + frame, height + 2 * _MARGIN))
        bottom = max(bottom, last.bottom)
        yield last
