"""Choosing one action: a heading, then one of its options, then a target."""

from collections.abc import Iterator
from copy import copy
from functools import partial

from game import engine
from game.engine import Action, Aim, Group, Item, Option, Scroll, State, target_of
from game.engine.preview import Preview, preview

_FLAT = 6  # as few options as this need no headings, if they make one list


class Memory:
    """Where the cursor was left. Items are never remembered, so haste cannot waste one."""

    def __init__(self) -> None:
        self.foe: str | None = None
        self.moves: dict[tuple[str, Group], object] = {}


class Cursor:
    def __init__(self, state: State, memory: Memory) -> None:
        self.state, self._memory = state, memory
        options = engine.options(state)
        groups = dict.fromkeys(option.command.group for option in options)
        # With several lists a flat menu would differ in height between heroes, and Attack would move.
        if len(options) <= _FLAT and len(groups.keys() - {Group.ATTACK, Group.DEFEND}) <= 1:
            self.headings = [[option] for option in options]
        else:
            self.headings = [[each for each in options if each.command.group is group] for group in groups]
        self.flat = len(self.headings) == len(options)
        self.heading = next(n for n, heading in enumerate(self.headings) if _usable(heading))
        self.listing = self.aiming = False
        self._within = [self._remembered(heading) for heading in self.headings]
        self._aimed: dict[bool, str | None] = {False: memory.foe, True: None}  # by whether the option helps
        self._previews: dict[Action, Preview] = {}

    @property
    def option(self) -> Option:
        return self.headings[self.heading][self._within[self.heading]]

    @property
    def index(self) -> int:
        """The cursor's place in the list that is open."""
        return self._within[self.heading] if self.listing else self.heading

    @property
    def targets(self) -> list[str]:
        """Those that the option can be aimed at, one at a time."""
        return [target for action in self.option.actions if (target := target_of(action))]

    @property
    def action(self) -> Action | None:
        actions = self.option.actions
        if len(actions) < 2:
            return actions[0] if actions else None
        aimed = self._aimed[self._helps]
        return self.option.command.aimed_at(aimed if aimed in self.targets else self._natural_target())

    @property
    def preview(self) -> Preview:
        if (action := self.action) is None:
            return Preview(self.state, self.option.command, refusal=self.option.refusal)
        if action not in self._previews:
            self._previews[action] = preview(self.state, action)
        return self._previews[action]

    def previews(self) -> Iterator[Preview]:
        """Works out those that the cursor may come to, the nearest first. The cursor stays where it is."""
        yield self.preview
        scout = copy(self)
        scout._within, scout._aimed = list(self._within), dict(self._aimed)
        headings = [(place, self._within[place]) for place in range(len(self.headings))]
        options = [(place, index) for place, each in enumerate(self.headings) for index in range(len(each))]
        for place, index in headings + options:
            scout.heading, scout._within[place] = place, index
            yield scout.preview

    @property
    def reached(self) -> tuple[str, ...]:
        """Whom the action is aimed at."""
        aim, actor, action = self.option.command.aim, self.state.actor, self.action
        if action and aim in (Aim.ALL_FOES, Aim.ALL_ALLIES):
            side = actor.side if aim is Aim.ALL_ALLIES else actor.side.other
            return tuple(unit.id for unit in self.state.side(side) if unit.alive)
        return (target,) if action and (target := target_of(action)) else ()

    def opens(self, heading: list[Option]) -> bool:
        """Whether confirming the heading lists its options."""
        return not self.flat and heading[0].command.subject is not None

    def move_to(self, index: int) -> None:
        self.aiming = False
        if self.listing:
            self._within[self.heading] = index
        else:
            self.heading = index

    def aim_at(self, target: str) -> None:
        self._aimed[self._helps] = target

    def suits(self, target: str) -> bool:
        """Whether it is on the side that the option is meant for: some rules let anything hit anyone."""
        return (self.state[target].side is self.state.actor.side) == self._helps

    def point_to(self, action: Action) -> None:
        """Put the cursor on a legal action, one press from taking it."""
        for place, heading in enumerate(self.headings):
            for index, option in enumerate(heading):
                if action in option.actions:
                    self.heading, self._within[place] = place, index
                    self.listing, self.aiming = self.opens(heading), len(option.actions) > 1
        if target := target_of(action):
            self.aim_at(target)

    def confirm(self) -> Action | None:
        """A step on; the action, once nothing is left to choose."""
        if not self.listing and not self.aiming and self.opens(self.headings[self.heading]):
            self.listing = True
        elif len(self.option.actions) > 1 and not self.aiming:
            self.aiming = True
        elif action := self.action:
            self._remember(action)
            return action
        return None

    def back(self) -> bool:
        """A step back. Returns whether there was one."""
        if self.aiming:
            self.aiming = False
        elif self.listing:
            self.listing = False
        else:
            return False
        return True

    @property
    def _helps(self) -> bool:
        command = self.option.command
        if command.aim is not Aim.ANYONE:
            return command.aim is not Aim.FOE
        if not isinstance(subject := command.subject, (Item, Scroll)):
            return False
        effect = subject.effect
        gain = effect.hp or effect.max_hp + effect.mp + effect.max_mp + effect.speed + effect.resistance
        return gain > 0 or (isinstance(subject, Item) and bool(subject.heal or subject.cure))

    def _natural_target(self) -> str:
        suited = [target for target in self.targets if self.suits(target)] or self.targets
        return min(suited, key=partial(_health, self.state)) if self._helps else suited[0]

    def _remembered(self, heading: list[Option]) -> int:
        last = self._memory.moves.get((self.state.actor.id, heading[0].command.group))
        usable = [n for n, option in enumerate(heading) if option.actions]
        return next((n for n in usable if heading[n].command.subject == last), usable[0] if usable else 0)

    def _remember(self, action: Action) -> None:
        command, target = self.option.command, target_of(action)
        if command.group is not Group.ITEM:
            self._memory.moves[self.state.actor.id, command.group] = command.subject
        if target and self.state[target].side is not self.state.actor.side:
            self._memory.foe = target


def _usable(heading: list[Option]) -> bool:
    return any(option.actions for option in heading)


def _health(state: State, unit_id: str) -> float:
    return state[unit_id].hp / max(1, state[unit_id].max_hp)
