"""Battles on the road: who stands on each side, and what the result does to the run."""

from collections.abc import Iterable

from msgspec.structs import replace

from game import engine
from game.ai.difficulty import Difficulty
from game.content import Content
from game.content.roads import StopEntry
from game.content.schema import Lineup
from game.engine import RULE_SETS, Fighter, Setup, Side, State
from game.match import Match, Record
from game.modes.campaign import party
from game.modes.campaign.fights import chronicled, in_every_phase, scaled, seeded_match
from game.modes.campaign.obstacles import Obstacle, require
from game.modes.journey.route import current
from game.modes.journey.travel import reward
from game.storage.run import Run, RunStage, Spoils

# Levels add to a fighter's numbers only under these rules; the others give each fighter numbers of their own.
GROWING_RULES = "quest"


def setup(content: Content, run: Run, difficulty: Difficulty = Difficulty.NORMAL) -> Setup:
    """The battle of the stop, as it would start now."""
    stop = current(content, run)
    entry, rules = stop.entry, stop.entry.rules or ""
    require(rules, Obstacle.NOT_NOW)
    heroes = [entrant(content, run, key, rules) for key in run.party[: RULE_SETS[rules].max_heroes]]
    lineup = Lineup(name=entry.name, about=entry.about, enemies=(), place=stop.scene)
    supplied = content.setup(lineup, heroes, inventory=run.items, grimoire=run.grimoire)
    enemies = tuple(_foe(content, entry, key) for key in entry.enemies)
    return content.at_difficulty(replace(supplied, rules=rules, enemies=enemies), difficulty)


def specimen(content: Content, run: Run, foe_id: str, difficulty: Difficulty = Difficulty.NORMAL) -> State:
    """For the bestiary: a battle against it alone, since it is the rules that know a weakness."""
    hero = party.fighter(content, run, run.party[0])
    alone = content.setup(Lineup(enemies=(foe_id,)), [replace(hero, traits=(), gear=())])
    return engine.start(content.at_difficulty(alone, difficulty))


def new_match(content: Content, run: Run, difficulty: Difficulty, clock: bool) -> Match:
    return seeded_match(replace(setup(content, run, difficulty), clock=clock), run, difficulty)


def begin(content: Content, run: Run) -> Run:
    stop = current(content, run).entry
    require(run.stage in (RunStage.AT_STOP, RunStage.DEFEATED) and stop.rules, Obstacle.NOT_NOW)
    return _meeting(replace(run, stage=RunStage.FIGHTING, spoils=Spoils(met=run.spoils.met)), stop.enemies)


def settle(content: Content, run: Run, record: Record) -> Run:
    """A victory carries wounds and spent items on. A defeat, or giving up, leaves the party as it went in."""
    require(run.stage is RunStage.FIGHTING, Obstacle.NOT_NOW)
    state = record.last_state()
    run = replace(run, chronicle=chronicled(run.chronicle, record, state))
    # Those who were summoned are met too. The stop pays the same however many came.
    faced = [unit.fighter.id for unit in state.side(Side.ENEMIES)]
    run = _meeting(run, [key for key in faced if key in content.tables.fighters])
    if not state.won:
        return replace(run, stage=RunStage.DEFEATED)
    heroes = dict(run.heroes)
    for entered in record.setup.heroes:  # and not those whom they summoned
        key, most = entered.id, entered.totals()
        after = state[key]
        usual = party.fighter(content, run, key)
        hp, mp, totals = usual.hp or 0, usual.mp or 0, usual.totals()
        hp_now = max(1, _carried(entered.hp, after.hp, most.max_hp, hp, totals.max_hp))
        mp_now = _carried(entered.mp, after.mp, most.max_mp, mp, totals.max_mp)
        heroes[key] = party.adjusted(content, run, key, hp_now - hp, mp_now - mp)
    return reward(content, replace(run, heroes=heroes, items=dict(state.inventory)))


def prepare_again(content: Content, run: Run) -> Run:
    """After a defeat: back to just before the battle."""
    require(run.stage is RunStage.DEFEATED, Obstacle.NOT_NOW)
    return replace(run, stage=RunStage.AT_STOP)


def entrant(content: Content, run: Run, hero_id: str, rules: str) -> Fighter:
    """A hero as they would enter a battle under these rules: with the same share of their HP and MP."""
    usual = party.fighter(content, run, hero_id)
    if rules == GROWING_RULES:
        return usual
    hero = run.heroes[hero_id]
    fighter = content.fighter(hero.loadout if RULE_SETS[rules].has_gear else hero_id, rules)
    was, now = usual.totals(), fighter.totals()
    hp = max(1, (usual.hp or 0) * now.max_hp // was.max_hp)
    mp = (usual.mp or 0) * now.max_mp // max(1, was.max_mp) if hero.spent_mp else now.max_mp
    return replace(fighter, role=None, hp=hp, mp=mp)


def _meeting(run: Run, foe_ids: Iterable[str]) -> Run:
    known = run.chronicle.bestiary
    met = tuple(key for key in dict.fromkeys(foe_ids) if key not in known)
    chronicle = replace(run.chronicle, bestiary=known + met)
    return replace(run, chronicle=chronicle, spoils=replace(run.spoils, met=run.spoils.met + met))


def _carried(began: int | None, ended: int, out_of: int, usual: int, most: int) -> int:
    """What `usual` out of `most` becomes, after a battle that took `began` out of `out_of` to `ended`.

    Only the change is rescaled, and by the maximum that the battle began with. So neither rounding nor a
    spell on that maximum heals or hurts.
    """
    began = out_of if began is None else began
    if ended == began or not out_of:
        return usual
    if not 0 < ended < out_of:
        return most if ended else 0
    return max(0, min(most, usual + (ended - began) * most // out_of))


def _foe(content: Content, stop: StopEntry, fighter_id: str) -> Fighter:
    rules = stop.rules or GROWING_RULES
    foe = content.fighter(fighter_id, rules, stop.enemy_level if rules == GROWING_RULES else None)

    def named(shape: Fighter) -> Fighter:
        look = replace(shape.look, name=stop.host, about=stop.about) if stop.host else shape.look
        look = replace(look, art=stop.host_art or look.art)
        return replace(shape, look=look, level=stop.enemy_level or shape.level)

    return scaled(in_every_phase(foe, named), stop.vigor, stop.might)
