"""The orchestra. An instrument turns (frequency, seconds held, take) into one note; takes differ slightly."""

from collections.abc import Callable

import numpy as np

from tools.assets.audio.dsp import (
    RATE,
    Signal,
    band,
    fade,
    layers,
    noise,
    oscillator,
    samples,
    sine,
    struck,
    times,
)

Instrument = Callable[[float, float, int], Signal]


def _plucked(frequency: float, ring: float, brightness: float, take: int) -> Signal:
    """Karplus-Strong: a plucked shape goes round a delay line and is smoothed on every turn."""
    period = int(RATE / frequency)
    shape = np.interp(np.arange(period), (0, period * 0.17, period), (0, 1, 0))
    line = shape + brightness * np.random.default_rng([period, take]).uniform(-1, 1, period)
    line -= line.mean()
    loss, last, turns = 0.004 ** (1 / (frequency * ring)), 0.0, []
    for _ in range(int(frequency * ring) + 3):
        line, last = loss * (line + np.r_[last, line[:-1]]) / 2, line[-1]
        turns.append(line)
    string = np.concatenate(turns)
    # The smoothing adds half a sample to the period; reading at the right speed puts the note in tune.
    positions = times(ring) * frequency * (period + 0.5)
    return fade(np.interp(positions, np.arange(len(string)), string), 0.002, ring / 4)


def harp(frequency: float, seconds: float, take: int) -> Signal:
    return band(_plucked(frequency, 1.2 + min(seconds, 1.5), 0.25, take), 50, 4500)


def lute(frequency: float, seconds: float, take: int) -> Signal:
    string = _plucked(frequency, 0.5 + seconds, 0.7, take)
    return band(string, 60, 5000) + band(string, 180, 420)


def pizzicato(frequency: float, seconds: float, take: int) -> Signal:
    return band(_plucked(frequency, 0.5 + min(seconds, 1), 0.3, take), 35, 1400)


def _wavering(frequency: float, seconds: float, depth: float, take: int) -> Signal:
    """A pitch with a vibrato that sets in late, and a player's slow drift."""
    random, time = np.random.default_rng([round(frequency), take]), times(seconds)
    vibrato = np.sin(2 * np.pi * (random.uniform(4.7, 5.9) * time + random.random()))
    drift = np.interp(time, np.arange(40) / 5, random.normal(0, 0.001, 40))
    return np.asarray(frequency * (1 + depth * vibrato * np.clip(time / 0.5 - 0.2, 0, 1) + drift))


def _resonances(harmonics: Signal, *peaks: tuple[float, float, float]) -> Signal:
    """Peaks of (centre, width, strength), as a wooden body or a throat gives."""
    curves = [strength / (1 + ((harmonics - centre) / width) ** 2) for centre, width, strength in peaks]
    return np.asarray(np.sum(curves, axis=0))


def _section(frequency: float, seconds: float, spectrum: Callable[[Signal], Signal], take: int) -> Signal:
    """Several players, none quite in tune with the next."""
    players = [
        strength * oscillator(_wavering(frequency * detune, seconds, 0.005, seed), spectrum, seed)
        for seed, (detune, strength) in enumerate(
            ((1, 1), (0.996, 0.5), (1.004, 0.5), (1.0015, 0.4)), take * 4
        )
    ]
    return np.asarray(np.sum(players, axis=0))


def _bowed(frequency: float, seconds: float, take: int) -> Signal:
    def body(harmonics: Signal) -> Signal:
        wood = 0.5 + _resonances(
            harmonics, (290, 90, 0.9), (520, 140, 0.7), (1150, 300, 0.5), (2600, 700, 0.9)
        )
        return wood / harmonics / (1 + (harmonics / 3800) ** 3)

    return _section(frequency, seconds, body, take) + 0.12 * noise(seconds, 1500, 5000, take)


def strings(frequency: float, seconds: float, take: int) -> Signal:
    return fade(_bowed(frequency, seconds + 0.35, take), 0.28, 0.45)


def violins(frequency: float, seconds: float, take: int) -> Signal:
    return fade(_bowed(frequency, seconds + 0.1, take), 0.05, 0.16)


def spiccato(frequency: float, seconds: float, take: int) -> Signal:
    return fade(_bowed(frequency, seconds + 0.04, take), 0.012, seconds * 0.9)


def basses(frequency: float, seconds: float, take: int) -> Signal:
    """One steady pitch, because detuned low notes beat slowly enough to drop out."""
    pitch = _wavering(frequency, seconds + 0.06, 0.002, take)
    tone = oscillator(pitch, lambda harmonics: 1 / harmonics / (1 + (harmonics / 750) ** 2), take)
    return fade(tone, 0.02, min(seconds * 0.7, 0.3))


def choir(frequency: float, seconds: float, take: int) -> Signal:
    def vowel_ah(harmonics: Signal) -> Signal:
        throat = _resonances(harmonics, (300, 150, 0.4), (720, 90, 1), (1120, 100, 0.6), (2800, 160, 0.22))
        return np.asarray(throat / np.sqrt(harmonics))

    voices = _section(frequency, seconds + 0.35, vowel_ah, take)
    return fade(voices + 0.25 * noise(seconds + 0.35, 700, 3000, take), 0.22, 0.45)


def _blown(frequency: float, seconds: float, edge: float, rise: float, take: int) -> Signal:
    """Brass: the lips come up to pitch, and the tone brightens with the breath."""
    length = seconds + 0.08
    time = times(length)
    breath = fade(0.75 + 0.25 * np.exp(-time / 0.2), rise, 0.13)
    tone = np.zeros(samples(length))
    for seed, (detune, strength) in enumerate(((1, 1), (1.003, 0.4)), take * 2):
        pitch = _wavering(frequency * detune, length, 0.002, seed) * (1 - 0.025 * np.exp(-time / 0.025))
        dark = oscillator(pitch, lambda harmonics: 1 / (1 + (harmonics / 420) ** 3), seed)
        bright = oscillator(pitch, lambda harmonics: 1 / (1 + (harmonics / edge) ** 2.6), seed)
        tone += strength * (dark * (1 - breath**2) + bright * breath**2)
    return tone * breath


def horn(frequency: float, seconds: float, take: int) -> Signal:
    return _blown(frequency, seconds, 850, 0.06, take)


def trumpet(frequency: float, seconds: float, take: int) -> Signal:
    return _blown(frequency, seconds, 1700, 0.03, take)


def flute(frequency: float, seconds: float, take: int) -> Signal:
    length = seconds + 0.06
    time, pitch = times(length), _wavering(frequency, length, 0.006, take)
    tone = oscillator(pitch, lambda harmonics: harmonics**-2.1, take) * (1 + 18 * (pitch / frequency - 1))
    air = noise(length, frequency * 0.9, frequency * 6, take) * (0.16 + 0.7 * np.exp(-time / 0.04))
    return fade(tone + air, 0.04, 0.11)


def modes(frequency: float, seconds: float, *ratios: float) -> Signal:
    """A struck body that rings at these multiples of its pitch; each is softer and shorter than the last."""
    rings = [
        (0.0, 1 / rank, struck(np.sin(2 * np.pi * frequency * ratio * times(seconds / rank**0.6))))
        for rank, ratio in enumerate(ratios, 1)
        if frequency * ratio < 16_000
    ]
    return layers(*rings)


def bell(frequency: float, seconds: float, take: int) -> Signal:
    chime = modes(frequency, 0.6 + seconds, 1, 2.002, 3.01, 4.17, 5.43)
    return layers((0, 1, chime), (0, 0.1, struck(noise(0.02, 2000, 7000, take))))


def timpani(frequency: float, seconds: float, take: int) -> Signal:
    skin = modes(frequency, 1.1 + min(seconds, 0.6), 1, 1.5, 1.99, 2.44, 2.9)
    return layers((0, 1, skin), (0, 0.6, struck(noise(0.12, 80, 1200, take))))


def drum(frequency: float, seconds: float, take: int) -> Signal:
    """A big skin, whose pitch falls as it slackens."""
    length = min(0.25 + seconds, 0.7)
    pitch = frequency * (1 + 0.9 * np.exp(-times(length) / 0.025))
    skin = struck(sine(pitch) + 0.4 * sine(pitch * 1.59) + 0.25 * sine(pitch * 2.3))
    return layers((0, 1, np.tanh(1.5 * skin)), (0, 0.6, struck(noise(0.1, 150, 2400, take))))


def snare(frequency: float, seconds: float, take: int) -> Signal:
    wires = struck(noise(0.2 + min(seconds, 0.1), 900, 7500, take))
    return layers((0, 0.6, modes(frequency, 0.14, 1, 1.7, 2.3)), (0, 1, wires))


def shaker(frequency: float, seconds: float, take: int) -> Signal:
    return struck(noise(0.1 + seconds / 4, frequency, 11_000, take), 0.015)


def cymbal(frequency: float, seconds: float, take: int) -> Signal:
    length = 1 + min(seconds, 1.6)
    metal = modes(frequency, length, 1, 1.34, 1.73, 2.19, 2.71, 3.43)
    return layers((0, 1, struck(noise(length, frequency, 11_000, take), 0.004)), (0, 0.12, metal))


INSTRUMENTS: dict[str, Instrument] = {
    instrument.__name__: instrument
    for family in (
        (harp, lute, pizzicato),
        (strings, violins, spiccato, basses),
        (choir, horn, trumpet, flute),
        (bell, timpani, drum, snare, shaker, cymbal),
    )
    for instrument in family
}
