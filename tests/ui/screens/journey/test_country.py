import pytest
from msgspec.structs import replace
from pygame import Rect

from game.modes.journey import route
from game.modes.journey.options import Errand
from game.storage.run import RunStage
from game.ui.screens.journey import sites
from tests.ui.screens.journey.touring import fast_forward, new_journey, show


@pytest.fixture
def game(launch):
    return launch(size=(480, 270)).title()


def test_the_road_keeps_a_stops_place_until_the_party_sets_out(game):
    """The river must not dry up under a party that is still standing in it."""
    screens = show(game, fast_forward(new_journey(game), "ford_camp"))
    screens.world.jump_to(screens.world.goal)
    screens.arrive()
    game.frame()
    screens.journey.take(next(each for each in screens.journey.options() if each.errand is Errand.MOVE_ON))
    screens.journey.take(screens.journey.options()[0])
    screens.show()
    game.frame()
    assert (screens.journey.stop.id, screens.journey.stage) == ("ford_champion", RunStage.WALKING)
    assert screens.world.country.place == "ford--dawn"
    screens.world.walk(10)
    game.frame()
    assert screens.world.country.place == screens.journey.stop.place == "ford"


def test_a_stops_battle_has_the_roads_weather_and_its_prop(game):
    """The champion's banner and the loggers' pit must not vanish when the fight begins."""
    content = game.app.content
    scenes = {stop.id: stop.scene for stop in route.every_stop(content, "main")}
    assert scenes["stump_pit"] == "felling--night--fireflies--with-pit"
    assert scenes["webs"] == "thicket--mist--with-zone_web"
    screens = show(game, fast_forward(new_journey(game), "ford_champion"))
    screens.world.jump_to(screens.world.goal)
    screens.arrive()
    screens.fight()
    assert screens.journey.match.setup.look.art == "ford--with-banner"


@pytest.mark.parametrize(
    ("towards", "left", "stays"), [("hollow_throne", "root_camp", False), ("foreman", "first_camp", True)]
)
def test_a_stop_is_left_behind_with_its_place(game, monkeypatch, towards, left, stays):
    """The tent must not stand in the King's throne room, nor vanish from a wood that has not changed."""
    screens = show(game, fast_forward(new_journey(game), towards))
    screens.show()
    screens.world.walk(200)
    game.frame()
    drawn = []
    monkeypatch.setattr(sites, "draw_props", lambda _, stop, *__, passed: drawn.append(stop.id) or Rect())
    game.frame()
    assert (left in drawn) == stays


def test_a_badly_hurt_hero_sags_on_the_road_too(game):
    """One who ended a battle on 1 HP stood about as if fresh."""
    screens = show(game, fast_forward(new_journey(game), "webs"))
    screens.show()
    game.frame()
    hurt, whole, *_ = screens.world.walkers.values()
    hurt.fighter, whole.fighter = replace(hurt.fighter, hp=1), replace(whole.fighter, hp=None)
    game.wait(1)
    assert (hurt.pose, whole.pose) == ("weary", "idle")
