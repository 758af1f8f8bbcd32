import random
from pathlib import Path

import pytest

from game.content.reading import decode_text
from game.resources import ASSETS
from tests.samples import STORED

FILE = Path("settings.toml")
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
NAMES = ["Ñu", "Ángel", "Éter", "¡Ñam!", "ÁGUILA ÍGNEA", "Señor «Ñ»", "“Él”…", "Þór", "×2 – ½", "ÉÑ"]
OTHER_SCRIPTS = ["龍", "ドラゴン", "Дракон", "🐉 Dragón", "Ω"]
SHORTEST = [
    '[mod]\nname="{}"',
    '[items.a]\nname = "{}"\n',
    'disabled_mods = ["{}"]\n',
    'msgid "Hint"\nmsgstr "{}"\n',
]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_file_of_one_name_is_read_as_it_was_written(encoding):
    """A few letters say little of their language, and any even number of bytes can pass for UTF-16."""
    for name in NAMES + ([] if encoding == "cp1252" else OTHER_SCRIPTS):
        for text in (form.format(name) for form in SHORTEST):
            assert decode_text(text.encode(encoding), FILE) == text


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_any_stretch_of_the_games_content_is_read_as_it_was_written(encoding):
    """Modders start from a copy, and save it with whatever their editor prefers."""
    dice = random.Random(1)
    for path in sorted((ASSETS / "data").rglob("*.toml")):
        lines = path.read_text("utf-8").splitlines(keepends=True)
        for length in (5, 40):
            start = dice.randrange(len(lines))
            data = "".join(["format = 1\n", *lines[start : start + length]]).encode(encoding, "ignore")
            assert decode_text(data, FILE) == data.decode(encoding)


def test_a_comment_that_names_another_encoding_does_not_outrank_utf_8():
    """An editor converts the file, and leaves the comment."""
    text = '# coding: cp1252\nname = "Poción de la montaña, para el camino largo"\n'
    assert decode_text(text.encode(), FILE) == text


@pytest.mark.parametrize("stored", ["settings.toml", "profile-1.json", "scores-1.json"])
def test_a_small_stored_file_that_names_a_mod_is_read_as_it_was_written(stored):
    """One accented word among so much ASCII also reads as Windows-1252, and would be saved back garbled."""
    dice, text = random.Random(2), (STORED / stored).read_text("utf-8")
    for _try in range(200):
        named = f'["{"".join(dice.choices("ÁÉÍÓÚáéíóúñaZ3", k=dice.randint(1, 8)))}"]{text}'
        assert decode_text(named.encode(), FILE) == named
