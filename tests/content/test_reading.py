import random
from pathlib import Path

import pytest

from game.content.reading import decode_text

FILE = Path("settings.toml")


def short_files(letters):
    dice = random.Random(1)
    names = ("".join(dice.choices(letters, k=dice.randint(1, 8))) for _ in range(150))
    return [f'disabled_mods = ["{name}"]' + dice.choice(["", "\n"]) for name in ("ÁÉÍÓÚ", *names)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_short_unicode_file_is_read_as_it_was_written(encoding):
    """A few letters say too little of their language for a guess."""
    for text in short_files("ÁÉÍÓÚñü¿¡€«»×aZ3ДΩ龍あ🐉"):
        assert decode_text(text.encode(encoding), FILE) == text


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16-be"])
def test_a_short_spanish_file_with_no_bom_is_read_as_it_was_written(encoding):
    """Any even number of bytes can pass for UTF-16."""
    for text in short_files("ÁÉÍÓÚáéíóúñaZ3"):
        assert decode_text(text.encode(encoding), FILE) == text


def test_a_comment_that_names_another_encoding_does_not_outrank_utf_8():
    """An editor converts the file, and leaves the comment."""
    text = '# coding: cp1252\nname = "Poción de la montaña, para el camino largo"\n'
    assert decode_text(text.encode(), FILE) == text
