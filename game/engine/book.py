"""What one battle's traits and moves refer to, and each fighter's menu, worked out once."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from game.engine.choices import Aim, Group, Offer, Use, action_of, key_of
from game.engine.records import Fighter, Lore, Physical, Role, Setup, Trait
from game.engine.state import Form, Unit
from game.engine.terms import Side, Slot
from game.engine.traits import released
from game.engine.traits.kits import Clause, kit_of
from game.engine.traits.vocabulary import Aspect, On

if TYPE_CHECKING:
    from game.engine.draft import Draft
    from game.engine.rules.base import RuleSet

# A fighter's place in the order, its id and its side.
Seat = tuple[int, str, Side]
_PLAIN_ATTACK = Physical("attack")


class Book:
    def __init__(self, setup: Setup, rules: "RuleSet") -> None:
        self._setup, self._rules = setup, rules
        self.statuses: dict[str, Trait] = {status.id: status for status in released.STATUSES}
        self.fighters: dict[str, Fighter] = {}  # those that can be summoned
        self.roles: dict[str, Role] = {}  # and those that can be shifted to
        self.traits: dict[str, Trait] = {}  # all that anyone could come to bear, by key
        self.notes: dict[Any, Any] = {}  # for a policy to keep what it works out from these
        self._forms: dict[object, tuple[Form, ...]] = {}
        if rules.has_traits:
            self._gather()
        self.statuses = {key: released.tuned(status, setup.tuning) for key, status in self.statuses.items()}
        self.traits |= {status.key: status for status in self.statuses.values()}
        helpful_first = sorted(self.statuses.values(), key=lambda status: status.harmful)
        self.status_clauses: dict[On | Aspect, tuple[Clause[Any], ...]] = kit_of(helpful_first).clauses
        self.statuses_with = {
            key: frozenset([status.id for status, _ in clauses])
            for key, clauses in self.status_clauses.items()
        }
        # The events that anything answers; the rest need no notice.
        self.heard = frozenset([trigger.on for trait in self.traits.values() for trigger in trait.triggers])
        self.minds_elements = any(trait.minds_elements for trait in self.traits.values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Book) and self._setup == other._setup

    @property
    def lore(self) -> Lore:
        return Lore(tuple(self.statuses.values()), tuple(self.fighters.values()), tuple(self.roles.values()))

    def unit(self, fighter: Fighter, seat: Seat, seats: list[Seat]) -> Unit:
        if not self._rules.has_traits:  # they would be shown, and do nothing
            fighter = replace(fighter, starts_with=(), enrages=0, phases=(), traits=())
        shapes = (fighter, *[phase.fighter for phase in fighter.phases])
        forms = tuple([self._form(shape, seat, seats) for shape in shapes])
        totals = forms[0].totals
        hp = totals.max_hp if fighter.hp is None else min(fighter.hp, totals.max_hp)
        mp = totals.max_mp if fighter.mp is None else min(fighter.mp, totals.max_mp)
        statuses = {status: self.statuses[status].turns for status in (fighter.starts_with if hp else ())}
        return Unit(
            seat[1], seat[2], forms[0], forms, hp, mp, totals.max_hp, totals.max_mp, totals.speed,
            totals.resistance, statuses,
        )  # fmt: skip

    def admit(self, draft: "Draft", fighter_id: str, unit_id: str, side: Side) -> None:
        """Seat a newcomer last. Everyone's menu gains it as a target."""
        draft.places = {**draft.places, unit_id: len(draft.units)}
        seats = [*_seats(draft.places, draft.units), (len(draft.units), unit_id, side)]
        draft.units[:] = [self._reformed(unit, unit.form.fighter.role, seats) for unit in draft.units]
        draft.units.append(self.unit(self.fighters[fighter_id], seats[-1], seats))

    def shift(self, draft: "Draft", unit: Unit, role_id: str) -> Unit:
        return self._reformed(unit, self.roles[role_id], _seats(draft.places, draft.units))

    def _reformed(self, unit: Unit, role: Role | None, seats: list[Seat]) -> Unit:
        key = unit.id, unit.form.fighter.id, role and role.id, *seats
        if key not in self._forms:  # a search comes by the same summons thousands of times
            seat = next(seat for seat in seats if seat[1] == unit.id)
            shapes = [replace(form.fighter, role=role) for form in unit.forms]
            self._forms[key] = tuple([self._form(shape, seat, seats) for shape in shapes])
        return replace(unit, forms=self._forms[key], form=self._forms[key][unit.phase])

    def _form(self, fighter: Fighter, seat: Seat, seats: list[Seat]) -> Form:
        commands, offers, targets = {}, {}, _targets(seat[2], tuple(seats))
        for command in self._rules.commands(self._setup, fighter, seat[2]):
            aim, subject = command.aim, command.subject
            reached = () if command.barred else targets.get(aim) or (seat,)
            offer = _offer(command.group, aim, subject.id if subject else None, reached)
            if reached:
                command, offers[offer.key] = replace(command, choices=offer.choices), (command.mp, offer)
            commands[offer.key] = command
        weapon, traits = fighter.wearing(Slot.WEAPON), []
        if self._rules.has_traits:
            traits = [*_traits(fighter), *(self._setup.relics if seat[2] is Side.HEROES else ())]
        plain = Physical("attack", element=weapon.element) if weapon and weapon.element else _PLAIN_ATTACK
        return Form(fighter, fighter.totals(), commands, kit_of(traits), self, plain, tuple(offers.values()))

    def _gather(self) -> None:
        setup = self._setup
        self._learn(setup.relics, ())
        for fighter in setup.heroes + setup.enemies:
            self._learn_fighter(fighter)

    def _learn_fighter(self, fighter: Fighter) -> None:
        for shape in (fighter, *[phase.fighter for phase in fighter.phases]):
            self._learn(_traits(shape), [shape.lore, *[move.lore for move in shape.known_moves()]])

    def _learn(self, traits: Iterable[Trait], lores: Iterable[Lore | None]) -> None:
        lores = list(lores)
        for trait in traits:
            self.traits[trait.key] = trait
            lores += trait.lore, *[move.lore for move in trait.moves]
        for lore in filter(None, lores):
            self.statuses.update({status.id: status for status in lore.statuses})
            for role in lore.roles:
                if role.id not in self.roles:
                    self.roles[role.id] = role
                    self._learn(role.traits, ())
            for fighter in lore.fighters:
                if fighter.id not in self.fighters:
                    self.fighters[fighter.id] = fighter
                    self._learn_fighter(fighter)


def _traits(fighter: Fighter) -> Iterator[Trait]:
    yield from fighter.known_traits()
    if fighter.enrages:
        yield released.rage(fighter.enrages)


def _seats(places: dict[str, int], units: list[Unit]) -> list[Seat]:
    return [(place, key, units[place].side) for key, place in places.items() if place < len(units)]


@lru_cache(maxsize=4096)
def _offer(group: Group, aim: Aim, subject_id: str | None, seats: tuple[Seat, ...]) -> Offer:
    """All the battles of a process share these."""
    kind, what = key_of(action_of(group, aim, subject_id, ""))
    choices = tuple([(place, action_of(group, aim, subject_id, key)) for place, key, _ in seats])
    revives, places = aim is Aim.FALLEN_ALLY, frozenset([place for place, _ in choices])
    usual = () if revives else tuple([action for _, action in choices])
    return Offer((kind, what), what, kind is Use, revives, choices, places, usual)


@lru_cache(maxsize=16)
def _targets(side: Side, seats: tuple[Seat, ...]) -> dict[Aim, tuple[Seat, ...]]:
    """Whom each aim can reach from that side. The rest name only the user."""
    allies = tuple([other for other in seats if other[2] is side])
    foes = tuple([other for other in seats if other[2] is not side])
    return {Aim.FOE: foes, Aim.ALLY: allies, Aim.FALLEN_ALLY: allies, Aim.ANYONE: foes + allies}
