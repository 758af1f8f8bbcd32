"""Choosing one action: a heading, then one of its options, then a target."""

from collections.abc import Callable

from game import engine
from game.ai import targets
from game.engine import Action, Aim, Group, Option, State, target_of
from game.engine.preview import Preview, preview
from game.match.memory import Memory

_FLAT = 6  # as few options as this need no headings, if they make one list


class Cursor:
    def __init__(self, memory: Memory, preview_of: Callable[[State, Action], Preview] = preview) -> None:
        self.state, self._memory, self._preview_of = memory.state, memory, preview_of
        options = engine.options(self.state)
        groups = dict.fromkeys(option.command.group for option in options)
        # With several lists a flat menu would differ in height between heroes, and Attack would move.
        if len(options) <= _FLAT and len(groups.keys() - {Group.ATTACK, Group.DEFEND}) <= 1:
            self.headings = [[option] for option in options]
        else:
            self.headings = [[each for each in options if each.command.group is group] for group in groups]
        self.flat = len(self.headings) == len(options)
        self.heading = next(n for n, heading in enumerate(self.headings) if _safe_to_start_on(heading))
        self.listing = self.aiming = False
        self.again = memory.again()
        self._within = [heading.index(memory.favourite(heading)) for heading in self.headings]
        self._aimed: dict[bool, str] = {}  # by the player this turn, by whether the option helps
        self._sensible: dict[tuple[int, int], Action] = {}  # by the option's place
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
        if (aimed := self._aimed.get(self._helps)) and aimed in self.targets:
            return self.option.command.aimed_at(aimed)
        place = self.heading, self._within[self.heading]
        if place not in self._sensible:
            self._sensible[place] = self._memory.ranked(self.option)[0]
        return self._sensible[place]

    @property
    def preview(self) -> Preview:
        if (action := self.action) is None:
            return Preview(self.state, self.option.command, refusal=self.option.refusal)
        if action not in self._previews:
            self._previews[action] = self._preview_of(self.state, action)
        return self._previews[action]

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
        if self.aiming:
            self._aimed.clear()
        self.aiming = False
        if self.listing:
            self._within[self.heading] = index
        else:
            self.heading = index

    def aim_at(self, target: str) -> None:
        self._aimed[self._helps] = target

    def suits(self, target: str) -> bool:
        return targets.suits(self.state, self.option.command, target)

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
        if self.commits:
            return self.action
        if self._before_list:
            self.listing = True
        else:
            self.aiming = True
        return None

    @property
    def commits(self) -> bool:
        """Whether nothing is left to choose."""
        return self.aiming or not (self._before_list or len(self.option.actions) > 1)

    @property
    def _before_list(self) -> bool:
        return not self.listing and self.opens(self.headings[self.heading])

    @property
    def picks_target(self) -> bool:
        """Whether it is asking which of several targets."""
        return self.aiming and len(self.option.actions) > 1

    def back(self) -> bool:
        """A step back. Returns whether there was one."""
        if self.aiming:
            self.aiming = False
            self._aimed.clear()  # the next option may be best on someone else
        elif self.listing:
            self.listing = False
        else:
            return False
        return True

    @property
    def _helps(self) -> bool:
        return targets.helps(self.option.command)


def _safe_to_start_on(heading: list[Option]) -> bool:
    """Never on an item, which hasty presses would spend."""
    return any(option.actions and option.command.group is not Group.ITEM for option in heading)
