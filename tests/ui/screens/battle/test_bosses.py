import pytest
from msgspec.structs import replace

from game.engine import Look, start
from game.match import Match
from game.text.translate import say
from game.ui.screens.battle.soundtrack import tunes_of
from game.ui.screens.replay.viewer import ReplayScene
from tests.ui.screens.battle.playing import content, encounter, show
from tests.ui.screens.fights import played
from tools.driving.ways.battles import boss_speaks, frail_boss

KING = content().tables.fighters["hollow_king"]


def test_a_boss_enters_under_its_title_and_one_press_begins_the_battle(game):
    """After a defeat it is seen again, and must cost no more presses than any opening."""
    scene = show(game, encounter("hollow_throne"))
    game.wait(3)
    assert game.sees(say(KING.ceremony.title)) and scene.match.state.elapsed_ms == 0
    game.press("return")
    assert not scene.view.stage.ceremony and game.sees("Ilvaran")


def test_a_line_holds_the_clock_until_it_is_skipped(game):
    """Reading may not cost a player the battle."""
    scene = boss_speaks(game)
    began = scene.match.state.elapsed_ms
    game.wait(1)
    assert game.sees(say(KING.phases[0].says)) and scene.match.state.elapsed_ms == began
    game.press("return")
    game.wait(0.5)
    assert not scene.view.stage.ceremony and scene.match.state.elapsed_ms > began


def test_the_music_lifts_as_the_boss_is_seen_to_change(game):
    """Any sooner, and it would give the change away in the middle of the line."""
    scene = boss_speaks(game)
    game.wait(0.5)
    assert game.app.audio.tune == "boss"
    game.until(lambda: not scene.view.stage.ceremony)
    assert game.app.audio.tune == "boss_last"


@pytest.mark.parametrize(
    ("place", "tune"),
    [("ford--night--rain", "forest"), ("chasm", "mines"), ("keep--ash", "fortress"), ("arena", "battle")],
)
def test_each_region_has_its_music_whatever_the_weather(place, tune):
    """Most battles name their place with words after it."""
    state = start(replace(encounter("forest_edge"), look=Look(art=place)))
    assert tunes_of(content(), state) == (tune, tune)


def test_a_replay_shows_every_ceremony_and_can_be_wound_back(game):
    """It has only the record to go by, and a jump must leave neither a caption nor the last phase's tune."""
    scene = game.show(ReplayScene(game.app, played(Match(frail_boss(content(), "hollow_throne"))).record()))
    scene.speed, lines = 400, []
    while scene.playing:
        game.app.tick()
        if (showing := scene.view.stage.ceremony) and showing.caption not in lines:
            lines.append(showing.caption)
    spoken = [caption.line and caption.line() for caption in lines]
    assert spoken == [None, say(KING.phases[0].says), say(KING.ceremony.last_words)]
    assert game.app.audio.tune == "boss_last"
    game.press("pageup", "pageup", "pageup")
    game.frame()
    assert (scene.turn, scene.view.stage.ceremony, game.app.audio.tune) == (0, None, "boss")
