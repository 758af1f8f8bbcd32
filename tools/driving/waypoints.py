"""Every point of a journey or an expedition that was played to its end, to start from."""

from msgspec.structs import replace

from game.ai import make_policy
from game.content import Content
from game.match import Match
from game.modes.campaign.fights import play_out, scaled
from game.modes.expedition import plans
from game.modes.expedition.autoplay import Autoplayer
from game.modes.expedition.session import ExpeditionSession
from game.modes.expedition.travel import set_out
from game.modes.journey import autoplay, travel
from game.modes.journey.route import first_road
from game.modes.journey.session import JourneySession
from game.storage.expedition import Phase
from game.storage.history import HistoryFile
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


def expedition_waypoints(content: Content, seed: int = 1, rank: int = 0) -> list[Run]:
    """The run before each choice and each battle, and once it is won."""
    plan = replace(plans.suggested(content, HistoryFile(), seed), rank=rank)
    session = ExpeditionSession(content, set_out(content, plan))
    runs = [session.run]
    while session.stage is not RunStage.ENDED:
        if session.phase is Phase.BATTLE:
            walk_over(session)
            session.settle()
        else:
            Autoplayer(session).step()
        runs.append(session.run)
    return runs


def walk_over(session: ExpeditionSession) -> Match:
    """Win the stop's battle against shadows of its foes, so that nothing hangs on the balance."""
    setup = (session.match or session.fight()).setup
    session.match = Match(replace(setup, enemies=tuple(scaled(foe, 10, 50) for foe in setup.enemies)))
    play_out(session.match, make_policy("greedy"), make_policy("random"))
    return session.match
