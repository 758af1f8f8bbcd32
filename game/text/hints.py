"""The reason for a hint, in a few words."""

from game.ai import Hint, Reason
from game.engine import State
from game.text.lines import action_title, name_of
from game.text.translate import N_, _

_REASONS = {
    Reason.WINS: N_("It wins the battle."),
    Reason.REVIVES: N_("It brings {name} back."),
    Reason.KNOCKS_OUT: N_("It should finish {name}."),
    Reason.INTERRUPTS: N_("It staggers {name} before the big blow."),
    Reason.STAGGERS: N_("It staggers {name}."),
    Reason.SOFTENS_BLOW: N_("A hard hit is coming from {name}."),
    Reason.CURES: N_("It cleanses {name}."),
    Reason.PUNISHES: N_("Hit {name} while the stagger lasts."),
    Reason.HITS_ALL: N_("It hits every foe."),
    Reason.WEAKNESS: N_("It strikes a weakness of {name}."),
    Reason.BREAKS_WARD: N_("It spends the ward of {name}."),
    Reason.WEAKENS: N_("It weakens {name} for what follows."),
    Reason.ATTUNES: N_("Its element makes the reply weaker."),
    Reason.HOLDS_CHAIN: N_("It holds the chain on {name}."),
    Reason.BUILDS_CHAIN: N_("It builds the chain on {name}."),
    Reason.DAMAGES: N_("{name} is the foe to wear down."),
    Reason.HEALS: N_("{name} needs the HP."),
    Reason.RESTORES_MP: N_("{name} needs the MP."),
    Reason.STRENGTHENS: N_("It readies {name} for what follows."),
    Reason.WAITS: N_("Nothing else helps this turn."),
}


def reason_text(state: State, hint: Hint) -> str:
    return _(_REASONS[hint.reason], name=name_of(state, hint.unit))


def hint_text(state: State, hint: Hint) -> str:
    """The action and its reason, on one line."""
    return f"{action_title(state, state.actor, hint.action)}. {reason_text(state, hint)}"
