import pytest

from game.ui.timing import TICK, Cap, Playback


def seconds_played(playback):
    ticks = 0
    while not playback.done:
        playback.update(TICK)
        ticks += 1
    return ticks * TICK


@pytest.mark.parametrize(("cap", "limit"), [(Cap.ACTION, 2), (Cap.RESULT, 3)])
def test_an_animation_that_is_too_long_is_played_whole_within_its_cap(cap, limit):
    """Cutting it off would hide its last hits."""
    playback = Playback(11, cap)
    assert seconds_played(playback) <= limit
    assert playback.time == 11


@pytest.mark.parametrize(("speed", "seconds"), [("normal", 1), ("fast", 0.5), ("instant", 0)])
def test_the_battle_speed_shortens_an_animation(speed, seconds):
    """At instant speed nothing is waited for."""
    assert seconds_played(Playback(1, Cap.ACTION, speed)) == pytest.approx(seconds, abs=TICK * 1.1)
