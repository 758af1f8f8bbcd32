"""What many battles add up to. It holds only whole sums, so the order of adding changes nothing."""

import math
from collections import Counter
from dataclasses import dataclass, field, fields
from typing import Self

from game.engine import Action, Side, State, Termination, Use
from game.engine.choices import key_of

# A win by this time leaves a person, who is slower than the headless pace, some of the clock.
IN_TIME_MS = 150_000
_Z_95 = 1.96


def interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate."""
    if not trials:
        return 0.0, 1.0
    centre = successes + _Z_95**2 / 2
    margin = _Z_95 * math.sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    whole = trials + _Z_95**2
    return max(0.0, (centre - margin) / whole), min(1.0, (centre + margin) / whole)


@dataclass
class Sums:
    """Figures that add up field by field."""

    def add(self, other: Self) -> None:
        for each in fields(self):
            setattr(self, each.name, getattr(self, each.name) + getattr(other, each.name))


@dataclass
class Tally(Sums):
    battles: int = 0
    wins: int = 0
    wins_in_time: int = 0
    timeouts: int = 0
    actions: int = 0
    elapsed_ms: int = 0
    damage_taken: int = 0
    # The heroes' choices. Attack and Defend count as moves, and so do scrolls.
    moves: Counter[str] = field(default_factory=Counter)
    items: Counter[str] = field(default_factory=Counter)
    roles: Counter[str] = field(default_factory=Counter)
    enemy_moves: Counter[str] = field(default_factory=Counter)
    # By encounter or, in duels, by fighter.
    fought: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)

    def count_action(self, state: State, action: Action) -> None:
        kind, what = key_of(action)
        name = what or kind.__name__.lower()
        if state.units[state.active].side is not Side.HEROES:
            self.enemy_moves[name] += 1
        else:
            (self.items if kind is Use else self.moves)[name] += 1
        self.actions += 1

    def count_battle(self, end: State, encounter: str | None) -> None:
        """With no encounter to count it under, it counts for the first fighter of each side."""
        victory = end.won
        self.battles += 1
        self.wins += victory
        self.wins_in_time += victory and end.elapsed_ms <= IN_TIME_MS
        self.timeouts += end.outcome is None or end.outcome.termination is Termination.CLOCK
        self.elapsed_ms += end.elapsed_ms
        self.damage_taken += end.damage_taken
        if end.rules.has_roles:
            self.roles.update(hero.role.id for hero in end.setup.heroes if hero.role)
        duellists = [(end.setup.heroes[0].id, victory), (end.setup.enemies[0].id, not victory)]
        for key, won in [(encounter, victory)] if encounter else duellists:
            self.fought[key] += 1
            self.won[key] += won
