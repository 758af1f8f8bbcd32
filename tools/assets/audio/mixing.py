"""From notes to a finished file: balance, hall, loop, loudness and peaks."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
from scipy import ndimage

from tools.assets.audio import loudness
from tools.assets.audio.dsp import RATE, Signal, band, fade, gain, reverb, samples
from tools.assets.audio.instruments import INSTRUMENTS
from tools.assets.audio.score import Score, frequency_of

MUSIC_LUFS = -20.0
STING_LUFS = -18.0
CEILING = gain(-4)  # leaves room for the encoder's overshoot, and for an effect over the music
RING_SECONDS = 3.0  # the longest that a note sounds after its end
LEAD_IN = 0.04  # puts the loop's join just before the first beat, not on its attack
TAKES = 3
WRITE_BLOCK = 8192  # libsndfile's Vorbis encoder overflows its stack on a large write


def _play_part(score: Score, name: str) -> Signal:
    part, random = score.parts[name], np.random.default_rng(list(name.encode()))
    instrument = cache(INSTRUMENTS[part.instrument])
    track = np.zeros((samples(score.seconds + RING_SECONDS), 2))
    for note in score.notes(name):
        # No player is exactly on time, or plays two notes alike.
        start = samples(LEAD_IN + note.start + random.uniform(-0.004, 0.004))
        strength, take = note.strength * random.uniform(0.88, 1), int(random.integers(TAKES))
        for side in range(2):
            sound = instrument(frequency_of(note.key), note.seconds, (take + side * part.wide) % TAKES)
            track[start : start + len(sound), side] += strength * sound
    track *= np.sqrt((1 - part.pan, 1 + part.pan))
    return track * gain(part.level - loudness.integrated(track))


def _fold(sound: Signal, length: int) -> Signal:
    """Lay whatever rings past the end over the beginning, as it would sound on the second time round."""
    loop = sound[:length].copy()
    loop[: len(sound) - length] += sound[length:]
    return loop


def _limit(sound: Signal) -> Signal:
    """Duck smoothly round each peak. The windows wrap, so a loop stays seamless."""
    peaks = np.abs(sound.reshape(len(sound), -1)).max(axis=1)
    size = samples(0.012) | 1
    room = ndimage.minimum_filter1d(CEILING / np.maximum(peaks, CEILING), size, mode="wrap")
    return np.asarray((sound.T * ndimage.uniform_filter1d(room, size, mode="wrap")).T)


def _master(sound: Signal, lufs: float, meter: Callable[[Signal], float]) -> Signal:
    for _ in range(3):  # limiting takes away a little loudness, and the next pass gives it back
        sound = _limit(sound * gain(lufs - meter(sound)))
    return sound


def _in_hall(dry: Signal, send: Signal, seconds: float) -> Signal:
    sound = reverb(send, seconds)
    sound[: len(dry)] += dry
    return band(sound, 35, 15_000)


def mix_score(score: Score) -> Signal:
    dry, send = np.zeros((2, samples(score.seconds + RING_SECONDS), 2))
    for name, part in score.parts.items():
        track = _play_part(score, name)
        dry += track
        send += part.echo * track
    sound = _in_hall(dry, send, score.hall)
    sound += 0.8 * band(sound, 1500, 14_000)  # the instruments are dark, and small speakers need presence
    if score.sting:
        return _master(fade(sound[: samples(score.sting)], 0.005, 0.7), STING_LUFS, loudness.integrated)
    return _master(_fold(sound, samples(score.seconds)), MUSIC_LUFS, loudness.integrated)


def mix_effect(sound: Signal, lufs: float, echo: float) -> Signal:
    dry = np.stack([sound, sound], axis=1)
    wet = _in_hall(dry, echo * dry, 1.0)
    level = np.abs(wet).max(axis=1)
    audible = np.flatnonzero(level > level.max() * gain(-50))[-1]
    return _master(fade(wet[:audible], 0.001, 0.02), lufs, loudness.loudest_moment)


def write_ogg(path: Path, sound: Signal) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, 2, "VORBIS", format="OGG", compression_level=0.62) as file:
        for start in range(0, len(sound), WRITE_BLOCK):
            file.write(sound[start : start + WRITE_BLOCK])
    return path
