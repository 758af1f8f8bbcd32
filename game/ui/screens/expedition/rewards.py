"""Picking one of a few finds, and choosing who takes it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.engine import Fighter
from game.modes.campaign import party
from game.modes.campaign.skills import skill_of
from game.modes.expedition import advice, cards, finds, state, travel, words
from game.modes.expedition.finds import Placement
from game.storage.expedition import Find, Site
from game.text.translate import _, ngettext
from game.ui import theme
from game.ui.input.controls import Control
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.render.kept import Kept
from game.ui.screens.common import things
from game.ui.screens.expedition import showcase, tiles
from game.ui.screens.expedition.showcase import Exhibit
from game.ui.screens.expedition.stop import StopScene
from game.ui.timing import clamp, ease_out
from game.ui.widgets import cast
from game.ui.widgets.buttons import button
from game.ui.widgets.menu import Menu, Row

if TYPE_CHECKING:
    from game.ui.screens.expedition.play import ExpeditionScreens

_TABLE, _CARD, _GAP = Rect(40, 284, 1840, 650), 430, 40
_UPRIGHT = 4  # with more on offer, the cards lie on their sides
_DEAL = 0.3  # seconds
_NO_CARD = "no card"


class RewardScene(StopScene):
    """No card has the focus at first, so a run of presses from the screen before takes nothing unseen."""

    def __init__(self, screens: "ExpeditionScreens") -> None:
        super().__init__(screens)
        self.offers, self.spots.focus = travel.offers(self.session.run), _NO_CARD
        self._cards = [Kept() for _find in self.offers]

    def enter(self) -> None:
        if not self.age:
            self.app.audio.play("scroll")
        self._shown = [showcase.offer(self.content, self.session.run, find) for find in self.offers]

    def handle(self, control: Control) -> None:
        if self.spots.focus == _NO_CARD and control in (Control.LEFT, Control.RIGHT, Control.CONFIRM):
            self._aimed |= control is not Control.CONFIRM
            self.meant(partial(self.choose_number, len(self.offers) if control is Control.RIGHT else 1))()
        else:
            super().handle(control)

    def choose_number(self, number: int) -> None:
        """As in a battle, a number only chooses."""
        if 0 < number <= len(self.offers):
            self.app.audio.play("menu_move")
            self.spots.focus = self.offers[number - 1]

    def draw_stop(self, canvas: Canvas) -> None:
        node, left = state.here(self.session.run), len(self.session.expedition.rewards) - 1
        title = (
            words.node_name(self.content, node) if node.site in (Site.TREASURE, Site.EVENT) else _("Spoils")
        )
        told = _("Take one, or none.") if len(self.offers) > 1 else _("Take it, or leave it.")
        more = ngettext("Another pick follows.", "{n} more picks follow.", left) if left else ""
        self.draw_title(canvas, title, f"{told} {more}".strip())
        if self.spots.focus == _NO_CARD:
            canvas.spots.add((_TABLE.centerx, _TABLE.bottom, 0, 0), key=_NO_CARD)
        for number, box in enumerate(self._boxes()):
            self._draw_offer(canvas, box, number)
        skip = self.meant(partial(self.screens.do, travel.pass_over))
        label = _("Take none") if len(self.offers) > 1 else _("Leave it")
        button(canvas, (1580, 964, 300, 62), label, skip, icon="cross", key="none")

    def _boxes(self) -> list[Rect]:
        count = len(self.offers)
        if count > _UPRIGHT:
            return [Rect(40 + 620 * (n % 3), 274 + 340 * (n // 3), 600, 322) for n in range(count)]
        left = _TABLE.centerx - ((_CARD + _GAP) * count - _GAP) // 2
        return [_TABLE.move_to(x=left + (_CARD + _GAP) * n, width=_CARD) for n in range(count)]

    def _draw_offer(self, canvas: Canvas, box: Rect, number: int) -> None:
        find, shown = self.offers[number], self._shown[number]
        take = partial(
            self.screens.place, find, lambda placement: self.screens.do(travel.pick, find, placement)
        )
        lit = canvas.spots.add(box, self.meant(take), key=find)
        dealt = 1 if canvas.still else ease_out(clamp((self.age + canvas.lead - 0.08 * number) / _DEAL))
        draw = showcase.draw_slip if len(self.offers) > _UPRIGHT else showcase.draw_card
        paint_it = partial(draw, canvas, box, self.content, shown, lit=lit)
        shift = (0, round(70 * (1 - dealt)) - 10 * (lit and not canvas.still))
        self._cards[number].draw(canvas, box, (shown, lit), paint_it, shift=shift, alpha=round(255 * dealt))
        if lit and shown.card.way:
            way = cards.way_card(self.content, shown.card.way)
            plate = Rect(40, 958, 1510, 74)
            paint.plate(canvas, plate)
            tiles.draw_tile(canvas, (plate.x + 40, plate.centery), 54, self.content, way)
            area = (plate.x + 80, plate.y + 4, plate.width - 96, plate.height - 8)
            canvas.text(way.lines[0], area, theme.BODY._replace(size=25))


class PlacementScene(StopScene):
    """Who takes a skill or a piece of gear, the likeliest first, beside what they would give up."""

    def __init__(
        self, screens: "ExpeditionScreens", find: Find, then: Callable[[Placement], object], price: int = 0
    ) -> None:
        super().__init__(screens)
        self.find, self._then, self._price = find, then, price
        self.menu = Menu(self.app, row_height=70, wrap=False)
        self.spots.focus, self._cards = self.menu, Kept()

    def enter(self) -> None:
        content, run = self.content, self.session.run
        self._placements = advice.ranked_placements(content, run, self.find)
        self._told = [cards.placement_text(content, run, self.find, each) for each in self._placements]
        self._heroes = {key: self.session.fighter(key) for key in run.party}
        self.menu.rows = [
            Row(label, self.meant(partial(self._then, each)), value=number)
            for number, (each, (label, _facts)) in enumerate(zip(self._placements, self._told, strict=True))
        ]

    @property
    def closes(self) -> bool:
        return True

    def draw_stop(self, canvas: Canvas) -> None:
        skill = self.find.kind == "skill"
        told = (
            _("A skill that is given up is forgotten.") if skill else _("What is taken off goes to the pack.")
        )
        price = " " + _("Costs {what}.", what=_("{n} gold", n=self._price)) if self._price else ""
        self.draw_title(canvas, _("Who learns it?") if skill else _("Who wears it?"), told + price)
        placement = self._placements[self.menu.index]
        shows = (self.session.run, placement)
        self._cards.draw(canvas, _TABLE, shows, partial(self._draw_cards, canvas, placement))
        room = paint.panel(canvas, _TABLE.inflate(-2 * _CARD - 60, 16)).inflate(24, 10)
        if not skill:
            room.height = 70 * len(self._placements)
        self.menu.draw(canvas, room, self._draw_row)
        button(canvas, (810, 964, 300, 62), _("Back"), self.back, icon="arrow_left", key="back")

    def _draw_cards(self, canvas: Canvas, placement: Placement) -> None:
        content, run, old = self.content, self.session.run, placement.instead_of
        new, given_up = _TABLE.move_to(width=_CARD), _TABLE.move_to(width=_CARD, right=_TABLE.right)
        showcase.draw_card(
            canvas, new, content, showcase.exhibit(content, run, self.find, placement), lit=True
        )
        paint.badge(canvas, Rect(0, 0, 260, 40).move_to(center=new.midtop), _("Gained"), theme.GREEN, "plus")
        if old is None:
            canvas.rounded(given_up, (*theme.NIGHT, 150), radius=20, border=theme.LINE, thickness=3)
            canvas.text(
                _("Nothing is given up."), given_up.inflate(-60, -60), theme.HEADING, theme.MUTED, "center"
            )
            return
        if self.find.kind == "skill":
            move = skill_of(content, run.heroes[placement.hero or ""], old)
            card = cards.skill_card(content, move)
            lost = card.way if card.way != finds.way_of(content, self.find) else None
            shown = Exhibit(card, note=cards.way_setback(content, run, lost))
        else:
            shown = showcase.exhibit(content, run, Find("gear", old))
        showcase.draw_card(canvas, given_up, content, shown)
        paint.badge(
            canvas, Rect(0, 0, 260, 40).move_to(center=given_up.midtop), _("Given up"), theme.RED, "minus"
        )

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        assert isinstance(row.value, int)
        placement, facts = self._placements[row.value], self._told[row.value][1]
        hero = self._heroes[placement.hero or ""]
        draw_portrait(canvas, hero.look.art, (line.x + 42, line.centery), 58, theme.HERO)
        words = Rect(line.x + 86, line.y + 3, line.width - 116, 36)
        if self.find.kind == "skill":
            words.width -= 70
            if old := placement.instead_of:
                card = cards.skill_card(self.content, self.content.moves[old])
                paint.emblem(
                    canvas,
                    (line.right - 62, line.centery),
                    54,
                    card.icon,
                    tiles.icon_color(self.content, card),
                )
            canvas.text(row.label, words, theme.STRONG, theme.WHITE if selected else None)
            below = words.move_to(y=words.bottom - 2, height=28)
            canvas.text(" · ".join(facts), below, theme.SMALL, theme.TEXT if selected else None)
            return
        canvas.text(
            row.label, words.move_to(centery=line.centery), theme.STRONG, theme.WHITE if selected else None
        )
        if row.value == self.menu.index:
            self._draw_changes(canvas, hero, placement)

    def _draw_changes(self, canvas: Canvas, hero: Fighter, placement: Placement) -> None:
        run = finds.with_find(self.content, self.session.run, self.find, placement)
        after = party.fighter(self.content, run, hero.id)
        room = Rect(_TABLE.x + _CARD + 70, _TABLE.y + 250, _TABLE.width - 2 * _CARD - 140, 380)
        paint.rule(canvas, room.topleft, room.width, ornate=True)
        stand = (room.x + 140, room.bottom - 16)
        cast.draw_fighter(canvas, after, stand, 0.7, "idle", self.age / cast.IDLE_SECONDS, room=(300, 330))
        told = [
            "\n" if isinstance(span, str) and span.isspace() else span for span in things.changes(hero, after)
        ]
        canvas.text(
            told,
            (room.x + 330, room.y + 20, room.width - 330, room.height - 30),
            theme.BODY._replace(size=31),
        )
