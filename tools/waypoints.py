"""Every point of a journey that was played to its end, to start from."""

from game.ai import make_policy
from game.content import Content
from game.journey import autoplay, travel
from game.journey.route import first_road
from game.journey.run import Run, Stage
from game.journey.session import Journey
from game.journey.simulation import play_out

_MOST_TRIES = 50


def waypoints(content: Content, seed: int = 1) -> list[Run]:
    """The run before each step along the road, and at its end. The foes play at random."""
    journey = Journey(content, travel.set_out(content, first_road(content), seed))
    runs = [journey.run]
    while journey.stage is not Stage.ENDED:
        if not autoplay.take_step(journey, seed):
            _win(journey)
        runs.append(journey.run)
    return runs


def _win(journey: Journey) -> None:
    for attempt in range(_MOST_TRIES):
        play_out(journey.fight(), make_policy("greedy", attempt), make_policy("random", attempt))
        journey.settle()
        if journey.stage is Stage.REWARDED:
            return
    raise RuntimeError(f"{journey.stop.id} was lost {_MOST_TRIES} times")
