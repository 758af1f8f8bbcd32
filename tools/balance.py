"""Measure the game's balance against its targets: `python -m tools.balance`. Exits with 1 on a miss."""

import argparse
import functools
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.ai import Difficulty
from game.ai.pool import cores, spread
from game.ai.tally import Tally
from game.cli.tally_report import rate_text
from game.content import Content, load_content
from game.modes.journey.route import every_stop, first_road
from game.modes.journey.simulation import JourneySimulation, JourneyTally
from game.modes.simulation import Simulation, encounters_of

# For search, which takes about a second a battle.
QUEST_BATTLES, DUELS, ARENA_BATTLES, BOSS_BATTLES, ROLE_BATTLES, JOURNEYS = 144, 120, 90, 90, 30, 30
BRISK_MS, THOUGHTFUL_MS = 4000, 8000  # for a hero's action
# Of the wizard, the elf and the dwarf. Between them they have every role.
MIXED_PARTIES = (
    ("fulminador", "fulminador", "castigador"),
    ("saboteador", "fulminador", "castigador"),
    ("fulminador", "sanador", "castigador"),
    ("fulminador", "fulminador", "protector"),
)


@dataclass(frozen=True)
class Row:
    measure: str
    result: str
    target: str
    met: bool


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

    def _travel(self, heroes: str, difficulty: Difficulty, journeys: int, ms: int = BRISK_MS) -> JourneyTally:
        simulation, tally = (
            JourneySimulation(self.content, heroes, None, difficulty, self.seed, ms),
            JourneyTally(),
        )
        for part in spread(simulation, max(1, round(journeys * self.scale)), self.jobs):
            tally.add(part)
        return tally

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
        tally = Tally()
        for part in spread(simulation, max(1, round(battles * self.scale)), self.jobs):
            tally.add(part)
        return tally


def rate(measure: str, successes: int, trials: int, least: int = 0, most: int = 100) -> Row:
    target = f"{least}% or more" if most == 100 else f"{least}–{most}%" if least else f"{most}% at most"
    met = trials > 0 and least * trials <= 100 * successes <= most * trials
    return Row(measure, f"{rate_text(successes, trials)} of {trials}", target, met)


def wins(measure: str, tally: Tally | JourneyTally, least: int = 0, most: int = 100) -> Row:
    return rate(measure, tally.wins, tally.battles, least, most)


def in_time(mode: str, tally: Tally) -> Row:
    return rate(f"{mode}: search's wins inside 150 s", tally.wins_in_time, tally.wins, 95)


def duel_rows(study: Study) -> Iterator[Row]:
    yield wins("duel: greedy against itself", study.play((), "greedy", 600, "greedy"), 40, 60)
    yield wins("duel: greedy against random", study.play((), "greedy", 600, "random"), 85)
    yield wins("duel: search against greedy", study.play((), "search", 60, "greedy"), 80)
    even = study.play((), "search", DUELS, "search")
    for hero in study.content.heroes("duel"):
        yield rate(f"duel: {hero}, search on both sides", even.won[hero], even.fought[hero], 35, 65)
    yield in_time("duel", even)


def quest_rows(study: Study) -> Iterator[Row]:
    search, basic = study.play(study.quest, "search", QUEST_BATTLES), study.play(study.quest, "basic", 1200)
    yield wins("quest: search", search, 95)
    yield wins("quest: basic, 40 points under search", basic, most=100 * search.wins // search.battles - 40)
    yield wins("quest bosses: basic", study.play(study.bosses, "basic", 600), most=5)
    yield wins("quest bosses: greedy", study.play(study.bosses, "greedy", 600), most=75)
    yield in_time("quest", search)
    yield commonest_action("quest", search)
    yield from boss_rows("quest", study.play(study.bosses, "search", BOSS_BATTLES, None, (), THOUGHTFUL_MS))


def boss_rows(mode: str, tally: Tally) -> Iterator[Row]:
    """Of `search` at the thoughtful pace."""
    yield rate(f"{mode} bosses: lost to the clock at pace 8", tally.timeouts, tally.battles, most=5)
    yield rate(f"{mode} bosses: Defend", tally.moves["defend"], tally.by_hero.total(), 6, 15)
    for key in sorted(tally.won):
        yield rate(f"{mode} {key}: signature announced", tally.won_after_signature[key], tally.won[key], 90)


def commonest_action(mode: str, *tallies: Tally) -> Row:
    counts: Counter[tuple[str, str]] = sum((tally.by_hero for tally in tallies), Counter())
    turns = Counter(hero for hero, _ in counts.elements())
    hero, action = max(counts, key=lambda pair: counts[pair] / turns[pair[0]])
    return rate(
        f"{mode}: a hero's commonest action ({hero}, {action})", counts[hero, action], turns[hero], most=40
    )


def journey_rows(study: Study) -> Iterator[Row]:
    habit = study.travel("habit", Difficulty.NORMAL, 200)
    yield wins("journey: habit on Easy", study.travel("habit", Difficulty.EASY, 200), 75)
    yield wins("journey: habit on Normal", habit, most=35)
    yield wins("journey: habit on Hard", study.travel("habit", Difficulty.HARD, 200), most=10)
    yield wins("journey: basic", study.travel("basic", Difficulty.NORMAL, 100), most=5)
    battles = [stop.id for stop in every_stop(study.content, first_road(study.content)) if stop.entry.rules]
    early = sum(habit.ended_at[key] for key in battles[:5])
    yield rate("journey: habit loses in the first five battles", early, habit.battles, most=2)
    search = study.travel("search", Difficulty.NORMAL, JOURNEYS, THOUGHTFUL_MS)
    yield wins("journey: search at pace 8", search, 85)
    yield commonest_action("journey", search.bosses, search.others)
    yield from boss_rows("journey", search.bosses)


def arena_rows(study: Study) -> Iterator[Row]:
    yield wins("arena: greedy", study.play(study.arena, "greedy", 600), 80)
    search, greedy = (study.play(study.arena, policy, ARENA_BATTLES) for policy in ("search", "greedy"))
    yield Row(
        "arena: damage that search takes",
        f"{search.damage_taken / search.battles:.1f}",
        f"under greedy's {greedy.damage_taken / greedy.battles:.1f} in the same battles",
        search.damage_taken < greedy.damage_taken,
    )
    yield in_time("arena", search)


def role_rows(study: Study) -> Iterator[Row]:
    """At the thoughtful pace, because at the brisk one nearly every party always wins."""
    tallies = {
        roles: study.play(study.bosses, "search", ROLE_BATTLES, None, roles, THOUGHTFUL_MS)
        for roles in study.parties
    }
    best = max(tally.wins for tally in tallies.values())
    best_mixed = max(tallies[roles].wins for roles in MIXED_PARTIES)
    for roles, tally in tallies.items():
        row = wins(f"quest bosses: {'/'.join(roles)}", tally)
        if roles in MIXED_PARTIES:
            yield replace(
                row, target="within 10 points of the best", met=10 * (best - tally.wins) <= tally.battles
            )
        else:
            yield replace(row, target="under the best mixed party", met=tally.wins < best_mixed)


def content_rows(study: Study) -> Iterator[Row]:
    """Each sample is played only while something is still unpicked."""
    tables = study.content.tables
    dead = {"defend", *tables.moves, *tables.scrolls, *tables.items}
    # A monster's move counts when search, playing the monsters, picks it; a boss's wind-up has its own row.
    dead -= {
        tactic.do
        for each in tables.fighters.values()
        if each.boss
        for tactic in each.tactics
        if tables.moves.get(tactic.do) and tables.moves[tactic.do].windup
    }
    for encounters, battles in (study.quest, 24), (study.bosses, 36):
        dead -= study.play(encounters, "greedy", battles, "search").enemy_moves.keys()
    samples = [
        (study.arena, "search", ARENA_BATTLES),
        ((), "search", 60, "greedy"),
        (study.quest, "search", QUEST_BATTLES),
        *((study.bosses, "search", ROLE_BATTLES, None, roles, THOUGHTFUL_MS) for roles in study.parties),
    ]
    journeys = study.travel(
        "search", Difficulty.NORMAL, JOURNEYS, THOUGHTFUL_MS
    )  # the only place for talents
    dead -= (journeys.bosses.moves + journeys.others.moves).keys()
    for sample in samples:
        if dead:
            tally = study.play(*sample)
            dead -= (tally.moves + tally.items).keys()
    yield Row(
        "moves, scrolls and items that search never picks",
        ", ".join(sorted(dead)) or "none",
        "none",
        not dead,
    )


SECTIONS = {
    "duel": duel_rows,
    "arena": arena_rows,
    "quest": quest_rows,
    "journey": journey_rows,
    "roles": role_rows,
    "content": content_rows,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of battles")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    args = parser.parse_args()
    study = Study(load_content(), args.seed, args.scale, args.jobs)
    missed = False
    for section in args.only:
        for row in SECTIONS[section](study):
            print(f"{'ok' if row.met else 'MISSED':7}{row.measure:62}{row.result:30}{row.target}", flush=True)
            missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
