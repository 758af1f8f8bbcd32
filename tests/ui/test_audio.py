"""Audio, against SDL's dummy device."""

import threading
import wave

import pygame
import pytest

from game import resources
from game.ui import audio as audio_module
from game.ui.audio import CHANNELS, MUSIC_CHANNELS, Audio


def write_sound(folder, stem, seconds):
    path = folder / "audio" / f"{stem}.wav"
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, 44100, 0, "NONE", ""))
        file.writeframes(bytes(4 * 44100 * seconds))
    return path


def playing(numbers=range(CHANNELS)):
    return [sound for number in numbers if (sound := pygame.mixer.Channel(number).get_sound())]


def lengths(numbers=range(CHANNELS)):
    return sorted(round(sound.get_length()) for sound in playing(numbers))


@pytest.fixture
def audio(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    for stem, seconds in {"music/a": 20, "music/b": 21, "effects/long": 22}.items():
        write_sound(tmp_path, stem, seconds)
    resources.lay_over([tmp_path])
    pygame.mixer.quit()
    audio = Audio()
    yield audio
    audio.close()
    pygame.mixer.quit()
    resources.lay_over([])


def test_with_no_device_the_mixer_is_never_opened(audio, monkeypatch):
    """Each attempt would freeze the Windows build for 8 s."""
    monkeypatch.setattr(audio_module.sdl_audio, "get_audio_device_names", lambda capture: [])
    audio.music("a")
    audio.play("long")
    audio.wait()
    audio.set_volumes(10, 10)
    audio.pause()
    audio.resume()
    audio.sting("b")
    audio.wait()
    assert pygame.mixer.get_init() is None


def test_calls_return_while_the_device_is_still_opening(audio, monkeypatch):
    """A slow sound server must delay neither the launch nor a frame."""
    release, open_device = threading.Event(), audio_module._open_device
    monkeypatch.setattr(audio_module, "_open_device", lambda: release.wait(10) and open_device())
    audio.music("a")
    audio.play("long")
    audio.set_volumes(50, 50)
    assert pygame.mixer.get_init() is None
    release.set()
    audio.wait()
    assert lengths() == [20, 22]


def test_asking_for_the_same_tune_lets_it_go_on(audio):
    """Every menu asks for the title's tune, which must not restart at each one."""
    audio.music("a")
    audio.wait()
    first = playing()
    audio.music("a")
    audio.wait()
    assert playing() == first != []


def test_a_sting_ends_the_tune_so_that_a_retry_starts_it_again(audio):
    """After Defeat, Retry asks for the tune that was playing before."""
    audio.music("a")
    audio.sting("b")
    audio.wait()
    assert 21 in lengths()
    audio.music("a")
    audio.wait()
    assert 20 in lengths()


def test_volumes_and_mute_reach_sounds_that_are_already_playing(audio):
    """Settings apply at once, and unmuting brings back the chosen volumes."""
    audio.music("a")
    audio.play("long")
    audio.wait()
    audio.set_volumes(0, 100)
    audio.muted = True
    assert [sound.get_volume() for sound in playing()] == [0, 0]
    audio.muted = False
    assert [sound.get_volume() for sound in playing()] == [0, 1]


def test_effects_asked_for_without_focus_are_dropped(audio):
    """They would otherwise all burst out when the player comes back."""
    audio.music("a")
    audio.pause()
    audio.play("long")
    audio.resume()
    audio.wait()
    assert lengths() == [20]


def test_missing_and_broken_files_are_silent_and_the_rest_still_play(audio, tmp_path):
    """A mod can hold anything."""
    (tmp_path / "audio/effects/broken.ogg").write_bytes(b"OggS and no more")
    (tmp_path / "audio/music/broken.wav").write_bytes(b"")
    for name in ("broken", "missing"):
        audio.play(name)
        audio.music(name)
        audio.wait()
    audio.play("long")
    audio.wait()
    assert lengths() == [22]


def test_forgetting_reads_a_replaced_effect_again(audio, tmp_path):
    """Turning a mod on must not need a restart."""
    audio.play("long")
    audio.wait()
    write_sound(tmp_path, "effects/long", 23)
    audio.forget()
    audio.play("long")
    audio.wait()
    assert 23 in lengths(range(MUSIC_CHANNELS, CHANNELS))


def test_every_shipped_sound_plays_through_the_games_own_decoder(audio):
    """The files are written by another library, and one that SDL cannot read would fail in silence."""
    for path in sorted(resources.ASSETS.glob("audio/effects/*.ogg")):
        audio.play(path.stem)
        audio.wait()
        assert playing(), path.name
        pygame.mixer.stop()
    for name in ("title", "road", "battle", "boss"):
        audio.music(name)
        audio.wait()
        assert lengths()[-1] >= 45, name
        pygame.mixer.stop()
