from itertools import pairwise

import pygame
import pytest

from game import resources
from game.ui.render.places import Backdrop, backdrop, prop, still

PLACES = ["forest", "mines", "fortress", "keep", "arena", "title"]
PROPS = [
    "chest_closed",
    "chest_open",
    "camp",
    "signpost",
    "stall",
    "pit",
    "banner",
    "zone",
    "gate",
    "waystone",
]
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
    canvas = pygame.Surface(SIZE)
    canvas.fill(under)
    scene.draw(canvas, seconds, scroll)
    scene.draw_foreground(canvas, seconds, scroll)
    return pixels(canvas)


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
    paths = sorted((ART / "places" / place).glob("*.webp"))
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
    scene = Backdrop(place, SIZE)
    at_rest = frame(scene)
    assert frame(scene, seconds=1) != at_rest
    assert difference(frame(scene, scroll=0.01), at_rest) < 3
    assert difference(frame(scene, scroll=700), at_rest) > 6


@pytest.mark.parametrize("place", PLACES)
def test_the_layers_cover_the_whole_canvas(place):
    """Nothing clears the screen, so a gap between layers would smear the last frame."""
    scene = Backdrop(place, SIZE)
    over_black = frame(scene, scroll=-2777)
    frame(scene)
    assert frame(scene, scroll=-2777, under="white") == over_black


def test_a_camera_at_rest_shows_what_it_showed_on_arriving():
    """Layers are flattened when the party stops, and flattened again when it is back at the start."""
    scene = Backdrop("mines", SIZE)
    for scroll in (900, 0):
        arriving = frame(scene, 2, scroll)
        assert frame(scene, 2, scroll) == frame(scene, 2, scroll) == arriving


def test_an_unknown_place_is_the_forest():
    """A replay may name a place from a mod that is gone."""
    assert pixels(still("moon", SIZE)) == pixels(still("forest", SIZE)) != pixels(still("mines", SIZE))


@pytest.mark.parametrize("place", ["swamp", "forest"])
def test_a_single_picture_from_a_mod_is_a_place_that_scrolls(mod, place):
    """One PNG of any size is all that a modder needs, to add a place or to replace one."""
    save_flag(mod / "places" / f"{place}.png")
    canvas = pygame.Surface(SIZE)
    for scroll, colour in ((0, RED), (960, BLUE)):
        backdrop(place, SIZE).draw(canvas, 1, scroll)
        assert difference(canvas.get_at((100, 100))[:3], colour) < 3


def test_turning_a_mod_off_brings_the_original_back(mod):
    """Pictures are kept between scenes, but must not outlive their mod."""
    save_flag(mod / "places" / "forest.png")
    save_flag(mod / "props" / "gate.png")
    modded = frame(backdrop("forest", SIZE))
    assert prop("gate", 1).picture.get_size() == (64, 36)
    resources.lay_over([])
    assert frame(backdrop("forest", SIZE)) != modded
    assert prop("gate", 1).picture.get_height() > 430


@pytest.mark.parametrize("name", ["forest.png", "forest/layer1.png", "forest/still.png"])
def test_a_broken_file_still_leaves_a_whole_picture(mod, name):
    """A mod's damaged scenery must never stop a battle."""
    (mod / "places" / name).write_bytes(b"\xff not a picture")
    canvas = pygame.Surface(SIZE)
    canvas.fill("magenta")
    Backdrop("forest", SIZE).draw(canvas, 1, 50)
    assert not pygame.mask.from_threshold(canvas, "magenta", (40, 40, 40)).count()


def test_each_prop_has_its_own_uncut_picture():
    """A missing prop would pass as a waystone, and one drawn past its frame would show a straight cut."""
    pictures = [prop(name, 1).picture for name in PROPS]
    assert len(set(map(pixels, pictures))) == len(PROPS)
    for name, picture in zip(PROPS, pictures, strict=True):
        assert picture.get_rect().inflate(-2, -2).contains(picture.get_bounding_rect(40)), name


@pytest.mark.parametrize("scale", [0.5, 1])
def test_a_prop_stands_on_its_feet_at_any_scale(scale):
    """Props and heroes share a ground line, whatever the size of the window."""
    stone = prop("waystone", scale)
    solid = stone.picture.get_bounding_rect(250).move(stone.rect((500, 700)).topleft)
    assert solid.centerx == pytest.approx(500, abs=10)
    assert 700 <= solid.bottom <= 700 + 22 * scale
    assert solid.height == pytest.approx(325 * scale, rel=0.05)
