"""What makes one boss's ceremonies unlike another's: its colours, its element, its sounds and its way in."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from pygame import Vector2

from game.engine import Fighter
from game.ui.render.backend import Palette
from game.ui.stage import motions
from game.ui.stage.director import Director
from game.ui.stage.effects import charms, elements, particles, spectacles
from game.ui.stage.effects.body import Burst
from game.ui.stage.effects.curves import smooth, span, swell
from game.ui.stage.effects.particles import BLOOD, DUST, FIRE, GOLD, ICE, LIFE, LIGHTNING, WIND
from game.ui.stage.effects.spectacles import PETAL
from game.ui.stage.puppet import Stance
from game.ui.theme import WIDTH, Color
from game.ui.timing import ease_out

ARRIVES = 1.8  # seconds into the entrance, whatever the way in
CLOSENESS = 0.5  # of the camera, which any nearer would cut off the head of a boss that rears
_ROSE: Palette = ((170, 24, 96), (255, 110, 170), (255, 232, 244))
Waiting = Literal["standing", "dormant", "unseen"]


class Manner(NamedTuple):
    arrive: Callable[[Director, str], None]  # scripts all that comes before `ARRIVES`
    flourish: Burst  # at the height of its entrance, and of its change
    cry: str
    crash: str  # the sound of its fall
    palette: Palette
    mote: str
    gloom: Color
    dust: Color = DUST
    changed: tuple[Palette, str] | None = None  # its palette and mote after the first phase, if they differ

    def colours(self, phase: int) -> tuple[str, Palette]:
        palette, mote = self.changed if phase and self.changed else (self.palette, self.mote)
        return mote, palette


def manner_of(fighter: Fighter) -> Manner:
    """A replay may name one that this version lacks."""
    ceremony = fighter.look.ceremony
    return MANNERS.get(ceremony.manner if ceremony else "", MANNERS["leap"])


def waiting_of(fighter: Fighter) -> Waiting:
    """How it is found before the battle, so that its entrance follows from that."""
    arrive = manner_of(fighter).arrive if fighter.boss else None
    return "dormant" if arrive is _wake else "unseen" if arrive in (_tread, _descend) else "standing"


def _offstage(director: Director, unit: str) -> float:
    return WIDTH - director.puppets[unit].rect.left + 60


def _leap(director: Director, unit: str) -> None:
    director.move(unit, ARRIVES, partial(motions.leap_in, _offstage(director, unit), 0.72), 0)
    director.sound("rumble", 0.5)
    director.script.shakes.add(0.6, 0.5, 8)


def _wake(director: Director, unit: str) -> None:
    """A dead tree, until its heart beats."""

    def dormant(stance: Stance, t: float) -> None:
        stance.pose, stance.progress = "stagger", 1 - smooth(span(t, 0.62, 1))
        stance.grey, stance.tremor = True, 5 * span(t, 0.5, 1)

    director.move(unit, ARRIVES, dormant, 0)
    director.show(partial(spectacles.indraught, "leaf", LIFE), unit, ARRIVES - 0.3, 0.3)
    for beat in (0.6, 1.2):
        director.sound("heartbeat", beat)
        director.show(
            lambda brush, t, body: particles.shockwave(brush, t, body.chest, 300, LIFE, 1), unit, 0.5, beat
        )
    director.lean_in([unit], 0.3, 3.6, CLOSENESS)


def _tread(director: Director, unit: str) -> None:
    """Three strides, each of which brings the roof down a little."""
    distance, stride = _offstage(director, unit), ARRIVES / 3.5

    def striding(stance: Stance, t: float) -> None:
        taken, within = divmod(max(0, t * 3.5 - 0.5), 1)
        step = span(within, 0.35, 1)
        stance.offset += (distance * (1 - (taken + smooth(step)) / 3), -44 * swell(step**1.6))
        stance.pose, stance.progress = "defend", 0.4 * (1 - span(within, 0, 0.5)) * bool(taken)

    director.move(unit, ARRIVES, striding, 0)
    director.show(partial(spectacles.shower, "rock", FIRE), unit, 1.9, 0.5)
    for number in (1, 2):
        time, short = stride * (number + 0.5), Vector2(distance * (1 - number / 3), 0)
        director.sound("hit_heavy", time)
        director.script.shakes.add(time, 0.35, 9 * number)
        body = director.bodies[unit].moved(short)
        director.script.air.add(time, 0.5, partial(lambda at, brush, t: particles.dust(brush, t, at), body))
        director.lean_in([unit], time - 0.15, 0.5, 0.2 * number)
    director.lean_in([unit], ARRIVES - 0.3, 2.3, CLOSENESS)


def _descend(director: Director, unit: str) -> None:
    """Down a shaft of fire, among her own feathers."""

    def sinking(stance: Stance, t: float) -> None:
        stance.offset.y -= 800 * (1 - span(t, 0.1, 1)) ** 2
        stance.pose, stance.progress, stance.shadow = "defend", 1 - span(t, 0.85, 1), False

    director.move(unit, ARRIVES, sinking, 0)
    director.show(
        lambda brush, t, body: brush.beam(body.feet, 620, 1100, FIRE[0], swell(t)), unit, 2.4, 0, behind=True
    )
    director.show(lambda brush, t, body: particles.circle(brush, t, body, FIRE[2]), unit, 2, 0.2, behind=True)
    director.show(partial(spectacles.shower, "feather", FIRE), unit, 3, 0.1)
    director.sound("kindling", 0.45)
    director.lean_in([unit], 1, 3.1, CLOSENESS)


def _bound(director: Director, unit: str) -> None:
    """It is heard first, and then comes in two bounds."""
    distance = _offstage(director, unit) + 200

    def bounding(stance: Stance, t: float) -> None:
        run = span(t, 0.4, 1)
        leap = run * 2 % 1
        stance.offset += (distance * (1 - run), -150 * swell(leap))
        stance.pose, stance.progress = "windup", 0.8 * swell(leap**0.6)

    director.move(unit, ARRIVES, bounding, 0)
    director.show(partial(spectacles.shower, "leaf", WIND), unit, 2.2, 0.1)
    director.sound("hooves", 0.7)
    director.script.shakes.add(ARRIVES * 0.7, 0.25, 8)
    director.lean_in([unit], ARRIVES - 0.6, 2.4, CLOSENESS)


def _surface(director: Director, unit: str) -> None:
    """The camera follows its wake under the heroes, to where it breaks the ground."""
    height, breaks = director.puppets[unit].rect.height + 40, 1 - 0.22 / ARRIVES

    def rising(stance: Stance, t: float) -> None:
        stance.offset.y += height * (1 - ease_out(span(t, breaks, 1)))
        stance.buried, stance.shadow = True, False

    director.move(unit, ARRIVES, rising, 0)
    director.show(spectacles.burrow, unit, 1.6, 0.25)
    director.show(partial(spectacles.billow, ICE[1]), unit, 0.9, ARRIVES - 0.3)
    director.sound("rumble", 0.4)
    for time in (0.4, 0.8, 1.2):
        director.script.shakes.add(time, 0.5, 7 * time + 3)
    director.lean_in(
        [each.id for each in director.state.side(director.state[unit].side.other)], 0.1, 1.3, 0.6
    )
    director.lean_in([unit], 0.9, 3, CLOSENESS)


def _toll(director: Director, unit: str) -> None:
    """Two strokes from an empty place, and the third is its fall from the belfry."""

    def dropping(stance: Stance, t: float) -> None:
        stance.offset.y -= 900 * (1 - span(t, 0.86, 1) ** 2)
        stance.pose, stance.progress, stance.shadow = "defend", 1, False

    director.move(unit, ARRIVES, dropping, 0)
    for stroke in (0.4, 1.1):
        director.sound("toll", stroke)
        director.show(
            lambda brush, t, body: spectacles.peal(GOLD, brush, t, body.moved(Vector2(0, -330))),
            unit,
            0.9,
            stroke,
        )
        director.lean_in([unit], stroke - 0.1, 0.6, 0.3)
    director.show(elements.lightning, unit, 0.6, ARRIVES - 0.35)
    director.show(partial(spectacles.billow, DUST), unit, 0.8, ARRIVES)
    director.lean_in([unit], ARRIVES - 0.3, 2.3, CLOSENESS)


MANNERS = {
    "leap": Manner(_leap, charms.roar, "phase", "explosion", FIRE, "sparkle", (150, 100, 116)),
    "roots": Manner(
        _wake,
        spectacles.roots,
        "roots_cry",
        "roots_fall",
        LIFE,
        "leaf",
        (84, 112, 112),
        changed=(_ROSE, PETAL),
    ),
    "forge": Manner(
        _tread, spectacles.eruption, "forge_cry", "forge_fall", FIRE, "rock", (140, 92, 88), (130, 116, 120)
    ),
    "embers": Manner(
        _descend,
        spectacles.pyre,
        "embers_cry",
        "embers_fall",
        FIRE,
        "feather",
        (128, 76, 96),
        (150, 140, 156),
    ),
    "thorns": Manner(
        _bound,
        spectacles.briars,
        "thorns_cry",
        "thorns_fall",
        WIND,
        "leaf",
        (96, 120, 100),
        changed=(BLOOD, PETAL),
    ),
    "glass": Manner(
        _surface, spectacles.spires, "glass_cry", "glass_fall", ICE, "shard", (84, 104, 150), (214, 238, 255)
    ),
    "bell": Manner(_toll, spectacles.storm, "bell_cry", "bell_fall", LIGHTNING, "sparkle", (96, 88, 140)),
}
