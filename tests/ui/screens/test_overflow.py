import pytest

from game.modes.wardrobe import shelves
from game.storage.profile import Profile
from game.text.translate import _
from game.ui import theme
from game.ui.screens.common.guide import GuideScene
from game.ui.screens.pause import PauseScene
from tests.ui.screens.fights import win


def walk(game, key, steps):
    for _step in range(steps):
        game.press(key)
        screen = (0, 0, theme.WIDTH, theme.HEIGHT)
        assert [text for text, box in game.app.canvas.texts if box.clamp(screen) != box] == []


def tour_menus(game):
    walk(game, "down", len(game.scene.menu.rows))
    game.click(_("Settings"))
    for _page in range(4):
        walk(game, "down", 19 if game.scene.page == 3 else 6)
        game.press("tab")
    game.show(GuideScene(game.app))
    walk(game, "tab", 4)
    game.show(PauseScene(game.app, retry=print))
    walk(game, "up", 1)
    walk(game, "return", 1)


def tour_series(game):
    content, profile = game.app.content, Profile(game.app.data_dir, print)
    profile.win(content.sequence()[-1])
    game.choose(_("Battle"))
    game.click(_("Choose a battle"))
    for key in content.sequence():
        game.app.stack.scenes[2].go_to(key)
        game.frame()
    walk(game, "i", len(game.scene.spots.tips))
    game.press("escape")
    win(game)
    game.click(_("Change the line-up"))
    game.click(_("Heroes and gear"))
    for index in range(3):
        for shelf in shelves(game.scene.wardrobe, index):
            game.press("return")
            walk(
                game,
                "down",
                len(shelf.offers) if index == 0 or shelf.title not in (_("Hero"), _("Role")) else 0,
            )
            game.press("escape", "down")
        game.press("tab")


def tour_other_modes(game):
    game.choose(_("Duel"))
    game.click(_("Opponent: {who}", who=_("Computer")))
    game.hover((200, 400))
    walk(game, "down", len(game.scene.session.roster))
    for mode in (_("Daily Arena"), _("Arena")):
        game.app.to_title()
        game.frame()
        game.choose(mode)
        win(game)
    game.click(_("Best scores"))
    walk(game, "return", 1)


@pytest.mark.parametrize("tour", [tour_menus, tour_series, tour_other_modes])
@pytest.mark.parametrize(("language", "legible"), [("en", False), ("es", True)])
def test_no_text_is_cut_short_at_the_largest_size(launch, tour, language, legible):
    """Spanish runs a fifth longer, and the legible font is wider still."""
    game = launch(language=language, size=(640, 360))
    game.app.change_settings(text_size=150, legible_font=legible)
    tour(game.title())
    assert game.overflows == set()
