"""Choosing heroes, roles and gear, with the totals before and after."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine import RULE_SETS, Fighter
from game.modes.wardrobe import Offer, Shelf, Wardrobe, shelves
from game.text.descriptions import stat_text
from game.text.terms import stat_name
from game.text.translate import _, say
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.scene import Scene
from game.ui.widgets import cast, stats
from game.ui.widgets.buttons import button, tab_step
from game.ui.widgets.menu import Menu, Row
from game.ui.widgets.traits import draw_trait, draw_trait_row, trait_height


class OutfitScene(Scene):
    """Push it with a mode's wardrobe; each change goes to the wardrobe at once."""

    def __init__(self, app: App, wardrobe: Wardrobe, place: str, index: int = 0, shelf: int = 0) -> None:
        super().__init__(app)
        self.wardrobe, self.place, self.index = wardrobe, place, index
        self._slots = Menu(app, index=shelf, row_height=78, on_move=self._open_shelf)
        self._offers = Menu(app, row_height=63, style=theme.STRONG)
        self._shelves: list[Shelf] = []
        self.spots.focus = self._slots

    def enter(self) -> None:
        self._shelves = shelves(self.wardrobe, self.index)
        self._slots.rows = [
            Row(shelf.title, self._browse, value=number) for number, shelf in enumerate(self._shelves)
        ]
        self._open_shelf()

    def draw(self, canvas: Canvas) -> None:
        wardrobe, shelf = self.wardrobe, self._shelves[self._slots.index]
        offer = shelf.offers[self._offers.index if self._browsing else shelf.taken]
        now = wardrobe.party()[self.index]
        before, after = wardrobe.fighter(now), wardrobe.fighter(offer.loadout if self._browsing else now)
        cast.draw_place(canvas, self.place, self.age)
        paint.heading(canvas, _("Heroes and gear"))
        self._draw_party(canvas)
        self._draw_hero(canvas, after)
        self._draw_condition(canvas, after, offer)
        self._slots.draw(canvas, paint.panel(canvas, (540, 140, 440, 680)).inflate(24, -4), self._draw_slot)
        self._offers.draw(
            canvas, paint.panel(canvas, (1000, 140, 440, 680), shelf.title).inflate(24, 0), self._draw_offer
        )
        totals = paint.panel(canvas, (1460, 140, 420, 680), _("Totals"))
        stats.draw_comparison(
            canvas, totals, *(stats.stats_of(each, wardrobe.rules) for each in (before, after))
        )
        about = paint.panel(canvas, (540, 840, 1340, 192))
        words = Rect(about.x, about.y, about.width - 270, 42)
        canvas.text(offer.name, words, theme.HEADING, theme.PALE_GOLD)
        canvas.text(offer.about, (words.x, words.y + 44, words.width, 60))
        facts = f"{offer.reason} {' · '.join(offer.facts)}".strip()
        canvas.text(facts, (words.x, words.y + 106, words.width, 46), theme.STRONG, theme.ORANGE)
        button(
            canvas,
            (about.right - 240, about.centery - 36, 240, 72),
            _("Done"),
            self.app.pop,
            icon="check",
            primary=True,
        )

    def handle(self, control: Control) -> None:
        if step := tab_step(control):
            self.app.audio.play("page")
            self._turn_to((self.index + step) % len(self.wardrobe.party()))
        elif control is Control.PARTY:
            self.app.pop()
        else:
            super().handle(control)

    def back(self) -> None:
        # The pointer wanders over the lists all the time, so a right click leaves from either.
        if self._browsing and self.app.input.pointer is None:
            self.spots.focus = self._slots
            self._open_shelf()
        else:
            self.app.pop()

    def legends(self) -> Sequence[Legend]:
        return [
            (DIRECTIONS, _("Choose")),
            (Control.CONFIRM, _("Confirm")),
            ((Control.PREVIOUS, Control.NEXT), _("Next hero")),
            (Control.BACK, _("Back")),
        ]

    @property
    def _browsing(self) -> bool:
        return self.spots.focus is self._offers

    def _browse(self) -> None:
        self.spots.focus = self._offers

    def _open_shelf(self) -> None:
        shelf = self._shelves[self._slots.index]
        self._offers.rows = [
            Row(offer.name, partial(self._take, offer), reason=offer.reason, value=number)
            for number, offer in enumerate(shelf.offers)
        ]
        self._offers.index = shelf.taken

    def _take(self, offer: Offer) -> None:
        self.wardrobe.change(self.index, offer.loadout)
        self.app.audio.play("equip")
        self.spots.focus = self._slots
        self.enter()

    def _turn_to(self, index: int) -> None:
        self.index = index
        self.enter()

    def _draw_party(self, canvas: Canvas) -> None:
        party = self.wardrobe.party()
        for number, loadout in enumerate(party):
            chosen, center = number == self.index, (280 + 140 * (number - (len(party) - 1) / 2), 190)
            art = self.wardrobe.fighter(loadout).look.art
            box = draw_portrait(
                canvas, art, center, 116 if chosen else 92, theme.ORANGE if chosen else theme.MUTED
            )
            canvas.spots.add(box, partial(self._turn_to, number), sound="page")
            if chosen:
                paint.diamond(canvas, (center[0], box.bottom + 12), 18, theme.ORANGE)

    def _draw_hero(self, canvas: Canvas, hero: Fighter) -> None:
        cast.draw_fighter(canvas, hero, (280, 850), 1.15, "idle", self.age / cast.IDLE_SECONDS)
        room = paint.panel(canvas, (40, 896, 480, 136))
        canvas.text(
            say(hero.look.name), (room.topleft, (room.width, 54)), theme.NUMBER, theme.PALE_GOLD, "center"
        )
        content = self.wardrobe.content
        kin = content.species_of(hero.id).name or content.tables.fighters[hero.id].species
        species = _("Species: {name}", name=say(kin))
        level = [_("Level {n}", n=hero.level)] if RULE_SETS[self.wardrobe.rules].has_roles else []
        canvas.text(" · ".join([species, *level]), (room.x, room.y + 56, room.width, 38), align="center")

    def _draw_condition(self, canvas: Canvas, hero: Fighter, offer: Offer) -> None:
        """Upwards from the hero's name: the HP and MP left, where wounds last, the moves and traits."""
        box = Rect(40, 888, 480, 0)
        if hero.hp is not None:
            box = Rect(box.x, box.y - 52, box.width, 52)
            gauges = [stat for stat in ("max_hp", "max_mp") if stat in RULE_SETS[self.wardrobe.rules].stats]
            told = "     ".join(
                f"{stat_name(stat.removeprefix('max_'))} {stat_text(hero, stat)}" for stat in gauges
            )
            paint.plate(canvas, box)
            canvas.text(told, box.inflate(-28, -8), theme.STRONG, align="center")
        if moves := "\n".join(offer.moves):
            height = canvas.measure(moves, theme.SMALL_STRONG, box.width - 32, 520)[1]
            box = Rect(box.x, box.y - height - 32, box.width, height + 24)
            paint.plate(canvas, box)
            canvas.text(moves, box.inflate(-32, -24), theme.SMALL_STRONG, theme.PALE_GOLD)
        if offer.traits:
            first, *others = offer.traits
            height = max(52, min(trait_height(canvas, first, box.width - 32), box.y - 330)) + 44 * bool(
                others
            )
            box = Rect(box.x, box.y - height - 36, box.width, height + 28)
            paint.plate(canvas, box)
            room = box.inflate(-32, -28)
            draw_trait(canvas, room.move_to(height=room.height - 44 * bool(others)), first)
            draw_trait_row(canvas, room.move_to(y=room.bottom - 32, height=32), others)

    def _draw_slot(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        shelf = self._shelves[self._slots.rows.index(row)]
        offer = shelf.offers[shelf.taken]
        _draw_mark(canvas, (line.x + 40, line.centery), 56, offer, selected)
        words = Rect(line.x + 82, line.y + 8, line.width - 104, 26)
        canvas.text(
            shelf.title, words, theme.CAPTION._replace(size=21), theme.PALE_GOLD if selected else None
        )
        color = theme.WHITE if selected else theme.MUTED if offer.icon == "minus" else None
        canvas.text(offer.name, (words.x, words.bottom, words.width, 40), theme.STRONG, color)

    def _draw_offer(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        offer = self._shelves[self._slots.index].offers[self._offers.rows.index(row)]
        _draw_mark(canvas, (line.x + 36, line.centery), 48, offer, selected)
        color = theme.WHITE if selected else theme.DISABLED if offer.reason else None
        canvas.text(
            offer.name, (line.x + 72, line.y + 4, line.width - 128, line.height - 8), theme.STRONG, color
        )
        if offer.taken or offer.reason:
            icon, tone = ("lock", theme.DISABLED) if offer.reason else ("check", theme.GREEN)
            canvas.icon(icon, (line.right - 38, line.centery), 26, tone)


def _draw_mark(canvas: Canvas, center: tuple[int, int], size: int, offer: Offer, selected: bool) -> None:
    if offer.face:
        draw_portrait(canvas, offer.face, center, size)
    else:
        dull = offer.reason or offer.icon == "minus"
        paint.emblem(
            canvas,
            center,
            size - 4,
            offer.icon,
            theme.DISABLED if dull else theme.PALE_GOLD if selected else theme.GOLD,
        )
