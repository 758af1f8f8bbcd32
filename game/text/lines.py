"""Sentences made of spans, so that the window can colour names without any markup."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from game.engine import Action, Aim, Attack, Defend, Group, Side, State, Unit, target_of
from game.text.terms import group_name
from game.text.translate import _, pgettext, say


class Tone(Enum):
    PLAIN = auto()
    HERO = auto()
    ENEMY = auto()
    MOVE = auto()
    HARM = auto()
    HELP = auto()


class Phrase(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN


Sentence = tuple[Phrase, ...]


def line(template: str, **values: object) -> Sentence:
    """Fill an already translated template; a value that is a `Phrase` keeps its tone."""
    parts = re.split(r"\{(\w+)\}", template)
    filled = [values.get(part, f"{{{part}}}") if n % 2 else part for n, part in enumerate(parts)]
    return tuple(part if isinstance(part, Phrase) else Phrase(str(part)) for part in filled if part != "")


def plain(spans: Iterable[Phrase]) -> str:
    return "".join(span.text for span in spans)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def listed(words: Iterable[str]) -> str:
    """Such as `A, B and C`."""
    *others, last = list(words) or [""]
    if not others:
        return last
    # Spanish turns "y" into "e" before the sound of "i".
    if re.match(r"h?[ií](?![aeo])", last.lower()):
        return pgettext("before an i", "{others} and {last}", others=", ".join(others), last=last)
    return _("{others} and {last}", others=", ".join(others), last=last)


def name_of(state: State, unit: Unit | str) -> str:
    """A unit's name, with a letter to tell twins apart."""
    if (unit if isinstance(unit, str) else unit.id) not in state.places:  # foreseen, and not yet summoned
        return _("a newcomer")
    unit = state[unit] if isinstance(unit, str) else unit
    twins = [key for key in state.places if state[key].fighter.id == unit.fighter.id]
    name = say(unit.fighter.look.name or unit.fighter.id)
    place = twins.index(unit.id)
    mark = chr(ord("A") + place) if place < 26 else place + 1  # summons may outrun the alphabet
    return f"{name} {mark}" if len(twins) > 1 else name


def who(state: State, unit_id: str) -> Phrase:
    return Phrase(name_of(state, unit_id), Tone.HERO if state[unit_id].side is Side.HEROES else Tone.ENEMY)


def action_name(unit: Unit, action: Action) -> str:
    """Such as `Piro`, `Attack` or `Defend`."""
    if isinstance(action, (Attack, Defend)):
        return group_name(Group.ATTACK if isinstance(action, Attack) else Group.DEFEND)
    command = unit.command(action)
    if command is None or command.subject is None:
        return _("Loses the turn")
    return say(command.subject.look.name or command.subject.id)


def action_title(state: State, unit: Unit, action: Action) -> str:
    """Such as `Piro on Cave Troll`."""
    name, target, command = action_name(unit, action), target_of(action), unit.command(action)
    if isinstance(action, Attack):
        return _("Attack {target}", target=name_of(state, action.target))
    if command and command.aim is Aim.ALL_FOES:
        if unit.side is Side.ENEMIES:
            return _("{action} on every hero", action=name)
        return _("{action} on every foe", action=name)
    if command and command.aim is Aim.ALL_ALLIES:
        return _("{action} on every ally", action=name)
    if target is None or (command and command.aim is Aim.SELF):
        return name
    return _("{action} on {target}", action=name, target=name_of(state, target))
