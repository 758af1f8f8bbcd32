from itertools import pairwise

import pygame
import pytest

from game import resources
from game.content import load_content
from game.ui.render import picture_files
from game.ui.render.places import Backdrop, backdrop, draw_prop, read_ahead
from game.ui.render.places.backdrop import still
from game.ui.render.places.loading import read_plan
from tests.ui.render.canvases import canvas_of

PLACES = sorted(path.name for path in (resources.ASSETS / "art" / "places").iterdir())
PROPS = sorted({"chest_open", *(stop.prop for stop in load_content().tables.stops.values() if stop.prop)})
ART = resources.ASSETS / "art"
SIZE = (480, 270)
RED, BLUE = (200, 0, 0), (0, 0, 200)

pytestmark = pytest.mark.usefixtures("game")


@pytest.fixture
def mod(tmp_path):
    """The `art` folder of an active mod."""
    for kind in ("places/forest", "props"):
        (tmp_path / "mod" / "art" / kind).mkdir(parents=True)
    resources.lay_over([tmp_path / "mod"])
    return tmp_path / "mod" / "art"


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def frame(scene, seconds=0, scroll=0, under="black"):
    canvas = canvas_of(SIZE, under)
    scene.draw(canvas, seconds, scroll)
    scene.draw_foreground(canvas, seconds, scroll)
    return pixels(canvas.backend.surface)


def prop(name, size=1, seconds=0):
    """Standing on (500, 800), and the box that it reports."""
    canvas = canvas_of((1920, 1080))
    box = draw_prop(canvas, name, (500, 800), size, seconds)
    return canvas.backend.surface, box


def difference(first, second):
    return sum(abs(a - b) for a, b in zip(first, second, strict=True)) / len(first)


def save_flag(path):
    flag = pygame.Surface((64, 36))
    flag.fill(RED)
    flag.fill(BLUE, (32, 0, 32, 36))
    pygame.image.save(flag, path)


@pytest.mark.parametrize("place", PLACES)
def test_every_layer_joins_itself_without_a_seam(place):
    """On the road the two edges of each layer meet in the middle of the screen."""
    plan = read_plan(f"art/places/{place}")
    paths = [
        ART / "places" / place / f"{flat.name}.webp" for flat in plan.layers + plan.mists + plan.foreground
    ]
    assert len(paths) >= 5
    for path in paths:
        layer = pygame.image.load(path).convert_alpha().premul_alpha()
        width, height = layer.get_size()
        columns = [pixels(layer.subsurface(x % width, 0, 1, height)) for x in range(-17, 17)]
        steps = [difference(*pair) for pair in pairwise(columns)]
        seam = steps.pop(16)
        # The allowance is for compression, which treats the two edges separately.
        assert seam < max(steps) + 2, path.name


@pytest.mark.parametrize("place", PLACES)
def test_a_place_moves_and_its_layers_match_its_flat_picture(place):
    """The flat picture gives way to the layers at the first step, and the player must see no jump."""
    scene = Backdrop(place, canvas_of(SIZE))
    at_rest = frame(scene)
    assert frame(scene, seconds=1) != at_rest
    assert difference(frame(scene, scroll=0.01), at_rest) < 3
    assert difference(frame(scene, scroll=700), at_rest) > 6


@pytest.mark.parametrize("place", PLACES)
def test_the_layers_cover_the_whole_canvas(place):
    """Nothing clears the screen, so a gap between layers would smear the last frame."""
    scene = Backdrop(place, canvas_of(SIZE))
    over_black = frame(scene, scroll=-2777)
    frame(scene)
    assert frame(scene, scroll=-2777, under="white") == over_black


def test_an_unknown_place_is_the_forest():
    """A replay may name a place from a mod that is gone."""
    assert pixels(still("moon", SIZE)) == pixels(still("forest", SIZE)) != pixels(still("mines", SIZE))


@pytest.mark.parametrize("place", ["swamp", "forest"])
def test_a_single_picture_from_a_mod_is_a_place_that_scrolls(mod, place):
    """One PNG of any size is all that a modder needs, to add a place or to replace one."""
    save_flag(mod / "places" / f"{place}.png")
    canvas = canvas_of(SIZE)
    for scroll, colour in ((0, RED), (960, BLUE)):
        backdrop(place, canvas).draw(canvas, 1, scroll)
        assert difference(canvas.backend.surface.get_at((100, 100))[:3], colour) < 3


def test_turning_a_mod_off_brings_the_original_back(mod):
    """Pictures are kept between scenes, but must not outlive their mod."""
    save_flag(mod / "places" / "forest.png")
    save_flag(mod / "props" / "banner.png")
    canvas = canvas_of(SIZE)
    modded = frame(backdrop("forest", canvas))
    assert prop("banner")[0].get_bounding_rect().size == (64, 36)  # and no cloth of the original's
    resources.lay_over([])
    canvas.forget()
    assert frame(backdrop("forest", canvas)) != modded
    assert draw_prop(canvas, "banner", (500, 800), 1).height > 430


@pytest.mark.parametrize("name", ["forest.png", "forest/layer1.png", "forest/still.png"])
def test_a_broken_file_still_leaves_a_whole_picture(mod, name):
    """A mod's damaged scenery must never stop a battle."""
    (mod / "places" / name).write_bytes(b"\xff not a picture")
    canvas = canvas_of(SIZE, "magenta")
    Backdrop("forest", canvas_of(SIZE)).draw(canvas, 1, 50)
    assert not pygame.mask.from_threshold(canvas.backend.surface, "magenta", (40, 40, 40)).count()


def test_each_prop_has_its_own_uncut_picture():
    """A missing prop would pass as a waystone, and one drawn past its frame would show a straight cut."""
    pictures = [picture.subsurface(box) for picture, box in map(prop, PROPS)]
    assert len(set(map(pixels, pictures))) == len(PROPS)
    for name, picture in zip(PROPS, pictures, strict=True):
        assert picture.get_rect().inflate(-2, -2).contains(picture.get_bounding_rect(40)), name


@pytest.mark.parametrize("scale", [0.5, 1])
def test_a_prop_stands_on_its_feet_at_any_scale(scale):
    """Props and heroes share a ground line, whatever the size of the window."""
    solid = prop("waystone", scale)[0].get_bounding_rect(250)
    assert solid.centerx == pytest.approx(500, abs=10)
    assert 800 <= solid.bottom <= 800 + 22 * scale
    assert solid.height == pytest.approx(325 * scale, rel=0.05)


def test_a_banners_cloth_sways_and_its_pole_does_not():
    """They are one drawing, baked as two pictures."""
    one, other = (prop("banner", seconds=seconds)[0] for seconds in (0, 1))
    cloth, foot = (400, 450, 220, 150), (400, 680, 220, 120)
    assert pixels(one.subsurface(cloth)) != pixels(other.subsurface(cloth))
    assert pixels(one.subsurface(foot)) == pixels(other.subsurface(foot))


def test_a_place_that_was_read_ahead_is_not_read_again(monkeypatch):
    """The title is decoded while its window opens; a second reading would undo the gain."""
    read, load = [], picture_files.load
    monkeypatch.setattr(picture_files, "load", lambda path: read.append(path.stem) or load(path))
    read_ahead("forest")
    ahead = pixels(still("forest", SIZE))
    assert read == ["still"]
    assert ahead == pixels(still("forest", SIZE))


def test_a_mods_picture_wins_over_one_that_was_read_ahead(mod):
    """The title is read before the mods are known."""
    read_ahead("forest")
    save_flag(mod / "places" / "forest" / "still.png")
    resources.lay_over([mod.parent])
    assert still("forest", SIZE).get_at((10, 10))[:3] == pytest.approx(RED, abs=3)


@pytest.mark.parametrize(("layered", "unread"), [(True, "still"), (False, "layer0")])
def test_a_place_is_read_only_in_the_form_that_is_drawn(monkeypatch, layered, unread):
    """Either form takes a fifth of the time that a battle has to start in."""
    read, load = [], picture_files.load
    monkeypatch.setattr(picture_files, "load", lambda path: read.append(path.stem) or load(path))
    canvas = canvas_of(SIZE)
    Backdrop("forest", canvas, layered=layered).draw(canvas, 1)
    assert {"still", "layer0"} - set(read) == {unread}
