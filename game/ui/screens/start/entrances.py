"""Where the title screen leads. Each scene is imported when it is chosen, so the title shows at once."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.storage.last_played import LastPlayed, last_played
from game.storage.places import EXPEDITION
from game.text.translate import _, language, languages
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.widgets.dialog import Dialog

if TYPE_CHECKING:
    from game.match import Record


class Entry(NamedTuple):
    label: str
    icon: str
    about: str
    leads_to: "Callable[[App], object] | list[Entry]"  # a list makes it a group


def entries(last: LastPlayed | None) -> list[Entry]:
    """Seven, and never more: a new mode joins a group."""
    names = languages()
    codes = list(names)
    other = codes[(codes.index(language()) + 1) % len(codes)]
    # Under its own name, and in sight until there is a game to continue, for whoever cannot read this one.
    switch = Entry(
        names[other],
        "language",
        _("Change the language."),
        lambda app: app.change_settings(language=other),
    )
    journey = (
        _("An adventure in three chapters.") if last else _("An adventure in three chapters. Start here.")
    )
    expedition = _("A different half-hour run every time, won by the build that you draft.")
    extras = [
        Entry(_("Replays"), "replay", _("Watch your battles again, with a coach's review."), _replays),
        Entry(_("Mods"), "mod", _("Turn on new monsters, gear and roads made by players."), _mods),
        switch,
    ]
    return [
        *([_continuation(last)] if last else []),
        Entry(_("Journey"), "journey", journey, _journey),
        Entry(_("Expedition"), "fork", expedition, to_outpost),
        Entry(_("Quick play"), "duel", _("A single fight, in a few minutes."), _quick_modes()),
        Entry(_("Extras"), "chest", _("Your past battles, and what players have made."), extras),
        Entry(_("Settings"), "settings", _("Display, sound, controls and accessibility."), _settings),
        *([] if last else [switch]),
        Entry(_("Quit"), "quit", _("Close the game."), App.quit),
    ]


def _quick_modes() -> list[Entry]:
    """Every mode that is over in one battle. There is room for one more."""
    return [
        Entry(_("Battle"), "attack", _("Pick a party and climb a series of ever harder battles."), _battle),
        Entry(_("Duel"), "duel", _("One against one, with the computer or a friend."), open_duel),
        Entry(_("Arena"), "arena", _("Random monsters. Win with as few wounds as you can."), _arena),
        Entry(_("Daily Arena"), "calendar", _("One fight a day, the same for everyone."), _daily),
        Entry(_("Puzzles"), "hint", _("One round, no clock, and few ways through it."), _puzzles),
    ]


def _continuation(last: LastPlayed) -> Entry:
    label = _("Continue expedition") if last.campaign == EXPEDITION else _("Continue journey")
    return Entry(label, "play", _("Pick up where you left off."), _continue)


def open_file(app: App, path: Path) -> None:
    """Play a battle file or a replay on top of whatever is open, or offer to install a mod."""
    from game.content import ContentError
    from game.content.mods import is_mod
    from game.modes.session import FileSession
    from game.storage import replays
    from game.text.mistakes import first_mistakes
    from game.ui.screens.battle.fight import fight
    from game.ui.screens.replay.viewer import open_replay
    from game.ui.screens.start.mod_drop import offer_mod

    app.scene.lose_focus()  # so that a battle in progress is paused when the player comes back to it
    if is_mod(path):
        offer_mod(app, path)
        return
    if replays.is_replay(path):
        open_replay(app, path)
        return
    try:
        session = FileSession(app.player, path)
    except ContentError as error:
        told = first_mistakes(error.mistakes).replace(str(path), path.name)
        app.push(Dialog(app, _("This file cannot be played"), told))
    else:
        fight(app, session, back=_("Back"))


def review_of(app: App, record: "Record") -> Scene:
    from game.ui.screens.replay.review import ReviewScene

    return ReviewScene(app, record)


def to_outpost(app: App) -> None:
    from game.ui.screens.expedition.outpost import OutpostScene

    app.to_title(OutpostScene(app))


def _continue(app: App) -> None:
    last = last_played(app.data_dir)  # again, since another copy of the game may have played meanwhile
    if last and last.campaign == EXPEDITION:
        from game.ui.screens.expedition.outpost import continue_expedition

        continue_expedition(app, last.number)
    elif last:
        from game.ui.screens.journey.slots import continue_journey

        continue_journey(app, last.number)
    else:
        app.to_title()


def _journey(app: App) -> None:
    from game.ui.screens.journey.slots import open_journey

    open_journey(app)


def _battle(app: App) -> None:
    from game.ui.screens.battle_mode import BattleModeScene

    if app.content.sequence():
        app.push(BattleModeScene(app))
    else:
        app.notify(_("A mod has left this mode with no battles."), warning=True)


def open_duel(app: App) -> None:
    from game.ui.screens.duel import DuelScene

    app.push(DuelScene(app))


def _arena(app: App) -> None:
    from game.ui.screens.arena import ArenaScene

    app.push(ArenaScene(app))


def _daily(app: App) -> None:
    from game.ui.screens.arena import DailyScene

    app.push(DailyScene(app))


def _puzzles(app: App) -> None:
    from game.ui.screens.puzzles.browser import PuzzlesScene

    app.push(PuzzlesScene(app))


def _replays(app: App) -> None:
    from game.ui.screens.replay.browser import ReplaysScene

    app.push(ReplaysScene(app))


def _mods(app: App) -> None:
    from game.ui.screens.start.mods import ModsScene

    app.push(ModsScene(app))


def _settings(app: App) -> None:
    from game.ui.screens.settings.scene import SettingsScene

    app.push(SettingsScene(app))
