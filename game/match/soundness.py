"""Whether a record from a file can be watched and resumed without a fault."""

from collections.abc import Container, Sequence

import msgspec

from game import engine
from game.content.fields import MAX_NUMBER, MOST_HITS
from game.content.trait_records import named_by
from game.content.validation import ID
from game.engine import Action, Fighter, Reel, Role, State, Trait, Unit, events, target_of
from game.engine.state import STAGGER_TURNS
from game.engine.terms import Why
from game.match.record import Intent, Record, Turn

MAX_ENTRIES = 50_000
_REASONS = frozenset(Why)
# Growth over thousands of levels, and a stop's vigor on top, go far past what one field of a file can hold.
_MAX_TOTAL = MAX_NUMBER**2


def check_sound(record: Record) -> None:
    """Raises `ValueError`, naming the part that is not. Sound is less than true: see `first_disagreement`."""
    _require(len(record.entries) <= MAX_ENTRIES, "entries")
    _require(_plain(msgspec.to_builtins(record.setup)), "setup")
    try:
        state = engine.start(record.setup, record.seed)
    except KeyError as error:  # a trait names what the record does not hold
        raise ValueError(f"setup: {error}") from error
    fighters = (*record.setup.heroes, *record.setup.enemies, *state.book.fighters.values())
    _require(_defines_all_it_names(state, fighters), "setup")
    _require(
        all(len(each.elements) <= 2 and min(each.hp or 0, each.mp or 0) >= 0 for each in fighters), "setup"
    )
    _require(all(t.every > 0 and t.weight > 0 for each in fighters for t in each.tactics), "tactics")
    _require(record.setup.tuning.stagger > 100, "tuning")
    for n, entry in enumerate(record.entries):
        try:
            if isinstance(entry, (Turn, Intent)):
                unit = state.actor if isinstance(entry, Turn) else state[entry.unit]
                _require(_known(state, unit, entry.action), "action")
            for event in entry.events:
                state = engine.fold(state, [event])
                _require(_makes_sense(state, event), type(event).__name__)
            _require(_in_range(state), "state")
        except (KeyError, IndexError, ValueError) as error:
            raise ValueError(f"entries[{n}]: {error}") from error


def _require(holds: bool, part: str) -> None:
    if not holds:
        raise ValueError(part)


def _plain(value: object, key: object = "") -> bool:
    """Ids and pictures are named as in content, and numbers are of a size that content can reach."""
    if isinstance(value, dict):
        # The keys of words are languages, and `id` is Indonesian.
        return all(_plain(inner, "" if key in ("name", "about") else name) for name, inner in value.items())
    if isinstance(value, (list, tuple)):
        return len(value) <= MAX_ENTRIES and all(map(_plain, value))
    if isinstance(value, str):
        return bool(ID.fullmatch(value)) if key in ("id", "art") else len(value) <= 1000
    return not isinstance(value, int) or abs(value) <= _MAX_TOTAL


def _defines_all_it_names(state: State, fighters: Sequence[Fighter]) -> bool:
    book = state.book
    defined: dict[str, Container[str]] = {
        "statuses": book.statuses,
        "fighters": book.fighters,
        "roles": book.roles,
    }
    records: list[Fighter | Trait | Role] = [*fighters, *book.traits.values(), *book.roles.values()]
    moves = [move for each in fighters for move in each.known_moves()]
    return all(move.hits <= MOST_HITS for move in moves) and all(
        key in defined[table] for each in records if state.rules.has_traits for table, key in named_by(each)
    )


def _known(state: State, unit: Unit, action: Action) -> bool:
    target = target_of(action)
    return isinstance(action, Reel) or bool(
        unit.command(action) and (target is None or target in state.places)
    )


def _makes_sense(state: State, event: engine.Event) -> bool:
    if isinstance(event, (events.Acted, events.Announced, events.WoundUp)):
        return _known(state, state[event.unit], event.action)
    if isinstance(event, (events.Triggered, events.Charged)):
        return event.trait in state.book.traits
    if isinstance(event, (events.StatusGained, events.StatusTicked, events.StatusEnded)):
        return event.status in state.book.statuses
    if isinstance(event, events.Damaged) and not all(
        why in _REASONS or why in state.book.traits for why, _ in event.factors
    ):
        return False
    if isinstance(event, events.Covered):
        return event.ally in state.places
    if isinstance(event, events.ItemSpent):
        return any(item.id == event.item for item, _ in state.setup.inventory)
    return all(abs(value) < 10**60 for value in msgspec.structs.astuple(event) if isinstance(value, int))


def _in_range(state: State) -> bool:
    sides = {unit.side for unit in state.units if unit.hp}
    return (
        min(state.clock) >= 0
        and (state.outcome is not None or (len(sides) == 2 and state.actor.alive))
        and all(
            0 <= unit.hp <= unit.max_hp
            and 0 <= unit.mp <= unit.max_mp
            and 0 <= unit.resistance <= 100
            and 0 <= unit.staggered <= STAGGER_TURNS
            and unit.phase >= 0
            for unit in state.units
        )
    )
