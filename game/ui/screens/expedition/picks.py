"""Choosing one part of a new run from a list, with all that the choice would bring beside it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect

from game.content import Content
from game.engine import Fighter, Role
from game.modes.campaign import party
from game.modes.expedition import cards, plans, travel, words
from game.modes.expedition.cards import Card, name_in
from game.modes.expedition.outpost import Outpost
from game.storage.expedition import Plan
from game.text.descriptions import role_facts
from game.text.lines import capital
from game.text.translate import _, say
from game.ui import theme
from game.ui.app import App
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.scene import Scene
from game.ui.screens.expedition import sheets, tiles
from game.ui.widgets import cast, stats
from game.ui.widgets.menu import Menu, Row


class Option(NamedTuple):
    name: str
    icon: str
    plan: Plan  # as it would be
    draw: Callable[[Canvas, Rect], object]
    lock: str = ""  # how to unlock it
    face: bool = False  # the icon is a figure's


class Question(NamedTuple):
    title: str
    about: str
    options: list[Option]


Asker = Callable[[Outpost, Plan], Question]


class PickScene(Scene):
    overlay = blur = True
    shade = 130

    def __init__(self, app: App, question: Question, plan: Plan, change: Callable[[Plan], object]) -> None:
        super().__init__(app)
        self._question, self._plan, self._change = question, plan, change
        options = question.options
        rows = [
            Row(each.name, partial(self._take, each), reason=each.lock, value=n)
            for n, each in enumerate(options)
        ]
        index = next((n for n, each in enumerate(options) if each.plan == plan), 0)
        self.menu = Menu(app, rows, index=index, row_height=max(72, min(135, 810 // len(rows))))

    def _take(self, option: Option) -> None:
        self.app.pop()
        self._change(option.plan)

    def draw(self, canvas: Canvas) -> None:
        paint.heading(canvas, self._question.title, self._question.about)
        self.menu.draw(canvas, paint.panel(canvas, (100, 164, 600, 850)).inflate(20, 0), self._draw_row)
        option, room = self._question.options[self.menu.index], paint.panel(canvas, (724, 164, 1096, 850))
        room = room.inflate(-16, -16)
        if option.lock:
            strip = Rect(room.x, room.bottom - 72, room.width, 72)
            room.height -= 84
            paint.plate(canvas, strip, lit=True)
            canvas.icon("lock", (strip.x + 40, strip.centery), 38)
            canvas.text(
                option.lock, (strip.x + 78, strip.y + 6, strip.width - 94, 60), theme.STRONG, theme.PALE_GOLD
            )
        option.draw(canvas, room)

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        option, size = self._question.options[self.menu.rows.index(row)], min(108, line.height - 14)
        center = (line.x + 14 + size // 2, line.centery)
        if option.face:
            draw_portrait(canvas, option.icon, center, size, theme.HERO)
        else:
            paint.emblem(canvas, center, size, option.icon, theme.DISABLED if option.lock else theme.GOLD)
        color = theme.WHITE if selected else theme.DISABLED if option.lock else theme.TEXT
        canvas.text(
            option.name,
            (line.x + size + 30, line.y + 4, line.width - size - 100, line.height - 8),
            theme.HEADING if size > 80 else theme.LABEL,
            color,
        )
        if option.lock or option.plan == self._plan:
            mark, tone = ("lock", color) if option.lock else ("check", theme.GREEN)
            canvas.icon(mark, (line.right - 44, line.centery), 30, tone)


def heroes(content: Content, plan: Plan, index: int) -> Question:
    options = []
    for key in content.heroes():
        changed = plans.with_hero(content, plan, index, key)
        hero = party.fighter(content, travel.set_out(content, changed), key)
        draw = partial(_draw_hero, content=content, hero=hero)
        options.append(Option(say(hero.look.name), hero.look.art, changed, draw, face=True))
    return Question(
        _("Hero"), _("Each brings a trait and a few skills. The rest is drafted on the way."), options
    )


def roles(content: Content, plan: Plan, index: int) -> Question:
    options = []
    for key, role in content.roles.items():
        changed = plans.with_role(plan, index, key)
        hero = party.fighter(content, travel.set_out(content, changed), plan.heroes[index])
        draw = partial(_draw_role, content=content, hero=hero, role=role)
        options.append(Option(say(role.look.name), role.look.art, changed, draw))
    name = name_in(content.tables.fighters, plan.heroes[index])
    return Question(_("Role"), _("For {name}. It can be changed between battles.", name=name), options)


def keepsakes(outpost: Outpost, plan: Plan) -> Question:
    content, options = outpost.content, []
    for key in plans.every_keepsake(content):
        card = cards.keepsake_card(content, key)
        draw = partial(_draw_keepsake, content=content, card=card)
        lock = "" if key in outpost.keepsakes() else words.keepsake_lock(content, key)
        options.append(Option(card.name, card.icon, replace(plan, keepsake=key), draw, lock))
    return Question(_("Keepsake"), _("The one relic that the party sets out with."), options)


def ranks(outpost: Outpost, plan: Plan) -> Question:
    content, options = outpost.content, []
    for rank in range(len(content.tables.ranks) + 1):
        card, lock = (
            cards.rank_card(content, rank),
            words.rank_lock(rank) if rank > outpost.open_rank() else "",
        )
        draw = partial(_draw_rank, content=content, rank=rank)
        options.append(Option(f"{rank} · {card.name}", card.icon, replace(plan, rank=rank), draw, lock))
    return Question(_("Rank"), _("Each rank adds one rule to all those before it."), options)


def _beside_figure(canvas: Canvas, room: Rect, hero: Fighter, title: str) -> Rect:
    """Draws the hero and a title, and returns the room under the title."""
    left = room.move_to(width=380)
    canvas.glow((left.x - 30, left.y + 60, 440, 480), theme.BLUE, 60)
    breath = 0 if canvas.still else canvas.seconds / cast.IDLE_SECONDS
    cast.draw_fighter(canvas, hero, (left.centerx, left.y + 490), 0.9, "idle", breath, room=(390, 480))
    canvas.text(say(hero.look.about), (left.x, left.y + 526, left.width, 150), theme.SMALL, align="center")
    stats.draw_grid(canvas, Rect(left.x, left.bottom - 96, left.width, 88), stats.stats_of(hero, "quest"))
    right = Rect(left.right + 32, room.y, room.width - left.width - 32, room.height)
    canvas.text(title, right.move_to(height=64), theme.TITLE)
    paint.rule(canvas, (right.x, right.y + 74), right.width)
    return right.move_to(y=right.y + 88, height=right.height - 88)


def _draw_role(canvas: Canvas, room: Rect, content: Content, hero: Fighter, role: Role) -> None:
    right = _beside_figure(canvas, room, hero, say(role.look.name))
    paint.emblem(canvas, (right.x + 60, right.y + 66), 120, role.look.art, disc=True)
    canvas.text(say(role.look.about), (right.x + 140, right.y, right.width - 140, 140))
    facts = role_facts(role)
    height = min(46, 270 // max(1, len(facts)))
    for number, fact in enumerate(facts):
        line = Rect(right.x + 36, right.y + 156 + height * number, right.width - 36, height)
        paint.diamond(canvas, (right.x + 12, line.centery), 16)
        canvas.text(capital(fact), line, theme.STRONG)
    more = [*map(cards.trait_card, role.traits), *(cards.skill_card(content, move) for move in role.moves)]
    top = right.y + 176 + height * len(facts)
    sheets.draw_list(canvas, right.move_to(y=top, height=right.bottom - top), content, more)


def _draw_keepsake(canvas: Canvas, room: Rect, content: Content, card: Card) -> None:
    head = room.move_to(height=340)
    sheets.draw_beside(canvas, head, content, card)
    paint.rule(canvas, head.bottomleft, room.width, ornate=True)
    rest = room.move_to(y=head.bottom + 24, height=room.height - head.height - 24)
    if card.way:
        sheets.draw_beside(canvas, rest, content, cards.way_card(content, card.way))
    else:
        told = _("Every way has a keepsake. Master the way once, and you can take it in place of this one.")
        canvas.text(told, rest.inflate(-200, -40), theme.BODY._replace(size=30), theme.MUTED, "center", "top")


def _draw_hero(canvas: Canvas, room: Rect, content: Content, hero: Fighter) -> None:
    right = _beside_figure(canvas, room, hero, say(hero.look.name))
    shown = [*map(cards.trait_card, hero.traits), *(cards.skill_card(content, move) for move in hero.moves)]
    sheets.draw_list(canvas, right, content, shown)


def _draw_rank(canvas: Canvas, room: Rect, content: Content, rank: int) -> None:
    card = cards.rank_card(content, rank)
    head = room.move_to(height=220)
    sheets.draw_beside(canvas, head, content, card)
    earlier = [cards.rank_card(content, n) for n in range(1, rank)][-9:]
    if not earlier:
        return
    canvas.text(_("As well as"), (room.x, head.bottom, room.width, 32), theme.CAPTION)
    paint.rule(canvas, (room.x, head.bottom + 36), room.width)
    height = min(64, (room.bottom - head.bottom - 44) // len(earlier))
    for number, rule in enumerate(earlier):
        line = Rect(room.x, head.bottom + 44 + height * number, room.width, height)
        tiles.draw_tile(canvas, (line.x + 22, line.centery), 42, content, rule)
        told, beside = " ".join(rule.lines), Rect(line.x + 58, line.y, line.width - 58, height)
        canvas.text(told if canvas.fits(told, beside) else rule.name, beside, theme.SMALL, theme.TEXT)
