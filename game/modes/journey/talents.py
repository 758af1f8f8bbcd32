"""A hero's build: one talent for each level, picked from those offered, and retrained for gold.

Only the talents are saved. Which level each belongs to, and which picks are still due, follow from the
content, so a late companion, an older save and a changed offer need no case of their own.
"""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from game.content import Content
from game.content.roads import StopKind
from game.engine import Trait
from game.modes.campaign import party
from game.modes.campaign.obstacles import Obstacle, require
from game.modes.journey.route import current
from game.storage.run import Run, RunStage

_FIRST_LEVEL = 2
_TRAINING_PLACES = (StopKind.CAMP, StopKind.MERCHANT)


class Tier(NamedTuple):
    """What one level offers one hero."""

    hero: str
    level: int
    offered: tuple[str, ...]
    picked: str | None


def signature(content: Content, hero_id: str) -> list[Trait]:
    """The traits that a hero has from the start."""
    return [content.traits[key] for key in content.tables.fighters[hero_id].traits]


def tiers(content: Content, run: Run, hero_id: str) -> list[Tier]:
    """Those of the levels reached. A talent that is held at one level is not offered at another."""
    offers = content.tables.fighters[hero_id].talents[: party.level(content, run) - _FIRST_LEVEL + 1]
    held, picks = run.heroes[hero_id].loadout.talents, list[str | None]()
    for offer in offers:
        picks.append(next((key for key in held if key in offer and key not in picks), None))
    found = [
        Tier(
            hero_id, level, tuple(key for key in dict.fromkeys(offer) if key == own or key not in picks), own
        )
        for level, (offer, own) in enumerate(zip(offers, picks, strict=True), _FIRST_LEVEL)
    ]
    return [tier for tier in found if tier.offered]


def pending(content: Content, run: Run) -> list[Tier]:
    """The picks that can be made now, a hero at a time, the party's first."""
    if run.stage in (RunStage.FIGHTING, RunStage.ENDED):
        return []
    heroes = dict.fromkeys((*run.party, *run.heroes))
    return [tier for key in heroes for tier in tiers(content, run, key) if tier.picked is None]


def pick(content: Content, run: Run, hero_id: str, level: int, talent_id: str) -> Run:
    require(_offering(content, run, hero_id, level, talent_id) in pending(content, run), Obstacle.NOT_NOW)
    return _with_talent(content, run, hero_id, level, talent_id)


def retrainable(content: Content, run: Run) -> list[Tier]:
    """The picks that could be changed where the party stands, gold allowing."""
    if run.stage is not RunStage.AT_STOP or current(content, run).entry.kind not in _TRAINING_PLACES:
        return []
    every = (tier for key in run.heroes for tier in tiers(content, run, key))
    return [tier for tier in every if tier.picked and len(tier.offered) > 1]


def retraining_price(content: Content, run: Run) -> int:
    """It grows with the party, as its purse does."""
    return content.tables.roads[run.road].retraining * party.level(content, run)


def retrain(content: Content, run: Run, hero_id: str, level: int, talent_id: str) -> Run:
    """Swap a level's talent for another of the same offer."""
    tier, price = _offering(content, run, hero_id, level, talent_id), retraining_price(content, run)
    require(talent_id != tier.picked, Obstacle.ALREADY_TRAINED)
    require(tier.picked, Obstacle.NOT_NOW)
    require(tier in retrainable(content, run), Obstacle.NO_TRAINER)
    require(price <= run.gold, Obstacle.NO_GOLD)
    return _with_talent(content, replace(run, gold=run.gold - price), hero_id, level, talent_id)


def change_for(tier: Tier) -> Callable[[Content, Run, str, int, str], Run]:
    """The command that gives this level a talent."""
    return retrain if tier.picked else pick


def still_offered(content: Content, run: Run) -> Run:
    """Without the talents that no level reached offers any more. Those picks are then due again."""
    for key, hero in run.heroes.items():
        picked = {tier.picked for tier in tiers(content, run, key)}
        kept = tuple(talent for talent in hero.loadout.talents if talent in picked)
        run = party.with_loadout(run, replace(hero.loadout, talents=kept))
    return run


def _offering(content: Content, run: Run, hero_id: str, level: int, talent_id: str) -> Tier:
    reached = tiers(content, run, hero_id) if hero_id in run.heroes else []
    found = [tier for tier in reached if tier.level == level and talent_id in tier.offered]
    require(found, Obstacle.UNKNOWN)
    return found[0]


def _with_talent(content: Content, run: Run, hero_id: str, level: int, talent_id: str) -> Run:
    picks = [talent_id if tier.level == level else tier.picked for tier in tiers(content, run, hero_id)]
    return party.with_loadout(run, replace(run.heroes[hero_id].loadout, talents=tuple(filter(None, picks))))
