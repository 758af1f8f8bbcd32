"""A journey in the window: which screen each stage of a stop gets, and what follows it."""

from collections.abc import Sequence

from game.ai.difficulty import Difficulty
from game.content.roads import Speech, StopKind
from game.engine import State
from game.match import Match
from game.modes.journey import battles, travel, words
from game.modes.journey.session import JourneySession
from game.storage.run import RunStage
from game.text.translate import _, say
from game.ui.app import App
from game.ui.battle.lesson import Lesson
from game.ui.battle.scene import BattleScene
from game.ui.journey.cards import AmbushScene, ChapterScene
from game.ui.journey.ending import EndingScene, EpilogueScene
from game.ui.journey.fork import ForkScene
from game.ui.journey.preparation import PreparationScene
from game.ui.journey.road import RoadScene
from game.ui.journey.spoils import SpoilsScene
from game.ui.journey.talk import TalkScene
from game.ui.journey.world import World
from game.ui.scene import Scene
from game.ui.scenes.victory import VictoryScene
from game.ui.spots import Callback
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.menu import Row

# The stops where the party lingers on the road itself, each with the sound of arriving there.
_STAYS = {StopKind.CAMP: "camp", StopKind.MERCHANT: "coin"}
_TRIES_AT_A_PIT = 3  # after these, Enter walks past it, so that an optional fight holds nobody up


class JourneyScreens:
    """The stack is always the title, the road, and the screens of the moment."""

    def __init__(self, app: App, journey: JourneySession) -> None:
        self.app, self.journey = app, journey
        self.world = World(journey)
        self.road = RoadScene(self)
        self._titled = 0  # the chapter whose card was shown last
        self._tries = 0  # at this stop's battle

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
        elif journey.stage is RunStage.DEFEATED:
            self._prepare_again()
        elif journey.stage is RunStage.REWARDED:
            self._celebrate()
        elif journey.stage is RunStage.ENDED:
            self.show(EpilogueScene(self) if journey.road.ending else EndingScene(self.app, journey))
        elif journey.stage is RunStage.AT_STOP and journey.stop.entry.kind not in _STAYS:
            self._tell(journey.stop.entry.before, self.engage)  # the player may have quit before hearing it
        elif journey.stage is RunStage.WALKING and self._opens_chapter():
            self._titled = journey.stop.chapter_number
            self.show(ChapterScene(self, self.show))
        else:
            self.show()

    # A stop.

    def arrive(self) -> None:
        self.journey.do(travel.arrive)
        self._tries = 0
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
            self.finish()

    def finish(self) -> None:
        if self.journey.stop.entry.kind is StopKind.CHEST:
            self.app.audio.play("chest")
        self.journey.do(travel.finish)
        self.carry_on()

    def take_way(self, way: str) -> None:
        self.journey.do(travel.take_way, way)
        self.carry_on()

    def walk_past(self) -> None:
        self.journey.do(travel.skip)
        self.carry_on()

    def way_back(self) -> Row:
        """A menu's row for going back to the last camp, which asks first."""
        label = words.return_label(self.journey.content, self.journey.run)

        def go() -> None:
            self.journey.do(travel.return_to_camp)
            self.carry_on()

        choices = [(_("Cancel"), None), (_("Go back"), go)]
        return Row(
            label, lambda: self.app.push(Dialog(self.app, label, words.return_warning(), choices)), "camp"
        )

    def _tell(self, speeches: Sequence[Speech], then: Callback) -> None:
        if speeches:
            self.show(TalkScene(self, speeches, then))
        else:
            then()

    def _celebrate(self) -> None:
        def move_on() -> None:
            self.journey.do(travel.move_on)
            self.carry_on()

        def last_words() -> None:
            self._tell(self.journey.stop.entry.after, move_on)

        if words.spoils_notes(self.journey.content, self.journey.run):
            self.show(SpoilsScene(self, last_words))
        else:
            last_words()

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
        message = _("The battle starts again, and this try counts as a defeat.")
        self.app.push(Dialog(self.app, _("Retry"), message, [(_("Cancel"), None), (_("Retry"), self.fight)]))

    def _lesson(self, _state: State) -> Lesson | None:
        tip = self.journey.next_tip()
        return Lesson(say(tip.name), say(tip.about), tip.spotlight) if tip else None

    def _conclude(self, match: Match) -> None:
        self.journey.settle()
        self._tries += 1
        self.show(VictoryScene(self.app, match, self._options))

    def _options(self) -> list[Row]:
        title = Row(_("Title screen"), self.app.to_title, "quit")
        if self.journey.stage is RunStage.REWARDED:
            return [Row(_("Continue"), self.carry_on, "journey"), title]
        again = [
            Row(_("Retry"), self.fight, "replay"),
            Row(_("Change the line-up"), self._prepare_again, "party"),
        ]
        if not self.journey.stop.entry.optional:
            return [*again, self.way_back(), title]
        leave = Row(_("Walk past"), self.walk_past, "journey")
        return [leave, *again, title] if self._tries >= _TRIES_AT_A_PIT else [*again, leave, title]

    def _prepare_again(self) -> None:
        self.journey.do(battles.prepare_again)
        self.engage()
