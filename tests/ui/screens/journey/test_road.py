import pytest

from game.content.schema import Species
from game.storage.run import RunStage
from game.ui.render.figures.library import load_figure
from game.ui.render.figures.skeleton import Animation, Skeleton
from game.ui.screens.journey.walkers import SIZE, STRIDES
from tests.ui.screens.journey.touring import enter_until, enter_until_scene, fast_forward, new_journey, show


@pytest.fixture
def game(launch):
    return launch(size=(480, 270)).title()


def approach(game, stop_id):
    screens = show(game, fast_forward(new_journey(game), stop_id))
    game.until(lambda: game.scene_name == "RoadScene")
    return screens


def test_a_held_key_walks_up_to_an_enemy_who_waits_to_be_challenged(game):
    """Nobody walks through a foe, or is thrown into that fight unasked."""
    screens = approach(game, "stray_troll")
    game.hold("right")
    game.wait(6)
    assert screens.world.x == screens.world.goal and game.scene_name == "TalkScene"
    game.press("return", "return", "return")  # one too many for its two lines
    game.wait(6)
    assert game.scene_name == "PreparationScene" and screens.journey.match is None


def test_stepping_into_a_zone_springs_the_ambush_and_lets_go_of_the_key(game):
    """The key that is still held must not move the cursor off Fight."""
    approach(game, "webs")
    game.hold("right")
    game.until(lambda: game.scene_name == "PreparationScene")
    game.wait(1)
    game.press("return")
    assert game.scene_name == "BattleScene"


def test_a_click_walks_to_that_spot_and_a_click_on_the_sign_goes_all_the_way(game):
    """The mouse needs no keys."""
    screens = approach(game, "stray_troll")
    start = screens.world.x
    game.click((1160, 780))
    game.wait(2)
    assert screens.world.x - start == pytest.approx(300, abs=5)
    game.click("Enemies")
    game.until(lambda: game.scene_name == "TalkScene")


def test_the_first_row_keeps_its_place_when_the_menu_grows(game):
    """Clicking on in one spot once fell on Move on, and the merchant was gone for good."""
    screens = approach(game, "forest_stall")
    top = game.find("Walk on").top
    enter_until(game, lambda: screens.journey.stage is RunStage.AT_STOP and game.scene_name != "TalkScene")
    game.wait(0.3)
    assert len(game.scene.menu.rows) == 6
    first = game.scene.menu.rows[0].label
    assert top in [box.top for text, box in game.app.canvas.texts if text == first]


def test_steps_keep_time_with_the_ground(game):
    """A dwarf takes more of them than an elf, or one of the two would skate."""
    world = approach(game, "stray_troll").world
    before = {key: (walker.x, walker.cycles) for key, walker in world.walkers.items()}
    game.press("return")
    game.wait(2)
    for key, species in (("saelith", Species.ELF), ("brokmar", Species.DWARF)):
        walker, (x, cycles) = world.walkers[key], before[key]
        assert (walker.x - x) / (walker.cycles - cycles) == pytest.approx(STRIDES[species] * SIZE)


@pytest.mark.parametrize(
    ("art", "species"), [("saelith", Species.ELF), ("ilvaran", Species.WIZARD), ("brokmar", Species.DWARF)]
)
def test_a_stride_is_the_ground_that_the_planted_foot_covers(game, art, species):
    """A walk that is redrawn without its stride makes the feet slide."""
    rig = load_figure(art).description
    skeleton = Skeleton(rig.layers, rig.feet)
    walk, foot = Animation(skeleton, rig.poses["walk"]), skeleton.numbers["front_foot"]
    down, up = (skeleton.place(*walk.between(at))[foot][0] for at in (0, 0.5))
    assert STRIDES[species] == pytest.approx(2 * (down - up), rel=0.03)


def test_a_talk_goes_back_a_line_and_is_skipped_whole(game):
    """Fast readers miss a line, and players on a second run want none."""
    approach(game, "ysmeda")
    game.press("return", "return", "return")
    first = game.texts()
    game.press("return")
    assert game.texts() != first
    game.press("left")
    assert game.texts() == first
    game.press("escape", "return")
    game.wait(0.1)
    assert game.sees("Ysmeda joins the party.")


def test_the_journal_holds_only_what_has_been_met(game):
    """Names further along the road would spoil it."""
    journey = approach(game, "stray_troll").journey
    game.press("l")
    assert game.sees("Orc Raider") and game.sees("???") and not game.sees("Cave Troll")
    game.press("tab")
    first_tip = next(iter(journey.content.tables.tips.values()))
    assert game.sees(first_tip.about["en"])


def test_heroes_sit_round_the_fire_and_the_speaker_acts_the_line(game):
    """The face and the gesture must pass from one to the next as the lines do."""
    world = approach(game, "first_camp").world
    enter_until_scene(game, "TalkScene")
    game.wait(3)

    def acting():
        return {key: (walker.pose, walker.mood) for key, walker in world.walkers.items()}

    assert acting() == {"ilvaran": ("sit_talk", "wry"), "saelith": ("sit", None), "brokmar": ("sit", None)}
    assert {walker.flipped for walker in world.walkers.values()} == {True, False}
    game.press("return")
    game.wait(0.1)
    assert (acting()["ilvaran"], acting()["brokmar"]) == (("sit", None), ("sit_talk", "wry"))
