"""Buying from a merchant and selling to one."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from game.content import Content
from game.content.roads import StopKind
from game.engine import Gear, Item
from game.modes.journey.obstacles import Obstacle, require
from game.modes.journey.party import added, without
from game.modes.journey.travel import standing_at
from game.storage.run import Run

SELL_PERCENT = 50


class Ware(NamedTuple):
    thing: Gear | Item
    price: int
    left: int


def for_sale(content: Content, run: Run) -> list[Ware]:
    """Items, then gear. What has sold out stays listed, with none left."""
    stop, tables = standing_at(content, run, StopKind.MERCHANT), content.tables
    wares = [Ware(content.items[key], tables.items[key].price, n) for key, n in stop.supplies.items()]
    wares += [Ware(content.gear[key], tables.gear[key].price, n) for key, n in Counter(stop.stock).items()]
    return [ware._replace(left=max(0, ware.left - run.bought.count(_receipt(ware.thing)))) for ware in wares]


def to_sell(content: Content, run: Run) -> list[Ware]:
    """The pack and the bag, at the merchant's price."""
    tables = content.tables
    wares = [Ware(content.items[key], tables.items[key].price, n) for key, n in run.items.items()]
    wares += [Ware(content.gear[key], tables.gear[key].price, n) for key, n in Counter(run.bag).items()]
    return [ware._replace(price=ware.price * SELL_PERCENT // 100) for ware in wares]


def buy(content: Content, run: Run, thing: Gear | Item) -> Run:
    """Gear goes to the bag."""
    ware = _find(for_sale(content, run), thing, Obstacle.SOLD_OUT)
    require(ware.price <= run.gold, Obstacle.NO_GOLD)
    run = replace(run, gold=run.gold - ware.price, bought=(*run.bought, _receipt(thing)))
    if isinstance(thing, Gear):
        return replace(run, bag=(*run.bag, thing.id))
    return replace(run, items=added(run.items, {thing.id: 1}))


def sell(content: Content, run: Run, thing: Gear | Item) -> Run:
    standing_at(content, run, StopKind.MERCHANT)
    run = replace(run, gold=run.gold + _find(to_sell(content, run), thing, Obstacle.NOT_OWNED).price)
    if isinstance(thing, Item):
        return replace(run, items=added(run.items, {thing.id: -1}))
    # The road can be won with what the heroes brought, so keeping that keeps every save winnable.
    owned = run.bag.count(thing.id) + sum(thing.id in hero.loadout.gear for hero in run.heroes.values())
    require(owned > sum(thing.id in content.loadout(key).gear for key in run.heroes), Obstacle.KEEPSAKE)
    return replace(run, bag=without(run.bag, thing.id))


def _find(wares: list[Ware], thing: Gear | Item, otherwise: Obstacle) -> Ware:
    found = [ware for ware in wares if ware.thing == thing and ware.left]
    require(found, otherwise)
    return found[0]


def _receipt(thing: Gear | Item) -> str:
    """A piece of gear and an item may share an id."""
    return f"{'gear' if isinstance(thing, Gear) else 'items'}.{thing.id}"
