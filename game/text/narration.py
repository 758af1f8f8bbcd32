"""Events told in words. The window's log, the terminal and replays all use these."""

from collections.abc import Iterable

from game.engine import (
    Attack,
    Defend,
    Event,
    Physical,
    Scroll,
    Setup,
    Side,
    State,
    Termination,
    Trait,
    Use,
    fold,
    target_of,
)
from game.engine import events as happened
from game.engine.opening import line_up, prologue
from game.engine.terms import Block, Source, Why
from game.text.lines import Phrase, Sentence, Tone, action_name, line, listed, name_of, who
from game.text.terms import clock_text, element_name, role_name, stat_name, times
from game.text.traits import trait_name
from game.text.translate import N_, _, ngettext, say

_BLOCKS = {
    Block.RESISTANCE: N_("{name} resists it."),
    Block.IMMUNITY: N_("{name} is immune."),
    Block.WARD: N_("The ward of {name} swallows the spell."),
}
_SIMPLE = {
    happened.KnockedOut: N_("{name} falls."),
    happened.Staggered: N_("{name} is staggered!"),
    happened.Recovered: N_("{name} recovers from the stagger."),
    happened.Enraged: N_("{name} flies into a rage!"),
    happened.PhaseChanged: N_("{name} takes a more terrible form!"),
}


def tell(before: State, events: Iterable[Event]) -> list[Sentence]:
    """A sentence for each event that is worth one."""
    lines, caused = [], 0
    for event in events:
        if told := tell_event(before, event, by_trait=caused > 0):
            lines.append(told)
        caused = still_caused(caused, event)
        before = fold(before, [event])
    return lines


def still_caused(caused: int, event: Event) -> int:
    """How many of the events after this one are a trait's doing, given how many were before it."""
    return max(caused - 1, event.caused if isinstance(event, happened.Triggered) else 0)


def tell_event(before: State, event: Event, *, by_trait: bool = False) -> Sentence:
    """Empty for bookkeeping, which the bars and the status already show, unless a trait caused it."""
    if isinstance(event, happened.Ended):
        return line(cause_of(fold(before, [event])))
    if not isinstance(event, happened.UnitEvent):
        return ()
    name = who(before, event.unit)
    match event:
        case happened.Acted():
            return _acted(before, event)
        case happened.WoundUp(action=action):
            move = Phrase(action_name(before[event.unit], action), Tone.MOVE)
            return line(_("{name} gathers strength for {move}."), name=name, move=move)
        case happened.Damaged():
            told = line(_damage_sentence(event), name=name, n=Phrase(str(event.amount), Tone.HARM))
            swayed = [f"{trait_name(trait)} {times(percent)}" for trait, percent in swaying(before, event)]
            return (*told, Phrase(f" ({', '.join(swayed)})", Tone.MOVE)) if swayed else told
        case happened.Healed(amount=amount) if amount or event.source is Source.ACTION:
            return line(_("{name} recovers {n} HP."), name=name, n=Phrase(str(amount), Tone.HELP))
        case happened.Revived(hp=hp):
            return line(_("{name} rises again with {n} HP."), name=name, n=Phrase(str(hp), Tone.HELP))
        case happened.MpChanged(amount=amount) if event.source is not Source.COST:
            sentence = _("{name} recovers {n} MP.") if amount > 0 else _("{name} loses {n} MP.")
            return line(sentence, name=name, n=abs(amount))
        case happened.StatsChanged():
            return _stats_changed(before, event)
        case happened.Blocked(by=block):
            return line(_(_BLOCKS[block]), name=name)
        case happened.Covered(ally=ally):
            return line(_("{name} steps in front of {ally}."), name=name, ally=who(before, ally))
        case happened.StatusGained(status=status):
            return line(
                _("{name} is under {status}."),
                name=name,
                status=Phrase(trait_name(before.status(status)), Tone.MOVE),
            )
        case happened.StatusEnded(status=status):
            return line(
                _("{status} leaves {name}."),
                name=name,
                status=Phrase(trait_name(before.status(status)), Tone.MOVE),
            )
        case happened.Triggered(trait=key):
            trait = Phrase(trait_name(before.trait(key)), Tone.MOVE)
            return line(_("{name} sets off {trait}."), name=name, trait=trait)
        case happened.ChainChanged() if by_trait:
            return _chain_changed(before, event)
        case happened.ChainChanged(chain=chain) if chain < before[event.unit].chain:
            drained = before[event.unit].chain - chain
            return line(
                _("The chain of {name} drains by {n}, to {chain}%."), name=name, n=drained, chain=chain
            )
        case happened.Charged(trait=key, charges=charges) if charges:
            held = ngettext("{trait} holds {n} charge.", "{trait} holds {n} charges.", charges)
            return line(held, trait=Phrase(trait_name(before.trait(key)), Tone.MOVE))
        case happened.Summoned(newcomer=newcomer):
            return line(_("{name} summons {ally}."), name=name, ally=who(fold(before, [event]), newcomer))
        case happened.Redirected(action=action):
            return line(
                _("{name} turns on {target}."), name=name, target=who(before, target_of(action) or event.unit)
            )
        case happened.RoleShifted(role=role):
            return line(
                _("{name} takes the role of {role}."), name=name, role=role_name(role, before.book.lore)
            )
        case happened.Exposed(element=element) if element:
            return line(_("{name} is exposed to {element}."), name=name, element=element_name(element))
        case happened.GuardRaised() if event.unit != before.actor.id or before.actor.last_move != "defend":
            return line(_("{name} is on guard."), name=name)
        case happened.Attuned(element=element) if element:
            return line(_("{name} is attuned to {element}."), name=name, element=element_name(element))
    sentence = _SIMPLE.get(type(event), "")
    told = line(_(sentence), name=name) if sentence else ()
    if words := spoken(before, event):
        return (*told, Phrase(" "), *line(_("“{words}”"), words=Phrase(words, name.tone)))
    return told


def spoken(before: State, event: Event) -> str:
    """The line that a fighter says as it changes phase or falls, if it has one."""
    if isinstance(event, happened.PhaseChanged):
        ceremony = before[event.unit].forms[event.phase].fighter.look.ceremony
        return say(ceremony.says) if ceremony else ""
    if isinstance(event, happened.KnockedOut):
        ceremony = before[event.unit].fighter.look.ceremony
        return say(ceremony.last_words) if ceremony else ""
    return ""


def _acted(state: State, event: happened.Acted) -> Sentence:
    action, name = event.action, who(state, event.unit)
    command = state[event.unit].command(action)
    if command is None:
        return line(_("{name} reels and loses the turn."), name=name)
    if isinstance(action, Defend):
        return line(_("{name} defends."), name=name)
    if isinstance(action, Attack):
        return line(_("{name} attacks {target}."), name=name, target=who(state, action.target))
    if isinstance(command.subject, Scroll):
        alone, aimed = _("{name} reads {move}."), _("{name} reads {move} at {target}.")
    elif isinstance(action, Use) or isinstance(command.subject, Physical):
        alone, aimed = _("{name} uses {move}."), _("{name} uses {move} on {target}.")
    else:
        alone, aimed = _("{name} casts {move}."), _("{name} casts {move} on {target}.")
    move, target = Phrase(action_name(state[event.unit], action), Tone.MOVE), target_of(action)
    if target is None or target == event.unit:
        return line(alone, name=name, move=move)
    return line(aimed, name=name, move=move, target=who(state, target))


def swaying(state: State, hit: happened.Damaged) -> list[tuple[Trait, int]]:
    """The traits that changed this hit and would not change every one, each with its percent."""
    found = [(state.book.traits.get(why), percent) for why, percent in hit.factors]
    return [
        (trait, percent)
        for trait, percent in found
        if trait and not trait.turns and any(each.when or each.times for each in trait.modifiers)
    ]


def _damage_sentence(event: happened.Damaged) -> str:
    factors = dict(event.factors)
    if event.source is Source.STATUS:
        return _("Bio drains {n} HP from {name}.")
    if event.source is Source.COST:
        return _("{name} pays {n} HP.") if event.hp else _("{name} pays with their life.")
    if not event.amount:
        return _("{name} takes no damage.")
    if Why.GUARD in factors:
        return _("{name} takes {n} damage, halved by the guard.")
    if factors.get(Why.ELEMENT, 100) > 100:
        return _("A weakness! {name} takes {n} damage.")
    return _("{name} takes {n} damage.")


def _chain_changed(state: State, event: happened.ChainChanged) -> Sentence:
    change = event.chain - state[event.unit].chain
    if change > 0:
        sentence = _("The chain of {name} rises by {n}, to {chain}%.")
    elif change:
        sentence = _("The chain of {name} drops by {n}, to {chain}%.")
    else:
        sentence = _("The chain of {name} is held at {chain}%.")
    return line(sentence, name=who(state, event.unit), n=abs(change), chain=event.chain)


def _stats_changed(state: State, event: happened.StatsChanged) -> Sentence:
    unit = state[event.unit]
    changes = [
        _(
            "{stat} from {old} to {new}",
            stat=stat_name(stat, state.rules),
            old=getattr(unit, stat),
            new=getattr(event, stat),
        )
        for stat in ("max_hp", "max_mp", "speed", "resistance")
        if getattr(unit, stat) != getattr(event, stat)
    ]
    name = who(state, event.unit)
    return line(_("{name}: {changes}."), name=name, changes=listed(changes)) if changes else ()


def presentation(state: State) -> list[Sentence]:
    """How a battle opens: the foes, then the turn list."""
    foes = listed(name_of(state, unit) for unit in state.side(Side.ENEMIES))
    order = ", ".join(name_of(state, unit) for unit in state.upcoming())
    return [
        line(_("Foes: {names}."), names=Phrase(foes, Tone.ENEMY)),
        line(_("Turn order: {names}."), names=order),
    ]


def tell_prologue(setup: Setup, seed: int) -> list[Sentence]:
    """What traits did before the first turn."""
    lined_up = line_up(setup, seed)
    return tell(lined_up, prologue(lined_up)[1])


def verdict(state: State) -> str:
    """`Victory` or `Defeat`, for the heroes; between two people, for the first."""
    return _("Victory") if state.won else _("Defeat")


def cause_of(state: State) -> str:
    """Why a finished battle ended."""
    outcome = state.outcome
    if outcome is None:
        return _("The battle was left unfinished.")
    on_time = outcome.termination is Termination.CLOCK
    if state.setup.versus:
        winner, loser = (
            name_of(state, state.side(side)[0]) for side in (outcome.winner, outcome.winner.other)
        )
        if on_time:
            return _(
                "Time ran out. {winner} wins: {loser} used more of the clock.", winner=winner, loser=loser
            )
        return _("{winner} has beaten {loser}.", winner=winner, loser=loser)
    if on_time:
        return _("Time ran out.")
    return _("No foe is left standing.") if outcome.victory else _("No hero is left standing.")


def figures_of(state: State) -> str:
    return _("Time: {time}. Damage taken: {n}.", time=clock_text(state.elapsed_ms), n=state.damage_taken)
