"""All that can be found, and which of it has been."""

from typing import NamedTuple

from game.content import Content
from game.modes.expedition import cards, finds
from game.modes.expedition.cards import Card
from game.storage.history import HistoryFile
from game.text.traits import trait_line
from game.text.translate import _, say

_KINDS: tuple[finds.Kind, ...] = ("relic", "skill")


class Entry(NamedTuple):
    id: str
    card: Card  # a foe's icon is its figure, and an event's its picture
    found: bool
    wins: int = 0  # runs won with it


class Page(NamedTuple):
    id: str
    title: str
    entries: list[Entry]

    @property
    def found(self) -> int:
        return sum(entry.found for entry in self.entries)


def pages(content: Content, history: HistoryFile) -> list[Page]:
    tables, wins = content.tables, [past for past in history.runs if past.won]
    builds = {
        "relics": [past.relics for past in wins],
        "skills": [tuple(key for hero in past.heroes for key in hero.skills or ()) for past in wins],
        "ways": [past.mastered for past in wins],
    }

    def page(key: str, title: str, every: dict[str, Card]) -> Page:
        found, won = history.found.get(key, ()), builds.get(key, [])
        return Page(
            key,
            title,
            [Entry(k, card, k in found, sum(k in each for each in won)) for k, card in every.items()],
        )

    def foe(key: str) -> Card:
        fighter = content.fighter(key)
        look, lines = fighter.look, [trait_line(trait) for trait in fighter.traits]
        return Card(
            look.art, say(look.name), _("Boss") if fighter.boss else _("Monster"), lines, say(look.about)
        )

    relics, skills = (
        {find.id: cards.find_card(content, find) for find in finds.pool(content, kind)} for kind in _KINDS
    )
    events = {
        key: Card(each.art or key, say(each.name or key), _("Event"), [], say(each.about))
        for key, each in tables.events.items()
    }
    return [
        page("ways", _("Ways"), {key: cards.way_card(content, key) for key in tables.ways}),
        page("relics", _("Relics"), relics),
        page("skills", _("Skills"), skills),
        page("foes", _("Foes"), {key: foe(key) for band in tables.bands.values() for key in band.enemies}),
        page("events", _("Events"), events),
    ]
