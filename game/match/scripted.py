"""Playing a battle file's script: both sides by hand, with no policy and no intents."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from game import engine
from game.content.battle_file import BattleFile, Step
from game.content.mistakes import ContentError, Mistake, Problem
from game.engine import Action, Aim, Cast, Event, Refusal, State
from game.engine.turns import rolls_of


class Played(Struct, frozen=True):
    step: Step
    before: State
    after: State
    events: tuple[Event, ...] = ()
    refusal: Refusal | None = None

    def summary(self) -> dict[str, Any]:
        """The line that `batalla run --json` prints."""
        state = self.after
        outcome = state.outcome
        return {
            "hp": {unit_id: state[unit_id].hp for unit_id in state.places},
            "mp": {unit_id: state[unit_id].mp for unit_id in state.places},
            "inventory": state.inventory,
            "next": None if outcome else state.actor.id,
            "outcome": outcome and ("victory" if outcome.victory else "defeat"),
            "damage_taken": state.damage_taken,
            "refused": self.refusal is not None,
            "reason": self.refusal,
        }

    def surprises(self) -> list[tuple[str, object, object]]:
        """Each key of the step's `expect` that does not hold, with what it wanted and what is so."""
        summary = self.summary()
        pairs = []
        for key, wanted in asdict(self.step.expect).items():
            if key in ("hp", "mp"):
                pairs += [
                    (f"{key}.{who}", value, summary[key].get(who)) for who, value in (wanted or {}).items()
                ]
            elif wanted is not None:
                pairs.append((key, wanted, summary[key]))
        return [pair for pair in pairs if pair[1] != pair[2]]


def run_script(battle: BattleFile, seed: int | None = None) -> Iterator[Played]:
    """Raises `ContentError` at a roll that the action needs and the die does not have."""
    seed = battle.seed if seed is None else seed
    state = engine.start(battle.setup, seed)
    for n, step in enumerate(battle.script):
        if step.action is None:
            played = Played(step, state, *engine.elapse(state, step.wait_ms))
        elif not state.outcome and step.actor != state.actor.id:
            played = Played(step, state, state, refusal=Refusal.NOT_ITS_TURN)
        elif reason := engine.refusal(state, action := _aimed(state, step.action)):
            played = Played(step, state, state, refusal=reason)
        else:
            roll = engine.roll_for(state, seed) if step.roll is None else step.roll
            die = state.rules.die
            if roll not in die and rolls_of(state, action):
                where, limits = ("battle", "script", n, "roll"), (str(die[0]), str(die[-1]))
                raise ContentError(
                    [Mistake(str(battle.path), where, Problem.OUT_OF_RANGE, str(roll), limits)]
                )
            played = Played(step, state, *engine.play(state, action, roll))
        yield played
        state = played.after


def _aimed(state: State, action: Action) -> Action:
    """A script may name a target for a move that reaches a whole side, and none for one on its user."""
    command = state.actor.command(action)
    if isinstance(action, Cast) and command:
        if command.aim in (Aim.ALL_FOES, Aim.ALL_ALLIES):
            return replace(action, target=None)
        if command.aim is Aim.SELF and action.target is None:
            return replace(action, target=state.actor.id)
    return action
