"""What a sensible player does between battles. It goes by what the screens show, and tries no battle out."""

import zlib

from game.content.roads import StopKind
from game.engine import Fighter, Gear, Magic, Slot
from game.engine.dice import mix
from game.engine.terms import affinity
from game.modes.campaign import party
from game.modes.journey import battles, camp, shop, talents, travel
from game.modes.journey.session import JourneySession
from game.storage.run import Run, RunStage

_PATCH_UP_PERCENT = 55
_SPARE_ITEMS = 3
_TRAIT_WORTH = 15  # as much as 5 attack


def walk_to_battle(journey: JourneySession) -> bool:
    """Go on until ready for the next battle, pits included. False at the end of the road."""
    while journey.stage is not RunStage.ENDED:
        if not take_step(journey, mix(journey.run.seed, len(journey.run.passed))):
            return True
    return False


def take_step(journey: JourneySession, lot: int) -> bool:
    """One step on, with `lot` picking the way at a fork. False, and ready to fight, if a battle is next."""
    stop = journey.stop.entry
    if journey.stage is RunStage.WALKING:
        journey.do(travel.arrive)
    elif journey.stage is RunStage.REWARDED:
        journey.do(travel.move_on)
        pick_talents(journey)
    elif stop.kind is StopKind.FORK:
        journey.do(travel.take_way, list(stop.ways)[lot % len(stop.ways)])
    else:
        prepare(journey)
        if stop.rules:
            return False
        journey.do(travel.finish)
    return True


def prepare(journey: JourneySession) -> None:
    """At a stop: pick talents, study or shop, wear the best, and pick and patch up those who will fight."""
    if journey.stage is RunStage.FIGHTING:
        return
    stop = journey.stop.entry
    pick_talents(journey)
    _dress(journey)
    if stop.kind is StopKind.CAMP:
        _study(journey)
    elif stop.kind is StopKind.MERCHANT:
        _trade(journey)
    elif stop.rules:
        (_pick_champion if stop.kind is StopKind.CHAMPION else _pick_party)(journey)
        for hero in battles.setup(journey.content, journey.run).heroes:
            _patch_up(journey, hero.id)


def pick_talents(journey: JourneySession) -> None:
    """By the run's own chance, so that many journeys try every build."""
    while due := talents.pending(journey.content, journey.run):
        hero, level, offered, _picked = due[0]
        lot = mix(journey.run.seed, zlib.crc32(hero.encode()), level) >> 16
        journey.do(talents.pick, hero, level, offered[lot % len(offered)])


def _worth(hero: Fighter) -> float:
    totals = hero.totals()
    return (
        3 * max(totals.attack, totals.magic_attack)
        + 2 * (totals.defense + totals.magic_defense)
        + totals.max_hp / 4
        + (totals.max_mp + totals.speed) / 2
        + 3 * len(hero.known_moves())
        + _TRAIT_WORTH * len(hero.known_traits())
    )


def _gain(journey: JourneySession, run: Run, hero_id: str, piece: Gear) -> float:
    content = journey.content
    if not content.can_equip(hero_id, piece.id):
        return 0
    dressed = party.equip(content, run, hero_id, piece.slot, piece.id)
    return _worth(party.fighter(content, dressed, hero_id)) - _worth(journey.fighter(hero_id))


def _dress(journey: JourneySession) -> None:
    content = journey.content
    for hero_id in journey.run.heroes:
        for slot in Slot:
            for key in party.spare_gear(content, journey.run, hero_id, slot):
                if _gain(journey, journey.run, hero_id, content.gear[key]) > 0:
                    journey.do(party.equip, hero_id, slot, key)


def _study(journey: JourneySession) -> None:
    for hero_id in camp.wizards(journey.content, journey.run):
        for key in camp.lessons(journey.content, journey.run, hero_id):
            if not journey.refusal(camp.study, hero_id, key):
                journey.do(camp.study, hero_id, key)


def _trade(journey: JourneySession) -> None:
    """Sell what nobody wears, buy the gear that gives most for its price, and spend the rest on items."""
    content = journey.content
    for key in journey.run.bag:
        if not journey.refusal(shop.sell, content.gear[key]):
            journey.do(shop.sell, content.gear[key])
    while bargains := [
        (gain / max(1, ware.price), ware.thing)
        for ware in shop.for_sale(content, journey.run)
        if isinstance(ware.thing, Gear) and not journey.refusal(shop.buy, ware.thing)
        for hero_id in journey.run.heroes
        if (gain := _gain(journey, shop.buy(content, journey.run, ware.thing), hero_id, ware.thing)) > 0
    ]:
        journey.do(shop.buy, max(bargains, key=lambda bargain: bargain[0])[1])
        _dress(journey)
    for wanted in range(1, _SPARE_ITEMS + 1):
        for thing, _price, _left in shop.for_sale(content, journey.run):
            short = not isinstance(thing, Gear) and journey.run.items.get(thing.id, 0) < wanted
            if short and not journey.refusal(shop.buy, thing):
                journey.do(shop.buy, thing)


def _health(hero: Fighter) -> float:
    return (hero.hp or 0) / hero.totals().max_hp


def _pick_party(journey: JourneySession) -> None:
    """The freshest, with an eye to the foes' weaknesses, and one of them to hold the chain."""
    foes = battles.setup(journey.content, journey.run).enemies

    def fitness(hero: Fighter) -> float:
        elements = {move.element for move in hero.known_moves() if isinstance(move, Magic) and move.element}
        exposed = sum(
            any(foe.vulnerability.get(each, affinity(each, foe.elements)) > 100 for each in elements)
            for foe in foes
        )
        return 2 * _health(hero) + (hero.mp or 0) / max(1, hero.totals().max_mp) + exposed / len(foes) / 2

    ranked = sorted(map(journey.fighter, journey.run.heroes), key=fitness, reverse=True)
    holders = [hero for hero in ranked if hero.role and hero.role.holds]
    chosen = [*[hero for hero in ranked if hero not in holders][:2], *holders, *ranked]
    journey.do(party.choose, list(dict.fromkeys(hero.id for hero in chosen))[: party.PARTY_SIZE])


def _pick_champion(journey: JourneySession) -> None:
    def odds(hero_id: str) -> float:
        duel = battles.setup(journey.content, party.lead(journey.content, journey.run, hero_id))
        hero, foe = duel.heroes[0], duel.enemies[0]
        edge = sum(affinity(each, foe.elements) for each in hero.elements)
        edge -= sum(affinity(each, hero.elements) for each in foe.elements)
        return _health(hero) + edge / 400

    journey.do(party.lead, max(journey.run.heroes, key=odds))


def _patch_up(journey: JourneySession, hero_id: str) -> None:
    """With the cheapest item that heals."""
    items = journey.content.tables.items
    while 100 * _health(journey.fighter(hero_id)) < _PATCH_UP_PERCENT:
        healing = [key for key in journey.run.items if items[key].heal or items[key].effect.hp > 0]
        usable = [key for key in healing if not journey.refusal(party.use_item, key, hero_id)]
        if not usable:
            return
        journey.do(party.use_item, min(usable, key=lambda key: items[key].price), hero_id)
