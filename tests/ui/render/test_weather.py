import pygame
import pytest

from game import resources
from game.content import load_content
from game.content.places import WEATHER_WORDS, Place
from game.modes.journey import route
from game.ui.render.places import Backdrop, backdrop, weather
from game.ui.render.places.backdrop import still
from tests.ui.render.canvases import canvas_of
from tests.ui.render.test_places import SIZE, difference, frame, pixels

pytestmark = pytest.mark.usefixtures("game")


def test_every_place_that_the_content_names_is_painted_and_has_known_weather():
    """A slip of the pen would quietly show the plain forest."""
    content = load_content()
    tables = content.tables
    users = [*route.every_stop(content, "main"), *tables.encounters.values(), *tables.bands.values()]
    for place in {Place.named(user.place) for user in users if user.place}:
        assert (resources.ASSETS / "art" / "places" / place.id).is_dir(), place
        assert WEATHER_WORDS.issuperset(place.weather), place


def test_each_word_of_weather_changes_the_picture_and_an_unknown_one_does_not():
    """A replay may come from a later version, with words that this one lacks."""
    plain, unknown, *varied = (
        frame(Backdrop(f"mines--{word}", canvas_of(SIZE)), 1) for word in ("", "hail", *WEATHER_WORDS)
    )
    assert unknown == plain
    assert len({plain, *varied}) == len(WEATHER_WORDS) + 1 == len(weather.LIGHTS) + len(weather.WEATHERS) + 2


@pytest.mark.parametrize("place", ["ford--turned--dusk", "forest--mist--rain"])
def test_the_layers_and_the_flat_picture_take_the_same_light(place):
    """The road shows the layers, and a battle in software the flat picture."""
    scene = Backdrop(place, canvas_of(SIZE))
    assert difference(frame(scene, scroll=0.01), frame(scene)) < 3


def test_a_turned_place_is_its_mirror_image():
    """Thumbnails must agree with the battle that they stand for."""
    mirrored = pygame.transform.flip(still("ford", SIZE), True, False)
    assert pixels(still("ford--turned", SIZE)) == pixels(mirrored)


def test_a_prop_comes_and_goes_without_reading_the_place_again():
    """The road and the battle at a stop share one set of pictures."""
    canvas = canvas_of(SIZE)
    scene = backdrop("ford--dawn", canvas)
    bare = frame(scene)
    assert backdrop("ford--dawn--with-banner", canvas) is scene
    assert frame(scene) != bare
    assert frame(backdrop("ford--dawn", canvas)) == bare
