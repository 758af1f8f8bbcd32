"""Puzzles in words: goals, verdicts and hints."""

from game.content.puzzle_tables import Goal
from game.engine import Action, Side, State, Words
from game.text.lines import action_name, action_title, listed, name_of
from game.text.translate import N_, _, ngettext, say

_GOALS = {
    Goal.WIN: (N_("Win this round"), N_("Knock out every foe before anyone has a second turn.")),
    Goal.SURVIVE: (N_("Lose nobody this round"), N_("No hero may fall until everyone has had one turn.")),
    Goal.STOP: (
        N_("Stop the wind-up"),
        N_("Stagger or knock out whoever is wound up, before the blow lands."),
    ),
}


def goal_name(goal: Goal) -> str:
    return _(_GOALS[goal][0])


def goal_about(goal: Goal) -> str:
    return _(_GOALS[goal][1])


def rules_text() -> str:
    return _("Foes keep to their intents. A solution must work on every roll. Undo is free.")


def progress_text(solved: int, total: int) -> str:
    return _("{n} of {total} solved", n=solved, total=total)


def standing_text(hints: int | None) -> str:
    if hints is None:
        return _("Unsolved")
    return ngettext("Solved with {n} hint", "Solved with {n} hints", hints) if hints else _("Solved unaided")


def shortfall(goal: Goal, start: State, end: State) -> str:
    """How a round missed its goal."""
    if goal is Goal.SURVIVE:
        stood = {unit.id for unit in start.units if unit.hp}
        down = [unit for unit in end.side(Side.HEROES) if not unit.hp]
        fallen = [unit for unit in down if unit.id in stood] or down
        names = listed(name_of(end, unit) for unit in fallen)
        return ngettext("{names} falls.", "{names} fall.", len(fallen), names=names)
    if end.outcome and not end.won:
        return _("No hero is left standing.")
    if goal is Goal.STOP:
        return _("The wound-up blow lands.")
    left = [unit for unit in end.side(Side.ENEMIES) if unit.hp]
    foes = listed(_("{name} ({n} HP)", name=name_of(end, unit), n=unit.hp) for unit in left)
    return ngettext("{names} is still standing.", "{names} are still standing.", len(left), names=foes)


def only_on_low_rolls(missed: str) -> str:
    return _("{missed} Low rolls would have done it, but a solution must work on every roll.", missed=missed)


def not_on_other_rolls(missed: str) -> str:
    return _("A solution must work on every roll, and on others this one fails: {missed}", missed=missed)


def dead_end(begun: bool) -> str:
    return _("No solution goes on from here. Undo a choice.") if begun else _("This puzzle has no solution.")


def move_hint(state: State, action: Action) -> str:
    move = action_name(state.actor, action)
    return _("{name}: {move}. But on whom?", name=name_of(state, state.actor), move=move)


def whole_hint(state: State, action: Action) -> str:
    return f"{name_of(state, state.actor)}: {action_title(state, state.actor, action)}."


def slip_title(battle: Words, turn: int) -> str:
    return _("{battle}, turn {n}", battle=say(battle), n=turn)


def slip_brief(state: State, played: Action) -> str:
    return _(
        "You chose {action} here. There is a surer way.", action=action_title(state, state.actor, played)
    )


def slips_kept_text(count: int) -> str:
    return ngettext(
        "A slip from this battle has joined your puzzles.",
        "{n} slips from this battle have joined your puzzles.",
        count,
    )
