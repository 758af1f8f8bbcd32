"""Where the title screen leads. Each scene is imported when it is chosen, so the title shows at once."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.storage.places import any_save
from game.text.translate import _
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.menu import Row

if TYPE_CHECKING:
    from game.match import Record

_MOST_MISTAKES = 5


def entries(app: App) -> list[tuple[Row, str]]:
    """Each row, and a line that says what it is."""
    if any_save(app.data_dir):
        journey, about = _("Continue journey"), _("Pick up where you left off, or set out anew.")
    else:
        journey, about = _("Journey"), _("An adventure in three chapters. Start here.")
    table = (
        (journey, "journey", _journey, about),
        (_("Battle"), "attack", _battle, _("Pick a party and climb a series of ever harder battles.")),
        (_("Duel"), "duel", _duel, _("One against one, with the computer or a friend.")),
        (_("Arena"), "arena", _arena, _("Random monsters. Win with as few wounds as you can.")),
        (_("Daily Arena"), "calendar", _daily, _("One fight a day, the same for everyone.")),
        (_("Replays"), "replay", _replays, _("Watch your battles again, with a coach's review.")),
        (_("Mods"), "mod", _mods, _("Turn on new monsters, gear and roads made by players.")),
        (_("Settings"), "settings", _settings, _("Display, sound, controls and accessibility.")),
    )
    return [(Row(label, partial(enter, app), icon), about) for label, icon, enter, about in table]


def open_file(app: App, path: Path) -> None:
    """Play a battle file or a replay on top of whatever is open, or say what is wrong with it."""
    from game.content import ContentError
    from game.modes.session import FileSession
    from game.storage import replays
    from game.text.mistakes import mistake_text
    from game.ui.screens.battle.fight import fight
    from game.ui.screens.replay.viewer import open_replay

    app.scene.lose_focus()  # so that a battle in progress is paused when the player comes back to it
    if replays.is_replay(path):
        open_replay(app, path)
        return
    try:
        session = FileSession(app.player, path)
    except ContentError as error:
        told = [mistake_text(mistake) for mistake in error.mistakes[:_MOST_MISTAKES]]
        if len(error.mistakes) > _MOST_MISTAKES:
            told.append(_("There are more; “batalla check” lists them all."))
        app.push(Dialog(app, _("This file cannot be played"), "\n".join(told).replace(str(path), path.name)))
    else:
        fight(app, session, back=_("Back"))


def review_of(app: App, record: "Record") -> Scene:
    from game.ui.screens.replay.review import ReviewScene

    return ReviewScene(app, record)


def _journey(app: App) -> None:
    from game.ui.screens.journey.slots import open_journey

    open_journey(app)


def _battle(app: App) -> None:
    from game.ui.screens.battle_mode import BattleModeScene

    if app.content.sequence():
        app.push(BattleModeScene(app))
    else:
        app.notify(_("A mod has left this mode with no battles."), warning=True)


def _duel(app: App) -> None:
    from game.ui.screens.duel import DuelScene

    app.push(DuelScene(app))


def _arena(app: App) -> None:
    from game.ui.screens.arena import ArenaScene

    app.push(ArenaScene(app))


def _daily(app: App) -> None:
    from game.ui.screens.arena import DailyScene

    app.push(DailyScene(app))


def _replays(app: App) -> None:
    from game.ui.screens.replay.browser import ReplaysScene

    app.push(ReplaysScene(app))


def _mods(app: App) -> None:
    from game.ui.screens.start.mods import ModsScene

    app.push(ModsScene(app))


def _settings(app: App) -> None:
    from game.ui.screens.settings.scene import SettingsScene

    app.push(SettingsScene(app))
