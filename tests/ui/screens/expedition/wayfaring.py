"""Ways to get about the screens of an expedition under way."""

from functools import cache

from game.content import load_content
from game.modes.expedition import state
from game.modes.expedition.outpost import Outpost
from game.modes.expedition.session import ExpeditionSession
from game.storage.expedition import Phase, Site, Visit
from game.ui.screens.expedition.play import play_expedition
from tools.driving.waypoints import expedition_waypoints

PAUSE = 0.4  # long enough for a press to count as meant


@cache
def runs(rank=0):
    return expedition_waypoints(load_content(), 1, rank)


def run_in(phase, last=False):
    return [run for run in runs() if state.of(run).phase is phase][-1 if last else 0]


def offering(*finds, run=None):
    return state.changed(run or run_in(Phase.REWARD), rewards=(finds,))


def at_event(run, event):
    """As if the stop last reached had held it."""
    *before, visit = state.of(run).route
    band = next(node.band for node in state.chart(run).nodes if node.site is Site.ELITE)
    node = type(visit.node)(visit.node.id, visit.node.column, Site.EVENT, band=band, event=event)
    return state.changed(run, route=(*before, Visit(node, visit.region)), phase=Phase.EVENT, rewards=())


def outpost(game):
    return Outpost(game.app.player, game.app.notify)


def play(game, run=None):
    """With no run, a new one that is saved."""
    fresh = None if run else outpost(game)
    session = fresh.begin(fresh.suggested()) if fresh else ExpeditionSession(game.app.content, run)
    play_expedition(game.app, session)
    game.frame()
    game.until(lambda: game.scene_name != "RegionScene")
    game.wait(PAUSE)
    return session


def press(game, *keys):
    for key in keys:
        game.press(key)
        game.wait(PAUSE)


def click(game, *labels):
    for label in labels:
        game.click(label)
        game.wait(PAUSE)


def start_battle(game):
    press(game, "return")
    game.until(lambda: getattr(game.scene, "ready", False))
