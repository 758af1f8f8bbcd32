"""What a player has been choosing, read from the record, so that a resumed battle remembers it too."""

from game import engine
from game.ai import targets
from game.engine import Action, Option, State, Use, target_of
from game.engine.choices import key_of
from game.engine.events import Acted
from game.match.record import Record


class Memory:
    """Of the fighter whose turn it is. It leaves items out, so that haste cannot waste one."""

    def __init__(
        self, state: State, record: Record | None = None, forecast_of: targets.Forecaster = engine.forecast
    ) -> None:
        self.state, self._forecast_of = state, forecast_of
        actor = state.actor
        acts = [
            event
            for entry in reversed(record.entries if record else ())
            for event in entry.events
            if isinstance(event, Acted) and state[event.unit].side is actor.side
        ]
        self._own = [act.action for act in acts if act.unit == actor.id and not isinstance(act.action, Use)]
        aimed = filter(None, (target_of(act.action) for act in acts))
        self._focus = next((target for target in aimed if state[target].side is not actor.side), None)

    def ranked(self, option: Option) -> list[Action]:
        """The option's actions, the most sensible target first."""
        return targets.ranked(self.state, option, self._focus, self._forecast_of)

    def favourite(self, options: list[Option]) -> Option:
        """The usable one that was chosen last, or else the first."""
        usable = {key_of(option.actions[0]): option for option in options if option.actions}
        used = (usable[key] for key in map(key_of, self._own) if key in usable)
        return next(used, next(iter(usable.values()), options[0]))

    def again(self) -> Action | None:
        """The last action, aimed afresh if its target has fallen or would not feel it. It may be refused."""
        if not self._own:
            return None
        state, last = self.state, self._own[0]
        for option in engine.options(state):
            if option.actions and key_of(option.actions[0]) == key_of(last):
                stands = last in option.actions and not targets.is_wasted(state, last, self._forecast_of)
                return last if stands else self.ranked(option)[0]
        return last
