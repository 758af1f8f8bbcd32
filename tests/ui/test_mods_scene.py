import os
import sys

import pygame
import pytest

from game.modes.journey.session import JourneySession
from game.modes.journey.slots import read_slots
from game.ui.render.figures.library import find_figure, read_picture
from game.ui.screens.start.mods import ModsScene
from tests.samples import EXAMPLE_MOD, files_of, install_example, pack, write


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


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_mods_page_says_what_it_adds_changes_and_is_warned_of(launch, data_dir, language):
    """A player decides from it whether to keep the mod, at any size of text."""
    folder = install_example(data_dir)
    write(folder / "z.toml", '[fighters.troll]\npatch = true\nart = "trol"')
    game = launch(language=language)
    game.app.change_settings(text_size=150)
    game.show(ModsScene(game.app))
    assert all(map(game.sees, ("2.0", "Nuria", "'troll'"))) and not game.overflows
    (folder / "z.toml").write_text("[fighters.troll]\npatch = true\nspeed = 1")
    game.click("Look again" if language == "en" else "Volver a buscar")
    assert game.sees("Trol") and not game.sees("'troll'")
    game.click("The Bog Toad" if language == "en" else "El sapo del pantano")
    assert not game.app.content.mods and game.sees("Nuria")


def test_looking_again_shows_a_redrawn_picture_with_its_pixels_sharp(game, data_dir):
    """An artist edits and looks; smoothing would turn two colours into hundreds."""
    write(data_dir / "mods/m/m.toml", "fighters.imp.max_hp = 9\npictures.imp.pixel_art = true")
    (path := data_dir / "mods/m/art/figures/imp.png").parent.mkdir(parents=True)
    game.show(ModsScene(game.app))
    for color in ((255, 0, 0), (0, 255, 0)):
        picture = pygame.Surface((4, 4))
        picture.fill(color)
        picture.fill((255, 0, 255), (0, 0, 2, 4))
        pygame.image.save(picture, path)
        game.click("Look again")
        pure = pygame.mask.from_threshold(game.picture(), color, (24, 24, 24)).get_bounding_rects()
        half = max(pure, key=lambda box: box.width * box.height)
        assert half.height > 80 and half.width > 0.45 * half.height


def test_a_dropped_zip_is_installed_on_request_and_a_newer_one_takes_its_place(game, data_dir, tmp_path):
    """Most players never find the data folder."""
    game.title().drop(path := pack(tmp_path / "toad.zip", files_of(EXAMPLE_MOD)))
    game.click("Cancel")
    assert not (data_dir / "mods").exists()
    game.drop(path)
    game.click("Install")
    assert game.scene_name == "ModsScene" and "nuria" in game.app.content.heroes()
    game.press("return")
    game.drop(pack(tmp_path / "Toad.ZIP", {"m.toml": "items.tea.heal = 1"}))
    assert game.sees("takes the place")
    game.click("Install")
    assert game.app.content.mods == ("toad",) and "nuria" not in game.app.content.heroes()


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [("imp.zip", "fighters.imp.maxhp = 1", "'max_hp'"), ("bog_toad.zip", "items.tea.heal = 1", "same name")],
)
def test_a_drop_installs_nothing_broken_and_replaces_no_folder(game, data_dir, tmp_path, name, text, told):
    """The folder may be its maker's only copy."""
    folder = install_example(data_dir)
    game.title().drop(pack(tmp_path / name, {"m.toml": text}))
    assert game.sees(told) and list(folder.parent.iterdir()) == [folder]


def test_installing_in_the_middle_of_a_journeys_battle_keeps_the_battle(game, data_dir):
    """The content changes under it, so it is left first."""
    game.title().click("Journey")
    game.until(lambda: game.scene_name == "LessonScene")
    match = game.app.stack.scenes[-2].match
    game.until(lambda: match.state.turn or game.press("return"))
    game.drop(EXAMPLE_MOD)
    assert game.sees("leaves the screen")
    game.click("Install")
    assert game.app.content.mods == ("bog_toad",)
    assert read_slots(data_dir, game.app.content, pytest.fail)[0].save.battle.entries
