"""Where the title screen leads. Each scene is imported when it is chosen, so the title shows at once."""

from functools import partial

from game.text.translate import _
from game.ui.app import App
from game.ui.widgets.menu import Row


def entries(app: App) -> list[tuple[Row, str]]:
    """Each row, and a line that says what it is."""
    table = ((_("Settings"), "settings", _settings, _("Display, sound, controls and accessibility.")),)
    return [(Row(label, partial(enter, app), icon), about) for label, icon, enter, about in table]


def _settings(app: App) -> None:
    from game.ui.scenes.settings import SettingsScene

    app.push(SettingsScene(app))


def open_file(app: App, path: object) -> None:
    app.notify(str(path))
