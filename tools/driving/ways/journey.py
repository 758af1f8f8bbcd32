"""The ways to the Journey's screens."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from game.modes.journey.session import JourneySession
from game.modes.journey.slots import read_slots
from game.storage.run import RunStage
from game.ui.input.controls import Control
from game.ui.screens.journey.screens import JourneyScreens
from game.ui.screens.journey.talk import TalkScene
from tools.driving.driver import Driver
from tools.driving.waypoints import waypoints

_waypoints = cache(waypoints)


def _journey_at(game: Driver, stop: str | None, stage: RunStage) -> JourneyScreens:
    """With no stop, at the end of the road."""
    content = game.app.content
    run = next(run for run in _waypoints(content) if run.stage is stage and stop in (None, run.at))
    screens = JourneyScreens(game.app, JourneySession(content, run))
    screens.carry_on()
    game.frame()
    return screens


def at_stop(
    stop: str | None, stage: RunStage = RunStage.AT_STOP, wait: float = 0
) -> Callable[[Driver], None]:
    def reach(game: Driver) -> None:
        screens = _journey_at(game, stop, stage)
        if stage is RunStage.AT_STOP:
            screens.engage()
        game.wait(wait)

    return reach


def walk_up_to(game: Driver, stop: str) -> JourneyScreens:
    screens = _journey_at(game, stop, RunStage.WALKING)
    screens.world.walk(screens.world.goal - screens.world.x)
    screens.world.jump_to(screens.world.x)
    return screens


def told_after(stop: str, line: int, game: Driver) -> None:
    screens = _journey_at(game, stop, RunStage.REWARDED)
    screens.show(TalkScene(screens, screens.journey.stop.entry.after[line:], screens.carry_on))
    game.wait(1)


def untrained(game: Driver) -> None:
    screens = _journey_at(game, "ford_camp", RunStage.AT_STOP)
    screens.journey.run = replace(screens.journey.run, experience=400)
    screens.carry_on()


def saved(game: Driver) -> None:
    runs = _waypoints(game.app.content)
    first, second, _third = read_slots(game.app.data_dir, game.app.content, print)
    first.write(runs[len(runs) // 2], None)
    for run in runs[-9:-7]:
        second.write(run, None)
    second.path.write_bytes(b"")  # damaged, with a backup to offer


def first_lesson(game: Driver) -> None:
    JourneyScreens(game.app, JourneySession.start(game.app.content, 1)).carry_on()
    game.until(lambda: game.scene_name == "LessonScene")


def ending(game: Driver) -> None:
    _journey_at(game, None, RunStage.ENDED)
    game.press(Control.BACK)
    game.wait(2)
