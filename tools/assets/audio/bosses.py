"""The sounds of the bosses' ceremonies: for each manner a cry and a fall."""

from collections.abc import Callable

from tools.assets.audio.dsp import Signal, layers, struck
from tools.assets.audio.effects import Effect, Layers
from tools.assets.audio.foley import (
    crackle,
    crunch,
    growl,
    knock,
    phrase,
    shards,
    spark,
    steel,
    swell,
    thud,
    whoosh,
)
from tools.assets.audio.instruments import bell, choir, flute, harp, horn, modes, timpani, trumpet, violins


def _toll(pitch: float, seconds: float) -> Signal:
    """A tower bell: the hum an octave down, and the minor third that makes it mournful."""
    ring = modes(pitch, seconds, 1, 2, 1.19, 0.5, 1.5, 2.51, 3.01, 4.1)
    return layers((0, 1, ring), (0, 0.35, crunch(0.05, 600, 5000)))


def _creaks(count: int, seconds: float) -> Layers:
    """Wood that gives way, faster and faster."""
    return [(seconds * (n / count) ** 0.6, 0.7, knock(150 + 23 * n)) for n in range(count)]


_RECIPES: dict[str, Callable[[], Layers]] = {
    "roots_cry": lambda: [
        *_creaks(9, 0.3),
        (0, 1, growl(1.4, 44, 72, 60, 40)),
        (0.1, 0.6, phrase(choir, "C2 G2 C3", 0, 0.8)),
        (0.1, 0.4, crackle(1.2, 1500, 6000)),
    ],
    "roots_fall": lambda: [
        *_creaks(14, 0.5),
        (0, 0.8, crunch(0.3, 500, 5000)),
        (0.2, 0.5, whoosh(0.5, 1400, 300)),
        (0.6, 1, thud(46, 0.4)),
        (0.6, 0.9, crunch(1.0, 60, 1200)),
        (0.65, 0.5, crackle(0.9, 700, 5000)),
    ],
    "forge_cry": lambda: [
        (0, 1, steel(196, 1.2)),
        (0, 0.9, thud(52, 0.4)),
        (0.1, 0.8, phrase(trumpet, "C2 G2 C3", 0, 0.9)),
        (0.25, 0.4, whoosh(1.1, 3000, 5200, 4200, width=0.6)),
    ],
    "forge_fall": lambda: [
        (0, 0.6, growl(0.8, 120, 70, 30)),
        (0, 0.4, whoosh(1.3, 5200, 2400, width=0.6)),
        *((0.15 + n * 0.15, 0.6, steel(420 - n * 70, 0.5)) for n in range(3)),
        (0.6, 1, thud(44, 0.4)),
        (0.6, 0.9, crunch(1.0, 50, 900)),
        (0.9, 0.5, steel(170, 0.7)),
    ],
    "embers_cry": lambda: [
        (0, 0.8, crunch(1.4, 70, 900)),
        (0, 1, phrase(choir, "C4 G4 C5 Eb5 G5", 0.04, 0.9)),
        (0, 0.6, whoosh(0.6, 300, 1800, width=0.8)),
        (0.1, 0.5, crackle(1.2, 1200, 7000)),
    ],
    "embers_fall": lambda: [
        (0, 0.8, whoosh(1.2, 2200, 700, 160, width=0.7)),
        (0, 1, phrase(choir, "G5 Eb5 C5 G4", 0.22, 0.25)),
        (0.6, 0.5, thud(70, 0.3)),
        (0.5, 0.4, crackle(1.1, 1200, 6000)),
    ],
    "thorns_cry": lambda: [
        (0, 0.8, growl(1.2, 110, 230, 210, 120)),
        (0, 1, phrase(horn, "C3 G3 C4 G4", 0.11, 0.6)),
        (0.1, 0.5, whoosh(1.1, 900, 2600, 1200)),
    ],
    "thorns_fall": lambda: [
        (0, 0.7, growl(0.7, 220, 150, 70)),
        (0, 0.6, phrase(flute, "G5 Eb5 C5", 0.2, 0.25)),
        (0.6, 0.9, thud(66, 0.3)),
        *((0.58 + n * 0.07, 0.9 - n * 0.08, knock(380 + n * 170 % 420)) for n in range(9)),
    ],
    "glass_cry": lambda: [
        (0, 0.8, crunch(0.5, 90, 2400)),
        (0, 0.9, shards(22, 0.7, 1400, 4800)),
        (0.1, 0.8, growl(1.2, 260, 520, 470, 300)),
        (0.1, 0.6, phrase(violins, "C6 Db6 G6", 0, 0.8)),
    ],
    "glass_fall": lambda: [
        (0, 0.6, growl(0.6, 480, 300, 110)),
        (0, 0.6, shards(9, 0.4, 2400, 5200)),
        (0.6, 0.8, thud(58, 0.3)),
        (0.6, 0.9, crunch(0.3, 1800, 10_000)),
        (0.6, 1, shards(40, 0.8, 1100, 5600)),
    ],
    "bell_cry": lambda: [
        (0, 1, _toll(131, 1.7)),
        (0, 0.5, spark(0.5)),
        (0.05, 0.7, crunch(1.4, 45, 320)),
    ],
    "bell_fall": lambda: [
        (0, 0.6, spark(0.5)),
        (0, 0.7, _toll(139, 0.7)),
        (0.6, 0.9, thud(54, 0.4)),
        *((0.6 + at, peak, _toll(123, 0.5)) for at, peak in ((0, 1), (0.3, 0.6), (0.5, 0.35), (0.62, 0.2))),
    ],
}

# What leads up to a cry or a fall stays under it.
_OMENS: dict[str, Callable[[], Layers]] = {
    "toll": lambda: [(0, 1, _toll(196, 1.3))],
    "heartbeat": lambda: [(0, 1, thud(58, 0.1)), (0, 0.4, knock(130)), (0.16, 0.7, thud(50, 0.2))],
    "hooves": lambda: [
        (
            stride * 0.36 + beat * 0.07,
            0.4 + 0.2 * stride,
            layers((0, 1, knock(230 + beat * 40)), (0, 0.7, thud(95))),
        )
        for stride in range(3)
        for beat in range(3)
    ],
    "kindling": lambda: [
        (0, 1, swell(phrase(bell, "C5 G5 Db6", 0, 0.6))),
        (0, 0.7, phrase(harp, "G5 Eb5 Db5 C5 G4 Eb4", 0.1, 0)),
        (0, 0.5, whoosh(1.2, 300, 900, 2200)),
    ],
    "rumble": lambda: [
        (0, 1, swell(crunch(1.1, 40, 420))),
        *((n * 0.09, 0.2 + n * 0.05, struck(phrase(timpani, "G2", 0, 0)[:9000])) for n in range(11)),
    ],
}

BOSS_EFFECTS = {name: Effect(recipe, -15, 0.4) for name, recipe in _RECIPES.items()} | {
    name: Effect(recipe, -20, 0.4) for name, recipe in _OMENS.items()
}
