"""Buying from a merchant and selling to one. Each campaign says where that is, and what is in stock."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.content import Content
from game.engine import Gear, Item
from game.modes.campaign.obstacles import Obstacle, require
from game.modes.campaign.party import added, without
from game.storage.run import Run

SELL_PERCENT = 50


class Ware(NamedTuple):
    thing: Gear | Item
    price: int
    left: int


def stocked(content: Content, run: Run, supplies: Mapping[str, int], gear: Sequence[str] = ()) -> list[Ware]:
    """Items, then gear. What has sold out stays listed, with none left."""
    wares = _priced(content, supplies, gear)
    return [ware._replace(left=max(0, ware.left - run.bought.count(_receipt(ware.thing)))) for ware in wares]


def to_sell(content: Content, run: Run) -> list[Ware]:
    """The pack and the bag, at the merchant's price."""
    wares = _priced(content, run.items, run.bag)
    return [ware._replace(price=ware.price * SELL_PERCENT // 100) for ware in wares]


def paid(run: Run, price: int) -> Run:
    require(price <= run.gold, Obstacle.NO_GOLD)
    return replace(run, gold=run.gold - price)


def buy(run: Run, wares: list[Ware], thing: Gear | Item) -> Run:
    """Gear goes to the bag."""
    ware = _find(wares, thing, Obstacle.SOLD_OUT)
    run = replace(paid(run, ware.price), bought=(*run.bought, _receipt(thing)))
    if isinstance(thing, Gear):
        return replace(run, bag=(*run.bag, thing.id))
    return replace(run, items=added(run.items, {thing.id: 1}))


def sell(content: Content, run: Run, thing: Gear | Item) -> Run:
    run = replace(run, gold=run.gold + _find(to_sell(content, run), thing, Obstacle.NOT_OWNED).price)
    if isinstance(thing, Item):
        return replace(run, items=added(run.items, {thing.id: -1}))
    return replace(run, bag=without(run.bag, thing.id))


def _priced(content: Content, items: Mapping[str, int], gear: Sequence[str]) -> list[Ware]:
    tables = content.tables
    wares = [Ware(content.items[key], tables.items[key].price, n) for key, n in items.items()]
    return wares + [Ware(content.gear[key], tables.gear[key].price, n) for key, n in Counter(gear).items()]


def _find(wares: list[Ware], thing: Gear | Item, otherwise: Obstacle) -> Ware:
    found = [ware for ware in wares if ware.thing == thing and ware.left]
    require(found, otherwise)
    return found[0]


def _receipt(thing: Gear | Item) -> str:
    """A piece of gear and an item may share an id."""
    return f"{'gear' if isinstance(thing, Gear) else 'items'}.{thing.id}"
