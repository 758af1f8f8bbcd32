import re

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import Rect, Surface

from game import resources
from game.ui import theme
from game.ui.render import fonts, paint, typeset
from game.ui.render.kept import Kept
from game.ui.render.picture import Store, surface_bytes
from game.ui.render.typeset import Span
from tests.samples import ROOT
from tests.ui.render.canvases import canvas_of

BOX = Rect(200, 200, 300, 70)


def fresh_canvas():
    return canvas_of((1920, 1080))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(max_size=200), st.sampled_from([theme.BODY, theme.TITLE]), st.booleans())
def test_no_text_leaves_its_box(text, style, legible):
    """Names come from mods, and may hold anything at all."""
    canvas = fresh_canvas()
    canvas.text_scale, canvas.legible = 1.5, legible
    used = canvas.text([Span(text[:5], theme.RED, bold=True), text[5:]], BOX, style)
    assert BOX.contains(used) or not used


def test_text_wraps_then_shrinks_and_only_then_is_cut_and_reported():
    """The tests of every screen rely on this report."""
    canvas = fresh_canvas()
    assert canvas.text("word " * 8, BOX).height > theme.BODY.size
    canvas.text("word " * 12, BOX)
    assert canvas.overflows == []
    canvas.text("word " * 60, BOX)
    assert canvas.overflows == ["word " * 60]
    assert BOX.inflate(12, 12).contains(canvas.backend.surface.get_bounding_rect())


@pytest.mark.parametrize("width", [640, 1111, 1920])
def test_a_measured_box_holds_its_text_unchanged(width):
    """Tooltips and dialogs size themselves by it, at any window size."""
    canvas = canvas_of((width, width * 9 // 16))
    text = "Loses 8% of max HP at the end of each of its own turns."
    size = canvas.measure(text, width=300)
    assert canvas.text(text, ((0, 0), size)).size == size


def test_markup_in_a_name_is_only_text():
    """A mod's name must not be able to recolour or hide anything."""
    pygame.font.init()
    name = "<b>{0}</b> [red]"
    assert typeset.fit(name, ("body", "bold"), 20, 20, 900, 30).lines == ((Span(name),),)


def test_digits_are_as_tall_as_one_another():
    """Alegreya's own figures are old-style, and a 0 among them reads as an o."""
    pygame.font.init()
    tops = [glyph[3] for glyph in fonts.font(fonts.own("body"), 100).metrics("0123456789")]
    assert max(tops) - min(tops) <= 4


def test_the_cache_drops_what_was_used_longest_ago():
    """Memory must stay flat however many numbers are drawn."""
    cache, made = Store(1, surface_bytes), []
    for key in "abacab":
        cache.fetch(key, lambda key=key: made.append(key) or Surface((350, 350)))
    assert made == list("abcb")


def test_a_bar_with_anything_left_shows_it():
    """A hero on 1 HP must not look fallen."""
    canvas = fresh_canvas()
    paint.bar(canvas, (0, 0, 200, 20), 0.001, theme.RED)
    assert canvas.backend.surface.get_at((2, 10)).r > 150


def test_a_broken_icon_draws_a_stand_in(game, tmp_path):
    """Mods bring their own pictures."""
    (tmp_path / "art/icons").mkdir(parents=True)
    (tmp_path / "art/icons/fire.png").write_bytes(b"not a picture")
    resources.lay_over([tmp_path])
    canvas = fresh_canvas()
    canvas.icon("fire", (50, 50), 40, theme.RED)
    assert canvas.backend.surface.get_at((50, 50))[:3] == theme.RED


def test_a_token_keeps_its_colours_and_a_broken_one_gives_way_to_the_icon(game, tmp_path):
    """Tinting would ruin a painting, and a mod's bad file must not leave the tile empty."""
    (tmp_path / "art/tokens").mkdir(parents=True)
    green = Surface((8, 8))
    green.fill((0, 255, 0))
    pygame.image.save(green, tmp_path / "art/tokens/pea.png")
    (tmp_path / "art/tokens/pod.png").write_bytes(b"not a picture")
    resources.lay_over([tmp_path])
    canvas = fresh_canvas()
    paint.emblem(canvas, (50, 50), 40, "pea", theme.RED)
    paint.token(canvas, "pea", (100, 0, 200, 100))
    paint.emblem(canvas, (350, 50), 40, "pod", theme.RED)
    drawn = canvas.backend.surface
    assert [drawn.get_at((x, 50)).g > 250 for x in (50, 140, 155, 245, 260)] == [
        True,
        False,
        True,
        True,
        False,
    ]
    assert drawn.get_at((350, 50))[:3] == theme.RED


def test_cyrillic_is_drawn_even_in_a_font_that_lacks_it():
    """Under a Russian layout the key caps would all be the same empty box."""
    pictures = set()
    for letter in "ЙШ":
        canvas = fresh_canvas()
        canvas.legible = True
        canvas.text(letter, BOX)
        pictures.add(pygame.image.tobytes(canvas.backend.surface.subsurface(BOX), "RGBA"))
    assert len(pictures) == 2


def test_a_kept_panel_looks_as_if_drawn_afresh_and_is_painted_only_when_it_changes():
    """It is a list of what was drawn, so it must carry clips, tips and texts along."""
    painted = []

    def panel(canvas, words):
        painted.append(words)
        with canvas.clipped((200, 200, 90, 70)):
            paint.bar(canvas, BOX, 0.5, after=0.2)
        canvas.text(words, BOX)
        canvas.tip(BOX, words)

    fresh, canvas, kept = fresh_canvas(), fresh_canvas(), Kept()
    for words in ("one", "one", "two", "two"):
        canvas.backend.surface.fill((0, 0, 0, 0))
        canvas.begin()
        kept.draw(canvas, BOX, words, lambda words=words: panel(canvas, words))
    assert painted == ["one", "two"]
    panel(fresh, "two")
    assert canvas.texts == fresh.texts and canvas.spots.tips[-1] == fresh.spots.tips[-1]
    assert len({pygame.image.tobytes(each.backend.surface, "RGBA") for each in (canvas, fresh)}) == 1


def test_a_panel_that_has_been_merged_looks_as_it_did_piece_by_piece():
    """Sheer layers piled on a clear surface go dark at their edges unless they are premultiplied."""

    def panel():
        canvas.rounded(BOX, (40, 60, 200, 90), border=theme.GOLD)
        canvas.glow(BOX, theme.RED, 120)
        with canvas.clipped((200, 200, 90, 70)):
            paint.bar(canvas, BOX, 0.5, after=0.2)
        canvas.text("Sheer", BOX, align="right", alpha=150)

    canvas, kept, frames = fresh_canvas(), Kept(), []
    for _frame in range(6):
        canvas.backend.surface.fill((200, 220, 180))
        kept.draw(canvas, BOX, None, panel)
        frames.append(pygame.image.tobytes(canvas.backend.surface.subsurface(BOX.inflate(40, 40)), "RGB"))
    with canvas.recording() as pieces:
        panel()
    assert len(canvas.backend.merged(pieces.copies)) == 1 < len(pieces.copies)
    assert max(abs(a - b) for a, b in zip(frames[0], frames[-1], strict=True)) <= 4


def test_nothing_outside_render_handles_pixels():
    """A screen that did would work with one back end and not the other."""
    sources = set((ROOT / "game").rglob("*.py")) - set((ROOT / "game/ui/render").rglob("*.py"))
    pixels = re.compile(r"\b(Surface|Texture|_sdl2.video)\b|pygame\.(draw|transform|image)|canvas\.backend")
    assert [path.name for path in sources if pixels.search(path.read_text("utf-8"))] == []
