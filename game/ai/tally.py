"""What many battles add up to. It holds only whole sums, so the order of adding changes nothing."""

import math
from collections import Counter
from dataclasses import dataclass, field, fields
from typing import Self

from game.engine import Action, Side, State, Termination, Unit, Use
from game.engine.choices import move_name
from game.engine.turn_loop import Watcher

# A win by this time leaves a person, who is slower than the headless pace, some of the clock.
IN_TIME_MS = 150_000
_Z_95 = 1.96
_HEROES = Side.HEROES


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
            ours, theirs = getattr(self, each.name), getattr(other, each.name)
            if isinstance(ours, Sums):
                ours.add(theirs)
            else:
                setattr(self, each.name, ours + theirs)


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
    by_hero: Counter[tuple[str, str]] = field(default_factory=Counter)  # the hero, and the move or item
    # By encounter or, in duels, by fighter.
    fought: Counter[str] = field(default_factory=Counter)
    won: Counter[str] = field(default_factory=Counter)
    won_after_signature: Counter[str] = field(default_factory=Counter)  # a boss had announced its wind-up
    _signature_seen = False  # in the battle being counted

    def count_action(self, state: State, action: Action) -> None:
        name, actor = move_name(action), state.units[state.active]
        if actor.side is not _HEROES:
            self.enemy_moves[name] += 1
        else:
            (self.items if type(action) is Use else self.moves)[name] += 1
            self.by_hero[actor.form.fighter.id, name] += 1
        self.actions += 1

    def count_boss_action(self, state: State, action: Action) -> None:
        """The same, for a battle with a boss."""
        self.count_action(state, action)
        self._signature_seen = self._signature_seen or any(map(_threatens, state.units))

    def watcher(self, state: State) -> Watcher:
        return self.count_boss_action if has_boss(state) else self.count_action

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
            self.won_after_signature[key] += won and self._signature_seen
        self._signature_seen = False


def has_boss(state: State) -> bool:
    return any(foe.boss for foe in state.setup.enemies)


def _threatens(unit: Unit) -> bool:
    command = unit.intent and unit.form.fighter.boss and unit.command(unit.intent)
    return bool(command and getattr(command.subject, "windup", False))
