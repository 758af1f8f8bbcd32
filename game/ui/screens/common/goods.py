"""The pack and the merchant's stall: a list of things, and what each would do for each hero."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.content import Content
from game.engine import Gear, Item, Scroll
from game.modes.campaign import party, trade
from game.modes.campaign.obstacles import Obstacle, obstacle_text
from game.modes.campaign.session import CampaignSession
from game.modes.campaign.trade import Ware
from game.modes.journey import questions, uses, words
from game.storage.run import Run
from game.text.translate import _, say
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.screens.common import gauges, things
from game.ui.screens.common.asking import QuestionScene
from game.ui.screens.common.tabbed import TabbedScene
from game.ui.widgets.buttons import button
from game.ui.widgets.menu import Menu, Row

Good = Gear | Item | Scroll
Deal = Callable[[Content, Run, Gear | Item], Run]
_DONE = "done"


class GoodsScene(TabbedScene):
    """A page gives its things, each with a row; choosing a hero uses the thing or puts it on."""

    def __init__(
        self, app: App, session: CampaignSession, title: str, pages: Sequence[tuple[str, str]]
    ) -> None:
        super().__init__(app, len(pages))
        self.session, self._title, self._tabs = session, title, pages
        self.menu = Menu(app, row_height=58, style=theme.STRONG, wrap=False)
        self.heroes = Menu(app, row_height=84 * app.settings.text_size // 100)
        self.spots.focus = self.menu
        self._listed: list[tuple[Good, Row]] = []
        self._listed_for: tuple[int, object] | None = None

    def listing(self) -> list[tuple[Good, Row]]:
        raise NotImplementedError

    def limit_of(self, thing: Good) -> str:
        """Where it works. An expedition has one kind of battle only."""
        return "" if self.session.run.expedition else uses.limit_text(thing)

    def back(self) -> None:
        if self.spots.focus is self.heroes and self.app.input.pointer is None:
            self.spots.focus = self.menu
        else:
            self.app.pop()

    def legends(self) -> Sequence[Legend]:
        choose, *others = super().legends()
        return [choose, (Control.CONFIRM, _("Confirm")), *others]

    def pick_hero(self) -> None:
        if self.heroes.rows:
            self.spots.focus = self.heroes
            self.heroes.index = next((n for n, row in enumerate(self.heroes.rows) if not row.reason), 0)

    def draw(self, canvas: Canvas) -> None:
        self._refresh()
        room = self.draw_frame(canvas, self._title, self._tabs, Rect(0, 130, 1760, 900))
        gauges.draw_purse(canvas, Rect(1620, 30, 220, 76), self.session.run.gold)
        shelf = Rect(room.x, room.y, 640, room.height - 92)
        if self._listed:
            self.menu.draw(canvas, shelf)
            canvas.fill((shelf.right + 24, room.y, 2, room.height), (*theme.GOLD, 60))
            detail = Rect(shelf.right + 56, room.y, room.width - shelf.width - 56, room.height)
            self._draw_detail(canvas, detail, self._listed[self.menu.index][0])
        else:
            canvas.text(_("Nothing here yet."), room.inflate(0, -200), theme.BODY, theme.MUTED, "center")
        done = (shelf.x, room.bottom - 76, shelf.width, 68)
        button(canvas, done, _("Done"), self.app.pop, icon="check", primary=True, key=_DONE)

    def _refresh(self) -> None:
        if (self.page, self.session.run) != self._listed_for:
            if self._listed_for and self.page != self._listed_for[0]:
                self.menu.index = 0
            self._listed_for, self._listed = (self.page, self.session.run), self.listing()
            self.menu.rows = [row for _thing, row in self._listed]

    def _draw_detail(self, canvas: Canvas, room: Rect, thing: Good) -> None:
        things.draw_thing(canvas, self.session.content, thing, (room.x + 80, room.y + 84), 160)
        text = Rect(room.x + 186, room.y, room.width - 186, 48)
        kind = canvas.text(
            things.kind_of(thing), (text.right - 300, text.y, 300, 48), theme.SMALL, None, "right"
        )
        canvas.text(
            say(thing.look.name), (text.topleft, (kind.x - text.x - 16, 48)), theme.HEADING, theme.PALE_GOLD
        )
        canvas.text(say(thing.look.about), (text.x, text.y + 50, text.width, 74))
        unsaid = uses.limit_text(thing) if self.session.run.expedition else None
        facts = " · ".join(fact for fact in uses.facts_of(thing) if fact != unsaid)
        canvas.text(facts, (text.x, text.y + 126, text.width, 56), theme.STRONG, theme.ORANGE)
        if perks := "\n".join(uses.perks_of(thing)):
            height = canvas.measure(perks, theme.SMALL_STRONG, text.width, 250)[1]
            canvas.text(perks, (text.x, text.y + 186, text.width, height), theme.SMALL_STRONG)
            room = Rect(room.x, room.y + height, room.width, room.height - height)
        self.heroes.rows = self._hero_rows(thing)
        if self.heroes.rows:
            caption = _("Equip on") if isinstance(thing, Gear) else _("Use on")
            run, line = self.session.run, Rect(room.x, room.y + 200, room.width, 36)
            owned = run.bag.count(thing.id) if isinstance(thing, Gear) else run.items.get(thing.id, 0)
            canvas.text(caption, line, theme.CAPTION)
            canvas.text(_("In the pack: {n}", n=owned), line, theme.SMALL, align="right")
            paint.rule(canvas, (room.x, room.y + 242), room.width)
            area = (room.x, room.y + 254, room.width, room.height - 254)
            self.heroes.draw(canvas, area, partial(self._draw_hero, thing))

    def _hero_rows(self, thing: Good) -> list[Row]:
        session, rows = self.session, []
        for key in () if isinstance(thing, Scroll) else session.run.heroes:
            if isinstance(thing, Gear) and not session.content.can_equip(key, thing.id):
                continue
            name = say(session.content.tables.fighters[key].name or key)
            rows.append(
                Row(name, partial(self._offer, thing, key), reason=self._obstacle(thing, key), value=key)
            )
        return rows

    def _obstacle(self, thing: Good, hero: str) -> str:
        if isinstance(thing, Gear):
            refusal = self.session.refusal(party.equip, hero, thing.slot, thing.id)
        else:
            refusal = self.session.refusal(party.use_item, thing.id, hero)
        return _("Buy it first.") if refusal is Obstacle.NOT_OWNED else reason(refusal)

    def _offer(self, thing: Good, hero: str) -> None:
        """Gear can be taken off again, so only an item is asked about."""
        if isinstance(thing, Gear):
            self._give(thing, hero)
        else:
            question = questions.using(self.session.content, self.session.run, thing.id, hero)
            self.app.push(QuestionScene(self.app, question, partial(self._give, thing, hero)))

    def _give(self, thing: Good, hero: str) -> None:
        if isinstance(thing, Gear):
            self.session.do(party.equip, hero, thing.slot, thing.id)
        else:
            self.session.do(party.use_item, thing.id, hero)
        self.app.audio.play("equip" if isinstance(thing, Gear) else "heal")
        self.spots.focus = self.menu

    def _draw_hero(self, thing: Good, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        content, run, key = self.session.content, self.session.run, str(row.value)
        hero = self.session.fighter(key)
        draw_portrait(canvas, hero.look.art, (line.x + 44, line.centery), 62, theme.HERO)
        name, rest = (
            Rect(line.x + 88, line.centery - 36, 280, 72),
            Rect(line.x + 380, line.y + 4, line.width - 410, line.height - 8),
        )
        if isinstance(thing, Gear):
            worn = hero.wearing(thing.slot)
            canvas.text(row.label, (name.topleft, (name.width, 36)), theme.LABEL)
            wearing = _("Now: {name}", name=say(worn.look.name) if worn else _("Nothing"))
            canvas.text(
                wearing, (name.x, name.y + 38, name.width, 32), theme.SMALL, theme.TEXT if selected else None
            )
            dressed = party.with_loadout(run, content.wear(run.heroes[key].loadout, thing.slot, thing.id))
            if selected:  # red cannot be read on the selection's orange
                canvas.rounded(rest.inflate(24, -8), theme.PANEL_DEEP, radius=10)
            canvas.text(
                things.changes(hero, party.fighter(content, dressed, key)), rest, theme.BODY._replace(size=24)
            )
        else:
            canvas.text(row.label, name, theme.LABEL, theme.DISABLED if row.reason else None)
            after = (
                None
                if row.reason
                else party.fighter(content, party.use_item(content, run, thing.id, key), key)
            )
            gauges.draw_gauges(canvas, rest, hero, after, note=gauges.lasting(run))


class PackScene(GoodsScene):
    GEAR_PAGE = 1

    def __init__(self, app: App, session: CampaignSession, page: int = 0) -> None:
        pages = [(_("Items"), "item"), (_("Spare gear"), "armor"), (_("Grimoire"), "scroll")]
        super().__init__(app, session, _("Pack"), pages[:2] if session.run.expedition else pages)
        self.page = page

    def listing(self) -> list[tuple[Good, Row]]:
        content, run = self.session.content, self.session.run
        pages: tuple[list[tuple[Good, int]], ...] = (
            [(content.items[key], count) for key, count in run.items.items() if count],
            [(content.gear[key], count) for key, count in Counter(reversed(run.bag)).items()],
            [(content.scrolls[key], 0) for key in run.grimoire],
        )
        return [
            (
                thing,
                Row(
                    say(thing.look.name),
                    self.pick_hero,
                    things.icon_of(content, thing),
                    " · ".join(filter(None, (self.limit_of(thing), f"×{n}" if n else ""))),
                ),
            )
            for thing, n in pages[self.page]
        ]


class Stall(NamedTuple):
    """What a campaign's merchant has, and its commands for buying and selling."""

    wares: Callable[[Content, Run], list[Ware]]
    buy: Deal
    sell: Deal


class ShopScene(GoodsScene):
    SELLING_PAGE = 1

    def __init__(self, app: App, session: CampaignSession, title: str, stall: Stall, page: int = 0) -> None:
        super().__init__(app, session, title, [(_("Buy"), "shop"), (_("Sell"), "gold")])
        self._stall, self.page = stall, page
        # A press left over from the merchant's greeting must not spend any gold.
        self.spots.focus = _DONE

    def listing(self) -> list[tuple[Good, Row]]:
        wares = (trade.to_sell if self.page else self._stall.wares)(self.session.content, self.session.run)
        return [(ware.thing, self._row(ware)) for ware in wares]

    def _row(self, ware: Ware) -> Row:
        session, thing = self.session, ware.thing
        name = say(thing.look.name) + (f" ×{ware.left}" if ware.left > 1 else "")
        refusal = session.refusal(self._stall.sell if self.page else self._stall.buy, thing)
        price = words.gold_text(ware.price) if ware.left else reason(Obstacle.SOLD_OUT)
        icon = things.icon_of(session.content, thing)
        name += f" ({limit.lower()})" if (limit := self.limit_of(thing)) else ""
        return Row(name, partial(self._ask, ware), icon, price, reason(refusal))

    def _ask(self, ware: Ware) -> None:
        question = questions.selling(ware) if self.page else questions.buying(self.session.run, ware)
        self.app.push(QuestionScene(self.app, question, partial(self._trade, ware.thing)))

    def _trade(self, thing: Gear | Item) -> None:
        self.session.do(self._stall.sell if self.page else self._stall.buy, thing)
        self.app.audio.play("coin")
        name = say(thing.look.name)
        self.app.notify(_("Sold: {name}", name=name) if self.page else _("Bought: {name}", name=name))
        if isinstance(thing, Gear) and not self.page:
            self.pick_hero()


def reason(refusal: Obstacle | None) -> str:
    return obstacle_text(refusal) if refusal else ""
