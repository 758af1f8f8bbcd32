"""Numbered battles for the review to be tried on, so that any process can play any of them."""

import itertools
import time
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from game.ai import Difficulty, Policy, Search, finish, hint, make_policy
from game.ai.search import NODES
from game.content import Content
from game.engine import PACE_MS, RULE_SETS, Action, Defend, Side, State
from game.engine.dice import mix
from game.match import Match
from game.modes.simulation import Simulation, encounters_of
from game.review import Reviewer
from game.review.chances import FEWEST_RUNS, Doubt, Result, doubt_under, margin, result_of
from game.review.grades import accuracy
from game.review.moments import moments_of
from game.review.rehearsal import Rehearsal, is_player
from tools.checks.honesty.blunders import BLUNDERS

# How many turns in a hundred each player gives to a search, to `greedy` and to `random`.
PLAYERS = {"strong": (100, 0, 0), "fair": (60, 35, 5), "weak": (20, 70, 10)}
POLICIES = ("random", "habit", "search")
_STRONG_NODES = 600
_HERO_PACES_MS = (3000, 4000, 5000, 6000)
# Neighbouring turns tell much the same, and foregone positions little, so the time goes on more battles.
# Whether a turn is tried never hangs on what came after it, which would bias the count.
_ONE_TURN_IN, _ONE_FOREGONE_IN = 3, 8
_GLANCES, _FOREGONE_LEAD = range(900, 902), 0.12


class Forecasts(NamedTuple):
    rules: str
    player: str
    doubt: Doubt
    points: list[list[Result]]  # from the fewest runs that a graph uses, so at their noisiest
    won: bool


class Planted(NamedTuple):
    kind: str
    flagged: bool


class Reviewed(NamedTuple):
    choices: int
    faulted: int
    seconds: float


@dataclass(frozen=True)
class Trials:
    content: Content
    seed: int

    def forecasts(self, numbers: range) -> list[Forecasts]:
        found = []
        for number in numbers:
            player = list(PLAYERS)[mix(self.seed, number, 4) % len(PLAYERS)]
            match = self._played(self._match(number, _rules_of(number)), number, self._mixed(number, player))
            rehearsal = Rehearsal(match.record())
            states = [each.before for each in moments_of(match.record()) if is_player(each.before)]
            points = [
                [result_of(state, finish(rehearsal.play(state, run))) for run in range(FEWEST_RUNS)]
                for state in states
                if _worth_trying(rehearsal, state, mix(self.seed, number, state.turn, 7))
            ]
            found.append(
                Forecasts(match.setup.rules, player, doubt_under(match.state), points, match.state.won)
            )
        return found

    def blunders(self, numbers: range) -> list[Planted]:
        return [self._blunder(number) for number in numbers]

    def deep_play(self, numbers: range) -> list[Reviewed]:
        """Whole reviews of a search with ten times Hint's nodes."""
        found = []
        for number in numbers:
            match = self._played(
                self._match(number, _rules_of(number)), number, [Search(number, 10 * NODES, 8)]
            )
            began = time.process_time()
            review = finish(Reviewer(match.record()).review())
            found.append(Reviewed(len(review.choices), len(review.slips), time.process_time() - began))
        return found

    def accuracies(self, numbers: range) -> list[tuple[str, float]]:
        """Each policy plays the same battles."""
        found = []
        for number in numbers:
            battle, place = divmod(number, len(POLICIES))
            policy = make_policy(POLICIES[place], mix(self.seed, battle))
            match = self._played(self._match(battle, _rules_of(battle)), battle, [policy])
            figure = accuracy([finish(judge.grade()) for judge in Reviewer(match.record()).judges()])
            found += [] if figure is None else [(POLICIES[place], figure)]
        return found

    def _blunder(self, number: int) -> Planted:
        """In the first battle that leaves room for it in place of Hint's move, which is then played on."""
        kind, rule_sets = list(BLUNDERS.items())[number % len(BLUNDERS)]
        for battle in itertools.count(number, 1_000_003):
            players = self._mixed(battle, "fair")
            match = self._played(
                self._match(battle, rule_sets[mix(battle) % len(rule_sets)]), battle, players
            )
            for moment in sorted(moments_of(match.record()), key=lambda each: mix(battle, each.entry)):
                state = moment.before
                likely = is_player(state) and (kind(state, moment.action) or kind(state, Defend()))
                good = likely and finish(hint(state)).action
                if good and (blunder := kind(state, good)) and blunder != good:
                    spoilt = self._played(
                        Match.resume(match.record(), moment.entry), battle, players, blunder
                    )
                    judges = [
                        each
                        for each in Reviewer(spoilt.record()).judges()
                        if each.moment.entry == moment.entry
                    ]
                    return Planted(kind.__name__, any(finish(judge.grade()).faulted for judge in judges))
        raise AssertionError

    def _match(self, number: int, rules: str) -> Match:
        """Most battles are never in doubt, so parties start wounded, and half of `quest`'s are bosses."""
        draws, dice, theirs, setting = (mix(self.seed, number, stream) for stream in range(4))
        encounters, tables = encounters_of(self.content, rules), self.content.tables
        bosses = [
            key
            for key in encounters
            if any(tables.fighters[foe].boss for foe in tables.encounters[key].enemies)
        ]
        pool = tuple(bosses) if bosses and setting >> 8 & 1 else encounters
        setup = Simulation(self.content, pool).setup(draws % 10_000, draws)
        if len(setup.heroes) > 1:
            most = 80 if pool == tuple(bosses) else 35
            share = 5 + (setting >> 16) % (most - 4)
            heroes = tuple(replace(hero, hp=1 + hero.totals().max_hp * share // 100) for hero in setup.heroes)
            setup = replace(setup, heroes=heroes)
        return Match(setup, dice, list(Difficulty)[setting % len(Difficulty)], enemy_seed=theirs)

    def _mixed(self, number: int, player: str) -> list[Policy]:
        seed = mix(self.seed, number, 6)
        ways = (Search(seed, _STRONG_NODES), make_policy("greedy", seed), make_policy("random", seed))
        return [way for way, n in zip(ways, PLAYERS[player], strict=True) for _ in range(n)]

    def _played(self, match: Match, number: int, players: list[Policy], first: Action | None = None) -> Match:
        """To the end, with one of `players` drawn for each turn."""
        seed = mix(self.seed, number, 6)
        pace = {**PACE_MS, Side.HEROES: _HERO_PACES_MS[seed % len(_HERO_PACES_MS)]}
        while not (state := match.state).outcome:
            if match.awaits_player:
                match.play(first or players[mix(seed, state.turn) % len(players)].choose(state))
                first = None
            else:
                match.advance()
            if match.state.turn > state.turn:
                match.elapse(pace[state.actor.side], state.actor.side)
        return match


def _worth_trying(rehearsal: Rehearsal, state: State, lot: int) -> bool:
    draw, passed_over = divmod(lot, _ONE_TURN_IN)
    if passed_over:
        return False
    leads = (margin(finish(rehearsal.play(state, run))) for run in _GLANCES)
    return draw % _ONE_FOREGONE_IN == 0 or any(lead < _FOREGONE_LEAD for lead in leads)


def _rules_of(number: int) -> str:
    return list(RULE_SETS)[number % len(RULE_SETS)]
