"""A journey being played. The window, the terminal and the simulator all drive this."""

from game.ai.difficulty import Difficulty
from game.content import Content
from game.content.roads import RoadEntry, TipEntry
from game.match import Match
from game.modes.campaign.obstacles import Denied, Obstacle
from game.modes.campaign.session import CampaignSession
from game.modes.campaign.slots import SaveSlot
from game.modes.journey import battles, route, talents, tips, travel
from game.modes.journey.options import Errand, RoadOption, on_offer
from game.modes.journey.route import Stop
from game.modes.journey.slots import unasked_steps
from game.storage.run import Run, RunStage
from game.storage.saves import Save


class JourneySession(CampaignSession):
    def __init__(self, content: Content, run: Run, slot: SaveSlot | None = None) -> None:
        super().__init__(content, run, slot)
        self._tip_turn: int | None = None
        self._lost_at: list[str] = []  # a stop for each defeat
        self._browsed = ""  # the stop whose wares or spells were last looked at
        self._put_off_after: tuple[str, ...] | None = None  # the stops passed when talents were put off

    @classmethod
    def start(
        cls,
        content: Content,
        seed: int,
        slot: SaveSlot | None = None,
        difficulty: Difficulty = Difficulty.NORMAL,
        clock: bool = True,
        road: str | None = None,
    ) -> "JourneySession":
        """A new journey, in place of whatever the slot held. If it opens with a battle, that has begun."""
        journey = cls(content, travel.set_out(content, road or route.first_road(content), seed), slot)
        if journey.stop.entry.rules and not journey.stop.entry.before:
            journey.run = travel.arrive(content, journey.run)
            journey.fight(difficulty, clock)
        else:
            journey.save()
        return journey

    @classmethod
    def resume(
        cls, content: Content, save: Save, slot: SaveSlot | None = None, *, walks_itself: bool = False
    ) -> "JourneySession":
        """At the same turn of the same battle, with the same clock and dice.

        Nothing is written until the player does something. With `walks_itself`, the front end goes on to
        the next choice unasked, so those steps do not count.
        """
        journey = cls(content, save.run)
        if save.battle:
            journey.match = Match.resume(save.battle)
            if journey.match.state.outcome:
                journey.settle()
        if slot:
            ahead = unasked_steps(content, journey.run) if walks_itself else []
            slot.opened_at([journey.run, *ahead], journey.match.record() if journey.match else None)
        journey.slot = slot
        return journey

    @property
    def road(self) -> RoadEntry:
        return self.content.tables.roads[self.run.road]

    @property
    def stop(self) -> Stop:
        return route.current(self.content, self.run)

    @property
    def stops(self) -> list[Stop]:
        return route.stops_of(self.content, self.run)

    def options(self) -> list[RoadOption]:
        """What can be done here and now, the likeliest first."""
        at = self.run.at
        return on_offer(self.content, self.run, defeats=self._lost_at.count(at), browsed=self._browsed == at)

    def talents_due(self) -> list[talents.Tier]:
        """The picks to ask for now. They wait until the stop's spoils and last lines have been shown."""
        if self.stage is RunStage.REWARDED or self.run.passed == self._put_off_after:
            return []
        return talents.pending(self.content, self.run)

    def put_off_talents(self) -> None:
        """Until another stop has been passed."""
        self._put_off_after = self.run.passed

    def take(self, option: RoadOption) -> None:
        """Once its question, if any, is answered. The front end opens the battle or screen of the rest."""
        match option.errand:
            case Errand.MOVE_ON:
                self.do(travel.move_on if self.stage is RunStage.REWARDED else travel.finish)
            case Errand.TAKE_WAY:
                self.do(travel.take_way, option.way)
            case Errand.WALK_PAST:
                self.do(travel.skip)
            case Errand.PREPARE:
                self.do(battles.prepare_again)
            case Errand.GO_BACK:
                self._lost_at, self._browsed = [], ""
                self.do(travel.return_to_camp)
            case Errand.STUDY | Errand.TRADE:
                self._browsed = self.run.at

    def fight(self, difficulty: Difficulty = Difficulty.NORMAL, clock: bool = True) -> Match:
        """Begin the stop's battle, or retry it. Call `save` after each action, and `settle` at the end."""
        if self.match:
            self.settle()
        self.run = battles.begin(self.content, self.run)
        self.match, self._tip_turn = battles.new_match(self.content, self.run, difficulty, clock), None
        self.save()
        return self.match

    def settle(self) -> None:
        """Take the battle's result. One that is not over counts as given up."""
        if self.match is None:
            raise Denied(Obstacle.NOT_NOW)
        record, self.match = self.match.record(), None
        self.do(battles.settle, record)
        if self.stage is RunStage.DEFEATED:
            self._lost_at.append(self.run.at)

    def next_tip(self) -> TipEntry | None:
        """A tip to show now, with the clock held: one a turn at most. It then counts as read."""
        match = self.match
        if not match or not match.awaits_player or match.state.turn == self._tip_turn:
            return None
        self._tip_turn = match.state.turn
        if key := tips.due(self.content, self.run, match.state):
            self.run = tips.mark_read(self.content, self.run, key)
            self.save(wait=False)
            return self.content.tables.tips[key]
        return None
