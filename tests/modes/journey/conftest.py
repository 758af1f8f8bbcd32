import pytest

from game.modes.journey.session import JourneySession
from tests.modes.journey.trail import content_with


@pytest.fixture(scope="session")
def trail(tmp_path_factory):
    return content_with(tmp_path_factory.mktemp("trail"))


@pytest.fixture
def journey(trail):
    """In the trail's first battle, saving nothing."""
    return JourneySession.start(trail, seed=1)
