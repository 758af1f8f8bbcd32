"""Whole journeys with nobody watching and no retry. A pit is optional, so one that is lost is passed by."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from game.ai import Difficulty
from game.ai.bots import Bot, policy_of
from game.ai.tally import Sums, Tally, has_boss
from game.content import Content
from game.content.roads import StopKind
from game.engine import PACE_MS, Side
from game.engine.dice import mix
from game.modes.campaign.fights import play_out
from game.modes.journey import travel
from game.modes.journey.autoplay import walk_to_battle
from game.modes.journey.session import JourneySession
from game.modes.simulated_battles import attending
from game.storage.run import RunStage


@dataclass
class JourneyTally(Sums):
    """Only whole sums, so the order of adding changes nothing. The counters go by stop."""

    battles: int = 0  # whole journeys, as are the wins
    wins: int = 0
    actions: int = 0
    fought: Counter[str] = field(default_factory=Counter)
    lost: Counter[str] = field(default_factory=Counter)
    ended_at: Counter[str] = field(default_factory=Counter)
    elapsed_ms: Counter[str] = field(default_factory=Counter)
    strain: Counter[str] = field(default_factory=Counter)  # damage taken, in percent of the party's max HP
    # Of the battles that have traits.
    bosses: Tally = field(default_factory=Tally)
    others: Tally = field(default_factory=Tally)


@dataclass(frozen=True)
class JourneySimulation:
    """Called with a range of journey numbers; each number always gives the same journey."""

    content: Content
    heroes: str | Bot = "search"
    enemies: str | Bot | None = None  # the game's own opponent, if None
    difficulty: Difficulty = Difficulty.NORMAL
    seed: int = 0
    hero_ms: int = PACE_MS[Side.HEROES]
    replays: Path | None = None  # a folder to keep them in
    road: str | None = None  # the first, if None

    def __call__(self, numbers: range) -> JourneyTally:
        tally = JourneyTally()
        for number in numbers:
            self._travel(number, tally)
        return tally

    def _travel(self, number: int, tally: JourneyTally) -> None:
        seed, fought = mix(self.seed, number) >> 16, 0
        journey = JourneySession.start(self.content, seed, difficulty=self.difficulty, road=self.road)
        pace = PACE_MS | {Side.HEROES: self.hero_ms}
        while journey.stage is not RunStage.DEFEATED and walk_to_battle(journey):
            key, match = journey.run.at, journey.match or journey.fight(self.difficulty)
            part = tally.bosses if has_boss(match.state) else tally.others
            part = part if match.state.rules.has_traits else Tally()
            heroes = policy_of(self.heroes, mix(seed, 1))
            enemies = policy_of(self.enemies, mix(seed, 2)) if self.enemies else None
            fought += 1
            with attending(f"{number + 1:03}-{fought:02}_{key}", match, self.replays):
                play_out(match, heroes, enemies, pace, part.watcher(match.state))
            journey.settle()
            end = match.state
            part.count_battle(end, key)
            tally.actions += end.turn
            tally.fought[key] += 1
            tally.lost[key] += not end.won
            tally.elapsed_ms[key] += end.elapsed_ms
            full = sum(unit.totals.max_hp for unit in end.side(Side.HEROES))
            tally.strain[key] += 100 * end.damage_taken // full
            if not end.won and journey.stop.entry.kind is StopKind.PIT:
                journey.do(travel.skip)
            elif not end.won:
                tally.ended_at[key] += 1
        tally.battles += 1
        tally.wins += journey.stage is RunStage.ENDED
