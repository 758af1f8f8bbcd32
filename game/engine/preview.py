"""All that a player is shown of an action before choosing it."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.choices import Action, Command
from game.engine.events import fold
from game.engine.forecast import Forecast, Impact, forecast
from game.engine.guarding import Guarding, guarding, raises_guard
from game.engine.outlook import Outlook, outlook
from game.engine.state import State
from game.engine.terms import Refusal


class Preview(NamedTuple):
    """An action's forecast, or why its command cannot be used."""

    state: State
    command: Command | None
    forecast: Forecast | None = None
    refusal: Refusal | None = None
    guarded: Guarding | None = None  # of a Defend
    reply: Forecast | None = None  # where nothing is announced, the hardest hit that could answer it

    def impact_on(self, unit_id: str) -> Impact | None:
        impacts = self.forecast.impacts if self.forecast else ()
        return next((impact for impact in impacts if impact.before.id == unit_id), None)


def preview(
    state: State,
    action: Action,
    outlook_of: Callable[[State], Outlook] = outlook,
    guarding_of: Callable[[State], Guarding] = guarding,
    forecast_of: Callable[[State, Action], Forecast] = forecast,
) -> Preview:
    """Raises `Refused`. Looking ahead is the slow part, so a caller may supply what it has ready."""
    expected = forecast_of(state, action)
    guarded = guarding_of(state) if raises_guard(state, expected) else None
    shown = Preview(state, state.actor.command(action), expected, guarded=guarded)
    if state.rules.has_intents:
        return shown
    after = aftermath(state, expected)
    return shown._replace(reply=outlook_of(after).threats.get(after.actor.id))


def aftermath(state: State, expected: Forecast) -> State:
    """After the weakest roll. The rolls differ only in damage, so the foe stands here if it ever does."""
    return fold(state, expected.outcomes[0][1])
