"""A merchant of the map: a few finds, and supplies."""

from game.content import Content
from game.engine import Gear, Item
from game.modes.campaign import trade
from game.modes.campaign.obstacles import Obstacle, require
from game.modes.campaign.perks import perks_of
from game.modes.campaign.trade import Ware
from game.modes.expedition import finds, state
from game.storage.expedition import Find, Phase
from game.storage.run import Run

STOCK: tuple[finds.Kind, ...] = ("relic", "relic", "skill", "skill", "gear")
_GEAR_PERCENT = 60  # of the Journey's price; more than a merchant pays, so that nothing is made by reselling


def stock_up(content: Content, run: Run) -> Run:
    return state.changed(run, stock=finds.draw(content, run, STOCK, "stock"))


def price(content: Content, run: Run, find: Find) -> int:
    if find.kind == "gear":
        worth = content.tables.gear[find.id].price
        return max(_asked(content, run, worth * _GEAR_PERCENT // 100), worth * trade.SELL_PERCENT // 100)
    rules = content.expedition
    return _asked(content, run, rules.relic_price if find.kind == "relic" else rules.skill_price)


def supplies(content: Content, run: Run) -> list[Ware]:
    wares = trade.stocked(content, run, content.expedition.supplies)
    return [ware._replace(price=_asked(content, run, ware.price)) for ware in wares]


def buy_find(content: Content, run: Run, find: Find, placement: finds.Placement) -> Run:
    state.require_phase(run, Phase.MERCHANT)
    stock = state.of(run).stock
    require(find in stock, Obstacle.SOLD_OUT)
    run = finds.take(content, trade.paid(run, price(content, run, find)), find, placement)
    return state.changed(run, stock=tuple(each for each in stock if each != find))


def buy(content: Content, run: Run, thing: Gear | Item) -> Run:
    state.require_phase(run, Phase.MERCHANT)
    return trade.buy(run, supplies(content, run), thing)


def sell(content: Content, run: Run, thing: Gear | Item) -> Run:
    state.require_phase(run, Phase.MERCHANT)
    return trade.sell(content, run, thing)


def leave(content: Content, run: Run) -> Run:
    state.require_phase(run, Phase.MERCHANT)
    return state.onward(content, run)


def _asked(content: Content, run: Run, usual: int) -> int:
    return max(1, usual * (100 + perks_of(content, run).prices) // 100)
