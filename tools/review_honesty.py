"""Holds the review to its word on simulated battles: `python -m tools.review_honesty`.

Exit status 1 if a fifth of the range is off by more than 10 points, or under 9 blunders in 10 are flagged.
The review's constants were fitted on `--seed 1`; the default seed was never used for that.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeVar

from game import engine
from game.ai import Difficulty, Policy, Search, finish, make_policy
from game.ai.pool import cores, spread
from game.cli.progress import progress_bar
from game.content import Content, load_content
from game.engine import PACE_MS, Action, Attack, Defend, Side, State, target_of
from game.engine.dice import mix
from game.engine.outlook import outlook
from game.engine.terms import Why
from game.match import Match
from game.modes.simulation import Simulation, encounters_of
from game.review import Reviewer
from game.review.moments import moments_of
from game.review.rehearsal import Rehearsal, credit, is_player
from game.review.reviewer import FEWEST_RUNS

T = TypeVar("T")
WORST_GAP, LEAST_FLAGGED = 0.10, 0.9
# Most ordinary battles are never in doubt, so bosses and duels come round twice to fill the lower fifths.
_KINDS = ("quest", "boss", "duel", "classic", "boss", "duel")
_STRONG_NODES = 1000
# Neighbouring turns tell much the same, so the time goes on more battles. Each sampled turn gets the graph's
# estimate at its noisiest.
_EVERY = 4
# How many turns in a hundred each player gives to `search`, to `greedy` and to `random`.
_PLAYERS = {"strong": (100, 0, 0), "fair": (60, 35, 5), "weak": (20, 70, 10)}
_HERO_PACES_MS = (3000, 4000, 5000, 6000)


class Forecasts(NamedTuple):
    rules: str
    player: str
    chances: list[float]
    won: bool


class Verdict(NamedTuple):
    blunder: str  # its kind; empty in a battle played well throughout
    flagged: bool  # that blunder or, with none, anything
    choices: int
    slips: int
    seconds: float


def ignored_blow(state: State, good: Action) -> Action | None:
    """An announced blow is sure to fell the hero and Defend is sure to stop that, yet they attack."""
    actor = state.actor

    def worst(when: State) -> Fraction | int:
        impacts = [each for threat in outlook(when).threats.values() for each in threat.impacts]
        return max((each.knocks_out for each in impacts if each.before.id == actor.id), default=0)

    if good != Defend() or not state.rules.has_intents or worst(state) < 1:
        return None
    guarded, _ = engine.play(state, good, state.rules.die[0])
    return make_policy("basic").choose(state) if worst(guarded) == 0 else None


def missed_kill(state: State, good: Action) -> Action | None:
    """The good move is sure to fell the foe who acts next, and the hero defends instead."""
    foe = state.upcoming()[1]
    impacts = engine.forecast(state, good).impacts
    kills = foe.side is Side.ENEMIES and any(i.before.id == foe.id and i.knocks_out == 1 for i in impacts)
    return Defend() if kills and not foe.staggered else None


def friendly_fire(state: State, good: Action) -> Action | None:
    """The hero attacks the ally with the least HP, where the rules allow it."""
    allies = [unit for unit in state.side(Side.HEROES) if unit.alive and unit.id != state.actor.id]
    attack = Attack(min(allies, key=lambda unit: unit.hp).id) if allies else None
    return attack if attack and not engine.refusal(state, attack) else None


def idle_turn(state: State, good: Action) -> Action | None:
    """Already on guard, the hero defends again, which does nothing, instead of dealing damage."""
    hits = any(impact.damage for impact in engine.forecast(state, good).impacts)
    return Defend() if state.actor.guard and hits else None


def wrong_element(state: State, good: Action) -> Action | None:
    """The good move strikes a foe's weakness, and the hero instead casts one that the same foe resists.

    In a duel that can be right if its element softens the reply, so there it must not.
    """

    def reply(action: Action) -> int:
        after, _ = engine.play(state, action, state.rules.die[0])
        threat = None if state.rules.has_intents else engine.threat(after, after.actor)
        return sum(each.damage[1] for each in threat.impacts if each.damage) if threat else 0

    def factor(action: Action) -> int:
        hits = [each for each in engine.forecast(state, action).impacts if each.damage]
        return dict(hits[0].factors).get(Why.ELEMENT, 100) if len(hits) == 1 else 100

    if factor(good) <= 100:
        return None
    others = (action for action in engine.actions(state) if target_of(action) == target_of(good))
    return next((action for action in others if factor(action) < 100 and reply(action) >= reply(good)), None)


BLUNDERS = (ignored_blow, missed_kill, wrong_element, friendly_fire, idle_turn)


@dataclass(frozen=True)
class Trials:
    """Numbered battles, so that any process can play any of them."""

    content: Content
    seed: int

    def forecasts(self, numbers: range) -> list[Forecasts]:
        found = []
        for number in numbers:
            player = list(_PLAYERS)[mix(self.seed, number, 4) % len(_PLAYERS)]
            match = self.played(number, player)
            rehearsal, first = Rehearsal(match.record()), mix(self.seed, number, 7) % _EVERY
            states = [each.before for each in moments_of(match.record()) if is_player(each.before)]
            chances = [
                statistics.fmean(credit(state, finish(rehearsal.play(state, n))) for n in range(FEWEST_RUNS))
                for state in states[first::_EVERY] or states[:1]
            ]
            found.append(Forecasts(match.setup.rules, player, chances, match.state.won))
        return found

    def good_play(self, numbers: range) -> list[Verdict]:
        return [_judge(self.played(number, "strong"), "", None) for number in numbers]

    def blunders(self, numbers: range) -> list[Verdict]:
        return [self._blunder(number) for number in numbers]

    def _blunder(self, number: int) -> Verdict:
        """A strong player's battle, replayed from one of the turns that leave room for a blunder."""
        while True:
            number += 1_000_003
            match = self.played(number, "strong")
            openings: dict[str, list[tuple[int, Action]]] = {}
            for moment in moments_of(match.record()):
                for kind in BLUNDERS if moment.before.actor.side is Side.HEROES else ():
                    if blunder := kind(moment.before, moment.action):
                        openings.setdefault(kind.__name__, []).append((moment.entry, blunder))
            if openings:
                draw = mix(self.seed, number, 5)
                name = sorted(openings)[draw % len(openings)]
                entry, blunder = openings[name][(draw >> 32) % len(openings[name])]
                match = Match.resume(match.record(), entry)
                return _judge(self._play_on(match, number, "strong", blunder), name, entry)

    def played(self, number: int, player: str) -> Match:
        draws, dice, theirs, setting = (mix(self.seed, number, stream) for stream in range(4))
        encounters = self._encounters(_KINDS[number % len(_KINDS)])
        setup = Simulation(self.content, encounters).setup(draws % 10_000, draws)
        match = Match(setup, dice, list(Difficulty)[setting % len(Difficulty)], enemy_seed=theirs)
        return self._play_on(match, number, player)

    def _encounters(self, kind: str) -> tuple[str, ...]:
        if kind != "boss":
            return encounters_of(self.content, kind)
        tables = self.content.tables
        return tuple(
            each
            for each in self.content.sequence()
            if any(tables.fighters[enemy].boss for enemy in tables.encounters[each].enemies)
        )

    def _play_on(self, match: Match, number: int, player: str, first: Action | None = None) -> Match:
        seed = mix(self.seed, number, 6)
        pace = {**PACE_MS, Side.HEROES: _HERO_PACES_MS[seed % len(_HERO_PACES_MS)]}
        ways = (Search(seed, _STRONG_NODES), make_policy("greedy", seed), make_policy("random", seed))
        hundred: list[Policy] = [way for way, n in zip(ways, _PLAYERS[player], strict=True) for _ in range(n)]
        while not (state := match.state).outcome:
            if match.awaits_player:
                match.play(first or hundred[mix(seed, state.turn) % 100].choose(state))
                first = None
            else:
                match.advance()
            if match.state.turn > state.turn:
                match.elapse(pace[state.actor.side], state.actor.side)
        return match


def _judge(match: Match, blunder: str, entry: int | None) -> Verdict:
    started = time.process_time()
    review = finish(Reviewer(match.record()).review())
    flagged = any(entry in (None, slip.moment.entry) for slip in review.slips)
    return Verdict(blunder, flagged, review.choices, len(review.slips), time.process_time() - started)


def fifths(battles: Iterable[Forecasts]) -> list[tuple[int, int, float, float]]:
    """For each fifth of the range: battles, predictions, their mean, and the share of them that won."""
    bins: list[list[tuple[int, float, bool]]] = [[] for _ in range(5)]
    for n, battle in enumerate(battles):
        for chance in battle.chances:
            bins[min(4, int(chance * 5))].append((n, chance, battle.won))
    return [
        (
            len({n for n, _, _ in held}),
            len(held),
            sum(chance for _, chance, _ in held) / max(1, len(held)),
            sum(won for _, _, won in held) / max(1, len(held)),
        )
        for held in bins
    ]


def report_forecasts(battles: Sequence[Forecasts]) -> bool:
    print(f"Chance to win, over {len(battles)} battles\nfifth     battles  turns  predicted   real")
    rows = fifths(battles)
    for n, (count, turns, predicted, real) in enumerate(rows):
        print(f"{20 * n:>3}-{20 * n + 20:<3}% {count:>8} {turns:>6} {predicted:>10.1%} {real:>6.1%}")
    print("Real minus predicted in each fifth, in points (battles)")
    for group in (*engine.RULE_SETS, *_PLAYERS):
        part = fifths(battle for battle in battles if group in (battle.rules, battle.player))
        print(f"{group:<8}", *(f"{100 * (real - said):+4.0f} ({count:>3})" for count, _, said, real in part))
    return all(turns and abs(predicted - real) <= WORST_GAP for _, turns, predicted, real in rows)


def report_blunders(verdicts: Sequence[Verdict]) -> bool:
    flagged = sum(verdict.flagged for verdict in verdicts)
    print(f"Planted blunders flagged: {flagged} of {len(verdicts)} ({flagged / len(verdicts):.1%})")
    for kind in BLUNDERS:
        found = [verdict.flagged for verdict in verdicts if verdict.blunder == kind.__name__]
        print(f"  {kind.__name__:<14} {sum(found)} of {len(found)}")
    return flagged >= LEAST_FLAGGED * len(verdicts)


def report_good_play(verdicts: Sequence[Verdict]) -> None:
    slips, choices = sum(each.slips for each in verdicts), sum(each.choices for each in verdicts)
    print(f"Strong play: {slips} of {choices} choices flagged ({slips / choices:.1%}),", end=" ")
    print(f"in {sum(each.flagged for each in verdicts)} of {len(verdicts)} battles")


def report_time(verdicts: Sequence[Verdict]) -> None:
    seconds = sorted(verdict.seconds for verdict in verdicts)
    median, slow = statistics.median(seconds), seconds[len(seconds) * 9 // 10]
    print(f"CPU per review: median {median:.1f} s, 90th percentile {slow:.1f} s, longest {seconds[-1]:.1f} s")


def _gather(title: str, work: Callable[[range], list[T]], count: int, jobs: int) -> list[T]:
    results: list[T] = []
    with progress_bar(title, count) as advance:
        for batch in spread(work, count, jobs):
            results += batch
            advance(len(batch))
    return results


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=510, help="to test the chance to win on")
    parser.add_argument("--blunders", type=int, default=120, help="battles with a planted blunder")
    parser.add_argument("--good", type=int, default=30, help="battles without one")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args(arguments)
    trials, honest = Trials(load_content(), args.seed), True
    if battles := _gather("Forecasts", trials.forecasts, args.battles, args.jobs):
        honest &= report_forecasts(battles)
    if planted := _gather("Blunders", trials.blunders, args.blunders, args.jobs):
        honest &= report_blunders(planted)
    if good := _gather("Good play", trials.good_play, args.good, args.jobs):
        report_good_play(good)
    if planted or good:
        report_time(planted + good)
    return 0 if honest else 1


if __name__ == "__main__":
    sys.exit(main())
