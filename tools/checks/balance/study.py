"""The samples that the rows read."""

import functools
from collections.abc import Callable
from typing import TypeVar

from game.ai import Difficulty
from game.ai.pool import spread
from game.ai.tally import Sums, Tally
from game.content import Content
from game.modes.expedition.autoplay import Drafting
from game.modes.expedition.simulation import ExpeditionSimulation, ExpeditionTally
from game.modes.journey.simulation import JourneySimulation, JourneyTally
from game.modes.simulation import Simulation, encounters_of

T = TypeVar("T", bound=Sums)
BRISK_MS, THOUGHTFUL_MS = 4000, 8000  # for a hero's action
# Of the wizard, the elf and the dwarf. Between them they have every role.
MIXED_PARTIES = (
    ("fulminador", "fulminador", "castigador"),
    ("saboteador", "fulminador", "castigador"),
    ("fulminador", "sanador", "castigador"),
    ("fulminador", "fulminador", "protector"),
)


class Study:
    """Plays each set of battles once, however many rows read it."""

    def __init__(self, content: Content, seed: int, scale: float, jobs: int) -> None:
        self.content, self.seed, self.scale, self.jobs = content, seed, scale, jobs
        self.quest = encounters_of(content, "quest")
        self.arena = encounters_of(content, "classic")
        self.bosses = tuple(
            key
            for key in self.quest
            if any(content.tables.fighters[foe].boss for foe in content.tables.encounters[key].enemies)
        )
        self.parties = [*MIXED_PARTIES, *((role,) * 3 for role in content.roles)]
        self.play, self.travel = functools.cache(self._play), functools.cache(self._travel)
        self.explore = functools.cache(self._explore)

    def _explore(
        self, heroes: str, rank: int, runs: int, drafting: Drafting = "planned", ms: int = BRISK_MS
    ) -> ExpeditionTally:
        simulation = ExpeditionSimulation(self.content, heroes, None, self.seed, ms, rank, drafting)
        return self._sum(ExpeditionTally(), simulation, runs)

    def _travel(self, heroes: str, difficulty: Difficulty, journeys: int, ms: int = BRISK_MS) -> JourneyTally:
        simulation = JourneySimulation(self.content, heroes, None, difficulty, self.seed, ms)
        return self._sum(JourneyTally(), simulation, journeys)

    def _play(
        self,
        encounters: tuple[str, ...],
        heroes: str,
        battles: int,
        enemies: str | None = None,
        roles: tuple[str, ...] = (),
        ms: int = BRISK_MS,
    ) -> Tally:
        simulation = Simulation(
            self.content, encounters, heroes, enemies, seed=self.seed, roles=roles, hero_ms=ms
        )
        return self._sum(Tally(), simulation, battles)

    def _sum(self, tally: T, simulation: Callable[[range], T], count: int) -> T:
        for part in spread(simulation, max(1, round(count * self.scale)), self.jobs):
            tally.add(part)
        return tally
