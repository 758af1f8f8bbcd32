"""The materials that effects are made of: air, wood, steel, flame and water."""

import numpy as np

from tools.assets.audio.dsp import Signal, band, contour, fade, layers, noise, oscillator, sine, struck
from tools.assets.audio.instruments import Instrument, drum, modes
from tools.assets.audio.score import frequency_of, key_of


def phrase(instrument: Instrument, notes: str, gap: float, held: float) -> Signal:
    """Notes such as "D5 A5", `gap` seconds apart; a chord when it is 0."""
    keys = enumerate(map(key_of, notes.split()))
    return layers(*((number * gap, 1, instrument(frequency_of(key), held, number)) for number, key in keys))


def swell(sound: Signal) -> Signal:
    """Played backwards, so that it gathers where it would have died away."""
    return fade(sound[::-1], 0.02, 0.03)


def whoosh(seconds: float, *pitches: float, width: float = 0.35) -> Signal:
    """Rushing air, whose pitch passes through these frequencies."""
    middle = float(np.mean(pitches))
    air = noise(seconds, 10, middle * width) * sine(contour(seconds, *pitches))
    return fade(air + 0.12 * noise(seconds, middle, middle * 4), seconds * 0.45, seconds * 0.55)


def thud(frequency: float, seconds: float = 0.0) -> Signal:
    return drum(frequency, seconds, 0)


def crunch(seconds: float, low: float, high: float) -> Signal:
    return struck(np.tanh(4 * noise(seconds, low, high)))


def knock(frequency: float) -> Signal:
    return layers((0, 1, modes(frequency, 0.09, 1, 2.3, 3.9)), (0, 0.4, crunch(0.025, frequency, 4500)))


def steel(frequency: float, seconds: float) -> Signal:
    ring = modes(frequency, seconds, 2.76, 1, 1.51, 4.07, 5.4, 2.79, 6.9, 8.9)
    return layers((0, 1, ring), (0, 0.7, crunch(0.04, 1500, 8000)))


def crackle(seconds: float, low: float, high: float) -> Signal:
    """Sparse snaps, as of embers, gravel or paper."""
    gate = np.abs(noise(seconds, 10, 160, round(low))) ** 4
    return fade(noise(seconds, low, high) * gate, 0.005, seconds * 0.7)


def _scatter(count: int, seconds: float, low: float, high: float) -> list[tuple[float, float, float]]:
    """(start, peak, frequency) for grains that thin out and soften."""
    frequencies = np.random.default_rng(count).uniform(low, high, count)
    return [(seconds * (n / count) ** 1.4, 1 - 0.7 * n / count, frequencies[n]) for n in range(count)]


def shards(count: int, seconds: float, low: float, high: float) -> Signal:
    grains = _scatter(count, seconds, low, high)
    return layers(*((start, peak, modes(pitch, 0.3, 1, 1.47, 2.32)) for start, peak, pitch in grains))


def bubbles(count: int, seconds: float, low: float, high: float) -> Signal:
    grains = _scatter(count, seconds, low, high)
    return layers(
        *(
            (start, peak, struck(sine(contour(0.13, pitch, pitch * 2.4)), 0.004))
            for start, peak, pitch in grains
        )
    )


def growl(seconds: float, *pitches: float) -> Signal:
    pitch = contour(seconds, *pitches) * (1 + 0.12 * noise(seconds, 15, 90))
    throat = oscillator(pitch, lambda harmonics: harmonics**-0.8) * (1 + noise(seconds, 20, 45))
    return fade(band(np.tanh(throat), 70, 1600), seconds * 0.3, seconds * 0.4)


def spark(seconds: float) -> Signal:
    arc = oscillator(110 * (1 + 0.5 * noise(seconds, 8, 60)), lambda harmonics: harmonics**-0.3)
    return fade(band(np.tanh(3 * arc), 500, 8000) * np.abs(noise(seconds, 10, 40)), 0.002, seconds * 0.6)
