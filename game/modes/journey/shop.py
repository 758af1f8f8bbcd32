"""The merchants of the road."""

from game.content import Content
from game.content.roads import StopKind
from game.engine import Gear, Item
from game.modes.campaign import trade
from game.modes.campaign.obstacles import Obstacle, require
from game.modes.campaign.trade import Ware
from game.modes.journey.travel import standing_at
from game.storage.run import Run


def for_sale(content: Content, run: Run) -> list[Ware]:
    stop = standing_at(content, run, StopKind.MERCHANT)
    return trade.stocked(content, run, stop.supplies, stop.stock)


def buy(content: Content, run: Run, thing: Gear | Item) -> Run:
    return trade.buy(run, for_sale(content, run), thing)


def sell(content: Content, run: Run, thing: Gear | Item) -> Run:
    standing_at(content, run, StopKind.MERCHANT)
    sold = trade.sell(content, run, thing)
    if isinstance(thing, Gear):
        # The road can be won with what the heroes brought, so keeping that keeps every save winnable.
        owned = run.bag.count(thing.id) + sum(thing.id in hero.loadout.gear for hero in run.heroes.values())
        require(owned > sum(thing.id in content.loadout(key).gear for key in run.heroes), Obstacle.KEEPSAKE)
    return sold
