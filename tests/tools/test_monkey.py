import pytest

from game.ui.screens.start.scene import StartScene
from game.ui.widgets.menu import Menu
from tools.checks import monkey
from tools.driving.driver import go_headless


@pytest.fixture(autouse=True)
def headless():
    go_headless()


@pytest.mark.parametrize("seed", [3, 4, 6])
def test_random_input_crashes_nothing_and_always_leads_back_to_the_title(seed):
    """One sitting is in Spanish with a mod and saves along the road, one a first run, one has expeditions."""
    found = monkey.sit(seed, 500)
    assert not found.faults, found.faults[0]
    assert found.cut == set()
    assert found.events.total() == 500 and len(found.scenes) > 3


def test_an_exception_is_reported_with_its_seed(monkeypatch):
    """A monkey behind the crash guard would pass whatever happened."""
    monkeypatch.setattr(Menu, "handle", lambda menu, command: 1 / 0)
    (fault,) = monkey.sit(4, 200).faults
    assert fault.startswith("Seed 4") and "ZeroDivisionError" in fault


def test_a_screen_with_no_way_out_is_reported(monkeypatch):
    """The title is taken away, so every way out ends nowhere."""
    monkeypatch.setattr(monkey, "StartScene", type("Elsewhere", (StartScene,), {}))
    (fault,) = monkey.sit(4, 1).faults
    assert "Trapped" in fault


def test_a_seed_repeats_exactly():
    """A fault that cannot be seen again can hardly be mended."""
    assert monkey.sit(8, 120) == monkey.sit(8, 120)
