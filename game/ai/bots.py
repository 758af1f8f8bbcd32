"""A bot: a policy from a file of the user's, which answers for its own mistakes."""

import inspect
import random
import reprlib
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict

from game import plugins
from game.ai.opponents import make_policy
from game.ai.policy import Policy, Reflex
from game.engine import Action, State, Unit, Words, actions, intent, refusal
from game.plugins import PluginError, Trouble


class Bot(NamedTuple):
    """`FILE.py:CLASS`, as the user named it. Unlike the class, it can be sent to another process."""

    path: Path
    name: str

    def __str__(self) -> str:
        return f"{self.path}:{self.name}" if self.name else str(self.path)

    def find(self) -> type[Policy]:
        """Raises `PluginError`."""
        module = plugins.load(self.path)
        found = vars(module).get(self.name)
        if found is None:
            classes = (each for each in vars(module).values() if isinstance(each, type))
            own = tuple(each.__name__ for each in classes if each.__module__ == module.__name__)
            raise PluginError(str(self.path), Trouble.NO_CLASS, self.name, own)
        if not (isinstance(found, type) and issubclass(found, Policy)) or inspect.isabstract(found):
            raise PluginError(str(self), Trouble.NO_POLICY)
        try:
            inspect.signature(found).bind(0)
        except TypeError as error:
            raise PluginError(str(self), Trouble.NO_SEED) from error
        return found


def policy_of(player: str | Bot, seed: int) -> Policy:
    """One of the game's own by its name, or a bot, whose every fault is a `PluginError`."""
    return make_policy(player, seed) if isinstance(player, str) else _Checked(player, seed)


class _Checked(Reflex):
    def __init__(self, bot: Bot, seed: int) -> None:
        super().__init__(seed)
        self._name, kind = str(bot), bot.find()
        random.seed(self.seed)  # a first bot calls `random.choice`, and should repeat all the same
        with plugins.running(self._name):
            self._policy = kind(seed)

    def pick(self, state: State, unit: Unit) -> Action:
        try:
            return intent(state, unit) or self._ask(state, unit)
        except PluginError as error:
            error.turn = turn_of(state, unit)
            raise

    def _ask(self, state: State, unit: Unit) -> Action:
        legal = actions(state, unit)
        with plugins.running(self._name):
            answer: object = self._policy.choose(state, unit)
        if not isinstance(answer, Action):
            raise PluginError(self._name, Trouble.NO_ACTION, _brief(answer), tuple(map(repr, legal)))
        for field, value in asdict(answer).items():
            if not isinstance(value, str | None):
                told = f"{type(answer).__name__}({field}={_brief(value)})"
                raise PluginError(self._name, Trouble.NO_ID, told, tuple(map(repr, legal)))
        if reason := refusal(state, answer, unit):
            raise PluginError(self._name, Trouble.ILLEGAL, repr(answer), tuple(map(repr, legal)), reason)
        return answer


def turn_of(state: State, unit: Unit) -> tuple[int, Words]:
    return state.turn + 1, unit.fighter.look.name or unit.id


def _brief(value: object) -> str:
    """A unit's own `repr` runs to pages."""
    plain = isinstance(value, str | int | float | type | None)
    return reprlib.repr(value) if plain else f"<{type(value).__name__}>"
