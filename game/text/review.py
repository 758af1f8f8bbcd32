"""A review in plain words. The window and the terminal share them."""

from collections.abc import Iterator

from game.ai import Hint, Reason
from game.ai.hints import explain
from game.engine import Action, Defend, Side, State, Termination, Unit, forecast, target_of, threat
from game.review import Review
from game.review.luck import Luck, Roll
from game.review.moments import Moment
from game.review.reasons import Rescue
from game.review.reviewer import MOST_SLIPS, Slip
from game.text.lines import action_name, action_title, name_of
from game.text.terms import clock_text
from game.text.translate import N_, _, fill, ngettext

_REASONS = {
    Reason.WINS: N_("{move} would have won the battle on the spot."),
    Reason.REVIVES: N_("{move} would have brought {name} back."),
    Reason.KNOCKS_OUT: N_("{move} should have finished {name}."),
    Reason.INTERRUPTS: N_("{move} would have staggered {name} before the big blow."),
    Reason.STAGGERS: N_("{move} would have staggered {name}, who would then lose a turn."),
    Reason.CURES: N_("{move} would have cleansed {name}."),
    Reason.PUNISHES: N_("{move} would have hit {name} while the stagger lasted, for {n} damage."),
    Reason.HITS_ALL: N_("{move} would have hit every foe, for {n} damage in all."),
    Reason.WEAKNESS: N_("{move} would have struck a weakness of {name}, for {n} damage."),
    Reason.BREAKS_WARD: N_("{move} would have spent the ward of {name}."),
    Reason.WEAKENS: N_("{move} would have weakened {name} for the turns that followed."),
    Reason.ATTUNES: N_("{move} would have left {name} with an element that is harder to answer."),
    Reason.HOLDS_CHAIN: N_("{move} would have kept the chain on {name} from draining."),
    Reason.BUILDS_CHAIN: N_("{move} would have built the chain on {name}, and dealt {n} damage."),
    Reason.DAMAGES: N_("{move} would have worn {name} down by about {n} HP."),
    Reason.HEALS: N_("{move} would have healed {name}, who was down to {hp} HP."),
    Reason.RESTORES_MP: N_("{move} would have given {name} the MP to go on casting."),
    Reason.STRENGTHENS: N_("{move} would have readied {name} for the turns that followed."),
    Reason.WAITS: N_("{move} would have held out for a better opening."),
}
_LEANINGS = {1: N_("Lucky"), 0: N_("Ordinary luck"), -1: N_("Unlucky")}
_EVEN = 0.475  # the least that reads as 50%
_HEALTHY = 0.6
_FEWEST_SECONDS = 4  # that are worth naming as a choice's whole cost


def percent(chance: float) -> str:
    """An estimate, so in fives; only a finished battle is ever 0% or 100%."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    return f"{min(99, max(1, round(chance * 20) * 5))}%"


def chance_title(state: State) -> str:
    if state.setup.versus:
        return _("Chance to win for {name}", name=name_of(state, state.side(Side.HEROES)[0]))
    return _("Chance to win")


def assumption() -> str:
    return _(
        "Estimated by playing on from each turn many times with fresh dice, making steady but not perfect "
        "choices at your own pace against the clock."
    )


def summary(review: Review) -> str:
    """How the battle went, in a sentence or two."""
    first, last = review.points[0], review.points[-1]
    end = last.state
    if not review.choices:
        return _("There was no choice to review.")
    if end.outcome is None:
        return _("Left unfinished, with a {chance} chance to win.", chance=percent(last.chance))
    if not review.in_doubt:
        return _(
            "Never in doubt. You took {damage} damage in {time}; steady play takes about {par} in {pace}.",
            damage=end.damage_taken,
            time=clock_text(end.elapsed_ms),
            par=round(first.damage),
            pace=clock_text(round(first.ms)),
        )
    won = end.outcome.victory
    chances = [(point.chance, point.state.turn + 1) for point in review.points[:-1]]
    if not (won or end.setup.versus):
        chances += [(slip.price.chances[0], slip.moment.number) for slip in review.slips if slip.price.chance]
    chance, turn = (min if won else max)(chances)
    if end.setup.versus:
        return _(
            "{name} won, from a chance as low as {chance} on turn {n}.",
            name=name_of(end, end.side(end.outcome.winner)[0]),
            chance=percent(chance if won else 1 - chance),
            n=turn,
        )
    if won:
        story = (
            N_("A comeback: on turn {n} your chance was down to {chance}.")
            if chance < _EVEN
            else N_("You stayed ahead. At its lowest, on turn {n}, your chance was {chance}.")
        )
    elif chance < _EVEN:
        story = N_("Uphill all the way: your best chance was {chance}, on turn {n}.")
    elif end.outcome.termination is Termination.CLOCK:
        story = N_("The clock beat you. On turn {n} your chance was still {chance}.")
    else:
        story = N_("It was there to be won: on turn {n} your chance was {chance}.")
    return _(story, n=turn, chance=percent(chance))


def turn_title(state: State) -> str:
    """Such as `Turn 7: Saelith`."""
    if state.outcome:
        return _("The end")
    return _("Turn {n}: {name}", n=state.turn + 1, name=name_of(state, state.actor))


def move_title(moment: Moment, action: Action) -> str:
    return action_title(moment.before, moment.before.actor, action)


def reason_text(slip: Slip) -> str:
    """Such as `Defend would have saved Saelith from Smash.`"""
    state, reason = slip.moment.before, slip.reason
    move = action_name(state.actor, slip.better)
    if isinstance(reason, Rescue):
        return _rescue_text(state, move, reason)
    return " ".join([_merit_text(slip.moment, move, reason), *_faults(slip.moment)])


def _rescue_text(state: State, move: str, rescue: Rescue) -> str:
    name, foe, action = name_of(state, rescue.unit), rescue.blow.before.actor, rescue.blow.action
    if foe.side is state.actor.side:  # poison, or a friend's hand
        return _("{move} would have kept {name} standing.", move=move, name=name)
    return _(
        "{move} would have saved {name} from {blow}.",
        move=move,
        name=name,
        blow=_blow_name(state, foe, action),
    )


def _blow_name(state: State, foe: Unit, action: Action) -> str:
    command = foe.command(action)
    if command and command.subject:
        return action_name(foe, action)
    return _("an attack by {name}", name=name_of(state, foe))


def _merit_text(moment: Moment, move: str, merit: Hint) -> str:
    state = moment.before
    dealt, instead = _dealt(state, merit.action), _dealt(state, moment.action)
    played = explain(state, moment.action)
    # What both moves would have done is no reason to prefer one.
    alike = (played.reason, played.unit) == (merit.reason, merit.unit) and merit.reason is not Reason.ATTUNES
    if dealt > 1.3 * instead > 0 and (alike or merit.reason in (Reason.DAMAGES, Reason.ATTUNES)):
        return _(
            "{move} would have dealt about {n} damage instead of {less}.", move=move, n=dealt, less=instead
        )
    unit = state[merit.unit]
    if merit.reason is Reason.BUILDS_CHAIN:
        chain, lower = (_chain_after(state, action, unit) for action in (merit.action, moment.action))
        if chain > lower:
            told = _("{move} would have raised the chain on {name} to {n}% instead of {less}%.")
            return fill(told, {"move": move, "name": name_of(state, unit), "n": chain, "less": lower})
    if merit.reason is Reason.SOFTENS_BLOW and (coming := threat(state, unit)):
        blows = [
            each.damage[1] for each in coming.impacts if each.damage and each.before.id == state.actor.id
        ]
        return _(
            "{move} would have halved {blow}, a hit of up to {n}.",
            move=move,
            blow=_blow_name(state, unit, coming.action),
            n=max(blows),
        )
    return _(_REASONS[merit.reason], move=move, name=name_of(state, unit), n=dealt, hp=unit.hp)


def _faults(moment: Moment) -> Iterator[str]:
    state = moment.before
    actor, aimed = state.actor, target_of(moment.action)
    if isinstance(moment.action, Defend) and actor.guard:
        yield _("{name} was already on guard.", name=name_of(state, actor))
    for impact in forecast(state, moment.action).impacts:
        name, friend = name_of(state, impact.before), impact.before.side is actor.side
        if friend and impact.damage and impact.before.id != actor.id:
            yield _("You hit {name}, an ally.", name=name)
        elif not friend and impact.after[1].hp > impact.before.hp:
            yield _("You healed {name}, a foe.", name=name)
        elif (
            friend
            and impact.after[0].hp > impact.before.hp >= _HEALTHY * impact.before.max_hp
            and aimed == impact.before.id
        ):
            yield _(
                "{name} still had {hp} of {most} HP.",
                name=name,
                hp=impact.before.hp,
                most=impact.before.max_hp,
            )


def _chain_after(state: State, action: Action, foe: Unit) -> int:
    impacts = forecast(state, action).impacts
    return next((impact.after[0].chain for impact in impacts if impact.before.id == foe.id), foe.chain)


def _dealt(state: State, action: Action) -> int:
    """To foes, on average."""
    return round(
        sum(
            impact.lands * sum(impact.damage) / 2
            for impact in forecast(state, action).impacts
            if impact.damage and impact.before.side is not state.actor.side
        )
    )


def cost_text(slip: Slip, in_doubt: bool) -> str:
    price = slip.price
    better, played = map(percent, price.chances)
    if in_doubt and price.chance and better != played:
        return _("Chance to win: {played} instead of {better}", played=played, better=better)
    damage, seconds = round(price.damage), round(price.ms / 1000)
    if damage and seconds:
        return _("Cost about {damage} HP and {seconds} s", damage=damage, seconds=seconds)
    if damage:
        return _("Cost about {damage} HP", damage=damage)
    if seconds >= _FEWEST_SECONDS and not in_doubt:
        return _("Cost about {seconds} s", seconds=seconds)
    state = slip.moment.before
    ours = state.side(state.actor.side)
    bar = sum(unit.max_hp for unit in ours) / len(ours)
    return _("Lost ground worth about {n} HP", n=max(1, round(slip.loss * bar)))


def choices_verdict(review: Review) -> str:
    if not review.slips:
        return _("No clear mistake")
    if len(review.slips) == MOST_SLIPS:
        return _("{n} mistakes or more", n=MOST_SLIPS)
    return ngettext("One mistake", "{n} mistakes", len(review.slips))


def choices_text(review: Review) -> str:
    return ngettext(
        "Your one move was checked.",
        "All {n} moves were checked.",
        review.choices,
    )


def luck_verdict(luck: Luck) -> str:
    return _(_LEANINGS[luck.leaning])


def luck_text(luck: Luck, state: State) -> str:
    hp = round(luck.hp)
    if not luck.rolls:
        return _("No roll made any difference.")
    if not hp:
        return _("The rolls evened out.")
    if state.setup.versus:
        name = name_of(state, state.side(Side.HEROES if hp > 0 else Side.ENEMIES)[0])
        return _("{n} HP in favour of {name} over the whole battle.", n=abs(hp), name=name)
    if hp > 0:
        return _("{n} HP in your favour over the whole battle.", n=hp)
    return _("{n} HP against you over the whole battle.", n=-hp)


def roll_text(roll: Roll) -> str:
    move, hp = move_title(roll.moment, roll.moment.action), f"{round(roll.hp):+}"
    return _("{move}: {hp} HP compared with an average roll.", move=move, hp=hp)


def review_lines(review: Review) -> Iterator[str]:
    """The whole review, in lines that a screen reader can follow."""
    state = review.points[0].state
    yield summary(review)
    if review.in_doubt:
        yield f"{chance_title(state)}. {assumption()}"
        for point in review.points[:-1]:
            yield f"{turn_title(point.state)}, {percent(point.chance)}."
    yield f"{_('Choices')}: {choices_verdict(review)}. {choices_text(review)}"
    for slip in review.slips:
        yield _(
            "{turn}. Played: {played}. Better: {better}. {reason} {cost}.",
            turn=turn_title(slip.moment.before),
            played=move_title(slip.moment, slip.moment.action),
            better=move_title(slip.moment, slip.better),
            reason=reason_text(slip),
            cost=cost_text(slip, review.in_doubt),
        )
    yield f"{_('Dice')}: {luck_verdict(review.luck)}. {luck_text(review.luck, state)}"
