"""Gear, items, scrolls and roles, as a campaign's screens show them."""

from pygame import Rect
from pygame.typing import Point

from game.content import Content
from game.engine import Fighter, Gear, Heal, Move, Role, Scroll
from game.modes.journey import uses
from game.modes.journey.uses import Thing
from game.modes.wardrobe import gear_icon
from game.text.terms import slot_name
from game.text.traits import trait_name
from game.text.translate import _, say
from game.ui import theme
from game.ui.render import paint, tokens
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_gear, is_held
from game.ui.render.typeset import Span
from game.ui.widgets.stats import stats_of


def icon_of(content: Content, thing: Thing) -> str:
    if isinstance(thing, Gear):
        return gear_icon(content, thing)
    if isinstance(thing, Scroll):
        return tokens.of_scroll(thing.id)
    return thing.look.art if isinstance(thing, Role) else tokens.of_item(thing.look.art)


def kind_of(thing: Thing) -> str:
    if isinstance(thing, Gear):
        return slot_name(thing.slot)
    if isinstance(thing, Role):
        return _("Role")
    return _("Scroll, for the fighting pits") if isinstance(thing, Scroll) else _("Item")


def move_mark(move: Move) -> tuple[str, theme.Color]:
    """Its icon, and the colour for that."""
    if tokens.exists(move.id):
        return move.id, theme.GOLD
    if move.element:
        return move.element, theme.ELEMENT_COLORS[move.element]
    if move.status:
        return move.status, theme.VIOLET
    return ("heal", theme.GREEN) if isinstance(move, Heal) else ("attack", theme.GOLD)


def explain(canvas: Canvas, box: Rect, thing: Thing) -> None:
    canvas.tip(box, say(thing.look.name), lambda: f"{say(thing.look.about)}\n{uses.in_full(thing)}".strip())


def draw_thing(canvas: Canvas, content: Content, thing: Thing, center: Point, size: int) -> None:
    """By its token or icon, but for a mod's weapon with no token, which is shown as a hero would hold it."""
    icon = icon_of(content, thing)
    if isinstance(thing, Gear) and is_held(thing.look.art) and not tokens.exists(icon):
        box = Rect(center[0] - size / 2, center[1] - size / 2, size, size)
        canvas.rounded(box, (206, 196, 196), (124, 118, 156), radius=size // 5, border=theme.GOLD)
        draw_gear(canvas, thing.look.art, center, size - 10)
    else:
        paint.emblem(canvas, center, size, icon)


def changes(before: Fighter, after: Fighter) -> list[str | Span]:
    """Each number and trait that changes, coloured by whether it is for the better."""
    spans: list[str | Span] = []
    for old, new in zip(stats_of(before, "quest"), stats_of(after, "quest"), strict=True):
        if old.value != new.value:
            color = theme.GREEN if new.value > old.value else theme.RED
            unbroken = f"{old.name} {old.value} → ".replace(" ", "\N{NO-BREAK SPACE}")
            spans += [" " * 5, unbroken, Span(str(new.value), color, bold=True)]
    for one, other, sign, color in ((after, before, "+", theme.GREEN), (before, after, "−", theme.RED)):
        for trait in one.known_traits():
            if trait not in other.known_traits():
                unbroken = sign + trait_name(trait).replace(" ", "\N{NO-BREAK SPACE}")
                spans += [" " * 5, Span(unbroken, color, bold=True)]
    return spans[1:] or [_("No number changes.")]
