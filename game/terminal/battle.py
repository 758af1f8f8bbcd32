"""One battle as a conversation."""

from collections.abc import Callable, Sequence
from itertools import groupby
from pathlib import Path

from game import engine
from game.ai import hint
from game.ai.bot_process import BotProcess
from game.ai.policy import finish
from game.ai.targets import helps
from game.engine import Action, Aim, Item, Option, Side, State, Unit, target_of
from game.engine.preview import preview
from game.match import Match, Record
from game.match.memory import Memory
from game.modes.recorder import Recorder
from game.terminal import clock
from game.terminal.prompts import Lines, Word, choose, choose_or_back
from game.terminal.telling import tell_intents, tell_lines, tell_status, tell_step, time_left, warn
from game.text.descriptions import cost_text, profile_text, trait_lines, unit_text, why_not
from game.text.guarding import preview_text
from game.text.hints import hint_text
from game.text.lines import action_name, action_title, capital, name_of
from game.text.moves import subject_facts
from game.text.narration import presentation, tell_prologue
from game.text.terms import group_name, refusal_text, which_one
from game.text.translate import _, say


class _Repeated(Exception):
    """The last action was asked for again and confirmed, from however deep in the menus."""

    def __init__(self, action: Action) -> None:
        self.action = action


class Question(Memory):
    """The turn that is being asked about, with a `note` to its heading and the `words` of its mode."""

    def __init__(self, state: State, record: Record | None, note: str, words: Sequence[Word]) -> None:
        super().__init__(state, record)
        self.note, self.words = note, words


def play_battle(
    match: Match,
    data_dir: Path,
    *,
    before_choice: Callable[[State], object] = lambda state: None,
    on_change: Callable[[Match], object] = lambda match: None,
) -> None:
    """Play to the end and keep the replay. `before_choice` runs with the clock held. Raises `Left`."""
    _present(match.state)
    if not match.state.turn:
        tell_lines(tell_prologue(match.setup, match.seed))
    recorder = Recorder(match, data_dir, warn)
    try:
        while not (before := match.state).outcome:
            if match.awaits_player:
                before_choice(before)
                action = None
                with clock.running(match):
                    action = ask_action(_question_of(match))
                if action and not match.state.outcome:
                    tell_step(before, match.play(action))
            elif isinstance(match.computer, BotProcess):
                with clock.running(match):
                    for _slice in match.ponder():
                        pass
                tell_step(match.state, match.advance())
            else:
                tell_step(before, match.advance())
            for unit in match.state.units[len(before.units) :]:
                introduce(match.state, unit)
            on_change(match)
    finally:
        if isinstance(match.computer, BotProcess):
            match.computer.close()
        recorder.keep(match)


def _question_of(match: Match) -> Question:
    state = match.state

    def advise() -> None:
        match.hinted = True
        print(hint_text(state, finish(hint(state))))

    words = [
        Word(("hint", "pista"), _("hint: a good choice, and the reason."), advise),
        Word(
            ("g", "again", "o", "otra", "otra vez"),
            _("g or again: this fighter's last action, ready to confirm. Never an item."),
            lambda: _offer_again(turn),
        ),
    ]
    turn = Question(state, match.record(), time_left(state), words)
    return turn


def _present(state: State) -> None:
    foes, order = presentation(state)
    tell_lines([foes])
    for look in {unit.fighter.id: unit.fighter.look for unit in state.side(Side.ENEMIES)}.values():
        if look.ceremony and look.ceremony.title:
            print(f"{say(look.name)}, {say(look.ceremony.title)}.")
        if look.about:
            print(f"{say(look.name)}: {say(look.about)}")
    for unit in state.units:
        introduce(state, unit)
    tell_lines([order])
    print(_("At any menu you can type status, forecast, hint, again or help."))


def introduce(state: State, unit: Unit) -> None:
    print(unit_text(state, unit), profile_text(state, unit))
    for line in trait_lines(state, unit):
        print(" ", line)


def ask_action(turn: Question) -> Action:
    state = turn.state
    print()
    print(_("Now: {fighter}", fighter=unit_text(state, state.actor)), turn.note)
    tell_intents(state)
    groups = [
        list(options) for _group, options in groupby(engine.options(state), lambda each: each.command.group)
    ]
    lines = [(_group_label(state, group), group) for group in groups]
    try:
        while True:
            group = choose(_("What do you do?"), lines, _words(turn, engine.actions(state)))
            if action := _ask_option(turn, group):
                return action
    except _Repeated as repeated:
        return repeated.action


def _ask_option(turn: Question, group: list[Option]) -> Action | None:
    state = turn.state
    if group[0].command.subject is None:
        return _ask_target(turn, group[0])
    lines = [(_option_label(state, option), option) for option in group]
    words = _words(turn, [action for option in group for action in option.actions])
    while option := choose_or_back(which_one(group[0].command.group, state.rules), lines, words):
        if action := _ask_target(turn, option):
            return action
        if not any(each.actions for each in group):
            break
    return None


def _ask_target(turn: Question, option: Option) -> Action | None:
    if option.refusal:
        print(why_not(turn.state.actor, option.command, option.refusal))
        return None
    if len(option.actions) == 1:
        return option.actions[0]
    actions = turn.ranked(option)
    return choose_or_back(_("On whom?"), _target_lines(turn.state, option, actions), _words(turn, actions))


def _target_lines(state: State, option: Option, ranked: list[Action]) -> Lines[Action]:
    """The most sensible target, and then every fighter under a number that lasts the whole battle."""
    by_target = {target_of(action): action for action in ranked}
    side = state.actor.side if helps(option.command) else state.actor.side.other
    sides = (side, side.other) if option.command.aim is Aim.ANYONE else (side,)
    best = state[target_of(ranked[0]) or state.actor.id]
    actions = [by_target.get(unit.id) for each in sides for unit in state.side(each)]
    return [
        (_("Suggested: {name}", name=name_of(state, best)), ranked[0]),
        *((preview_text(preview(state, each)), each) if each else None for each in actions),
    ]


def _offer_again(turn: Question) -> None:
    state, action = turn.state, turn.again()
    if action is None:
        print(_("This fighter has no action to repeat yet."))
    elif reason := engine.refusal(state, action):
        print(refusal_text(reason))
    else:
        title, told = (
            action_title(state, state.actor, action),
            preview_text(preview(state, action)),
        )
        if choose_or_back(_("The same again?"), [(f"{title}. {told}", action)]):
            raise _Repeated(action)
        print(_("Nothing was done. Type a number from the last menu, or r to repeat it."))


def _group_label(state: State, group: list[Option]) -> str:
    first = group[0]
    return (
        _option_label(state, first)
        if first.command.subject is None
        else group_name(first.command.group, state.rules)
    )


def _option_label(state: State, option: Option) -> str:
    command = option.command
    parts = [action_name(state.actor, command.aimed_at(state.actor.id))]
    if isinstance(command.subject, Item):
        parts[0] += ", " + _("{n} left", n=state.inventory[command.subject.id])
    elif cost := cost_text(state.actor, command):
        parts[0] += ", " + cost
    if option.refusal:
        parts.append(_("Unavailable: {reason}", reason=why_not(state.actor, command, option.refusal)))
    elif len(option.actions) == 1:  # no target will be asked for, so this is the last chance to say it
        parts.append(preview_text(preview(state, option.actions[0])))
    elif command.subject:
        facts = ", ".join(subject_facts(command.subject, state.rules)).rstrip(".")
        parts += capital(facts), say(command.subject.look.about)
    return ". ".join(filter(None, parts))


def _words(turn: Question, actions: list[Action]) -> list[Word]:
    state = turn.state

    def forecasts() -> None:
        for action in actions:
            told = preview_text(preview(state, action), why=True)
            print(f"{action_title(state, state.actor, action)}. {told}")

    return [
        Word(
            ("s", "status", "e", "estado"),
            _("s or status: every fighter, the order and the intents."),
            lambda: tell_status(state),
        ),
        Word(
            ("f", "forecast", "p", "previsión", "prevision"),
            _("f or forecast: what each choice would do, and why."),
            forecasts,
        ),
        *turn.words,
    ]
