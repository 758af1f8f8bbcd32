"""The way from any of the front page's screens into a run."""

from collections.abc import Callable
from functools import partial

from game.modes.campaign.obstacles import Denied, obstacle_text
from game.modes.expedition.codes import BadCode
from game.modes.expedition.outpost import Outpost
from game.modes.expedition.session import ExpeditionSession
from game.text.translate import _
from game.ui.app import App
from game.ui.screens.expedition.play import play_expedition
from game.ui.widgets.dialog import Dialog


def open_outpost(app: App) -> Outpost:
    return Outpost(app.player, partial(app.notify, warning=True))


def depart(app: App, begin: Callable[[], ExpeditionSession], *, closing: bool = False) -> None:
    """Or say why not. `closing` the current screen, the run leads back to the front page under it."""
    try:
        session = begin()
    except (Denied, BadCode) as error:
        reason = obstacle_text(error.reason) if isinstance(error, Denied) else str(error)
        app.push(Dialog(app, _("The party cannot set out"), reason))
        return
    if closing:
        app.pop()
    play_expedition(app, session)
