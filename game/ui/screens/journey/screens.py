"""A journey in the window: which screen each stage of a stop gets, and what follows it."""

from collections.abc import Sequence
from functools import partial

from game.ai.difficulty import Difficulty
from game.content.roads import Speech, StopKind
from game.engine import State
from game.match import Match
from game.modes.journey import battles, questions, shop, story, travel, words
from game.modes.journey.options import Errand, RoadOption, way_back
from game.modes.journey.session import JourneySession
from game.storage.run import RunStage
from game.text.translate import _, say
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.screens.battle.lesson import Lesson
from game.ui.screens.battle.scene import BattleScene
from game.ui.screens.battle.victory import VictoryScene
from game.ui.screens.common.asking import QuestionScene
from game.ui.screens.common.goods import ShopScene, Stall
from game.ui.screens.journey.cards import AmbushScene, ChapterScene
from game.ui.screens.journey.ending import EndingScene, EpilogueScene
from game.ui.screens.journey.fork import ForkScene
from game.ui.screens.journey.preparation import PreparationScene
from game.ui.screens.journey.road import RoadScene
from game.ui.screens.journey.spoils import Booty, SpoilsScene
from game.ui.screens.journey.study import StudyScene
from game.ui.screens.journey.talent_pick import TalentPickScene
from game.ui.screens.journey.talk import TalkScene
from game.ui.screens.journey.world import World
from game.ui.spots import Callback
from game.ui.widgets.menu import Row

# The stops where the party lingers on the road itself, each with the sound of arriving there.
_STAYS = {StopKind.CAMP: "camp", StopKind.MERCHANT: "coin"}


class JourneyScreens:
    """The stack is always the title, the road, and the screens of the moment."""

    def __init__(self, app: App, journey: JourneySession) -> None:
        self.app, self.journey = app, journey
        self.world = World(journey)
        self.road = RoadScene(self)
        self._titled = 0  # the chapter whose card was shown last
        self._heard = ""  # the stop whose closing words came before its result

    def show(self, *scenes: Scene) -> None:
        if self.road in self.app.stack.scenes:
            self.app.pop_to(self.road, *scenes)
        else:
            self.app.to_title(self.road, *scenes)

    def carry_on(self) -> None:
        """Show wherever the run stands, as after loading it."""
        journey = self.journey
        if journey.match:
            self._battle(journey.match)
        elif journey.stage is RunStage.WALKING and self._opens_chapter():
            self._titled = journey.stop.chapter_number
            self.show(ChapterScene(self, self.carry_on))
        elif journey.talents_due():
            self._train(self.carry_on)
        elif journey.stage is RunStage.DEFEATED:
            journey.do(battles.prepare_again)
            self.engage()
        elif journey.stage is RunStage.REWARDED:
            self._celebrate()
        elif journey.stage is RunStage.ENDED:
            self.show(EpilogueScene(self) if journey.road.ending else EndingScene(self.app, journey))
        elif journey.stage is RunStage.AT_STOP and journey.stop.entry.kind not in _STAYS:
            self._tell(journey.stop.entry.before, self.engage)  # the player may have quit before hearing it
        else:
            self.show()

    # A stop.

    def arrive(self) -> None:
        self.journey.do(travel.arrive)
        self.app.input.release_all()  # the key that walked here must not move the next screen's cursor
        entry = self.journey.stop.entry
        if sound := _STAYS.get(entry.kind):
            self.app.audio.play(sound)
        if entry.kind is StopKind.AMBUSH:
            self.show(AmbushScene(self, lambda: self._tell(entry.before, self.engage)))
        else:
            self._tell(entry.before, self.engage)

    def engage(self) -> None:
        entry = self.journey.stop.entry
        if entry.rules:
            self.show(PreparationScene(self))
        elif entry.kind is StopKind.FORK:
            self.show(ForkScene(self))
        elif entry.kind in _STAYS:
            self.show()
        else:
            self.choose(self.journey.options()[0])

    def shop(self) -> ShopScene:
        stall = Stall(shop.for_sale, shop.buy, shop.sell)
        return ShopScene(self.app, self.journey, words.stop_name(self.journey.stop), stall)

    def row(self, option: RoadOption) -> Row:
        return Row(option.label, partial(self.choose, option), option.icon)

    def way_back(self) -> Row:
        return self.row(way_back(self.journey.content, self.journey.run))

    def choose(self, option: RoadOption) -> None:
        """Ask its question first, if it has one."""
        if not option.question:
            self._take(option)
            return
        onward = option.errand in [each.errand for each in self.journey.options()[:1]]
        self.app.push(QuestionScene(self.app, option.question, partial(self._take, option), onward=onward))

    def _take(self, option: RoadOption) -> None:
        journey = self.journey
        if option.errand is Errand.MOVE_ON and journey.stage is RunStage.REWARDED:
            unheard = () if self._heard == journey.stop.id else journey.stop.entry.after
            self._tell(unheard, partial(self._move_on, option))
            return
        if option.errand is Errand.MOVE_ON and journey.stop.entry.kind is StopKind.CHEST:
            self.app.audio.play("chest")
        journey.take(option)
        sequels: dict[Errand, Callback] = {
            Errand.FIGHT: partial(self._train, self.fight),
            Errand.PREPARE: partial(self._train, self.engage),
            Errand.STUDY: lambda: self.app.push(StudyScene(self.app, journey)),
            Errand.TRADE: lambda: self.app.push(self.shop()),
        }
        sequels.get(option.errand, self.carry_on)()

    def _move_on(self, option: RoadOption) -> None:
        self.journey.take(option)
        self.carry_on()

    def _tell(self, speeches: Sequence[Speech], then: Callback) -> None:
        if speeches:
            self.show(TalkScene(self, speeches, then))
        else:
            then()

    def _train(self, then: Callback) -> None:
        if self.journey.talents_due():
            self.show(TalentPickScene(self.app, self.journey, then))
        else:
            then()

    def _celebrate(self) -> None:
        """What a stop without a battle gave; or a battle's spoils, when the game was left on its result."""
        go_on = partial(self.choose, self.journey.options()[0])
        if words.spoils_notes(self.journey.content, self.journey.run):
            self.show(SpoilsScene(self, go_on))
        else:
            go_on()

    def _opens_chapter(self) -> bool:
        """The second stop counts too, since a journey may open with a battle."""
        stop = self.journey.stop
        chapter = [each.id for each in self.journey.stops if each.chapter_number == stop.chapter_number]
        return stop.chapter_number != self._titled and stop.id in chapter[:2]

    # A battle.

    def fight(self) -> None:
        """Begin the stop's battle, or begin it again."""
        journey, settings = self.journey, self.app.settings
        if journey.match and journey.match.state.outcome:  # paused during its last blow
            self._conclude(journey.match)
        else:
            self._battle(journey.fight(Difficulty(settings.difficulty), settings.clock))

    def _battle(self, match: Match) -> None:
        def store(_match: Match) -> None:
            self.journey.save(wait=False)

        self.show(
            BattleScene(
                self.app, match, self._conclude, retry=self._ask_to_retry, on_change=store, tips=self._lesson
            )
        )

    def _ask_to_retry(self) -> None:
        self.app.push(QuestionScene(self.app, questions.restarting(), self.fight))

    def _lesson(self, _state: State) -> Lesson | None:
        tip = self.journey.next_tip()
        return Lesson(say(tip.name), say(tip.about), tip.spotlight) if tip else None

    def _conclude(self, match: Match) -> None:
        self.journey.settle()
        stop = self.journey.stop
        if self.journey.stage is RunStage.REWARDED and stop.id == self.journey.stops[-1].id:
            # The story's climax follows straight from the last blow; the figures can wait.
            self._heard, said = stop.id, story.staged(stop.entry.after)
            tableau = said[-1].tableau if said else None
            place = self.journey.content.tables.tableaux[tableau].place if tableau else None
            self._tell(stop.entry.after, partial(self._show_result, match, place))
        else:
            self._show_result(match)

    def _show_result(self, match: Match, place: str | None = None) -> None:
        booty = Booty(self.app, self.journey) if self.journey.stage is RunStage.REWARDED else None

        def rows() -> list[Row]:
            offered = map(self.row, self.journey.options())
            return [
                *offered,
                *(booty.rows() if booty else ()),
                Row(_("Title screen"), self.app.to_title, "quit"),
            ]

        self.show(VictoryScene(self.app, match, rows, place=place, reward=booty))
