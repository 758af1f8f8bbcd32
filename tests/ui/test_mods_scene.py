import pytest

from game.ui.scenes.mods import ModsScene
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
