"""A merchant's finds, laid out as cards. Supplies and selling have the stall that the Journey has."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.modes.campaign.obstacles import Obstacle, obstacle_text
from game.modes.expedition import cards, merchant, words
from game.modes.expedition.finds import Placement
from game.storage.expedition import Find, Site
from game.text.translate import _, say
from game.ui import theme
from game.ui.render import illustrations
from game.ui.render.canvas import Canvas
from game.ui.render.kept import Kept
from game.ui.screens.common.goods import ShopScene, Stall
from game.ui.screens.expedition import showcase
from game.ui.screens.expedition.stop import StopScene
from game.ui.widgets.buttons import button
from game.ui.widgets.dialog import Dialog

if TYPE_CHECKING:
    from game.ui.screens.expedition.play import ExpeditionScreens

_CELLS = [Rect(40 + 622 * (n % 3), 156 + 398 * (n // 3), 596, 374) for n in range(6)]
_STALL = Stall(merchant.supplies, merchant.buy, merchant.sell)
_LEAVE = "leave"


class MarketScene(StopScene):
    """It opens on the way out, so that Enter alone spends nothing. What is sold keeps its place."""

    def __init__(self, screens: "ExpeditionScreens") -> None:
        super().__init__(screens)
        now = self.session.expedition
        every = (*now.stock, *now.route[-1].finds)
        self.finds = sorted(every, key=lambda find: (merchant.STOCK.index(find.kind), find.id))
        self.spots.focus, self._cards = _LEAVE, [Kept() for _find in self.finds]

    def draw_stop(self, canvas: Canvas) -> None:
        picture, *cells = _CELLS
        illustrations.vignette(canvas, picture, Site.MERCHANT, self.place)
        shade = picture.inflate(-6, 0).move_to(height=130, bottom=picture.bottom - 3)
        canvas.gradient(shade, *((*theme.NIGHT, alpha) for alpha in (0, 170, 220)))
        name = picture.move_to(height=70, bottom=picture.bottom - 12).inflate(-40, 0)
        canvas.text(words.site_name(Site.MERCHANT), name, theme.TITLE, align="center")
        for find, box, kept in zip(self.finds, cells, self._cards, strict=False):
            on_sale = find in self.session.expedition.stock
            lit = on_sale and canvas.spots.add(box, self.meant(partial(self._ask, find)), key=find)
            kept.draw(canvas, box, (self.session.run, lit), partial(self._draw_find, canvas, box, find, lit))
        wares = merchant.supplies(self.content, self.session.run)
        supplies = Rect(40, 954, 596, 72)
        button(canvas, supplies, _("Buy supplies"), partial(self._trade, 0), icon="item")
        canvas.tip(
            supplies,
            _("Buy supplies"),
            "\n".join(f"{say(w.thing.look.name)} ×{w.left}: {_('{n} gold', n=w.price)}" for w in wares),
        )
        button(
            canvas,
            supplies.move(622, 0),
            _("Sell"),
            partial(self._trade, ShopScene.SELLING_PAGE),
            icon="gold",
        )
        leave = self.meant(partial(self.screens.do, merchant.leave))
        button(canvas, supplies.move(1244, 0), _("Move on"), leave, icon="journey", primary=True, key=_LEAVE)

    def _draw_find(self, canvas: Canvas, box: Rect, find: Find, lit: bool) -> None:
        content, run = self.content, self.session.run
        if find not in self.session.expedition.stock:
            canvas.rounded(box, (*theme.NIGHT, 170), radius=20, border=theme.LINE, thickness=3)
            told = _("Bought: {name}", name=cards.find_name(content, find))
            canvas.text(told, box.inflate(-60, -60), theme.HEADING, theme.MUTED, "center")
            return
        foot = showcase.draw_slip(canvas, box, content, showcase.offer(content, run, find), lit=lit)
        price = merchant.price(content, run, find)
        tag = foot.move_to(width=150, right=foot.right)
        color = theme.PALE_GOLD if price <= run.gold else theme.RED
        canvas.rounded(tag, theme.mix(color, theme.NIGHT, 0.82), radius=22, border=color)
        canvas.icon("gold", (tag.x + 28, tag.centery), 30, color)
        canvas.text(str(price), (tag.x + 50, tag.y + 2, 84, 40), theme.HEADING, color, "center")

    def _trade(self, page: int) -> None:
        self.app.push(ShopScene(self.app, self.session, words.site_name(Site.MERCHANT), _STALL, page))

    def _ask(self, find: Find) -> None:
        gold, price = self.session.run.gold, merchant.price(self.content, self.session.run, find)
        if price > gold:
            self.app.audio.play("menu_refuse")
            self.app.notify(obstacle_text(Obstacle.NO_GOLD))
        elif find.kind != "relic":  # choosing who takes it is asking enough
            self.screens.place(find, partial(self._buy, find), price)
        else:
            told = _(
                "Buy {name} for {price}? You would have {left} left.",
                name=cards.find_name(self.content, find),
                price=_("{n} gold", n=price),
                left=_("{n} gold", n=gold - price),
            )
            buy = partial(self.screens.place, find, partial(self._buy, find))
            self.app.push(Dialog(self.app, _("Buy"), told, [(_("Cancel"), None), (_("Buy it"), buy)]))

    def _buy(self, find: Find, placement: Placement) -> None:
        self.app.audio.play("coin")
        self.screens.do(merchant.buy_find, find, placement)
