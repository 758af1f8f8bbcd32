"""Music and sound effects. Calls return at once: workers open the device and the files.

Music is streamed, because SDL silences everything for as long as it takes to decode a file whole.
"""

import contextlib
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pygame
from pygame._sdl2 import audio as sdl_audio
from pygame._sdl2 import sdl2

from game import packs, resources
from game.content.media import playing_time

FADE_IN_MS = 250
# There is one stream, so what comes next waits for the fade.
FADE_OUT_MS, FADE_FOR_STING_MS = 350, 120
FADE_IN_STEP_MS = 60  # each way, between two arrangements of a tune
CHANNELS = 24
_TWO_BUFFERS_MS = 47

_streamed = contextlib.ExitStack()  # keeps the file of the one stream


def _open_device() -> bool:
    try:
        # Opening the mixer with no device blocks Windows for 8 s, even from a thread, so ask first.
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        if not sdl_audio.get_audio_device_names(False):
            return False
        pygame.mixer.quit()  # shuts the subsystem; while it is up, `init` takes the mixer for open
        pygame.mixer.init(44100, -16, 2, 1024)
        pygame.mixer.set_num_channels(CHANNELS)
    except (RuntimeError, NotImplementedError):  # both pygame's and SDL's errors are RuntimeErrors
        return False
    return pygame.mixer.get_init() is not None


def _decode(stem: str) -> pygame.mixer.Sound | None:
    if path := resources.find(stem, ".ogg", ".wav"):
        with contextlib.suppress(pygame.error, OSError, ValueError), packs.on_disk(path) as file:
            return pygame.mixer.Sound(file=file)
    return None


def _load_stream(stem: str) -> Path | None:
    """Returns the file that is being read, which for a zipped mod is a copy."""
    with contextlib.suppress(pygame.error, OSError, ValueError):
        if path := resources.find(stem, ".ogg", ".wav"):
            file = _streamed.enter_context(packs.on_disk(path))
            pygame.mixer.music.load(file, namehint="")  # its format is told by its bytes, not its name
            return Path(os.fsdecode(file))
    return None


def _end_stream() -> None:
    pygame.mixer.music.stop()  # or unloading would wait for a fade, which never ends while it is paused
    pygame.mixer.music.unload()
    _streamed.close()


def _gain(volume: int) -> float:
    """A curve, because the ear hears a straight slider as doing nothing until its last third."""
    return float((min(max(volume, 0), 100) / 100) ** 1.5)


class Audio:
    """Silent, and otherwise the same, when there is no device or a file is missing or broken."""

    def __init__(self) -> None:
        self.tune: str | None = None  # the loop that was last asked for
        self._music_gain = self._effects_gain = 1.0
        self._muted = self._paused = self._closed = False
        self._has_device: bool | None = None
        self._opening = threading.Lock()
        self._mixing = threading.RLock()
        # Effects must not queue behind a fade.
        self._music_worker = ThreadPoolExecutor(1, "music")
        self._effects_worker = ThreadPoolExecutor(1, "effects")
        self._effects: dict[str, pygame.mixer.Sound | None] = {}
        self._music_request = 0
        self._entered_at = 0.0  # seconds into the tune that is playing; SDL counts from there
        pygame.register_quit(self.close)

    def play(self, name: str) -> None:
        """Play `audio/effects/NAME` once."""
        if not (self._muted or self._paused):
            self._submit(self._effects_worker, lambda: self._start_effect(name))

    def music(self, name: str | None, *, in_step: bool = False) -> None:
        """Fade to the loop `audio/music/NAME`, or to silence. The tune that is playing goes on.

        `in_step` is for another arrangement of that tune, which is entered at the position reached.
        """
        if name != self.tune:
            self.tune = name
            self._request_music(name, loop=True, in_step=in_step)

    def sting(self, name: str) -> None:
        """End the tune and play `audio/music/NAME` once."""
        self.tune = None
        self._request_music(name, loop=False)

    def set_volumes(self, music: int, effects: int) -> None:
        """Each from 0 to 100."""
        self._music_gain, self._effects_gain = _gain(music), _gain(effects)
        self._apply_settings()

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self._apply_settings()

    def pause(self) -> None:
        """Hold every sound where it is, for when the window loses focus."""
        with self._mixing:
            self._paused = True
            self._apply_pause()

    def resume(self) -> None:
        with self._mixing:
            self._paused = False
            self._apply_pause()

    def forget(self) -> None:
        """Read every file again, for when the active mods change."""
        self._submit(self._effects_worker, self._effects.clear)
        if self.tune:
            self._request_music(self.tune, loop=True)

    def wait(self) -> None:
        """Block until everything asked for so far has started. Not for use in a frame."""
        for worker in (self._music_worker, self._effects_worker):
            worker.submit(lambda: None).result()

    def close(self) -> None:
        """Stop for good. `pygame.quit()` calls this, so that no worker outlives the mixer."""
        self._closed = True
        for worker in (self._music_worker, self._effects_worker):
            worker.shutdown(cancel_futures=True)
        if self._has_device and pygame.mixer.get_init():
            pygame.mixer.stop()
            _end_stream()
        self._has_device = False

    def _submit(self, worker: ThreadPoolExecutor, task: Callable[[], None]) -> None:
        def run() -> None:
            with self._opening:
                if self._has_device is None:
                    self._has_device = _open_device()
            if self._has_device:
                task()

        if not self._closed and self._has_device is not False:
            worker.submit(run)

    def _start_effect(self, name: str) -> None:
        if name not in self._effects:
            self._effects[name] = _decode(f"audio/effects/{name}")
        with self._mixing:
            if (sound := self._effects[name]) and not self._paused:
                sound.stop()  # copies of one sound that start together would add up and clip
                sound.set_volume(self._level(self._effects_gain))
                sound.play()

    def _request_music(self, name: str | None, loop: bool, in_step: bool = False) -> None:
        self._music_request += 1
        request = self._music_request
        self._submit(self._music_worker, lambda: self._start_music(name, loop, in_step, request))

    def _start_music(self, name: str | None, loop: bool, in_step: bool, request: int) -> None:
        if request != self._music_request:
            return
        self._fade_out(FADE_IN_STEP_MS if in_step else FADE_OUT_MS if loop else FADE_FOR_STING_MS)
        reached = self._entered_at + max(0, pygame.mixer.music.get_pos()) / 1000
        left_at = time.monotonic()
        _end_stream()
        if name and request == self._music_request and (path := _load_stream(f"audio/music/{name}")):
            length = playing_time(path) if in_step else 0
            self._entered_at = (reached + time.monotonic() - left_at) % length if length else 0
            fade = FADE_IN_STEP_MS if in_step else FADE_IN_MS if loop else 0
            with self._mixing, contextlib.suppress(pygame.error):
                self._apply_settings()
                pygame.mixer.music.play(-1 if loop else 0, self._entered_at, fade)
                if self._paused:
                    self._apply_pause()  # playing has lifted it

    def _fade_out(self, milliseconds: int) -> None:
        """Return just before the end, since SDL ends a fade with two buffers of silence."""
        pygame.mixer.music.fadeout(milliseconds + _TWO_BUFFERS_MS)
        end = time.monotonic() + milliseconds / 1000
        while pygame.mixer.music.get_busy() and not self._closed and time.monotonic() < end:
            time.sleep(0.005)

    def _level(self, gain: float) -> float:
        return 0.0 if self._muted else gain

    def _apply_settings(self) -> None:
        if not (self._has_device and pygame.mixer.get_init()):
            return
        with self._mixing:
            pygame.mixer.music.set_volume(0.0 if self._paused else self._level(self._music_gain))
            for number in range(CHANNELS):
                if sound := pygame.mixer.Channel(number).get_sound():
                    sound.set_volume(self._level(self._effects_gain))

    def _apply_pause(self) -> None:
        """pygame pauses a stream holding Python's lock and waiting for SDL's. An effect that ends holds
        SDL's and waits for Python's, so the effects are held first, or the two would wait for ever."""
        if not (self._has_device and pygame.mixer.get_init()):
            return
        pygame.mixer.pause()
        self._apply_settings()  # setting the volume also lets an effect that was just ending finish
        if self._paused:
            pygame.mixer.music.pause()
        else:
            pygame.mixer.music.unpause()
            pygame.mixer.unpause()
