"""What is coming, put together from the engine's forecasts."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game import engine
from game.engine import Action, Command, Forecast, Impact, Refusal, Side, State

Range = tuple[int, int]


class Threat(NamedTuple):
    state: State  # as the forecast found it
    forecast: Forecast


def threats(state: State) -> dict[str, Threat]:
    return dict(each_threat(state))


def each_threat(state: State) -> Iterator[tuple[str, Threat]]:
    """Each foe's threat, in the order they land. Each finds the guards and statuses left by the last."""
    foes = [unit for unit in state.upcoming() if unit.side is Side.ENEMIES or not state.rules.has_intents]
    for foe in foes:
        if forecast := engine.threat(state, state[foe.id]):
            yield foe.id, Threat(state, forecast)
            if state.rules.has_intents and not forecast.delayed:
                state = _after_conditions(state, forecast)


def _after_conditions(state: State, forecast: Forecast) -> State:
    touched = {hit.before.id: hit.after[1] for hit in forecast.impacts}
    units = tuple(
        replace(unit, guard=after.guard, statuses=after.statuses) if (after := touched.get(unit.id)) else unit
        for unit in state.units
    )
    return replace(state, units=units)


def hits_on(unit_id: str, coming: dict[str, Threat], *, delayed: bool = False) -> list[tuple[Threat, Range]]:
    """The blows aimed at a unit; with `delayed`, also those that are still to be wound up."""
    return [
        (threat, impact.damage)
        for threat in coming.values()
        for impact in threat.forecast.impacts
        if impact.before.id == unit_id and impact.damage and (delayed or not threat.forecast.delayed)
    ]


def total(hits: list[tuple[Threat, Range]]) -> Range:
    return sum(low for _, (low, _) in hits), sum(high for _, (_, high) in hits)


class Preview(NamedTuple):
    """What the forecast panel shows: an action's forecast, or why its command cannot be used."""

    state: State
    command: Command | None
    forecast: Forecast | None = None
    refusal: Refusal | None = None
    guarded: tuple[Range, Range] | None = None  # the damage coming at the actor, without and with a guard
    reply: Threat | None = None  # where nothing is announced, the hardest hit that could answer it

    def impact_on(self, unit_id: str) -> Impact | None:
        impacts = self.forecast.impacts if self.forecast else ()
        return next((impact for impact in impacts if impact.before.id == unit_id), None)


def preview(state: State, action: Action) -> Preview:
    """Raises `Refused`."""
    actor, forecast = state.actor, engine.forecast(state, action)
    shown = Preview(state, actor.command(action), forecast)
    if not state.rules.has_intents:
        # The rolls differ only in damage, and the first is the weakest: the foe stands if it ever does.
        after = engine.fold(state, forecast.outcomes[0][1])
        if reply := engine.threat(after, after.actor):
            shown = shown._replace(reply=Threat(after, reply))
    own = shown.impact_on(actor.id)
    if own is None or not own.after[1].guard or not isinstance(action, engine.Defend):
        return shown
    braced = replace(state, units=tuple(own.after[1] if unit is actor else unit for unit in state.units))
    bare, halved = (total(hits_on(actor.id, threats(each), delayed=True)) for each in (state, braced))
    return shown._replace(guarded=(bare, halved))
