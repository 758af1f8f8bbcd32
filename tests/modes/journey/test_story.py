import pytest

from game.content import load_content
from game.content.roads import Speech
from game.modes.journey import story, travel
from game.modes.journey.session import JourneySession
from tests.modes.journey.trail import content_with, go_to, win

TOLD = """
roads.main = { chapters = ["trail"], heroes = ["saelith", "brokmar"], ending = [{ text = "Home." }] }
chapters.trail.stops = ["thug", "ring", "lord"]

[stops]
thug = { kind = "enemy", enemies = ["orc"], before = [{ text = "Halt." }], after = [{ text = "Ouch." }] }
ring = { kind = "pit", enemies = ["wolf"], vigor = 1, scrolls = ["fireball"], after = [{ text = "Bravo." }] }
lord = { kind = "story", before = [{ text = "Nearly." }] }
"""


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    return content_with(tmp_path_factory.mktemp("told"), TOLD)


def lines(journey):
    return [line.text for passage in story.so_far(journey.content, journey.run) for line in passage.speeches]


def test_the_story_grows_as_it_is_told_and_gives_nothing_away(told):
    """The journal is for a skipped scene, not for reading ahead."""
    journey = go_to(JourneySession.start(told, 1), "thug")
    assert lines(journey) == ["Halt."]
    win(journey)
    assert lines(journey) == ["Halt."]
    journey.do(travel.move_on)
    assert lines(journey) == ["Halt.", "Ouch."]
    assert lines(go_to(journey, None)) == ["Halt.", "Ouch.", "Bravo.", "Nearly.", "Home."]


def test_a_pit_that_was_walked_past_has_no_aftermath(told):
    """The journal must not tell of a fight that never happened."""
    journey = go_to(JourneySession.start(told, 1), "ring")
    journey.do(travel.skip)
    assert lines(go_to(journey, "lord")) == ["Halt.", "Ouch.", "Nearly."]


def test_a_tableau_stays_until_another_line_names_one():
    """Going back a line must bring back the picture that it was said over."""
    said = [Speech(text="", tableau=key) for key in (None, "a", None, "b", None)]
    assert [line.tableau for line in story.staged(said)] == [None, "a", "a", "b", "b"]


def test_the_opening_each_chapters_end_and_the_whole_ending_have_pictures():
    """These are the scenes that tell of somewhere other than where the party stands."""
    tables = load_content().tables
    road = tables.roads["main"]
    chapters = [tables.chapters[key].stops for key in road.chapters]
    for key in (chapters[0][0], *(stops[-1] for stops in chapters)):
        assert story.staged(tables.stops[key].after)[-1].tableau, key
    assert road.finale and all(line.tableau for line in story.staged(road.ending))
