"""The battles of each mode, numbered, so that any process can play any of them and get the same result."""

import functools
import itertools
import random
from dataclasses import dataclass
from pathlib import Path

from game import engine
from game.ai import Difficulty, opponent, playout
from game.ai.bots import Bot, policy_of
from game.ai.tally import Tally
from game.content import Content, Loadout
from game.engine import PACE_MS, RULE_SETS, Setup, Side, Slot
from game.engine.dice import mix
from game.match import Match
from game.modes import arena, duel, offers
from game.modes.battle import battle_setup
from game.modes.session import under_rules
from game.modes.simulated_battles import attending, copying
from game.storage.profile import ProfileFile


@dataclass(frozen=True)
class Simulation:
    content: Content
    encounters: tuple[str, ...]  # fought in rotation; with none, duels between the heroes
    heroes: str | Bot = "search"
    enemies: str | Bot | None = None  # a policy, instead of the game's own opponent
    difficulty: Difficulty = Difficulty.NORMAL
    seed: int = 0
    roles: tuple[str, ...] = ()  # of the wizard, the elf and the dwarf, instead of a draw
    hero_ms: int = PACE_MS[Side.HEROES]
    rules: str | None = None  # a rule set, instead of the battles' own
    replays: Path | None = None  # a folder to keep them in

    def __call__(self, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            self._fight(number, tally)
        return tally

    def _fight(self, number: int, tally: Tally) -> None:
        draws, dice, ours, theirs = (mix(self.seed, number, stream) for stream in range(4))
        setup, encounter = self.setup(number, draws), self._encounter(number)
        state = engine.start(setup, dice)
        pace, watch, match = PACE_MS | {Side.HEROES: self.hero_ms}, tally.watcher(state), None
        if self.replays:
            match = Match(setup, dice, self.difficulty, enemy_seed=theirs, controllers=dict.fromkeys(Side))
            watch = copying(watch, match, pace)
        foes = (
            policy_of(self.enemies, theirs)
            if self.enemies
            else opponent(self.difficulty, state.rules, theirs)
        )
        heroes, pair = policy_of(self.heroes, ours), f"{setup.heroes[0].id}_{setup.enemies[0].id}"
        with attending(f"{number + 1:03}_{encounter or pair}", match, self.replays):
            end = playout(state, heroes, foes, dice, watch, pace)
        tally.count_battle(end, encounter)

    def setup(self, number: int, draws: int) -> Setup:
        """The battle of that number, with `draws` as the seed for its party and the Arena's monsters."""
        encounter = self._encounter(number)
        setup = self._party_battle(encounter, draws) if encounter else self._duel(number)
        return under_rules(setup, self.rules) if self.rules else setup

    def _encounter(self, number: int) -> str | None:
        return self.encounters[number % len(self.encounters)] if self.encounters else None

    def _duel(self, number: int) -> Setup:
        heroes = self.content.heroes("duel")
        pairs = list(itertools.combinations(heroes, 2)) or [(heroes[0], heroes[0])]  # a mod may leave one
        pair = pairs[number // 2 % len(pairs)]
        return duel.duel_setup(self.content, *(pair[::-1] if number % 2 else pair))

    def _party_battle(self, encounter_id: str, seed: int) -> Setup:
        content, encounter = self.content, self.content.tables.encounters[encounter_id]
        party = [content.loadout(hero, encounter.rules) for hero in encounter.heroes]
        party = party or self._party(encounter_id, random.Random(seed))
        if encounter_id == arena.ENCOUNTER:
            return arena.arena_setup(content, party, arena.draw_monsters(content, seed))
        return battle_setup(content, encounter_id, party, self.difficulty)

    def _party(self, encounter_id: str, draw: random.Random) -> list[Loadout]:
        """One hero of each species, with any of the gear on offer at that point, and mixed roles."""
        content, encounter = self.content, self.content.tables.encounters[encounter_id]
        rules = encounter.rules
        heroes = [draw.choice(kin) for kin in _by_species(content, rules)]
        while len(heroes) > RULE_SETS[rules].max_heroes:  # mods have added species
            heroes.remove(draw.choice(heroes))
        roles = self.roles or self._roles(encounter_id, len(heroes), draw)
        party = []
        for hero, role in zip(heroes, roles, strict=True):
            racks = _racks(content, hero, encounter.level, rules)
            party.append(Loadout(hero, tuple([draw.choice(rack) for rack in racks]), role))
        return party

    def _roles(self, encounter_id: str, count: int, draw: random.Random) -> tuple[str | None, ...]:
        """Each of the first roles once, and for the rest any that has been earned by then."""
        roles, earned = _roles_by_then(self.content, encounter_id)
        if not earned:
            return (None,) * count
        roles = roles[:count] + draw.choices(earned, k=max(0, count - len(roles)))
        return tuple(draw.sample(roles, count))


@functools.lru_cache(maxsize=8)
def _by_species(content: Content, rules: str) -> list[list[str]]:
    kin: dict[str, list[str]] = {}
    for hero in content.heroes(rules):
        kin.setdefault(content.tables.fighters[hero].species, []).append(hero)
    return list(kin.values())


@functools.lru_cache(maxsize=64)
def _roles_by_then(content: Content, encounter_id: str) -> list[list[str]]:
    """Those on offer from the start, and those on offer at that battle."""
    battles = content.sequence()
    won = battles[: battles.index(encounter_id)] if encounter_id in battles else ()
    return [offers.roles_on_offer(content, ProfileFile(won=tuple(each))) for each in ((), won)]


@functools.lru_cache(maxsize=256)
def _racks(content: Content, hero: str, level: int, rules: str) -> list[list[str]]:
    """The gear on offer for each slot that has any."""
    return [rack for slot in Slot if (rack := offers.gear_on_offer(content, hero, slot, level, rules))]


def encounters_of(content: Content, rules: str) -> tuple[str, ...]:
    """What the mode that plays by these rules, or by those of their family, draws from."""
    family = RULE_SETS[rules].family
    return {"quest": tuple(content.sequence()), "classic": (arena.ENCOUNTER,), "duel": ()}[family]
