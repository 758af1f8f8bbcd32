"""Relics, skills, gear, ways and ranks in words, for the window and the terminal alike."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from game.content import Content
from game.content.expedition_tables import Perks, RankEntry
from game.content.fields import Entry
from game.engine import RULE_SETS, Enchant, Fighter, Gear, Group, Move, Physical, Trait
from game.modes.campaign import party
from game.modes.campaign.skills import improved
from game.modes.expedition import finds
from game.modes.expedition.finds import Placement
from game.modes.wardrobe import gear_icon
from game.storage.expedition import Find
from game.storage.run import Run
from game.text.descriptions import comparison, gear_numbers
from game.text.lines import capital, listed
from game.text.moves import move_facts, subject_facts
from game.text.terms import element_name, group_name, signed, slot_name, stat_name
from game.text.traits import glossary, trait_line, trait_name, trait_text
from game.text.translate import N_, _, ngettext, say

_PERKS = {
    "max_hp": N_("Heroes' max HP {n}%."),
    "max_mp": N_("Heroes' max MP {n}%."),
    "gold": N_("Gold from battles {n}%."),
    "prices": N_("Merchants' prices {n}%."),
    "mending": N_("After each battle, heroes recover {n}% of max HP."),
    "rest": N_("Healing at camps {n}% of max HP."),
    "respite": N_("Healing after a boss {n}% of max HP."),
    "offers": N_("Rewards to pick from: {n}."),
    "lessons": N_("Skills improved by a night's study: {n}."),
}
_BANDS = {"battle": N_("ordinary foes"), "elite": N_("elite bands"), "boss": N_("bosses and their escorts")}


class Card(NamedTuple):
    icon: str
    name: str
    kind: str  # such as "Relic", or "Skill · 5 MP"
    lines: list[str]  # all that it does
    flavour: str = ""
    way: str | None = None
    harmful: bool = False

    def __str__(self) -> str:
        return " ".join([f"{self.name} ({self.kind}).", *self.lines])


def name_in(table: Mapping[str, Entry], key: str) -> str:
    """A record's name. The history may speak of a mod that is gone."""
    entry = table.get(key)
    return say((entry and entry.name) or key)


def find_name(content: Content, find: Find) -> str:
    tables = content.tables
    if find.kind == "gear":
        return name_in(tables.gear, find.id)
    return name_in(tables.traits if find.kind == "relic" else tables.moves, find.id)


def find_card(content: Content, find: Find) -> Card:
    if find.kind == "relic":
        return relic_card(content, find.id)
    if find.kind == "skill":
        return skill_card(content, content.moves[find.id])
    piece = content.gear[find.id]
    return _gear_card(content, piece, gear_numbers(replace(piece, resistance=0)))  # that is for the Arena


def offer_card(content: Content, run: Run, find: Find, placement: Placement) -> Card:
    """Gear is told by what it would change: an axe of +17 is worth 3 to the bearer of one of +14."""
    if find.kind != "gear" or placement.hero is None:
        return find_card(content, find)
    before = party.fighter(content, run, placement.hero)
    after = party.fighter(content, finds.with_find(content, run, find, placement), placement.hero)
    rules, totals = RULE_SETS["quest"], before.totals()
    # Gear moves both attacks alike, and room is short.
    lesser = stat_name("attack" if totals.attack < totals.magic_attack else "magic_attack", rules)
    changes = [change for change in comparison(before, after, rules) if not change.startswith(lesser)]
    card = _gear_card(content, content.gear[find.id], changes)
    if lost := [name for name in _perk_names(before) if name not in _perk_names(after)]:
        card.lines.append(_("Gives up {names}.", names=listed(lost)))
    return card


def _perk_names(hero: Fighter) -> list[str]:
    return [*(say(move.look.name) for move in hero.known_moves()), *map(trait_name, hero.known_traits())]


def _gear_card(content: Content, piece: Gear, numbers: list[str]) -> Card:
    moves = piece.spells + piece.moves
    element = [_("attacks with {element}", element=element_name(piece.element))] if piece.element else []
    lines = [
        *([capital(", ".join(numbers + element)) + "."] if numbers or element else []),
        *(f"{move_facts(move, roomy=True)}." for move in moves),
        *map(trait_line, piece.traits),
        *glossary(*moves, *piece.traits),
    ]
    return Card(
        gear_icon(content, piece), say(piece.look.name), slot_name(piece.slot), lines, say(piece.look.about)
    )


def relic_card(content: Content, trait_id: str) -> Card:
    """Also of a mastery, or of a burden from an event."""
    trait, entry = content.traits[trait_id], content.tables.traits[trait_id]
    lines = [_each_hero(trait), *glossary(trait)] if finds.fights(trait) else []
    if trait.minds_elements:
        lines.append(_("A change of element: not the last one to have struck that foe."))
    is_mastery = any(way.mastery == trait_id for way in content.tables.ways.values())
    burden = not entry.relic and not is_mastery
    kind = _("Relic") if entry.relic else _("Burden") if burden else _("Mastery")
    lines = perks_text(entry.perks) + lines
    return Card(trait.look.art, trait_name(trait), kind, lines, say(trait.look.about), entry.way, burden)


def _each_hero(trait: Trait) -> str:
    rule = trait_text(trait)
    rule = rule[0].lower() + rule[1:]
    opens_with_event = ":" in rule.partition(". ")[0]
    return _("Each hero, {rule}", rule=rule) if opens_with_event else _("Each hero: {rule}", rule=rule)


def keepsake_card(content: Content, trait_id: str | None) -> Card:
    """A mod may leave the party without a first keepsake."""
    return relic_card(content, trait_id) if trait_id else Card("minus", _("Nothing"), _("Keepsake"), [])


def skill_card(content: Content, move: Move) -> Card:
    entry = content.tables.moves[move.id]
    sort = (
        _("Feat of arms")
        if isinstance(move, Physical)
        else group_name(Group.ENCHANT if isinstance(move, Enchant) else Group.MAGIC)
    )
    kind = f"{sort} · {_('{n} MP', n=move.mp)}"
    facts = subject_facts(move, roomy=True)
    lines = [capital(", ".join(facts)).rstrip(".") + ".", *glossary(move)]
    return Card(
        move.id if entry.skill else move.look.art,
        say(move.look.name),
        kind,
        lines,
        say(move.look.about),
        entry.way,
    )


def lesson_cards(content: Content, move_id: str) -> tuple[Card, Card]:
    """A skill as it is, and as it would be."""
    return skill_card(content, content.moves[move_id]), skill_card(content, improved(content, move_id))


def trait_card(trait: Trait) -> Card:
    lines = [trait_text(trait), *glossary(trait)]
    return Card(trait.look.art, trait_name(trait), _("Trait"), lines, say(trait.look.about))


def way_card(content: Content, way_id: str) -> Card:
    way = content.tables.ways[way_id]
    lines = [
        _(
            "With {n} of its relics and skills, each hero gains {mastery}",
            n=content.expedition.mastery,
            mastery=trait_line(content.traits[way.mastery]),
        )
    ]
    if way.keepsake:
        name = trait_name(content.traits[way.keepsake])
        lines.append(_("Master it once, and later runs can set out with {name}.", name=name))
    return Card(way.art or way_id, say(way.name or way_id), _("Way"), lines, say(way.about), way_id)


def way_progress(content: Content, run: Run, find: Find, placement: Placement | None = None) -> str:
    """Such as `The Shield 2 → 3 of 4`, for each way that taking it would change; empty if there is none."""
    before = finds.way_counts(content, run)
    if placement:
        after = finds.way_counts(content, finds.with_find(content, run, find, placement))
    else:
        after = before.copy()
        after.update(filter(None, [finds.way_of(content, find)]))
    needed, told = content.expedition.mastery, []
    for way in (way for way in content.tables.ways if before[way] != after[way]):
        name = name_in(content.tables.ways, way)
        if before[way] < needed <= after[way]:
            told.append(_("Masters {way}!", way=name))
        elif min(before[way], after[way]) >= needed:
            told.append(_("{way}: mastered", way=name))
        else:
            told.append(_("{way} {old} → {new} of {n}", way=name, old=before[way], new=after[way], n=needed))
    return " · ".join(told)


def way_setback(content: Content, run: Run, way: str | None) -> str:
    """The same for giving up one of a way's relics or skills."""
    if way is None:
        return ""
    name, held = name_in(content.tables.ways, way), finds.way_counts(content, run)[way]
    return _("{way} {old} → {new} of {n}", way=name, old=held, new=held - 1, n=content.expedition.mastery)


def placement_text(content: Content, run: Run, find: Find, placement: Placement) -> tuple[str, list[str]]:
    """Who takes it and what they give up; and the figures of theirs that it changes or goes by."""
    if placement.hero is None:
        return _("Take it"), []
    hero, old = party.fighter(content, run, placement.hero), placement.instead_of
    name = say(hero.look.name)
    if find.kind == "gear":
        after = party.fighter(content, finds.with_find(content, run, find, placement), placement.hero)
        facts, given_up = comparison(hero, after), old and say(content.gear[old].look.name)
    else:
        totals = hero.totals()
        facts = [
            _(
                "attack {attack}, magic {magic}, {mp} MP",
                attack=totals.attack,
                magic=totals.magic_attack,
                mp=totals.max_mp,
            )
        ]
        given_up = next((say(move.look.name) for move in hero.moves if move.id == old), None)
    return (_("{name}, in place of {old}", name=name, old=given_up) if given_up else name), facts


def perks_text(perks: Perks) -> list[str]:
    amounts = {name: getattr(perks, name) for name in _PERKS}
    return [_(_PERKS[name], n=n if name == "mending" else signed(n)) for name, n in amounts.items() if n]


def rank_card(content: Content, rank: int) -> Card:
    """The one rule that it adds."""
    if not 0 < rank <= len(content.tables.ranks):  # a run may outlast the mod that added its rank
        return Card("journey", _("No further rules"), _("Rank {n}", n=rank), [])
    key, entry = list(content.tables.ranks.items())[rank - 1]
    lines = perks_text(entry.perks) + _against_text(content, entry)
    return Card(entry.art or key, say(entry.name or key), _("Rank {n}", n=rank), lines, say(entry.about))


def _against_text(content: Content, rank: RankEntry) -> list[str]:
    whom = (
        _("all foes")
        if set(rank.against) == set(_BANDS)
        else listed(_(_BANDS[kind]) for kind in rank.against)
    )
    more = rank.elite_traits
    facts = (
        rank.vigor and _("max HP {n}%", n=signed(rank.vigor)),
        rank.might and _("strength and magic {n}%", n=signed(rank.might)),
        more and ngettext("the leader gains an elite trait", "the leader gains {n} elite traits", more),
        *(trait_line(content.traits[key]).removesuffix(".") for key in rank.traits),
    )
    return [f"{capital(whom)}: {fact}." for fact in facts if fact]
