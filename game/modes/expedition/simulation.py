"""Whole expeditions with no window, for balance."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from game.ai.bots import Bot, policy_of
from game.ai.tally import Sums
from game.content import Content
from game.engine import PACE_MS, Action, Heal, Side, State, Termination
from game.engine.choices import move_name
from game.engine.dice import mix
from game.modes.campaign.fights import play_out
from game.modes.expedition import finds, plans, state, travel
from game.modes.expedition.autoplay import Autoplayer, Drafting
from game.modes.expedition.session import ExpeditionSession
from game.modes.simulated_battles import attending
from game.storage.expedition import Find, Phase, Site


@dataclass
class ExpeditionTally(Sums):
    """Only whole sums, so the order of adding changes nothing."""

    battles: int = 0  # whole runs, as are the wins
    wins: int = 0
    actions: int = 0
    timeouts: int = 0
    battles_in_wins: int = 0
    # By band.
    fought: Counter[str] = field(default_factory=Counter)
    ended_at: Counter[str] = field(default_factory=Counter)
    strain: Counter[str] = field(default_factory=Counter)  # damage taken, in percent of the party's max HP
    band_turns: Counter[str] = field(default_factory=Counter)
    lengths: Counter[tuple[Site, int]] = field(default_factory=Counter)  # battles, by the heroes' turns
    picked: Counter[Find] = field(default_factory=Counter)  # runs that took it
    won_with: Counter[Find] = field(default_factory=Counter)  # and that were won with it still held
    # By way.
    mastered: Counter[str] = field(default_factory=Counter)
    won_by: Counter[str] = field(default_factory=Counter)
    # And by whether the party had mastered it in that battle.
    turns: Counter[tuple[str, bool]] = field(default_factory=Counter)
    signatures: Counter[tuple[str, bool]] = field(default_factory=Counter)

    def median_turns(self, site: Site) -> int | None:
        lengths = sorted(turns for kind, turns in self.lengths.elements() if kind is site)
        return lengths[len(lengths) // 2] if lengths else None

    def signature_share(self, way: str, mastered: bool) -> float:
        return self.signatures[way, mastered] / max(1, self.turns[way, mastered])


@dataclass(frozen=True)
class ExpeditionSimulation:
    """Called with a range of run numbers. A number gives the same party and map at every rank."""

    content: Content
    heroes: str | Bot = "search"
    enemies: str | Bot | None = None  # the game's own opponent, if None
    seed: int = 0
    hero_ms: int = PACE_MS[Side.HEROES]
    rank: int = 0
    drafting: Drafting = "planned"
    replays: Path | None = None  # a folder to keep them in

    def __call__(self, numbers: range) -> ExpeditionTally:
        tally = ExpeditionTally()
        for number in numbers:
            self._run(number, tally)
        return tally

    def _run(self, number: int, tally: ExpeditionTally) -> None:
        content, seed, fought = self.content, mix(self.seed, number), 0
        session = ExpeditionSession(
            content, travel.set_out(content, plans.drawn_plan(content, seed, self.rank))
        )
        player = Autoplayer(session, self.drafting)
        while player.play_to_battle():
            fought += 1
            self._fight(session, seed, f"{number + 1:03}-{fought:02}", tally)
        won, route = session.phase is Phase.WON, session.expedition.route
        ways, keepsake = finds.mastered(content, session.run), session.expedition.plan.keepsake
        taken = {find for visit in route for find in visit.finds} | (
            {Find("relic", keepsake)} if keepsake else set()
        )
        tally.battles += 1
        tally.picked.update(taken)
        tally.mastered.update(ways)
        if won:
            tally.wins += 1
            tally.battles_in_wins += sum(visit.fought for visit in route)
            tally.won_with.update(taken.intersection(finds.held(session.run)))
            tally.won_by.update(ways)

    def _fight(self, session: ExpeditionSession, seed: int, number: str, tally: ExpeditionTally) -> None:
        mastered, node = finds.mastered(self.content, session.run), state.here(session.run)

        def watch(before: State, action: Action) -> None:
            for way in self.content.tables.ways:
                tally.turns[way, way in mastered] += 1
                tally.signatures[way, way in mastered] += self._is_signature(way, before, action)

        match, band = session.fight(), node.band or ""
        heroes = policy_of(self.heroes, mix(seed, 1))
        enemies = policy_of(self.enemies, mix(seed, 2)) if self.enemies else None
        with attending(f"{number}_{band}", match, self.replays):
            play_out(match, heroes, enemies, PACE_MS | {Side.HEROES: self.hero_ms}, watch)
        session.settle()
        end, turns = match.state, session.expedition.route[-1].turns
        tally.actions += end.turn
        tally.fought[band] += 1
        tally.ended_at[band] += not end.won
        tally.timeouts += end.outcome is not None and end.outcome.termination is Termination.CLOCK
        tally.strain[band] += 100 * end.damage_taken // sum(unit.max_hp for unit in end.side(Side.HEROES))
        tally.band_turns[band] += turns
        tally.lengths[Site(self.content.tables.bands[band].kind), turns] += 1

    def _is_signature(self, way: str, before: State, action: Action) -> bool:
        name, command = move_name(action), before.actor.command(action)
        names = {name, "heal" if command and isinstance(command.subject, Heal) else name}
        move = self.content.tables.moves.get(name)
        return bool(move and move.way == way) or not names.isdisjoint(self.content.tables.ways[way].signature)
