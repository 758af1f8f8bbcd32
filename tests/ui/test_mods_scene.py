import os
import sys

import pytest

from game.modes.journey.session import JourneySession
from game.modes.journey.slots import read_slots
from game.ui.render.figures.library import find_figure, read_picture
from game.ui.screens.start.mods import ModsScene
from tests.samples import install_example, write


def test_a_mod_is_turned_off_and_stays_off(launch, data_dir):
    """The choice must reach the content at once and outlast the sitting."""
    install_example(data_dir)
    game = launch()
    game.show(ModsScene(game.app))
    assert "bog_toad" in game.app.content.tables.fighters
    game.press("return")
    assert "bog_toad" not in game.app.content.tables.fighters
    assert "bog_toad" not in launch().app.content.tables.fighters


def test_looking_again_finds_a_mod_that_was_just_copied_in(game, data_dir):
    """Installing a mod should not take a restart."""
    game.show(ModsScene(game.app))
    assert game.sees("No mods yet")
    install_example(data_dir)
    game.click("Look again")
    assert game.sees("The Bog Toad")


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_broken_mod_shows_its_mistakes_within_the_panel(launch, data_dir, language):
    """The player who never opens a terminal still learns why it is missing."""
    write(
        data_dir / "mods" / "imp" / "imp.toml", "[fighters.imp]\nmaxhp = 1\ngear = ['swrod']\nsped = 2\nx = 1"
    )
    game = launch(language=language)
    game.app.change_settings(text_size=150)
    game.show(ModsScene(game.app))
    assert game.sees("'max_hp'") and not game.overflows


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_mod_whose_folder_name_is_not_utf8_plays_saves_and_turns_off(launch, data_dir, batalla):
    """A zip made on Windows unpacks to such names."""
    folder = install_example(data_dir)
    folder = folder.rename(folder.with_name(os.fsdecode(b"sap\xf3")))
    assert batalla("check", folder)[0] == 0
    game = launch(data_dir)
    game.show(ModsScene(game.app))
    assert read_picture(find_figure("bog_toad")).get_size() == (360, 284)
    JourneySession.start(game.app.content, 1, read_slots(data_dir, game.app.content, pytest.fail)[0])
    assert read_slots(data_dir, game.app.content, pytest.fail)[0].save
    game.press("return")
    assert launch(data_dir).app.content.mods == ()
