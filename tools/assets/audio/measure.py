"""Measure the baked sounds: `python -m tools.assets.audio.measure`. Exits with 1 on any fault."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from pathlib import Path

import numpy as np
import soundfile

from tools.assets.audio import loudness
from tools.assets.audio.bosses import BOSS_EFFECTS
from tools.assets.audio.dsp import RATE, Signal, samples
from tools.assets.audio.effects import EFFECTS
from tools.assets.audio.jobs import EFFECTS_FOLDER, MUSIC_FOLDER
from tools.assets.audio.mixing import MUSIC_LUFS, STING_LUFS
from tools.assets.audio.score import SCORES, Score, chord_tones, key_of, read_score


@dataclass(frozen=True)
class Reading:
    name: str
    value: float
    least: float = -inf
    most: float = inf

    def __str__(self) -> str:
        fault = "" if self.passes else f" FAULT (allowed: {self.least:g} to {self.most:g})"
        return f"{self.name} {self.value:6.2f}{fault}"

    @property
    def passes(self) -> bool:
        return self.least <= self.value <= self.most


def _decode(path: Path) -> Signal:
    return np.asarray(soundfile.read(path)[0])


def _decibels(sound: Signal) -> float:
    return float(20 * np.log10(max(np.abs(sound).max(), 1e-6)))


def _loudness(value: float, target: float) -> Reading:
    return Reading("LUFS", value, target - 1, target + 1)


def _peak(sound: Signal) -> Reading:
    return Reading("peak dB", _decibels(sound), most=-1)


def _ending(sound: Signal) -> Reading:
    return Reading("end dB", _decibels(sound[-8:]), most=-50)


def _join(loop: Signal) -> Iterator[Reading]:
    """A click is a bend in the wave sharper than any near it; a gap is a fall in level."""
    size = samples(0.02)
    bends = np.abs(np.diff(np.r_[loop[-size:], loop[:size]], 2, axis=0)).max(axis=1)
    at_join = [size - 2, size - 1]
    yield Reading("join bend", bends[at_join].max() / np.delete(bends, at_join).max(), most=1)
    yield Reading("join step dB", _decibels(loop[:size]) - _decibels(loop[-size:]), -6, 6)


def _harmony(score: Score) -> Iterator[Reading]:
    """How much of the melody's time is on a note of its chord, and how many notes rub for over a beat."""
    notes = [
        (step.beats, key_of(step.symbol) % 12 in {tone % 12 for tone in chord_tones(chord)})
        for section in score.sections
        for step in score.steps(section.melody)
        for chord in [score.chord_at(section, step.start)]
    ]
    share = sum(beats for beats, fits in notes if fits) / sum(beats for beats, _ in notes)
    yield Reading("in chord", share, least=0.7)
    yield Reading("clashes", sum(beats > 1 and not fits for beats, fits in notes), most=0)


def measure_music(sound: Signal, score: Score) -> Iterator[Reading]:
    seconds = len(sound) / RATE
    yield Reading("s", seconds, most=3) if score.sting else Reading("s", seconds, least=45)
    yield _loudness(loudness.integrated(sound), STING_LUFS if score.sting else MUSIC_LUFS)
    yield _peak(sound)
    yield from _harmony(score)
    if score.sting:
        yield _ending(sound)
    else:
        yield Reading("spread LU", loudness.spread(sound), most=7)
        yield from _join(sound)


def measure_effect(sound: Signal, lufs: float) -> Iterator[Reading]:
    yield Reading("s", len(sound) / RATE, 0.05, 2)
    yield _loudness(loudness.loudest_moment(sound), lufs)
    yield _peak(sound)
    yield _ending(sound)


def main() -> int:
    rows = {}
    for name in sorted(path.stem for path in SCORES.glob("*.toml")):
        rows[name] = list(measure_music(_decode(MUSIC_FOLDER / f"{name}.ogg"), read_score(name)))
    for name, effect in (EFFECTS | BOSS_EFFECTS).items():
        rows[name] = list(measure_effect(_decode(EFFECTS_FOLDER / f"{name}.ogg"), effect.lufs))
    for name, readings in rows.items():
        print(f"{name:14}", *readings, sep="  ")
    faults = sum(not reading.passes for readings in rows.values() for reading in readings)
    print(f"{len(rows)} sounds, {faults} faults")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
