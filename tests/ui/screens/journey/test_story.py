import pygame
import pytest

from game import resources
from game.content import load_content
from game.content.places import WEATHER_WORDS, Place
from game.modes.journey import story, travel
from game.modes.journey.route import every_stop
from game.modes.journey.session import JourneySession
from game.ui.input.controls import Control
from game.ui.screens.journey import talk
from game.ui.screens.journey.sites import art_of, standers
from game.ui.screens.journey.tableau import Tableau
from game.ui.screens.journey.talk import TalkScene
from game.ui.widgets import cast
from tests.modes.journey.trail import go_to
from tests.ui.render.canvases import canvas_of
from tests.ui.screens.journey.touring import fast_forward, new_journey, show
from tools.driving.waypoints import walk_over

CONTENT = load_content()
STOPS = {stop.id: stop for stop in every_stop(CONTENT, "main")}
TABLEAUX = CONTENT.tables.tableaux


@pytest.fixture
def game(launch):
    return launch(size=(480, 270)).title()


def picture(tableau, seconds):
    canvas = canvas_of((480, 270))
    tableau.draw(canvas, seconds)
    return pygame.image.tobytes(canvas.backend.surface, "RGB")


def test_every_tableau_is_made_of_pictures_that_exist():
    """A misspelt name would pass in silence as the forest, a waystone or the hooded shade."""
    for key, entry in TABLEAUX.items():
        place = Place.named(entry.place)
        stems = [f"places/{place.id}/still"] + [
            f"props/{piece.prop}" if piece.prop else f"figures/{piece.art or art_of(CONTENT, piece.who)}"
            for piece in entry.pieces
        ]
        assert set(place.weather) <= WEATHER_WORDS, key
        assert [stem for stem in stems if not resources.find(f"art/{stem}", ".webp")] == [], key


def test_a_beaten_boss_is_never_staged_whole():
    """It was just seen to collapse. The Queen is whole only before her battle, and is Maren after it."""
    pieces = [(key, piece) for key, entry in TABLEAUX.items() for piece in entry.pieces if piece.who]
    bosses = [(key, piece) for key, piece in pieces if CONTENT.fighter(piece.who).boss and not piece.art]
    assert [key for key, piece in bosses if piece.pose not in ("ko", "spared")] == ["burning", "audience"]


def test_the_last_blow_leads_straight_to_the_climax_which_is_told_once(game):
    """A panel of figures once stood between "It's slipping" and "It's loose!"."""
    journey = fast_forward(new_journey(game), "cinder_crown")
    journey.do(travel.arrive)
    walk_over(journey)
    show(game, journey)
    game.until(lambda: game.scene_name != "BattleScene")
    game.frame()
    assert game.sees("It's loose!")
    game.press("escape")
    game.wait(3)
    assert game.scene_name == "VictoryScene" and game.scene.place == "bare_throne"
    game.press("return")
    assert game.scene_name == "EpilogueScene"


@pytest.mark.usefixtures("game")
def test_the_queen_melts_away_and_leaves_maren(monkeypatch):
    """The line tells of a slow change, which was once over before it could be read."""
    tableau, seen = Tableau(JourneySession.start(CONTENT, 1), "dividing"), []
    monkeypatch.setattr(
        cast, "draw_figure", lambda _, art, *_pose, **how: seen[-1].update({art: how["alpha"]})
    )
    for seconds in (1, 2.7, 5):
        seen.append({})
        tableau.draw(canvas_of((480, 270)), seconds)
    assert [(each.get("ash_queen"), each.get("maren")) for each in seen] == [
        (255, None),
        (pytest.approx(128, abs=1), 255),
        (None, 255),
    ]


def test_the_queen_is_seen_by_those_who_speak_to_her():
    """The road keeps her for her entrance, so Ilvaran once made his confession to an empty room."""
    for speech in story.staged(STOPS["cinder_crown"].entry.before):
        assert {"ash_queen", speech.who} <= {piece.who for piece in TABLEAUX[speech.tableau].pieces}


@pytest.mark.usefixtures("game")
def test_a_tableau_moves_and_is_the_same_whenever_it_is_gone_back_to():
    """It keeps no state, so turning back a line cannot leave anyone out of place."""
    tableau = Tableau(JourneySession.start(CONTENT, 1), "procession")
    first = picture(tableau, 1)
    assert picture(tableau, 2) != first == picture(tableau, 1)


def test_maren_speaks_under_her_own_name_once_she_is_free(game):
    """The story's turn is lost if the box still says "The Ash Queen"."""
    screens = show(game, new_journey(game))
    game.show(TalkScene(screens, CONTENT.tables.stops["cinder_crown"].after, print))
    game.press(Control.CONFIRM, Control.CONFIRM)
    assert game.sees("Maren") and not game.sees("Queen")


def test_the_journal_opens_its_story_at_what_was_said_last(game):
    """Whoever skipped a scene by mistake looks for that one."""
    screens = show(game, go_to(new_journey(game), "stray_troll"))
    screens.show()
    game.press(Control.LOG, Control.LEFT)
    assert game.scene_name == "JournalScene" and not game.sees("A toll!")
    game.press(Control.UP)
    assert game.sees("A toll!")


def test_everyone_speaks_with_the_face_that_they_have_on_the_road(monkeypatch):
    """Gruk once spoke as a common orc, and the felled King with his bark whole."""
    faces = []
    monkeypatch.setattr(talk, "draw_portrait", lambda _, art, *__, phase, mood: faces.append((art, phase)))
    for key, stop in CONTENT.tables.stops.items():
        seen = {stander.who: stander.art for stander in standers(CONTENT, STOPS[key])}
        for speech in (said for said in stop.before if said.who in seen):
            talk.draw_speaker(None, CONTENT, speech, stop, (0, 0), 100)
            assert faces[-1] == (seen[speech.who], 1), key
    assert {"gruk", "foreman", "snib", "doorkeeper"} <= {art for art, _phase in faces}
    throne = CONTENT.tables.stops["hollow_throne"]
    talk.draw_speaker(None, CONTENT, throne.after[0], throne, (0, 0), 100)
    assert faces[-1] == ("hollow_king", 2)
