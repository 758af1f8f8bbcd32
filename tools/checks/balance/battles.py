"""The targets of single battles and of the Journey."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from game.ai import Difficulty
from game.ai.tally import Tally
from game.modes.journey.route import every_stop, first_road
from tools.checks.balance import expedition
from tools.checks.balance.rows import Row, rate, wins
from tools.checks.balance.study import MIXED_PARTIES, THOUGHTFUL_MS, Study

# For search, which takes about a second a battle.
QUEST_BATTLES, DUELS, ARENA_BATTLES, BOSS_BATTLES, ROLE_BATTLES, JOURNEYS = 144, 120, 90, 90, 30, 30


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
    dead -= expedition.own_moves(study.content)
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
