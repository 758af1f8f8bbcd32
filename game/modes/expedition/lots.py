"""Drawing lots. Each follows from the run's seed and what it is for, on any machine and in any order."""

import zlib
from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from game.engine.dice import mix

T = TypeVar("T")


def lot(seed: int, *purpose: object) -> int:
    return mix(seed, zlib.crc32("/".join(map(str, purpose)).encode()))


def drawn(
    things: Iterable[T], seed: int, *purpose: object, weight: Callable[[T], int] = lambda _: 1
) -> list[T]:
    """In a drawn order. Each holds `weight` tickets, so the rest of the hat changes no thing's luck."""

    def best_ticket(thing: T) -> int:
        own = lot(seed, *purpose, thing)
        return min(mix(own + ticket) for ticket in range(weight(thing)))

    return sorted(things, key=best_ticket)


def by_odds(odds: Mapping[T, int], seed: int, *purpose: object) -> T:
    tickets = [thing for thing, count in odds.items() for _ in range(count)]
    return tickets[lot(seed, *purpose) % len(tickets)]
