"""Every point of a journey that was played to its end, to start from."""

from game.ai import make_policy
from game.content import Content
from game.modes.campaign.fights import play_out
from game.modes.journey import autoplay, travel
from game.modes.journey.route import first_road
from game.modes.journey.session import JourneySession
from game.storage.run import Run, RunStage

_MOST_TRIES = 50


def waypoints(content: Content, seed: int = 1) -> list[Run]:
    """The run before each step along the road, and at its end. The foes play at random."""
    journey = JourneySession(content, travel.set_out(content, first_road(content), seed))
    runs = [journey.run]
    while journey.stage is not RunStage.ENDED:
        if not autoplay.take_step(journey, seed):
            _win(journey)
        runs.append(journey.run)
    return runs


def _win(journey: JourneySession) -> None:
    for attempt in range(_MOST_TRIES):
        play_out(journey.fight(), make_policy("greedy", attempt), make_policy("random", attempt))
        journey.settle()
        if journey.stage is RunStage.REWARDED:
            return
    raise RuntimeError(f"{journey.stop.id} was lost {_MOST_TRIES} times")
