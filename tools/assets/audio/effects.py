"""Every sound effect, as layers of (start in seconds, peak, sound)."""

from collections.abc import Callable
from dataclasses import dataclass

from tools.assets.audio.dsp import Signal, layers, struck
from tools.assets.audio.foley import (
    bubbles,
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
from tools.assets.audio.instruments import (
    bell,
    choir,
    cymbal,
    flute,
    harp,
    horn,
    lute,
    timpani,
    trumpet,
    violins,
)

Layers = list[tuple[float, float, Signal]]


@dataclass(frozen=True)
class Effect:
    recipe: Callable[[], Layers]
    lufs: float
    echo: float

    def make(self) -> Signal:
        return layers(*self.recipe())


def _group(lufs: float, echo: float, **recipes: Callable[[], Layers]) -> dict[str, Effect]:
    return {name: Effect(recipe, lufs, echo) for name, recipe in recipes.items()}


# Heard hundreds of times, so short, dry and soft.
TICKS = _group(
    -26,
    0.12,
    menu_move=lambda: [(0, 1, struck(phrase(harp, "A5", 0, 0)[:7000])), (0, 0.4, knock(900))],
    step=lambda: [(0, 1, crunch(0.1, 90, 500)), (0.02, 0.5, crackle(0.12, 900, 4000))],
    page=lambda: [(0, 0.7, whoosh(0.2, 1800, 3800)), (0.06, 1, crackle(0.16, 1500, 7000))],
    turn=lambda: [(0, 1, phrase(harp, "D5 A5", 0.03, 0)), (0, 0.3, phrase(bell, "A5", 0, 0))],
)

INTERFACE = _group(
    -20,
    0.3,
    menu_confirm=lambda: [(0, 1, phrase(lute, "D5 A5", 0.055, 0)), (0.055, 0.3, phrase(bell, "D6", 0, 0))],
    menu_back=lambda: [(0, 1, phrase(lute, "A4 D4", 0.06, 0))],
    menu_refuse=lambda: [(0, 1, knock(190)), (0.1, 1, knock(160)), (0, 0.6, phrase(lute, "Eb3 D3", 0.1, 0))],
    equip=lambda: [(0, 0.6, crackle(0.14, 700, 4000)), (0.07, 1, steel(620, 0.3)), (0.07, 0.6, knock(210))],
    coin=lambda: [(0, 0.8, steel(1250, 0.25)), (0.07, 1, shards(5, 0.22, 2600, 4200))],
    chest=lambda: [
        (0, 1, knock(240)),
        (0.05, 0.4, growl(0.35, 160, 300, 260)),
        (0.36, 0.8, phrase(bell, "D5 F#5 A5 D6", 0.06, 0.2)),
    ],
    camp=lambda: [(0, 0.5, crackle(1.6, 900, 6000)), (0.05, 1, phrase(harp, "G3 D4 G4 B4 D5", 0.12, 0.2))],
    hint=lambda: [(0, 1, phrase(bell, "E5 A5 E6", 0.07, 0.1))],
    clock_warning=lambda: [
        (0, 1, knock(1100)),
        (0, 0.7, phrase(bell, "E5 Bb5", 0, 0)),
        (0.22, 0.9, knock(800)),
    ],
    item=lambda: [(0, 1, knock(520)), (0.08, 0.8, bubbles(5, 0.3, 350, 700)), (0, 0.3, steel(1100, 0.2))],
    scroll=lambda: [(0, 1, crackle(0.4, 1200, 7000)), (0.18, 0.6, phrase(harp, "D5 E5 G#5 B5", 0.05, 0))],
    swing=lambda: [(0, 1, whoosh(0.22, 450, 1700, 600))],
    bow=lambda: [
        (0, 1, struck(phrase(lute, "G2", 0, 0))),
        (0, 0.6, knock(400)),
        (0, 0.6, whoosh(0.25, 3400, 1700)),
    ],
    cast=lambda: [(0, 0.7, whoosh(0.45, 500, 900, 2600)), (0.05, 1, phrase(bell, "D5 A5 E6", 0.09, 0))],
)

BLOWS = _group(
    -17,
    0.25,
    hit=lambda: [(0, 0.7, thud(125)), (0, 1, crunch(0.32, 350, 3800)), (0, 0.4, steel(780, 0.3))],
    claw=lambda: [
        (0, 0.4, thud(130)),
        *((n * 0.055, 1, crunch(0.16, 1500 - n * 400, 5500)) for n in range(3)),
    ],
    guard=lambda: [(0, 0.5, whoosh(0.12, 500, 1200)), (0.08, 1, knock(170)), (0.08, 0.7, steel(290, 0.5))],
    guard_hit=lambda: [(0, 1, steel(410, 0.65)), (0, 0.4, thud(140))],
    blocked=lambda: [(0, 1, steel(900, 0.3)), (0.02, 0.7, phrase(bell, "B5 E5", 0.09, 0))],
    windup=lambda: [(0, 1, growl(0.8, 55, 70, 115)), (0.1, 0.5, whoosh(0.7, 200, 400, 1300))],
    ko=lambda: [
        (0, 0.6, whoosh(0.3, 900, 200)),
        (0.16, 1, thud(62, 0.4)),
        (0.33, 0.5, thud(80)),
        (0.16, 0.7, phrase(lute, "A3 F3 D3", 0.11, 0.3)),
    ],
)

MAGIC = _group(
    -17,
    0.55,
    fire=lambda: [
        (0, 0.8, whoosh(0.3, 250, 900, width=0.8)),
        (0.08, 1, crunch(1.2, 70, 900)),
        (0.1, 0.9, crackle(0.9, 1200, 7000)),
    ],
    ice=lambda: [
        (0, 0.8, crunch(0.12, 2000, 9000)),
        (0, 1, shards(18, 0.55, 1600, 4600)),
        (0, 0.5, knock(330)),
    ],
    wind=lambda: [
        (0, 1, whoosh(0.9, 400, 1100, 600, 1300, 500, width=0.12)),
        (0, 0.7, whoosh(0.45, 700, 2400, 900)),
    ],
    lightning=lambda: [
        (0, 1, crunch(0.14, 900, 10_000)),
        (0, 0.8, spark(0.45)),
        (0.09, 0.8, crunch(1.4, 45, 320)),
    ],
    arcane=lambda: [
        (0, 0.8, phrase(bell, "D5 G#5 C6 F#6", 0.03, 0.2)),
        (0, 1, whoosh(0.4, 2400, 500, width=0.1)),
        (0, 0.6, thud(110)),
    ],
    anticoraza=lambda: [
        (0, 1, steel(330, 0.5)),
        (0.1, 0.9, crunch(0.25, 500, 4000)),
        (0.14, 0.7, shards(7, 0.4, 450, 1200)),
    ],
    antimagia=lambda: [
        (0, 0.6, swell(phrase(bell, "F5 B5", 0, 0)[:11_000])),
        (0.22, 1, phrase(bell, "F6 B5 F5 B4", 0.07, 0)),
    ],
    bio=lambda: [(0, 1, bubbles(14, 0.65, 140, 430)), (0, 0.25, whoosh(0.8, 4200, 2600))],
    drain=lambda: [(0, 1, swell(phrase(bell, "D4 Eb4 A4", 0, 0.1))), (0, 0.6, whoosh(0.8, 1800, 900, 250))],
    heal=lambda: [
        (0, 1, phrase(harp, "G4 B4 D5 G5 B5", 0.06, 0)),
        (0.05, 0.45, phrase(choir, "G4 D5", 0, 0.4)),
    ],
    revive=lambda: [
        (0, 0.8, phrase(harp, "D4 F#4 A4 D5 F#5 A5 D6", 0.06, 0)),
        (0.15, 1, phrase(choir, "D4 A4 D5 F#5", 0.05, 0.7)),
        (0.45, 0.5, phrase(bell, "D6 A6", 0.1, 0.4)),
    ],
    cure=lambda: [(0, 0.5, bubbles(6, 0.25, 700, 1300)), (0.08, 1, phrase(flute, "A5 D6 E6", 0.08, 0.1))],
    buff=lambda: [(0, 1, phrase(horn, "D4 A4 D5", 0.08, 0.2)), (0, 0.5, whoosh(0.45, 400, 2400))],
    ward=lambda: [
        (0, 0.8, phrase(violins, "E5 B5", 0, 0.35)),
        (0.05, 1, phrase(bell, "E5 B5 F#6", 0.02, 0.5)),
    ],
)

CLIMAXES = _group(
    -15,
    0.4,
    hit_heavy=lambda: [
        (0, 0.8, thud(62, 0.4)),
        (0, 1, crunch(0.6, 180, 2400)),
        (0.03, 0.5, crackle(0.4, 500, 3500)),
    ],
    hit_weak=lambda: [(0, 0.6, thud(90)), (0, 0.9, crunch(0.4, 700, 6000)), (0.02, 1, steel(880, 0.7))],
    explosion=lambda: [
        (0, 1, thud(48, 0.4)),
        (0, 1, crunch(1.7, 40, 600)),
        (0, 0.8, crunch(0.5, 400, 5000)),
        (0.15, 0.4, crackle(1.1, 600, 4000)),
    ],
    stagger=lambda: [
        (0, 1, thud(70, 0.3)),
        (0, 0.9, steel(240, 1.0)),
        (0.03, 0.8, shards(12, 0.45, 1100, 3600)),
        (0, 0.5, cymbal(2200, 0.2, 0)),
    ],
    phase=lambda: [
        (0, 0.9, growl(1.4, 50, 95, 80, 45)),
        (0, 1, phrase(timpani, "C2 C2 G2", 0.16, 0.3)),
        (0.3, 0.8, phrase(horn, "C3 G3 Db4", 0, 0.9)),
    ],
    battle_start=lambda: [
        (0, 0.9, phrase(timpani, "B2 B2 E2", 0.11, 0.1)),
        (0, 0.5, steel(700, 0.5)),
        (0.22, 1, phrase(trumpet, "E3 B3 E4", 0, 0.5)),
        (0.22, 0.3, cymbal(2600, 0.2, 0)),
    ],
    level_up=lambda: [
        (0, 0.8, phrase(trumpet, "G4 B4 D5", 0.1, 0.09)),
        (0.3, 1, phrase(trumpet, "B4 D5 G5", 0, 0.5)),
        (0.3, 0.6, phrase(bell, "G5 B5 D6 G6", 0.07, 0.2)),
    ],
)

EFFECTS = TICKS | INTERFACE | BLOWS | MAGIC | CLIMAXES
