"""Signals, envelopes and filters. A signal is mono (samples) or stereo (samples × 2)."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44100
Signal: TypeAlias = NDArray[np.float64]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def unit(sound: Signal) -> Signal:
    """Scaled to a peak of 1."""
    return sound / float(np.abs(sound).max())


def contour(seconds: float, *values: float) -> Signal:
    """A line through values that are spread evenly over the time."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(values)), values)


def fade(sound: Signal, rise: float, fall: float) -> Signal:
    time = np.arange(len(sound)) / RATE
    ramp = np.minimum(time / rise, 1) * np.minimum(time[::-1] / fall, 1)
    return np.asarray((sound.T * np.sin(ramp * np.pi / 2) ** 2).T)


def struck(sound: Signal, rise: float = 0.001) -> Signal:
    """Dying away by 50 dB over its length."""
    return fade(sound * np.geomspace(1, gain(-50), len(sound)), rise, 0.01)


def band(sound: Signal, low: float, high: float) -> Signal:
    sections = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, sound, axis=0))


def noise(seconds: float, low: float, high: float, take: int = 0) -> Signal:
    """Seeded by its arguments, so that a change to one sound leaves the others as they were."""
    random = np.random.default_rng([round(low), round(high), take])
    return unit(band(random.standard_normal(samples(seconds)), low, high))


def cycles(frequency: Signal) -> Signal:
    return np.cumsum(frequency) / RATE


def sine(frequency: Signal) -> Signal:
    return np.sin(2 * np.pi * cycles(frequency))


def oscillator(frequency: Signal, spectrum: Callable[[Signal], Signal], take: int = 0) -> Signal:
    """Harmonics, each as strong as `spectrum` says for its frequency. None is high enough to alias."""
    pitch = float(frequency.mean())
    harmonics = np.arange(1.0, min(10_000 // pitch, 200) + 1) * pitch
    phases = np.random.default_rng(take).uniform(0, 2 * np.pi, len(harmonics))
    table = np.fft.irfft(np.r_[0, spectrum(harmonics) * np.exp(1j * phases)], 4096)
    table /= table.std()
    return np.asarray(np.interp(cycles(frequency) % 1, np.linspace(0, 1, 4097), np.r_[table, table[0]]))


def layers(*parts: tuple[float, float, Signal]) -> Signal:
    """The sum of mono parts, each given as (start in seconds, peak, sound)."""
    total = np.zeros(max(samples(start) + len(sound) for start, _, sound in parts))
    for start, peak, sound in parts:
        total[samples(start) : samples(start) + len(sound)] += peak * unit(sound)
    return total


def reverb(sound: Signal, seconds: float) -> Signal:
    """Only the echo of a stereo sound, in a stone hall whose treble dies first."""
    sides = []
    for side in range(2):
        tails = [
            (0.02, peak, struck(noise(seconds * share, low, high, side), 0.012))
            for low, high, share, peak in ((160, 900, 1, 0.6), (900, 3500, 0.75, 0.9), (3500, 9000, 0.4, 0.7))
        ]
        response = layers(*tails)
        sides.append(signal.oaconvolve(sound[:, side], response / np.linalg.norm(response)))
    # The response has no energy outside its bands, so inside them it would come out louder than the sound.
    return np.asarray(np.stack(sides, axis=1) * 0.4)
