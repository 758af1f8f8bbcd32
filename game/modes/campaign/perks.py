"""What an expedition's relics and ranks change outside battle."""

from game.content import Content
from game.content.expedition_tables import Perks, RankEntry
from game.storage.run import Run


def ranks_up_to(content: Content, rank: int) -> list[RankEntry]:
    return list(content.tables.ranks.values())[:rank]


def perks_of(content: Content, run: Run) -> Perks:
    if not (expedition := run.expedition):
        return Perks()
    parts = [
        Perks(max_hp=expedition.max_hp),
        *(rank.perks for rank in ranks_up_to(content, expedition.plan.rank)),
        *(content.tables.traits[key].perks for key in expedition.relics),
    ]
    return Perks(**{name: sum(getattr(part, name) for part in parts) for name in Perks.__struct_fields__})
