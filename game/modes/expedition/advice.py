"""The likeliest answers, which a front end lists first and the simulated player takes."""

from game.content import Content
from game.engine import Enchant, Fighter, Heal, Move, Physical
from game.modes.campaign import party
from game.modes.expedition import finds, state
from game.modes.expedition.finds import Placement
from game.storage.expedition import Find
from game.storage.run import Run


def ranked_placements(content: Content, run: Run, find: Find) -> list[Placement]:
    """Gear goes where it adds most. A skill goes to a hero who can use it, in place of one of no way."""
    counts = finds.way_counts(content, run)

    def merit(placement: Placement) -> float:
        if placement.hero is None:
            return 0
        if find.kind == "gear":
            return gear_gain(content, run, find.id, placement.hero)
        hero, old = party.fighter(content, run, placement.hero), placement.instead_of
        learnt = sum(content.tables.moves[move.id].skill for move in hero.moves)
        merit = _aptitude(hero, content.moves[find.id]) - 0.06 * learnt
        if old:
            entry = content.tables.moves[old]
            merit -= 0.2 * entry.skill + 0.2 * counts[entry.way or ""] + 0.1 * _use(content.moves[old])
            merit -= 0.1 * (old in run.heroes[hero.id].improved)
        return merit

    return sorted(finds.placements(content, run, find), key=lambda placement: -merit(placement))


def best_placement(content: Content, run: Run, find: Find) -> Placement:
    return ranked_placements(content, run, find)[0]


def gear_gain(content: Content, run: Run, gear_id: str, hero_id: str) -> float:
    """Roughly, in points of attack."""
    loadout = content.wear(run.heroes[hero_id].loadout, content.gear[gear_id].slot, gear_id)
    now, then = (party.fighter(content, each, hero_id) for each in (run, party.with_loadout(run, loadout)))
    return _might(then) - _might(now)


def worth_improving(content: Content, run: Run) -> list[tuple[str, str]]:
    """Those of the deepest way first."""
    counts = finds.way_counts(content, run)

    def merit(pair: tuple[str, str]) -> float:
        return counts[content.tables.moves[pair[1]].way or ""] + _use(content.moves[pair[1]])

    return sorted(state.unimproved(run), key=lambda pair: -merit(pair))


def _might(hero: Fighter) -> float:
    totals = hero.totals()
    guard = (totals.defense + totals.magic_defense) / 2 + totals.max_hp / 10 + totals.max_mp / 5
    return max(totals.attack, totals.magic_attack) + guard + 4 * len(hero.known_traits())


def _aptitude(hero: Fighter, move: Move) -> float:
    totals = hero.totals()
    force = totals.attack if isinstance(move, (Physical, Enchant)) else totals.magic_attack
    return force / max(1, totals.attack, totals.magic_attack)


def _use(move: Move) -> float:
    return 0.5 if isinstance(move, Enchant) else 1.4 if isinstance(move, Heal) else move.power / 100
