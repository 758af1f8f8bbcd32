"""What Defend is worth, in words."""

from game.engine import State
from game.engine.guarding import Guarding
from game.engine.preview import Preview
from game.text.forecasts import forecast_text, part_text, range_text
from game.text.lines import listed, name_of
from game.text.translate import _


def guard_caption(state: State) -> str:
    """What its figures are."""
    if state.rules.has_intents:
        return _("HP next turn, if no other hero acts")
    return _("HP after the hardest reply")


def guard_verdicts(state: State, guarded: Guarding) -> list[tuple[str, bool]]:
    """What matters more than the figures, each with whether it is good news."""
    bare, braced = guarded.bare, guarded.braced
    allies = [unit for unit in state.side(state.actor.side) if unit.id in bare]
    saved = [name_of(state, unit) for unit in allies if braced[unit.id][0] and not bare[unit.id][0]]
    told = [(_("It keeps {name} standing.", name=listed(saved)), True)] if saved else []
    if state.actor.guard:
        told.append((_("Already guarding: a guard does not stack."), False))
    if guarded.blind:
        told.append((_("A foe with no intent yet is not counted."), False))
    return told


def others_text(state: State, guarded: Guarding) -> list[str]:
    """The HP of each ally for whom it makes a difference."""
    keys = [unit.id for unit in state.side(state.actor.side) if unit.id != state.actor.id]
    return [_health(state, guarded, key) for key in keys if guarded.bare.get(key) != guarded.braced.get(key)]


def preview_text(preview: Preview, *, why: bool = False) -> str:
    """The forecast on one line and, for Defend, what follows from it."""
    state, forecast, guarded = preview.state, preview.forecast, preview.guarded
    told = forecast_text(state, forecast, why=why) if forecast else ""
    if not guarded:
        return told
    sentences = [guard_caption(state), _health(state, guarded, state.actor.id), *others_text(state, guarded)]
    sentences += [words for part in guarded.parts if f"{(words := part_text(state, part))}." not in told]
    verdicts = [words for words, _good in guard_verdicts(state, guarded)]
    return " ".join([told, *(f"{sentence}." for sentence in sentences), *verdicts])


def _health(state: State, guarded: Guarding, key: str) -> str:
    return _(
        "{name}: {braced} HP with Defend, {bare} without",
        name=name_of(state, key),
        braced=range_text(*guarded.braced[key]),
        bare=range_text(*guarded.bare[key]),
    )
