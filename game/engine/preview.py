"""All that a player is shown of an action before choosing it."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.choices import Action, Command, Defend
from game.engine.events import fold
from game.engine.forecast import Forecast, Impact, Range, forecast
from game.engine.outlook import Outlook, outlook
from game.engine.state import State
from game.engine.terms import Refusal


class Preview(NamedTuple):
    """An action's forecast, or why its command cannot be used."""

    state: State
    command: Command | None
    forecast: Forecast | None = None
    refusal: Refusal | None = None
    guarded: tuple[Range, Range] | None = None  # the damage coming at the actor, without and with a guard
    reply: Forecast | None = None  # where nothing is announced, the hardest hit that could answer it

    def impact_on(self, unit_id: str) -> Impact | None:
        impacts = self.forecast.impacts if self.forecast else ()
        return next((impact for impact in impacts if impact.before.id == unit_id), None)


def preview(state: State, action: Action, outlook_of: Callable[[State], Outlook] = outlook) -> Preview:
    """Raises `Refused`. Outlooks are the slow part, so a caller may supply those that it has ready."""
    actor, expected = state.actor, forecast(state, action)
    shown = Preview(state, actor.command(action), expected)
    own = shown.impact_on(actor.id)
    guards = isinstance(action, Defend) and own is not None and own.after[1].guard
    if state.rules.has_intents and not guards:
        return shown
    after = aftermath(state, expected)
    then = outlook_of(after)
    if not state.rules.has_intents:
        shown = shown._replace(reply=then.threats.get(after.actor.id))
    if guards:
        bare, braced = (each.eventual.get(actor.id, (0, 0)) for each in (outlook_of(state), then))
        shown = shown._replace(guarded=(bare, braced))
    return shown


def aftermath(state: State, expected: Forecast) -> State:
    """After the weakest roll. The rolls differ only in damage, so the foe stands here if it ever does."""
    return fold(state, expected.outcomes[0][1])
