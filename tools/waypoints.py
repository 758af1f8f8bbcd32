"""Every point of a journey that was played to its end, to start from."""

from game.ai import make_policy
from game.content import Content
from game.journey import autoplay, travel
from game.journey.run import Run, Stage
from game.journey.session import Journey
from game.journey.simulation import play_out

_MOST_TRIES = 50


def waypoints(content: Content, seed: int = 1) -> list[Run]:
    """The run before each step along the road, and at its end. The foes play at random."""
    journey = Journey(content, travel.set_out(content, next(iter(content.tables.roads)), seed))
    runs = [journey.run]
    while journey.stage is not Stage.ENDED:
        stop = journey.stop.entry
        if journey.stage is Stage.WALKING:
            journey.do(travel.arrive)
        elif journey.stage is Stage.REWARDED:
            journey.do(travel.move_on)
        elif stop.ways:
            journey.do(travel.take_way, list(stop.ways)[seed % len(stop.ways)])
        else:
            autoplay.prepare(journey)
            _win(journey) if stop.rules else journey.do(travel.finish)
        runs.append(journey.run)
    return runs


def _win(journey: Journey) -> None:
    for attempt in range(_MOST_TRIES):
        play_out(journey.fight(), make_policy("greedy", attempt), make_policy("random", attempt))
        journey.settle()
        if journey.stage is Stage.REWARDED:
            return
    raise RuntimeError(f"{journey.stop.id} was lost {_MOST_TRIES} times")
