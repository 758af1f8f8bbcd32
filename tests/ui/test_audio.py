"""Audio, against SDL's dummy device."""

import os
import struct
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game import resources
from game.content.media import playing_time
from game.ui import audio as audio_module
from game.ui.audio import CHANNELS, Audio


def write_sound(folder, stem, seconds):
    path = folder / "audio" / f"{stem}.wav"
    path.parent.mkdir(parents=True, exist_ok=True)
    size = 4 * round(44100 * seconds)
    form = struct.pack("<4sIHHIIHH", b"fmt ", 16, 1, 2, 44100, 4 * 44100, 4, 16)
    with path.open("wb") as file:
        file.write(struct.pack("<4sI4s24s4sI", b"RIFF", 36 + size, b"WAVE", form, b"data", size))
        file.truncate(44 + size)  # silence that takes no room on disk
    return path


def playing():
    return [sound for number in range(CHANNELS) if (sound := pygame.mixer.Channel(number).get_sound())]


def lengths():
    return sorted(round(sound.get_length()) for sound in playing())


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


@pytest.fixture
def streamed(monkeypatch):
    """The names of the tunes that have been opened, in order."""
    names, load = [], pygame.mixer.music.load

    def note(path, **hints):
        load(path, **hints)
        names.append(Path(os.fsdecode(path)).stem)

    monkeypatch.setattr(pygame.mixer.music, "load", note)
    return names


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
    assert lengths() == [22] and pygame.mixer.music.get_busy()


def test_asking_for_the_same_tune_lets_it_go_on(audio, streamed):
    """Every menu asks for the title's tune, which must not restart at each one."""
    audio.music("a")
    audio.wait()
    audio.music("a")
    audio.wait()
    assert streamed == ["a"] and pygame.mixer.music.get_busy()


def test_a_sting_ends_the_tune_so_that_a_retry_starts_it_again(audio, streamed):
    """After Defeat, Retry asks for the tune that was playing before."""
    audio.music("a")
    audio.sting("b")
    audio.wait()
    assert streamed[-1] == "b"
    audio.music("a")
    audio.wait()
    assert streamed[-2:] == ["b", "a"] and pygame.mixer.music.get_busy()


def test_volumes_and_mute_reach_sounds_that_are_already_playing(audio):
    """Settings apply at once, and unmuting brings back the chosen volumes."""
    audio.music("a")
    audio.play("long")
    audio.wait()
    audio.set_volumes(100, 100)
    audio.muted = True
    assert [sound.get_volume() for sound in (pygame.mixer.music, *playing())] == [0, 0]
    audio.muted = False
    assert [sound.get_volume() for sound in (pygame.mixer.music, *playing())] == [1, 1]


def test_effects_asked_for_without_focus_are_dropped(audio):
    """They would otherwise all burst out when the player comes back."""
    audio.music("a")
    audio.pause()
    audio.play("long")
    audio.resume()
    audio.wait()
    assert not playing() and pygame.mixer.music.get_busy()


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
    assert 23 in lengths()


def test_every_shipped_sound_plays_through_the_games_own_decoder(audio, streamed):
    """The files are written by another library, and one that SDL cannot read would fail in silence."""
    for path in sorted(resources.ASSETS.glob("audio/effects/*.ogg")):
        audio.play(path.stem)
        audio.wait()
        assert playing(), path.name
        pygame.mixer.stop()
    for name in ("title", "road", "battle", "forest", "mines", "fortress", "boss", "boss_last"):
        audio.music(name)
        audio.wait()
        assert streamed[-1] == name and pygame.mixer.music.get_busy()
        pygame.mixer.music.stop()


def test_a_change_of_music_decodes_nothing_whole_and_leaves_the_effects_playing(audio, streamed, monkeypatch):
    """SDL silences everything while it decodes a whole file, which for a tune is tenths of a second."""
    audio.music("a")
    audio.play("long")
    audio.wait()
    monkeypatch.delattr(audio_module, "_decode")
    audio.music("b")
    audio.wait()
    assert streamed == ["a", "b"] and pygame.mixer.music.get_busy() and lengths() == [22]


@pytest.mark.skipif(sys.platform != "linux", reason="reads the process's memory from /proc")
def test_half_an_hour_of_music_takes_no_more_memory_than_a_short_tune(audio, tmp_path):
    """Decoded whole, a mod's long tune would take over 300 MB."""

    def resident():
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")

    write_sound(tmp_path, "music/epic", 30 * 60)
    audio.music("a")
    audio.wait()
    before = resident()
    audio.music("epic")
    audio.wait()
    assert pygame.mixer.music.get_busy() and resident() - before < 20e6


def test_a_tune_asked_for_without_focus_waits_for_the_player(audio, streamed):
    """A paused stream never finishes its fade, and starting one lifts the pause."""
    audio.music("a")
    audio.wait()
    audio.pause()
    audio.music("b")
    audio.wait()
    assert streamed == ["a", "b"] and not pygame.mixer.music.get_busy()
    audio.resume()
    assert pygame.mixer.music.get_busy() and pygame.mixer.music.get_volume() == 1


def test_the_stream_is_paused_and_resumed_only_while_no_effect_can_end(audio, monkeypatch):
    """An effect that ends just then leaves SDL's lock and Python's each waiting for the other."""
    held, held_at_each_call = [False], []
    monkeypatch.setattr(pygame.mixer, "pause", lambda: held.append(True))
    monkeypatch.setattr(pygame.mixer, "unpause", lambda: held.append(False))
    for name in ("pause", "unpause"):
        monkeypatch.setattr(pygame.mixer.music, name, lambda: held_at_each_call.append(held[-1]))
    audio.music("a")
    audio.play("long")
    audio.wait()
    audio.set_volumes(50, 50)
    audio.pause()
    audio.resume()
    assert held_at_each_call == [True, True] and not held[-1]


def test_another_arrangement_is_entered_where_the_tune_had_got_to(audio, monkeypatch):
    """A boss's last phase must not start its music over, even after the loop has gone round."""
    starts = []
    audio.music("a")
    audio.wait()
    monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda: 47_000)
    monkeypatch.setattr(pygame.mixer.music, "play", lambda _loops, start, _fade: starts.append(start))
    monkeypatch.setattr(audio_module, "time", SimpleNamespace(monotonic=lambda: 0, sleep=time.sleep))
    audio.music("b", in_step=True)
    audio.wait()
    audio.music("a")
    audio.wait()
    assert starts == [47 - 2 * 21, 0]


def test_the_two_arrangements_of_the_boss_tune_are_as_long_as_each_other(tmp_path):
    """Or the second would be entered off the beat. A mod's broken file has no length, and is no error."""
    first, last = (
        playing_time(resources.ASSETS / f"audio/music/{name}.ogg") for name in ("boss", "boss_last")
    )
    assert first == last == pytest.approx(49.4, abs=0.05)
    (tmp_path / "broken.ogg").write_bytes(b"OggS and no more")
    assert playing_time(tmp_path / "broken.ogg") == 0
