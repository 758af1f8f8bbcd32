"""Loaded content, and the engine's records made from it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from game.content import trait_records
from game.content.expedition_tables import ExpeditionTable
from game.content.fields import Entry, Words
from game.content.schema import Changes, FighterEntry, GearEntry, Lineup, Species, SpeciesEntry, TuningTable
from game.content.tables import Tables
from game.content.trait_tables import RuleEntry
from game.engine.records import (
    Ceremony,
    Fighter,
    Gear,
    Item,
    Look,
    Lore,
    Move,
    Phase,
    Role,
    Scroll,
    Setup,
    Trait,
    Tuning,
)
from game.engine.rules import RULE_SETS
from game.engine.tactics import Tactic
from game.engine.terms import HARMFUL, Slot
from game.engine.traits.released import tuned


class Loadout(Struct, frozen=True, omit_defaults=True):
    """A hero as the player has prepared them."""

    hero: str
    gear: tuple[str, ...] = ()
    role: str | None = None
    spells: tuple[str, ...] = ()  # studied, and so written into whichever book they carry
    talents: tuple[str, ...] = ()


R = TypeVar("R", Move, Trait, Fighter)


def _look(record_id: str, entry: Entry) -> Look:
    return Look(entry.name or record_id, entry.about, entry.art or record_id)


def _convert(kind: Any, record_id: str, entry: Entry, **resolved: object) -> Any:
    """The engine's record from the fields of the same names; those that it lacks are dropped."""
    fields = {**msgspec.to_builtins(entry), "id": record_id, "look": _look(record_id, entry), **resolved}
    return msgspec.convert(fields, kind)


def _changed(entry: FighterEntry, changes: Changes | None) -> FighterEntry:
    given = {key: value for key, value in (asdict(changes) if changes else {}).items() if value is not None}
    return replace(entry, **{key: value for key, value in given.items() if key not in ("below", "says")})


def _suits(piece: GearEntry, species: set[str]) -> bool:
    return not (piece.species and species.isdisjoint(piece.species))


def _fighter_look(fighter_id: str, entry: FighterEntry, says: Words) -> Look:
    look = _look(fighter_id, entry)
    if not (entry.ceremony or says):
        return look
    return replace(look, ceremony=Ceremony(says=says, **(asdict(entry.ceremony) if entry.ceremony else {})))


class Content:
    """`tables` holds the records as written; the other members give them as the engine takes them."""

    def __init__(self, tables: Tables, mods: Sequence[str] = (), recordless: Sequence[str] = ()) -> None:
        self.tables = tables
        self.mods = tuple(mods)  # the folder names of the mods laid over the built-in records
        self.recordless = tuple(recordless)  # those of them with only words, pictures or sounds
        self._lores: dict[tuple[trait_records.Name, ...], Lore] = {}

    @cached_property
    def moves(self) -> dict[str, Move]:
        return {
            key: self._with_lore(
                _convert(
                    Move, key, entry, do=trait_records.deeds(entry.do), after=trait_records.deeds(entry.after)
                )
            )
            for key, entry in self.tables.moves.items()
        }

    @cached_property
    def traits(self) -> dict[str, Trait]:
        return {key: self._trait(key, entry) for key, entry in self.tables.traits.items()}

    @cached_property
    def statuses(self) -> dict[str, Trait]:
        return {
            key: tuned(self._trait(key, entry), self.tuning) for key, entry in self.tables.statuses.items()
        }

    @cached_property
    def scrolls(self) -> dict[str, Scroll]:
        return {key: _convert(Scroll, key, entry) for key, entry in self.tables.scrolls.items()}

    @cached_property
    def items(self) -> dict[str, Item]:
        return {key: _convert(Item, key, entry) for key, entry in self.tables.items.items()}

    @cached_property
    def roles(self) -> dict[str, Role]:
        return {
            key: _convert(Role, key, entry, moves=self._moves(entry.moves), traits=self._traits(entry.traits))
            for key, entry in self.tables.roles.items()
        }

    @cached_property
    def gear(self) -> dict[str, Gear]:
        return {
            key: _convert(
                Gear,
                key,
                entry,
                spells=self._moves(entry.spells),
                moves=self._moves(entry.moves),
                traits=self._traits(entry.traits),
            )
            for key, entry in self.tables.gear.items()
        }

    @cached_property
    def tuning(self) -> Tuning:
        return Tuning(**asdict(self.tables.tuning or TuningTable()))

    @cached_property
    def expedition(self) -> ExpeditionTable:
        return self.tables.expedition or ExpeditionTable()

    def heroes(self, rules: str = "quest") -> list[str]:
        """Those that a player can pick under a rule set."""
        return [key for key in self.appearing(rules) if self.tables.fighters[key].species != Species.MONSTER]

    def monsters(self, rules: str = "quest") -> list[str]:
        return [key for key in self.appearing(rules) if self.tables.fighters[key].species == Species.MONSTER]

    def appearing(self, rules: str) -> list[str]:
        """The fighters with an entry for a rule set. A record's own numbers are its entry for `quest`."""
        family = RULE_SETS[rules].family
        return [key for key, entry in self.tables.fighters.items() if getattr(entry, family, entry)]

    def sequence(self) -> list[str]:
        """The encounters of Battle mode, in order."""
        encounters = self.tables.encounters
        return sorted(
            (key for key in encounters if encounters[key].sequence), key=lambda k: encounters[k].sequence
        )

    def entry(self, fighter_id: str, rules: str = "quest") -> FighterEntry:
        """A fighter's record as it stands under a rule set."""
        entry = self.tables.fighters[fighter_id]
        return _changed(entry, getattr(entry, RULE_SETS[rules].family, None))

    def species_of(self, fighter_id: str) -> SpeciesEntry:
        return self.tables.species[self.tables.fighters[fighter_id].species]

    def can_equip(self, hero_id: str, gear_id: str) -> bool:
        species, piece = self.tables.fighters[hero_id].species, self.tables.gear[gear_id]
        kin = self.species_of(hero_id)
        if piece.slot is Slot.BOOK:  # whoever can read has the use of a wizard's
            return kin.books and _suits(piece, {species, *kin.wears, Species.WIZARD})
        return _suits(piece, {species, *kin.wears})

    def loadout(self, fighter_id: str, rules: str = "quest") -> Loadout:
        """The gear and role that a fighter starts with."""
        entry = self.entry(fighter_id, rules)
        return Loadout(fighter_id, entry.gear, entry.role)

    def wear(self, loadout: Loadout, slot: Slot, gear_id: str | None) -> Loadout:
        """Equip, swap or (with None) remove the piece in a slot."""
        kept = tuple(key for key in loadout.gear if self.tables.gear[key].slot is not slot)
        return replace(loadout, gear=kept if gear_id is None else (*kept, gear_id))

    def fighter(self, who: str | Loadout, rules: str = "quest", level: int | None = None) -> Fighter:
        """A fighter ready for the engine, grown to `level` if one is given."""
        return _made(self, who, rules, level)

    def _fighter(self, hero: str, talents: tuple[str, ...], rules: str, level: int | None) -> Fighter:
        entry = self.entry(hero, rules)
        entry = replace(entry, traits=entry.traits + talents if RULE_SETS[rules].has_traits else ())
        first = self._shape(hero, entry, level)
        phases = []
        for phase in sorted(entry.phases, key=lambda phase: -phase.below):
            # Moves are added, never replaced: the boss may already have announced one of the old ones.
            moves, traits = entry.moves + (phase.moves or ()), entry.traits + (phase.traits or ())
            entry = replace(_changed(entry, phase), moves=moves, traits=traits)
            phases.append(Phase(phase.below, self._shape(hero, entry, level, phase.says)))
        return replace(first, phases=tuple(phases))

    def setup(
        self,
        lineup: Lineup,
        heroes: Iterable[Fighter] | None = None,
        *,
        inventory: Mapping[str, int] | None = None,
        grimoire: Iterable[str] | None = None,
    ) -> Setup:
        """An encounter or a `[battle]` table, with its own party and supplies unless others are given."""
        rules = lineup.rules
        if heroes is None:
            level = getattr(lineup, "level", None) if getattr(lineup, "sequence", 0) else None
            heroes = [self.fighter(key, rules, level) for key in lineup.heroes or self.first_party(rules)]
        counts = lineup.inventory if inventory is None else inventory
        return Setup(
            rules,
            tuple(heroes),
            tuple(self.fighter(key, rules, getattr(lineup, "enemy_level", None)) for key in lineup.enemies),
            tuple(
                self.scrolls[key] for key in dict.fromkeys(lineup.grimoire if grimoire is None else grimoire)
            ),
            tuple((self.items[key], count) for key, count in counts.items() if count),
            self.tuning,
            look=Look(lineup.name, lineup.about, lineup.place),
            relics=self._traits(lineup.relics),
        )

    def at_difficulty(self, setup: Setup, difficulty: str) -> Setup:
        """With the further traits that its enemies have on `easy` or `hard`."""

        def given(foe: Fighter) -> Fighter:
            entry = self.tables.fighters.get(foe.id)
            extra = self._traits(getattr(entry.traits_on, difficulty, ())) if entry else ()
            phases = tuple(replace(phase, fighter=given(phase.fighter)) for phase in foe.phases)
            return replace(foe, traits=(*map(calling, foe.traits), *extra), phases=phases)

        def calling(trait: Trait) -> Trait:
            """Whoever it summons has them too."""
            if not (lore := trait.lore) or not lore.fighters:
                return trait
            return replace(trait, lore=replace(lore, fighters=tuple(map(given, lore.fighters))))

        return (
            replace(setup, enemies=tuple(map(given, setup.enemies)))
            if RULE_SETS[setup.rules].has_traits and difficulty != "normal"
            else setup
        )

    def first_party(self, rules: str = "quest") -> list[str]:
        """The first hero of each species, as far as the rule set has room."""
        firsts: dict[str, str] = {}
        for key in self.heroes(rules):
            firsts.setdefault(self.tables.fighters[key].species, key)
        return list(firsts.values())[: RULE_SETS[rules].max_heroes]

    def _moves(self, ids: Iterable[str]) -> tuple[Move, ...]:
        return tuple(self.moves[key] for key in dict.fromkeys(ids))

    def _traits(self, ids: Iterable[str]) -> tuple[Trait, ...]:
        return tuple([self.traits[key] for key in dict.fromkeys(ids)])

    def _trait(self, trait_id: str, entry: RuleEntry) -> Trait:
        triggers, modifiers = trait_records.triggers(entry.triggers), trait_records.modifiers(entry.modifiers)
        moves = self._moves(entry.moves)
        trait: Trait = _convert(Trait, trait_id, entry, triggers=triggers, modifiers=modifiers, moves=moves)
        return self._with_lore(trait)

    def _with_lore(self, record: R) -> R:
        return replace(record, lore=self._lore(tuple(trait_records.named_by(record))))

    @cached_property
    def _loreless(self) -> "Content":
        return _Loreless(self.tables)

    def _lore(self, names: tuple[trait_records.Name, ...]) -> Lore | None:
        """Those records, and all that they name in turn."""
        if names and names not in self._lores:
            bare, waiting = self._loreless, list(names)
            makers: dict[str, Any] = {
                "statuses": bare.statuses.get,
                "fighters": bare.fighter,
                "roles": bare.roles.get,
            }
            found: dict[str, dict[str, Any]] = {table: {} for table in makers}
            for table, key in waiting:  # which grows meanwhile
                if key not in found[table]:
                    found[table][key] = makers[table](key)
                    waiting += trait_records.named_by(found[table][key])
            self._lores[names] = Lore(*(tuple(records.values()) for records in found.values()))
        return self._lores.get(names)

    def _shape(self, hero: str, entry: FighterEntry, level: int | None, says: Words = "") -> Fighter:
        fields = {key: value for key, value in asdict(entry).items() if key in Fighter.__struct_fields__}
        if level is not None:
            for stat, gain in asdict(entry.growth).items():
                fields[stat] = max(0, fields[stat] + gain * (level - entry.level))
            fields["level"] = level
        if isinstance(entry.immune, bool):
            fields["immune"] = tuple(sorted(HARMFUL)) if entry.immune else ()
            fields["immune_to_harm"] = entry.immune
        statuses = fields["starts_with"] + fields["immune"]
        fields |= {
            "gear": (),
            "moves": self._moves(entry.moves),
            "role": None,
            "tactics": tuple(Tactic(**asdict(tactic)) for tactic in entry.tactics),
            "phases": (),
            "traits": self._traits(entry.traits),
            "lore": self._lore(tuple([("statuses", key) for key in statuses])),
        }
        return Fighter(hero, _fighter_look(hero, entry, says), **fields)

    def _dressed(self, bare: Fighter, loadout: Loadout) -> Fighter:
        return replace(
            bare,
            gear=tuple([self._piece(key, loadout.spells) for key in loadout.gear]),
            role=self.roles[loadout.role] if loadout.role else None,
            phases=tuple(
                [replace(each, fighter=self._dressed(each.fighter, loadout)) for each in bare.phases]
            ),
        )

    def _piece(self, gear_id: str, studied: tuple[str, ...]) -> Gear:
        piece = self.gear[gear_id]
        if studied and piece.slot is Slot.BOOK:
            return replace(piece, spells=self._moves(self.tables.gear[gear_id].spells + studied))
        return piece


@lru_cache(maxsize=1024)
def _made(content: Content, who: str | Loadout, rules: str, level: int | None) -> Fighter:
    """Screens and simulations ask for the same fighters over and over."""
    loadout = content.loadout(who, rules) if isinstance(who, str) else who
    return content._dressed(_bare(content, loadout.hero, loadout.talents, rules, level), loadout)


@lru_cache(maxsize=256)
def _bare(content: Content, hero: str, talents: tuple[str, ...], rules: str, level: int | None) -> Fighter:
    """Without gear or role, which is all that most loadouts differ in."""
    return content._fighter(hero, talents, rules, level)


class _Loreless(Content):
    """The records that go inside a `Lore`, which is flat so that a slime can summon a slime."""

    def _lore(self, names: tuple[trait_records.Name, ...]) -> None:
        return None
