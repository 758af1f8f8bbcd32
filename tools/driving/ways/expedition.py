"""The ways to an expedition under way."""

from collections.abc import Callable
from functools import cache

from game.modes.expedition import finds, travel
from game.modes.expedition.session import ExpeditionSession
from game.storage.expedition import Phase
from game.ui.screens.expedition.mastery import MasteryScene
from game.ui.screens.expedition.play import ExpeditionScreens
from game.ui.screens.expedition.tales import TreasureScene
from tools.driving.driver import Driver
from tools.driving.waypoints import expedition_waypoints

_expedition = cache(expedition_waypoints)


def _run_in(game: Driver, phase: Phase) -> ExpeditionScreens:
    """Past the middle of a run, when there is a build to show."""
    content = game.app.content
    runs = [run for run in _expedition(content) if run.expedition and run.expedition.phase is phase]
    return ExpeditionScreens(game.app, ExpeditionSession(content, runs[len(runs) * 3 // 5]))


def in_phase(phase: Phase, wait: float = 0.6) -> Callable[[Driver], None]:
    def reach(game: Driver) -> None:
        _run_in(game, phase).carry_on()
        game.wait(wait)

    return reach


def region(game: Driver) -> None:
    content = game.app.content
    ExpeditionScreens(game.app, ExpeditionSession(content, _expedition(content)[0])).carry_on()
    game.wait(1.5)


def on_the_map(game: Driver) -> None:
    _run_in(game, Phase.MAP).show()


def placing(kind: finds.Kind, game: Driver) -> None:
    screens = _run_in(game, Phase.REWARD)
    screens.carry_on()
    screens.place(finds.draw(game.app.content, screens.session.run, [kind])[0], lambda _placement: None)


def treasure(game: Driver) -> None:
    screens = _run_in(game, Phase.REWARD)
    screens.show(TreasureScene(screens))


def mastery(game: Driver) -> None:
    screens = _run_in(game, Phase.WON)
    way = finds.way_counts(game.app.content, screens.session.run).most_common(1)[0][0]
    screens.show(MasteryScene(screens, way))
    game.wait(2)


def abandoned(game: Driver) -> None:
    _run_in(game, Phase.MAP).do(travel.abandon)
    game.wait(2)
