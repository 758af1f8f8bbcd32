"""An expedition in the window: which screen each phase gets, and what follows it."""

from collections.abc import Callable
from typing import ParamSpec

from game.match import Match
from game.modes.campaign.session import RunChange
from game.modes.expedition import finds, state, travel, words
from game.modes.expedition.finds import Placement
from game.modes.expedition.session import ExpeditionSession
from game.storage.expedition import Find, Phase, Site
from game.storage.run import RunStage
from game.text.translate import _
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.screens.battle.scene import BattleScene
from game.ui.screens.battle.victory import VictoryScene
from game.ui.screens.expedition.camp import CampScene, ImprovingScene
from game.ui.screens.expedition.chart import MapScene, RegionScene
from game.ui.screens.expedition.ending import HomecomingScene, RunEndScene
from game.ui.screens.expedition.mastery import MasteryScene
from game.ui.screens.expedition.merchant import MarketScene
from game.ui.screens.expedition.rewards import PlacementScene, RewardScene
from game.ui.screens.expedition.tales import EventScene, OutcomeScene, TreasureScene
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.menu import Row

P = ParamSpec("P")
_SCENES: dict[Phase, Callable[["ExpeditionScreens"], Scene]] = {
    Phase.REWARD: RewardScene,
    Phase.LESSON: ImprovingScene,
    Phase.CAMP: CampScene,
    Phase.MERCHANT: MarketScene,
    Phase.EVENT: EventScene,
    Phase.OUTCOME: OutcomeScene,
    Phase.WON: HomecomingScene,
    Phase.LOST: RunEndScene,
}
_TUNES = {Site.ELITE: "elite", Site.EVENT: "elite", Site.BOSS: "boss"}
_ARRIVALS = {Phase.CAMP: "camp", Phase.MERCHANT: "coin", Phase.EVENT: "page"}


def play_expedition(app: App, session: ExpeditionSession) -> None:
    """On top of the current scene, to which it returns when the run ends or is left."""
    ExpeditionScreens(app, session).carry_on()


class ExpeditionScreens:
    """The stack is always what was there before, the map, and the screens of the moment."""

    def __init__(self, app: App, session: ExpeditionSession) -> None:
        self.app, self.session, self._home = app, session, app.scene
        self.map = MapScene(self)
        self._mastered = finds.mastered(session.content, session.run)
        self._titled: int | None = None  # the region whose card was shown last

    def show(self, *scenes: Scene) -> None:
        self.map.age = 0.0  # so that it too lets a double press pass
        if self.map in self.app.stack.scenes:
            self.app.pop_to(self.map, *scenes)
        else:
            self.app.pop_to(self._home, self.map, *scenes)

    def leave(self) -> None:
        self.app.pop_to(self._home)

    def do(self, command: RunChange[P], *args: P.args, **kwargs: P.kwargs) -> None:
        """Carry out a command, and show what comes of it."""
        before = self.session.phase
        self.session.do(command, *args, **kwargs)
        if before is Phase.MAP and (sound := _ARRIVALS.get(self.session.phase)):
            self.app.audio.play(sound)
        if before is Phase.MAP and self.session.phase is Phase.REWARD:
            self.show(TreasureScene(self))
        else:
            self.carry_on()

    def carry_on(self) -> None:
        """Show wherever the run stands, as after loading it."""
        session, now = self.session, self.session.expedition
        mastered = finds.mastered(session.content, session.run)
        self._mastered = [way for way in self._mastered if way in mastered]
        if way := next((way for way in mastered if way not in self._mastered), None):
            self._mastered.append(way)
            self.show(MasteryScene(self, way))
        elif now.phase is Phase.BATTLE:
            self._battle(session.match or session.fight(self.app.settings.clock))
        elif now.phase is not Phase.MAP:
            self.show(_SCENES[now.phase](self))
        elif self._titled != now.region and state.ahead(session.run)[0].column == 0:
            self._titled = now.region
            self.show(RegionScene(self))
        else:
            self.show()

    def look_ahead(self) -> None:
        self.app.push(MapScene(self))

    def place(self, find: Find, then: Callable[[Placement], object], price: int = 0) -> None:
        """Ask who takes it, unless it is a relic, which is everyone's."""

        def take(placement: Placement) -> None:
            self.app.audio.play("equip" if find.kind == "gear" else "buff")
            then(placement)

        if find.kind == "relic":
            take(Placement())
        else:
            self.app.push(PlacementScene(self, find, take, price))

    def ask_to_abandon(self) -> None:
        told = _("This ends the run for good. It goes into the history as lost.")
        self._ask(_("Abandon the run"), told, lambda: self.do(travel.abandon))

    def _ask(self, deed: str, told: str, action: Callable[[], object]) -> None:
        self.app.push(Dialog(self.app, deed, told, [(_("Cancel"), None), (_("End the run"), action)]))

    # A battle.

    def _battle(self, match: Match) -> None:
        def give_up() -> None:
            told = _("Giving up this battle ends the run. There is no second try.")
            self._ask(_("Give up"), told, self._surrender)

        scene = BattleScene(
            self.app,
            match,
            self._conclude,
            leave=self.leave,
            on_change=lambda _match: self.session.save(wait=False),
            tune=_TUNES.get(state.here(self.session.run).site, ""),
            pause_rows=lambda: [] if match.state.outcome else [Row(_("Give up"), give_up, "ko")],
            one_try=True,
        )
        self.show(scene)

    def _surrender(self) -> None:
        self.session.settle()
        self.carry_on()

    def _conclude(self, match: Match) -> None:
        notes = words.spoils_notes(self.session.content, self.session.run) if match.state.won else []
        self.session.settle()

        def rows() -> list[Row]:
            way_out = _("Leave") if self.session.stage is RunStage.ENDED else _("Save and leave")
            return [Row(_("Continue"), self.carry_on, "play"), Row(way_out, self.leave, "quit")]

        self.show(VictoryScene(self.app, match, rows, notes=[note[:2] for note in notes]))
