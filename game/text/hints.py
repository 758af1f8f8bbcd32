"""The reason for a hint, in a few words."""

from game.ai import Hint, Reason
from game.engine import Action, Defend, State, forecast
from game.text.lines import action_title, listed, name_of
from game.text.traits import trait_name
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
    Reason.WAITS: N_("No attack gains more this turn, and the clock allows it."),
    Reason.OUT_OF_REACH: N_("With the HP that it restores, {name} cannot fell this hero."),
    Reason.SETS_OFF: N_("It sets off {traits}."),
    Reason.LEAVES_IT: N_("{name} acts before any foe, and can finish the battle."),
}


def reason_text(state: State, hint: Hint) -> str:
    if hint.reason is Reason.HEALS and isinstance(hint.action, Defend):
        healed = max(each.healing[0] for each in forecast(state, hint.action).impacts if each.healing)
        return _("It restores {n} HP, and the clock allows it.", n=healed)
    return _(_REASONS[hint.reason], name=name_of(state, hint.unit), traits=traits_set_off(state, hint.action))


def traits_set_off(state: State, action: Action) -> str:
    """Those of the actor's side that would deal damage."""
    parts = [part for part in forecast(state, action).parts if part.bearer.side is state.actor.side]
    return listed(
        dict.fromkeys(trait_name(part.trait) for part in parts if part.damage and not part.trait.turns)
    )


def hint_text(state: State, hint: Hint) -> str:
    """The action and its reason, on one line."""
    return f"{action_title(state, state.actor, hint.action)}. {reason_text(state, hint)}"
