"""Gets a battle's pictures ready, in the order that takes least time and memory."""

import gc

from game.engine import State
from game.ui.app import App
from game.ui.battle.opening import Opening
from game.ui.battle.stage.puppet import load_figures
from game.ui.battle.view import BattleView
from game.ui.effects import lettering
from game.ui.figures.cache import forget_figures
from game.ui.places import backdrop
from game.ui.widgets import cast


def load_view(app: App, state: State, opening: Opening | None) -> BattleView:
    # The last battle and the menus' figures go first, or the peak would hold both.
    cast.figure.cache_clear()
    forget_figures()
    gc.collect()
    # What needs no figure is made while other threads decode them.
    load_figures(state)
    backdrop(state.setup.look.art, app.canvas.surface.size)
    lettering.prepare(app.canvas)
    if opening:
        opening.prepare(app.canvas)
    return BattleView(app, state)
