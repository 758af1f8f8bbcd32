"""All that can be known of a stop beforehand: who waits there, and what it gives."""

from pygame import Rect

from game import engine
from game.content import Content
from game.engine import Side, State, Unit
from game.modes.expedition import battles, state, words
from game.storage.expedition import Node, Site
from game.storage.run import Run
from game.text.descriptions import profile_text, threshold_text, weaknesses
from game.text.terms import element_about, element_name, times
from game.text.traits import glossary, trait_name, trait_text
from game.text.translate import _, say
from game.ui import theme
from game.ui.render import illustrations, paint
from game.ui.render.canvas import Canvas
from game.ui.render.typeset import Span
from game.ui.screens.expedition import tiles
from game.ui.widgets import cast
from game.ui.widgets.traits import about_trait, draw_trait_row

_SITE_COLORS = {
    Site.BATTLE: theme.ENEMY,
    Site.ELITE: theme.ORANGE,
    Site.BOSS: theme.RED,
    Site.CAMP: theme.GREEN,
    Site.MERCHANT: theme.VIOLET,
    Site.TREASURE: theme.GOLD,
    Site.EVENT: theme.HERO,
}
_SUMMARY, _NARROWEST, _GAP = 470, 300, 28
_TEXT, _PROMISE = theme.BODY, theme.BODY._replace(size=30)


def battle_at(content: Content, run: Run, node: Node) -> State:
    """As it would start now. Its dice are not the real ones."""
    return engine.start(battles.setup(content, run, node), 0)


def draw_stop(canvas: Canvas, box: Rect, content: Content, run: Run, node: Node) -> None:
    canvas.rounded(box, theme.PANEL_DEEP, radius=10)  # or the map's edge shows through
    room, promise = paint.panel(canvas, box).inflate(0, 6), words.promise_text(content, run, node)
    if node.band and not node.event:
        below = _draw_name(canvas, room.move_to(width=_SUMMARY), content, node)
        canvas.text("\n".join(promise), below, _TEXT, valign="top")
        rest = Rect(below.right + _GAP, room.y, room.right - below.right - _GAP, room.height)
        _divide(canvas, rest)
        draw_foes(canvas, rest, battle_at(content, run, node))
        return
    picture = room.move_to(width=room.height * 4 // 3)
    illustrations.vignette(canvas, picture, picture_of(content, node), state.region(content, run).place)
    rest = Rect(picture.right + _GAP, room.y, room.right - picture.right - _GAP, room.height)
    if not node.event:
        canvas.text("\n".join(promise), _draw_name(canvas, rest, content, node), _PROMISE, valign="top")
        return
    below = _draw_name(canvas, rest.move_to(width=640), content, node)
    canvas.text(say(content.tables.events[node.event].about), below, _TEXT, theme.MUTED, valign="top")
    stakes = Rect(below.right + _GAP, room.y, room.right - below.right - _GAP, room.height)
    _divide(canvas, stakes)
    told: list[str | Span] = []
    for choice, line in zip(content.tables.events[node.event].choices, promise, strict=True):
        deed = say(choice.text)
        told += [Span("\n" * bool(told) + deed, theme.PALE_GOLD, bold=True), line.removeprefix(deed)]
    canvas.text(told, stakes, _PROMISE)


def picture_of(content: Content, node: Node) -> str:
    return (content.tables.events[node.event].art or node.event) if node.event else node.site


def _draw_name(canvas: Canvas, box: Rect, content: Content, node: Node) -> Rect:
    """Returns the room under it."""
    tiles.draw_site(canvas, (box.x + 36, box.y + 36), 72, content, node)
    name, kind = words.node_name(content, node), words.site_name(node.site)
    title = Rect(box.x + 86, box.y, box.width - 86, 72 if name == kind else 46)
    canvas.text(name, title, theme.HEADING._replace(size=30), theme.PALE_GOLD)
    if name != kind:
        canvas.text(kind, title.move_to(y=title.bottom, height=26), theme.CAPTION, _SITE_COLORS[node.site])
    return box.move_to(y=box.y + 82, height=box.height - 82)


def draw_foes(canvas: Canvas, room: Rect, battle: State) -> None:
    """Side by side, the leader first. Twins share a column, and the longest traits get the widest."""
    kinds: dict[object, list[Unit]] = {}
    for unit in reversed(cast.founders_of(battle, Side.ENEMIES)):
        kinds.setdefault(
            (unit.fighter.look.art, unit.max_hp, *(trait.id for trait in unit.traits)), []
        ).append(unit)
    wordy = [1 + sum(len(about_trait(trait)) for trait in twins[0].traits) for twins in kinds.values()]
    spare, x = max(0, room.width + _GAP - (_NARROWEST + _GAP) * len(kinds)), room.x
    for twins, share in zip(kinds.values(), wordy, strict=True):
        width = min(_NARROWEST + spare * (share + 40) // (sum(wordy) + 40 * len(wordy)), room.right - x)
        column = Rect(x, room.y, width, room.height)
        if x > room.x:
            _divide(canvas, column)
        _draw_foe(canvas, column, battle, twins[0], len(twins))
        x += width + _GAP


def _divide(canvas: Canvas, column: Rect) -> None:
    canvas.fill((column.x - _GAP // 2 - 1, column.y + 4, 2, column.height - 8), (*theme.GOLD, 60))


def _draw_foe(canvas: Canvas, box: Rect, battle: State, unit: Unit, count: int) -> None:
    face = cast.draw_face(canvas, unit, (box.x + 36, box.y + 36), 72)
    name = say(unit.fighter.look.name) + (f" ×{count}" if count > 1 else "")
    line = Rect(face.right + 12, box.y, box.right - face.right - 12, 36)
    used = canvas.text(name, line, theme.STRONG, theme.ENEMY)
    canvas.tip(face.union(used), name, f"{profile_text(battle, unit)} {threshold_text(battle, unit)}")
    canvas.icon("hp", (line.x + 12, line.bottom + 18), 24, theme.GREEN)
    x = canvas.text(str(unit.max_hp), (line.x + 28, line.bottom + 2, 70, 32), theme.STRONG).right + 12
    factors = sorted(weaknesses(battle, unit).items(), key=lambda pair: -pair[1])
    y = line.bottom + 2
    for element, percent in factors:
        if x + 96 > box.right:
            x, y = box.x, y + 40
        color, badge = theme.ELEMENT_COLORS[element] if percent > 100 else theme.MUTED, Rect(x, y, 96, 32)
        paint.badge(canvas, badge, times(percent), color, element)
        factor = f"{element_name(element)} {times(percent)}"
        canvas.tip(badge, _("Takes {elements}", elements=factor), element_about(element))
        x += 100
    area, lore = Rect(box.x, y + 40, box.width, box.bottom - y - 40), battle.book.lore
    told: list[Span] = []
    for trait in unit.traits:
        name = "\n" * bool(told) + trait_name(trait) + ". "
        told += [Span(name, theme.TEAL, bold=True), Span(trait_text(trait, lore))]
        told += [Span(f" {line}", theme.MUTED) for line in glossary(trait)]
    if canvas.fits(told, area, _TEXT):
        canvas.text(told, area, _TEXT, valign="top")
    else:  # the sheet of traits has them in full
        draw_trait_row(canvas, area.move_to(height=36), unit.traits, lore)
