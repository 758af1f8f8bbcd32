"""How a battle opens: its name, the order of turns, and a card for each kind of foe."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine import Side, State, Unit
from game.storage.settings import Speed
from game.text.descriptions import profile_text
from game.text.lines import name_of
from game.text.terms import rules_name, stat_name
from game.text.traits import trait_name, trait_text
from game.text.translate import _, say
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.kept import Kept
from game.ui.render.typeset import Span
from game.ui.screens.battle.hud import marks
from game.ui.screens.battle.hud.chips import Chip, draw_chips
from game.ui.screens.battle.hud.layout import NOTE, TAG
from game.ui.screens.battle.hud.traits import trait_chips
from game.ui.timing import clamp, ease_out
from game.ui.widgets.cast import draw_face

# Seconds to read the heading and each card in; it is a page rather than an animation, so it has no cap.
_READING: dict[Speed, float] = {"normal": 1.5, "fast": 0.75, "instant": 0.0}
_HEADING = Rect(0, 0, theme.WIDTH, 290)
_DUSK = Rect(0, 760, theme.WIDTH, 320)
_FUSE = Rect(610, 228, 700, 4)
_CARDS = Rect(theme.MARGIN, 796, theme.WIDTH - 2 * theme.MARGIN, 236)


class Opening:
    def __init__(self, state: State, speed: Speed) -> None:
        self._state = state
        foes = state.units if state.setup.versus else state.side(Side.ENEMIES)
        self._kinds: dict[str, list[Unit]] = {}
        for unit in sorted(foes, key=lambda unit: unit.side is Side.ENEMIES):
            self._kinds.setdefault(unit.fighter.id, []).append(unit)
        self._length = _READING[speed] * (len(self._kinds) + 1)
        self._age = 0.0
        self._heading = Kept()
        self._cards = [Kept() for _kind in self._kinds]

    @property
    def done(self) -> bool:
        return self._age >= self._length

    def update(self, dt: float) -> None:
        self._age += dt

    def draw(self, canvas: Canvas, *, still: bool) -> None:
        state = self._state
        self._heading.draw(canvas, _HEADING, None, lambda: self._draw_heading(canvas))
        canvas.gradient(_DUSK, (*theme.NIGHT, 0), (*theme.NIGHT, 200), (*theme.NIGHT, 230))
        left_to_run = 1 - clamp(self._age / self._length) if self._length else 0
        if fuse := round(_FUSE.width * left_to_run):  # it shows that the battle begins by itself
            canvas.fill((_FUSE.centerx - fuse // 2, _FUSE.y, fuse, _FUSE.height), theme.GOLD)
        width = min(760, (_CARDS.width + 20) // len(self._kinds))
        left = _CARDS.centerx - width * len(self._kinds) // 2 + 10
        for place, twins in enumerate(self._kinds.values()):
            risen = 1.0 if still else ease_out((self._age + canvas.lead - 0.12 * place) / 0.4)
            card = Rect(left + place * width, _CARDS.y, width - 20, _CARDS.height)
            draw, shift = partial(_draw_card, canvas, state, twins, card), (0, (1 - risen) * 300)
            self._cards[place].draw(canvas, paint.with_filigree(card), None, draw, shift=shift)

    def _draw_heading(self, canvas: Canvas) -> None:
        canvas.gradient(_HEADING, (*theme.NIGHT, 235), (*theme.NIGHT, 170), (*theme.NIGHT, 0))
        title = say(self._state.setup.look.name) or rules_name(self._state.rules.id)
        canvas.text(title, (260, 14, 1400, 62), theme.TITLE, align="center")
        self._draw_order(canvas)

    def _draw_order(self, canvas: Canvas) -> None:
        state, pitch = self._state, 196
        order = state.upcoming()
        paint.rule(canvas, (610, 84), 700, ornate=True)
        first = (theme.WIDTH - pitch * (len(order) - 1)) // 2
        for place, unit in enumerate(order):
            x = first + place * pitch
            box = draw_face(canvas, unit, (x, 134), 68)
            tag = Rect(box.x - 10, box.y - 2, 28, 28)
            canvas.rounded(tag, theme.NIGHT, radius=14, border=theme.GOLD)
            canvas.text(str(place + 1), tag.inflate(0, -6), TAG, theme.PALE_GOLD, "center")
            canvas.text(name_of(state, unit), (x - 94, 172, 188, 46), TAG, align="center", valign="top")
            canvas.tip(box, _("Turn order"), f"{stat_name('speed', state.rules)} {unit.speed}")
            if place:
                paint.chevron(canvas, (x - pitch / 2, 134), "right", 18)


def _draw_card(canvas: Canvas, state: State, twins: Sequence[Unit], card: Rect) -> None:
    unit = twins[0]
    paint.panel(canvas, card)
    inside = card.inflate(-48, -36)
    portrait = draw_face(canvas, unit, (inside.x + 40, inside.y + 40), 80)
    name = say(unit.fighter.look.name or unit.fighter.id)
    canvas.tip(portrait, name, lambda: marks.about_unit(state, unit))
    words = Rect(portrait.right + 14, inside.y + 2, inside.right - portrait.right - 14, 42)
    canvas.text(
        name + f" ×{len(twins)}" * (len(twins) > 1), words, theme.HEADING._replace(size=30), theme.PALE_GOLD
    )
    health = Chip("hp", str(unit.hp), theme.ENEMY, stat_name("hp"), "")
    chips = [health, *marks.weakness_chips(state, unit), *marks.condition_chips(state, unit)]
    draw_chips(canvas, chips, Rect(words.x, words.bottom + 2, words.width, 32))
    paint.rule(canvas, (inside.x, portrait.bottom + 10), inside.width)
    room = Rect(inside.x, portrait.bottom + 16, inside.width, inside.bottom - portrait.bottom - 12)
    about, style = say(unit.fighter.look.about), NOTE._replace(size=26)
    rules = [
        span
        for trait in unit.traits
        for span in (
            Span(f"\n{trait_name(trait)}. ", theme.TEAL, True),
            Span(trait_text(trait, state.book.lore)),
        )
    ]
    if rules and canvas.fits([Span(about), *rules], room, style):
        canvas.text([Span(about), *rules], room, style, theme.TEXT)
        return
    if unit.traits:
        draw_chips(canvas, trait_chips(state, unit), Rect(room.topleft, (room.width, 26)))
        room = Rect(room.x, room.y + 30, room.width, room.height - 30)
    canvas.text(about or profile_text(state, unit), room, style, theme.TEXT)
