"""Read a score in `scores/` and spell it out as notes. docs/sound.md describes the notation."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec

SCORES = Path(__file__).parent / "scores"
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
CHORD_SHAPES = {"": (0, 4, 7), "m": (0, 3, 7), "sus": (0, 5, 7), "dim": (0, 3, 6)}
UNACCENTED = 0.7


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    instrument: str
    level: float  # loudness while it plays, in dB against the other parts
    pan: float = 0.0
    wide: bool = False  # a different take on each side
    echo: float = 0.5
    pattern: str = ""  # repeated through a section; a part with none plays the melody
    low: str = "C3"  # a pattern's lowest note, or a drum's pitch
    octave: int = 0  # moves the melody


class Section(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    chords: str
    melody: str
    parts: list[str]


@dataclass(frozen=True)
class Step:
    start: float  # in beats
    beats: float
    symbol: str
    strength: float = 1.0


@dataclass(frozen=True)
class Note:
    start: float  # in seconds
    seconds: float
    key: int  # MIDI
    strength: float


def _split_name(name: str) -> tuple[int, str]:
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not match:
        raise ValueError(f"{name!r} is neither a note nor a chord")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]], match[3]


def key_of(note: str) -> int:
    semitone, octave = _split_name(note)
    return semitone + 12 * (int(octave) + 1)


def frequency_of(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def chord_tones(chord: str) -> list[int]:
    root, shape = _split_name(chord)
    return [root + interval for interval in CHORD_SHAPES[shape]]


def _pattern_keys(symbol: str, chord: str, low: int) -> list[int]:
    tones = chord_tones(chord)
    if symbol == "x":
        return [low]
    if symbol == "c":  # all within one octave, so the voices move by small steps between chords
        return [low + (tone - low) % 12 for tone in tones]
    octaves, degree = divmod(int(symbol) - 1, 7)
    root = low + (tones[0] - low) % 12
    return [root + tones[degree // 2] - tones[0] + 12 * octaves]


class Score(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tempo: float
    beats: float  # in a bar
    hall: float  # seconds of reverb
    parts: dict[str, Part]
    sections: list[Section]
    sting: float = 0.0  # its whole length in seconds; a score with none is a loop

    @property
    def seconds(self) -> float:
        return sum(map(self._length, self.sections)) * 60 / self.tempo

    def steps(self, line: str) -> list[Step]:
        steps, position, beats = [], 0.0, 1.0
        for number, bar in enumerate(line.split("|"), 1):
            for word in bar.split():
                symbol, _, length = word.partition(":")
                beats = float(length or beats)
                steps.append(Step(position, beats, symbol.lstrip(">"), 1 if ">" in symbol else UNACCENTED))
                position += beats
            if position != number * self.beats:
                raise ValueError(f"the bar {bar.strip()!r} does not have {self.beats} beats")
        return [step for step in steps if step.symbol != "r"]

    def chord_at(self, section: Section, beat: float) -> str:
        bar, within = divmod(beat / self.beats, 1)
        chords = section.chords.split("|")[int(bar)].split()
        return chords[int(within * len(chords))]

    def notes(self, part_name: str) -> Iterator[Note]:
        beat, start = 60 / self.tempo, 0.0
        for section in self.sections:
            if part_name in section.parts:
                for step, key in self._played(self.parts[part_name], section):
                    yield Note((start + step.start) * beat, step.beats * beat, key, step.strength)
            start += self._length(section)

    def _length(self, section: Section) -> float:
        return len(section.chords.split("|")) * self.beats

    def _played(self, part: Part, section: Section) -> list[tuple[Step, int]]:
        if not part.pattern:
            return [(step, key_of(step.symbol) + 12 * part.octave) for step in self.steps(section.melody)]
        bars = part.pattern.split("|")
        line = "|".join(bars[number % len(bars)] for number in range(len(section.chords.split("|"))))
        return [
            (step, key)
            for step in self.steps(line)
            for key in _pattern_keys(step.symbol, self.chord_at(section, step.start), key_of(part.low))
        ]


def read_score(name: str) -> Score:
    score = msgspec.convert(tomllib.loads((SCORES / f"{name}.toml").read_text("utf-8")), Score)
    for section in score.sections:
        if unknown := set(section.parts) - set(score.parts):
            raise ValueError(f"{name} has no part named {', '.join(sorted(unknown))}")
        if section.melody.count("|") != section.chords.count("|"):
            raise ValueError(f"{name}: the melody over {section.chords!r} has another number of bars")
    return score
