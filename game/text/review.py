"""A review in plain words. The window and the terminal share them."""

from collections import Counter
from collections.abc import Iterator

from game.ai import Hint, Reason
from game.ai.hints import damage_of, merits, reply_to
from game.engine import Action, Defend, Side, State, Termination, Unit, forecast, target_of, threat
from game.match import Record
from game.review import Review
from game.review.cards import Slip
from game.review.falls import Fall
from game.review.faults import Flaw
from game.review.grades import POINTS, Choice, Grade
from game.review.luck import Luck, Roll
from game.review.moments import Moment, moments_of
from game.review.reasons import Rescue
from game.text.hints import traits_set_off
from game.text.lines import action_name, action_title, listed, name_of
from game.text.terms import clock_text
from game.text.traits import trait_name
from game.text.translate import N_, _, fill, ngettext, pgettext

_REASONS = {
    Reason.WINS: N_("{move} would have won the battle on the spot."),
    Reason.REVIVES: N_("{move} would have brought {name} back."),
    Reason.KNOCKS_OUT: N_("{move} would have finished {name}."),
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
    Reason.OUT_OF_REACH: N_("{move} would have restored enough HP to outlast {name}."),
    Reason.SETS_OFF: N_("{move} would have set off {traits}, for {n} damage in all."),
    Reason.LEAVES_IT: N_("{move} would have left the last blow to {name}."),
}
# The rest need no words of their own: the better move's reason says it.
_FLAWS = {
    Flaw.LEFT_TO_FALL: N_("The blows announced were enough to fell {name}."),
    Flaw.HIT_AN_ALLY: N_("You hit {name}, an ally."),
    Flaw.HEALED_A_FOE: N_("You healed {name}, a foe."),
    Flaw.ALREADY_ON_GUARD: N_("{name} was already on guard."),
    Flaw.IMMUNE: N_("{name} is immune to {move}."),
    Flaw.WASTED: N_("{move} changed nothing."),
    Flaw.RESISTED: N_("{name} resists {move}."),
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
    if won and not end.setup.versus:
        chances += [(slip.price.chances[1], slip.moment.number) for slip in review.slips]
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
        return _rescue_text(state, slip.better, reason)
    return " ".join([_merit_text(slip.moment, move, reason), *_faults(slip)])


def _rescue_text(state: State, better: Action, rescue: Rescue) -> str:
    move = action_name(state.actor, better)
    name, foe, action = name_of(state, rescue.unit), rescue.blow.before.actor, rescue.blow.action
    if foe.side is state.actor.side:  # poison, or a friend's hand
        return _("{move} would have kept {name} standing.", move=move, name=name)
    # How, where the move's name does not say it: an enchantment that saves a life reads like a mistake.
    expected = forecast(state, better)
    own = (part.trait for part in expected.parts if part.bearer.id == state.actor.id)
    traits = listed(dict.fromkeys(trait_name(trait) for trait in own if not trait.turns))
    if any(each.knocks_out == 1 for each in expected.impacts if each.before.id == foe.id):
        told = N_("{move} would have finished {foe}, and saved {name}.")
    elif Hint(better, Reason.STAGGERS, foe.id) in merits(state, better):
        told = N_("{move} would have staggered {foe}, and saved {name} from {blow}.")
    elif traits and not isinstance(better, Defend):
        told = N_("{move} would have set off {traits}, and saved {name} from {blow}.")
    else:
        told = N_("{move} would have saved {name} from {blow}.")
    return _(
        told,
        move=move,
        name=name,
        foe=name_of(state, foe),
        traits=traits,
        blow=_blow_name(state, foe, action),
    )


def _blow_name(state: State, foe: Unit, action: Action) -> str:
    command = foe.command(action)
    if command and command.subject:
        return action_name(foe, action)
    return _("an attack by {name}", name=name_of(state, foe))


def _merit_text(moment: Moment, move: str, merit: Hint) -> str:
    state = moment.before
    dealt, instead = damage_of(state, merit.action), damage_of(state, moment.action)
    alike = (merit.reason, merit.unit) in [(each.reason, each.unit) for each in merits(state, moment.action)]
    if dealt > instead > 0 and (alike or merit.reason is Reason.DAMAGES):
        return _(
            "{move} would have dealt about {n} damage instead of {less}.", move=move, n=dealt, less=instead
        )
    unit, safer = state[merit.unit], alike or merit.reason is Reason.ATTUNES
    if safer and (least := reply_to(state, merit.action)) < (most := reply_to(state, moment.action)):
        told = _("After {move}, {name} could have taken {n} damage at most, instead of {more}.")
        return fill(told, {"move": move, "name": name_of(state, state.actor), "n": least, "more": most})
    if merit.reason is Reason.KNOCKS_OUT:
        odds = next(
            each.knocks_out for each in forecast(state, merit.action).impacts if each.before.id == unit.id
        )
        if odds < 1:
            told = _("{move} had a {chance} chance to finish {name}.")
            return fill(told, {"move": move, "name": name_of(state, unit), "chance": f"{float(odds):.0%}"})
    if merit.reason is Reason.BUILDS_CHAIN or (alike and merit.reason is Reason.HOLDS_CHAIN):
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
    traits = traits_set_off(state, merit.action)
    return _(_REASONS[merit.reason], move=move, name=name_of(state, unit), n=dealt, hp=unit.hp, traits=traits)


def _faults(slip: Slip) -> Iterator[str]:
    state, played = slip.moment.before, slip.moment.action
    for fault in slip.choice.faults:
        if fault.flaw in _FLAWS:
            yield _(
                _FLAWS[fault.flaw], name=name_of(state, fault.unit), move=action_name(state.actor, played)
            )
    for impact in forecast(state, played).impacts:
        unit = impact.before
        healed = unit.side is state.actor.side and target_of(played) == unit.id and impact.healing
        if healed and unit.hp >= _HEALTHY * unit.max_hp:
            yield _(
                "{name} still had {hp} of {most} HP.", name=name_of(state, unit), hp=unit.hp, most=unit.max_hp
            )


def _chain_after(state: State, action: Action, foe: Unit) -> int:
    impacts = forecast(state, action).impacts
    return next((impact.after[0].chain for impact in impacts if impact.before.id == foe.id), foe.chain)


def cost_text(slip: Slip, in_doubt: bool) -> str:
    """In what the screen shows: chance, HP or seconds. Empty where none of them changed beyond doubt."""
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
    return ""


def grade_name(grade: Grade) -> str:
    return [
        pgettext("grade", "Best"),
        pgettext("grade", "Good"),
        pgettext("grade", "Slip"),
        pgettext("grade", "Mistake"),
        pgettext("grade", "Blunder"),
    ][grade]


def grade_title(choice: Choice) -> str:
    return _("Only move") if choice.only_move else grade_name(choice.grade)


def praise_text(choice: Choice) -> str:
    """For a choice that is not faulted."""
    if choice.only_move:
        return _("The only move, and you found it.")
    if choice.grade is Grade.BEST:
        return _("The coach found nothing better.")
    return _("Another move may have done a little more, but not clearly.")


def line_result(record: Record, line: Record) -> str:
    """How a better line ends, beside the real battle at the same turn."""
    ours = line.last_state()
    real = next(
        (each.after for each in moments_of(record) if each.after.turn >= ours.turn), record.last_state()
    )
    now, then = ([sum(unit.hp for unit in state.side(side)) for side in Side] for state in (ours, real))
    return _(
        "Here the heroes have {ours} HP and their foes {theirs}. In the real battle: {real} and {foes}.",
        ours=now[0],
        theirs=now[1],
        real=then[0],
        foes=then[1],
    )


def slip_text(slip: Slip, *, in_doubt: bool) -> str:
    cost, better = cost_text(slip, in_doubt), _("Better: {move}.", move=move_title(slip.moment, slip.better))
    return " ".join(filter(None, [better, reason_text(slip), cost and cost + "."]))


def choice_text(review: Review, choice: Choice) -> str:
    """What there is to say besides its grade; often nothing."""
    if slip := review.slip_at(choice):
        return slip_text(slip, in_doubt=review.in_doubt)
    return praise_text(choice) if choice.only_move else ""


def accuracy_text(review: Review) -> str:
    state = review.points[0].state
    figures = {side: figure for side in Side if (figure := review.accuracy(side)) is not None}
    if state.setup.versus:
        return " · ".join(f"{name_of(state, state.side(side)[0])} {n:.0f}%" for side, n in figures.items())
    return _("Accuracy {n}%", n=round(figures[Side.HEROES])) if figures else _("No choices")


def accuracy_method() -> str:
    points = listed(f"{grade_name(grade).lower()} {POINTS[grade]}" for grade in Grade)
    return _("The mean over all choices, counting {points}.", points=points)


def grades_text(review: Review) -> str:
    """Such as `Best 9, Good 3, Slip 1`."""
    counts = Counter(choice.grade for choice in review.choices)
    return " · ".join(f"{grade_name(grade)}: {counts[grade]}" for grade in Grade if counts[grade])


def fall_text(fall: Fall) -> str:
    cause, figures = fall.cause, {"before": percent(fall.start.chance), "after": percent(fall.end.chance)}
    if isinstance(cause, Choice):
        told = _("your choice, {move}", move=move_title(cause.moment, cause.moment.action))
    elif isinstance(cause, Roll):
        told = _("the dice, on {move}", move=move_title(cause.moment, cause.moment.action))
    elif cause and cause.after.outcome is None and not cause.before.rules.has_intents:
        told = _(
            "no clear error, but {name} answered with {move}",
            name=name_of(cause.before, cause.before.actor),
            move=move_title(cause, cause.action),
        )
    elif (end := fall.end.state).outcome and end.outcome.termination is Termination.CLOCK:
        told = _("the clock ran out")
    else:
        told = _("no clear error, but the foes drew their moves well")
    return _(
        "From {before} to {after} after turn {n}: {cause}.",
        n=fall.start.state.turn + 1,
        cause=told,
        **figures,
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
    yield from map(fall_text, review.falls)
    if review.choices:
        yield f"{accuracy_text(review)}. {grades_text(review)}."
    for choice in review.choices:
        told = f"{turn_title(choice.moment.before)}. {move_title(choice.moment, choice.moment.action)}"
        yield f"{told}: {grade_name(choice.grade)}. {choice_text(review, choice)}".rstrip()
    if review.cards:
        turns = listed(str(card.moment.number) for card in review.cards)
        yield ngettext(
            "Most to learn from: turn {turns}.",
            "Most to learn from: turns {turns}.",
            len(review.cards),
            turns=turns,
        )
    yield f"{_('Dice')}: {luck_verdict(review.luck)}. {luck_text(review.luck, state)}"
