"""The simulated player between battles. Only its drafting has two kinds, so that they can be compared."""

from collections.abc import Sequence
from typing import Literal

from game.content import Content
from game.modes.campaign import party
from game.modes.expedition import camp, events, finds, merchant, state, travel
from game.modes.expedition.advice import best_placement, gear_gain, worth_improving
from game.modes.expedition.lots import lot
from game.modes.expedition.session import ExpeditionSession
from game.storage.expedition import Find, Node, Phase, Site
from game.storage.run import Run

Drafting = Literal["planned", "random"]
_HURT = 60  # percent of the party's HP, under which it rests and keeps away from elites
_POTION_PERCENT = 35


class Autoplayer:
    def __init__(self, session: ExpeditionSession, drafting: Drafting = "planned") -> None:
        self._session, self._content, self._drafting = session, session.content, drafting

    def play_to_battle(self) -> bool:
        """False once the run is over."""
        while self._session.phase not in (Phase.BATTLE, Phase.WON, Phase.LOST):
            self.step()
        return self._session.phase is Phase.BATTLE

    def step(self) -> None:
        session, content, run = self._session, self._content, self._session.run
        match session.phase:
            case Phase.MAP:
                self._drink()
                session.do(travel.go, max(state.ahead(run), key=self._appeal).id)
            case Phase.REWARD:
                if choice := self._draft(travel.offers(run)):
                    session.do(travel.pick, *choice)
                else:
                    session.do(travel.pass_over)
            case Phase.CAMP if self._health() < _HURT + 15 or not state.unimproved(run):
                session.do(camp.rest)
            case Phase.CAMP | Phase.LESSON:
                session.do(camp.improve, *worth_improving(content, run)[0])
            case Phase.MERCHANT:
                self._shop()
            case Phase.EVENT:
                count = len(events.choices(content, run))
                allowed = [n for n in range(count) if not session.refusal(events.choose, n)]
                session.do(events.choose, max(allowed, key=self._promise))
            case Phase.OUTCOME:
                session.do(events.go_on)

    def _health(self) -> int:
        return state.health(self._content, self._session.run)

    def _luck(self, *purpose: object) -> int:
        return lot(self._session.run.seed, "player", self._session.run.at, *purpose)

    def _drink(self) -> None:
        session = self._session
        for key in session.run.party:
            hero = session.fighter(key)
            for item in list(session.run.items):
                low = 100 * (hero.hp or 0) < _POTION_PERCENT * hero.totals().max_hp
                if low and not session.refusal(party.use_item, item, key):
                    session.do(party.use_item, item, key)
                    break

    def _appeal(self, node: Node) -> float:
        fit = self._health() >= _HURT
        appeal = {
            Site.TREASURE: 3,
            Site.ELITE: 1.6 if fit else -2,
            Site.BATTLE: 1.5 if fit else 0,
            Site.CAMP: 1.2,
        }
        return appeal.get(node.site, 1) + self._luck(node.id) % 100 / 100

    def _promise(self, index: int) -> float:
        """A choice's expected worth, in relics."""
        choice, need = events.choices(self._content, self._session.run)[index], 1.2 - self._health() / 100
        worth = -choice.entry.price / 110 - choice.entry.takes_relic
        for came, find in choice.prospects:
            gain = came.gold / 110 + came.hp * need / 15 + came.max_hp / 12 + came.lessons / 2
            gain += (
                len(came.items) / 4 + bool(find) * 0.8 - bool(came.relic) / 2 + came.fight * (0.8 - 2 * need)
            )
            worth += gain * came.odds / 100
        return worth + self._luck(index) % 100 / 250

    def _shop(self) -> None:
        session, content = self._session, self._content
        for piece in session.run.bag:
            session.do(merchant.sell, content.gear[piece])
        while choice := self._draft(
            [
                f
                for f in session.expedition.stock
                if merchant.price(content, session.run, f) <= session.run.gold
            ]
        ):
            session.do(merchant.buy_find, *choice)
        for ware in merchant.supplies(content, session.run)[:1]:
            while not session.refusal(merchant.buy, ware.thing):
                session.do(merchant.buy, ware.thing)
        session.do(merchant.leave)

    def _draft(self, offers: Sequence[Find]) -> tuple[Find, finds.Placement] | None:
        content, run = self._content, self._session.run
        if not offers:
            return None
        if self._drafting == "random":
            find = offers[self._luck(*offers) % len(offers)]
            places = finds.placements(content, run, find)
            return find, places[self._luck(find) % len(places)]
        worths = {find: _worth(content, run, find) + self._luck(find) % 100 / 200 for find in offers}
        best = max(offers, key=worths.__getitem__)
        return (best, best_placement(content, run, best)) if worths[best] > 0.6 else None


def _worth(content: Content, run: Run, find: Find) -> float:
    """The plan: go deeper into the ways already begun, and give each a skill to work with."""
    placement = best_placement(content, run, find)
    if find.kind == "gear":
        return gear_gain(content, run, find.id, placement.hero or "") / 7
    counts, way = finds.way_counts(content, run), finds.way_of(content, find)
    if way is None:
        return 1.3 if find.kind == "relic" else 0.7
    depth = min(counts[way], content.expedition.mastery - 1)
    if find.kind == "relic":
        return 0.9 + 0.6 * depth
    skills = [finds.way_of(content, each) for each in finds.held(run) if each.kind == "skill"]
    given_up = placement.instead_of and content.tables.moves[placement.instead_of].way
    return 0.7 + 0.6 * depth + (0.6 if depth and way not in skills else 0) - 0.6 * counts[given_up or ""]
