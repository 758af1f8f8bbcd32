"""A mod's language in the window, and letters that the game's fonts lack."""

import pygame
import pytest

from game.ui.render import fonts, letters, typeset
from game.ui.theme import WHITE
from tests.samples import pack, write

FRENCH = 'msgid ""\nmsgstr "Language-Team: Français <>\\n"\n\nmsgid "Settings"\nmsgstr "Réglages"\n'
NO_LETTER = "\U0010fffd"  # for private use


@pytest.fixture
def system(monkeypatch):
    """Gives the computer these fonts, and no others."""

    def install(*files):
        monkeypatch.setattr(fonts, "_spare_files", lambda: list(files))
        monkeypatch.setattr(fonts, "_borrowed", {})

    pygame.font.init()
    return install


def test_a_mods_language_is_chosen_in_settings_and_outlives_its_mod_being_off(launch, data_dir):
    """The list must never hold a language that is gone, nor the setting be lost with it."""
    pack(data_dir / "mods" / "french.zip", {"fr.po": FRENCH})
    game = launch(language="es")
    game.title().click("Ajustes")
    game.click("Idioma")
    assert game.sees("Français") and game.sees("Réglages") and game.sees("Difficulty")
    game = launch(language=None)
    assert game.title().sees("Réglages")
    game.app.change_settings(disabled_mods=("french",))
    game.app.reload_content()
    game.frame()
    assert not game.sees("Réglages")
    game = launch(language=None)
    assert game.title().sees("'fr' is not installed") and game.app.settings.language == "fr"


def test_a_desktop_in_a_mods_language_starts_in_it(launch, data_dir, monkeypatch):
    """Its player may not be able to read the way to Settings."""
    monkeypatch.setenv("LANGUAGE", "fr_CA:en")
    pack(data_dir / "mods" / "french", {"fr.po": FRENCH})
    assert launch(language=None).title().sees("Réglages")


def test_a_letter_is_borrowed_from_the_first_font_that_has_it(system, tmp_path):
    """A damaged font of the system's, or one without the letter, is passed over."""
    title, body = fonts.own("title"), fonts.own("body")
    system(write(tmp_path / "broken.ttf", "no font"), title.file, body.file)
    assert fonts.runs("title", "A Жаба Ёж!") == [(title, "A "), (body, "Жаба Ёж"), (title, "!")]


def test_a_letter_that_no_font_has_is_a_box_and_never_nothing(system, game):
    """A foe with an empty name cannot be told from the next."""
    system()
    layout = typeset.fit(NO_LETTER, ("body", "bold"), 30, 30, 300, 40)
    assert typeset.render(layout, WHITE, "left", False).get_bounding_rect().width > 5
    assert letters.picture(game.app.canvas, f"\u200d{NO_LETTER}", letters.Ink(WHITE, WHITE), 90)


def test_check_names_the_letters_that_no_font_has(system, batalla, tmp_path):
    """Only those: Cyrillic is the game's own, and a joiner needs no glyph."""
    system()
    file = write(tmp_path / "a.toml", '[fighters.toad]\nmax_hp = 9\nname = "Жаба\u200d 火"')
    status, _out, errors = batalla("check", file)
    assert status == 0 and errors.endswith("show as boxes: 火 (U+706B)\n")


def test_japanese_wraps_between_letters_but_never_before_a_stop():
    """It has no spaces, so a sentence would be shrunk or cut instead."""
    pygame.font.init()
    text = "火の竜王。" * 6
    layout = typeset.fit(text, ("body", "bold"), 20, 20, 70, 900)
    lines = [typeset.plain(line) for line in layout.lines]
    assert "".join(lines) == text and not layout.overflows and not any(line[0] == "。" for line in lines)
