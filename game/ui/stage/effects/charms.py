"""What helps, hinders or shields a fighter, at the moment that it takes hold."""

import math

from pygame import Vector2

from game.ui.render.backend import Palette
from game.ui.render.brush import Brush
from game.ui.stage.effects import elements, particles
from game.ui.stage.effects.body import Body
from game.ui.stage.effects.curves import hold, polar, pop, scatter, span, swell
from game.ui.stage.effects.particles import ARCANE, BLOOD, FIRE, GOLD, ICE, LIFE, MANA, STEEL, VENOM
from game.ui.timing import ease_out


def hex_orbs(palette: Palette, brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    elements.orbs(brush, t, origin, target.chest, palette)


def anticoraza(brush: Brush, t: float, body: Body) -> None:
    """A breastplate cracks in two."""
    apart = span(t, 0.35, 1)
    brush.glow(body.chest, 210, GOLD[0], swell(t) * 0.7)
    for side in (-1, 1):
        at = body.chest + Vector2(side * (48 + 80 * ease_out(apart)), 110 * apart**2)
        tilt = side * 10 * round(3 * ease_out(apart))
        brush.sprite("plate", at, 220 * pop(t * 6), stretch=-side, angle=tilt, alpha=(1 - t) * 4)
    particles.starburst(brush, (t - 0.33) / 0.2, body.chest, 170, GOLD)
    particles.sparks(brush, apart, body.chest, 240, GOLD)


def antimagia(brush: Brush, t: float, body: Body) -> None:
    """A seal of runes is struck through, and flies apart."""
    at, apart = body.chest, span(t, 0.5, 1)
    brush.glow(at, 230, ARCANE[0], swell(t))
    brush.sprite("runes", at, 340 if t > 0.06 else 230, tint=(226, 180, 255), alpha=1 - apart * 4)
    for side, start in ((1, 0.2), (-1, 0.3)):
        corner = Vector2(side * 135, 135)
        path = [at - corner + corner * step / 2 * ease_out(span(t, start, start + 0.12)) for step in range(5)]
        if t > start:
            brush.stroke(path, 32 * (1 - apart), ((60, 8, 70), (255, 110, 210)))
    if apart:
        for turn in range(0, 360, 60):
            centre = at + polar(90 * ease_out(apart), turn + 24) + Vector2(0, 60 * apart**2)
            brush.arc(centre, (150, 150), turn, turn + 48, 22 * (1 - apart), ARCANE[1:2])


def bio(brush: Brush, t: float, body: Body) -> None:
    """A skull rises out of a cloud."""
    fumes(brush, t, body)
    brush.sprite("skull", body.chest - Vector2(0, 70 * t - 20), 190 * pop(t * 4), alpha=hold(t))


def fumes(brush: Brush, t: float, body: Body) -> None:
    brush.glow(body.chest, 200, VENOM[0], swell(t))
    for across, delay, _ in scatter(3, 13):
        at = body.chest + Vector2((across - 0.5) * 240, 70 - 50 * delay)
        particles.puff(brush, span(t, delay * 0.2, 1), at, 190, (150, 204, 60), 0.7)
    particles.rising(brush, t, body, "bubble", 40, 8)


def _blessing(brush: Brush, t: float, body: Body, palette: Palette) -> None:
    brush.beam(body.feet, 320 * body.size, 540, palette[0], 0.7 * hold(t, 0.15, 0.6))
    particles.shockwave(brush, t * 1.3, body.feet, 180, palette)


def heal(brush: Brush, t: float, body: Body) -> None:
    _blessing(brush, t, body, LIFE)
    particles.helix(brush, t, body, LIFE)
    particles.rising(brush, t, body, "plus", 56, 9)


def regen(brush: Brush, t: float, body: Body) -> None:
    """Leaves wind up from the ground."""
    _blessing(brush, t, body, LIFE)
    for share, _, bulk in scatter(12, 14):
        age = span(t, share * 0.4, share * 0.4 + 0.6)
        turn = age * 7 + share * 12
        at = body.feet + Vector2(
            math.cos(turn) * 125 * body.size, math.sin(turn) * 24 - age * 330 * body.size
        )
        brush.sprite("leaf", at, 36 + 20 * bulk, angle=round(turn) * 45, alpha=hold(age))


def mend(brush: Brush, t: float, body: Body) -> None:
    """A small gain of health."""
    brush.glow(body.chest, 190, LIFE[0], swell(t) * 0.6)
    particles.rising(brush, t, body, "plus", 42, 6)


def mana(brush: Brush, t: float, body: Body) -> None:
    _blessing(brush, t, body, MANA)
    particles.rising(brush, t, body, "sparkle", 76, 10, MANA[1])


def mana_burn(brush: Brush, t: float, body: Body) -> None:
    particles.puff(brush, t, body.head - Vector2(0, 60 * t), 170, MANA[1], 0.7)
    particles.rising(brush, t, body, "sparkle", 60, 7, MANA[1], way=-1)


def cure(brush: Brush, t: float, body: Body) -> None:
    """Rings of light sweep upwards, and carry off the dark."""
    brush.glow(body.chest, 220, (120, 210, 210), swell(t) * 0.8)
    for number in range(3):
        age = span(t, number * 0.14, number * 0.14 + 0.65)
        at = body.feet - Vector2(0, ease_out(age) * (body.height + 20 - number * 50))
        brush.sprite("ring", at, 76 * body.size, tint=(210, 255, 250), alpha=swell(age) * 1.5)
    particles.puff(brush, span(t, 0.25, 1), body.head - Vector2(0, 70 * t), 130, (110, 70, 140), 0.7)
    particles.rising(brush, t, body, "sparkle", 70, 8)


def revive(brush: Brush, t: float, body: Body) -> None:
    """Wings of fire open in a shaft of light."""
    life, opened = hold(t), 0.3 + 0.7 * ease_out(t * 2.5)
    brush.beam(body.feet, 380, 860, GOLD[0], life)
    for side in (-1, 1):
        at = body.chest + Vector2(side * (30 + 135 * round(opened, 1)), -40 - 60 * t)
        brush.sprite("wing", at, 320, stretch=side * opened, alpha=life)
    particles.shockwave(brush, t * 1.3, body.feet, 260, GOLD)
    particles.rising(brush, t, body, "feather", 70, 7, way=-1)


def dome(brush: Brush, body: Body, size: float, alpha: float) -> None:
    height = 400 if body.size == 1 else 540
    brush.sprite("ward", body.chest.lerp(body.feet, 0.1), height * size, alpha=alpha)


def ward(brush: Brush, t: float, body: Body) -> None:
    brush.glow(body.chest, 240, ICE[0], swell(t) * 0.6)
    dome(brush, body, 0.7 if t < 0.06 else 0.88 if t < 0.12 else 1, hold(t, 0.1, 0.35))
    particles.rising(brush, t, body, "sparkle", 60, 5, ICE[1])


def ward_break(brush: Brush, t: float, body: Body) -> None:
    dome(brush, body, 1 if t < 0.3 else 1.12, 1 - span(t, 0.3, 0.5))
    particles.starburst(brush, t / 0.3, body.chest + Vector2(body.facing * 140, 0), 150, ICE)
    particles.debris(brush, span(t, 0.3, 1), body.chest, "shard", 280, 56, 10)


def fury(brush: Brush, t: float, body: Body) -> None:
    """Red heat roars upwards."""
    life = hold(t, 0.12, 0.45)
    _blessing(brush, t, body, (BLOOD[1], *FIRE[1:]))
    for across, delay, bulk in scatter(9, 15):
        age = (t * 2 + delay) % 1
        foot = body.feet + Vector2((across - 0.5) * 330 * body.size, -age * 260)
        path = [
            foot + Vector2(9 * math.sin(step * 1.3 + delay * 9), -step * (18 + 14 * bulk))
            for step in range(6)
        ]
        brush.stroke(path[::-1], 24 * life * swell(age), (BLOOD[1], FIRE[1]))


def roar(brush: Brush, t: float, body: Body) -> None:
    """Waves of sound spread from the head."""
    at = body.head.lerp(body.chest, 0.4)
    brush.glow(at, 220, BLOOD[1], swell(t) * 0.8)
    for number in range(3):
        age = span(t, number * 0.16, number * 0.16 + 0.6)
        radius = 60 + 170 * ease_out(age)
        for start in (-50, 130) if age else ():
            brush.arc(at, (radius, radius), start, start + 100, 18 * (1 - age), BLOOD[1:])


def _front(body: Body) -> Vector2:
    return body.chest + Vector2(body.facing * min(120, body.width * 0.36), 10)


def guard(brush: Brush, t: float, body: Body) -> None:
    at = _front(body)
    brush.glow(at, 200, STEEL[0], swell(t) * 0.7)
    brush.sprite("shield", at, 270 * pop(t * 4), stretch=0.8, alpha=hold(t, 0.1, 0.35))
    brush.sprite("sparkle", at + Vector2(-40 + 80 * t, -85), 150 * swell(span(t, 0.2, 0.7)))


def guard_hit(brush: Brush, t: float, body: Body) -> None:
    at = _front(body) - Vector2(body.facing * 22 * swell(t * 3), 0)
    brush.sprite("shield", at, 290, stretch=0.8, alpha=(1 - t) * 2.2)
    particles.sparks(brush, t, at + Vector2(body.facing * 50, 0), 220, STEEL)


def cover(brush: Brush, t: float, body: Body) -> None:
    """A wall of three shields closes."""
    _blessing(brush, t, body, GOLD)
    for side in (-1, 1, 0):
        at = body.chest + Vector2(side * 105 * ease_out(t * 3), 20 - 14 * abs(side))
        brush.sprite("bulwark", at, (170 if side else 220) * pop(t * 5), alpha=hold(t))


def resisted(brush: Brush, t: float, body: Body) -> None:
    """The blow glances off a curve of force."""
    for number in range(3):
        radius = 130 + number * 30 + 30 * ease_out(t)
        width = (26 - number * 9) * (1 - t**2)
        brush.arc(body.chest, (body.facing * radius * 0.8, radius), -65, 65, width, STEEL[number:])
    particles.sparks(brush, t, body.chest + Vector2(body.facing * 120, 0), 170, STEEL, 9)


def immune(brush: Brush, t: float, body: Body) -> None:
    """A barred circle, and the spell goes up in smoke."""
    particles.puff(brush, t, body.chest - Vector2(0, 40), 220, (190, 186, 208), 0.6)
    radius, width = 80 * pop(t * 5), 22 * hold(t, 0.1, 0.3)
    ring = [body.chest + polar(radius, turn) for turn in range(0, 373, 12)]
    bar = [body.chest + polar(radius, turn) for turn in (225, 45)]
    for color, thickness in (((50, 44, 80), width), (STEEL[2], width * 0.6)):
        for path in (ring, bar):
            brush.stroke(path, thickness, (color,), [1] * len(path))


def arrows(way: int, brush: Brush, t: float, body: Body) -> None:
    """Chevrons that rise for a better stat (`way` 1) and sink for a worse one (-1)."""
    palette = GOLD if way > 0 else ARCANE
    brush.glow(body.chest, 200, palette[0], swell(t) * 0.7)
    for across, delay, _ in scatter(5, 16):
        age = span(t, delay * 0.35, delay * 0.35 + 0.65)
        at = body.chest + Vector2((across - 0.5) * 230, way * (90 - 200 * age))
        path = [at + Vector2(-32, way * 28), at, at + Vector2(32, way * 28)]
        brush.stroke(path, 22 * swell(age), palette, (0.4, 1.2, 0.4))


def attune(palette: Palette, brush: Brush, t: float, body: Body) -> None:
    brush.glow(body.chest, 210, palette[0], swell(t) * 0.8)
    particles.helix(brush, t, body, palette)


def siphon(brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    elements.orbs(brush, t, origin, target.chest, BLOOD)


def wind_up(brush: Brush, t: float, body: Body) -> None:
    """Strength is drawn in, and stones lift off the ground."""
    brush.glow(body.chest, 260, FIRE[0], swell(t))
    particles.shockwave(brush, 1 - t, body.feet, 300, FIRE)
    for turn, delay, _ in scatter(14, 17):
        age = span(t, delay * 0.5, delay * 0.5 + 0.5)
        way = polar(330, turn * 360)
        tail, head = body.chest + way * (1 - 0.7 * age**2), body.chest + way * (0.9 - 0.7 * age)
        brush.streak(tail, head, 11 * swell(age), FIRE[2])
    particles.rising(brush, t, body, "rock", 32, 6)


def stagger(brush: Brush, t: float, body: Body) -> None:
    """The guard shatters, and stars fly."""
    brush.glow(body.chest, 260, GOLD[0], 1 - t * 1.5)
    particles.shockwave(brush, t * 1.5, body.chest, 290, GOLD, 1)
    particles.starburst(brush, t / 0.25, body.chest, 260, GOLD)
    particles.debris(brush, t, body.chest, "star", 300, 60, 9)


def knock_out(brush: Brush, t: float, body: Body) -> None:
    particles.dust(brush, span(t, 0.4, 1), body)
    particles.rising(brush, t, body, "sparkle", 44, 6, (214, 214, 236))


def transform(brush: Brush, t: float, body: Body) -> None:
    """A boss draws power in until half way, and then bursts with it."""
    if t < 0.5:
        wind_up(brush, t * 2, body)
        return
    t = t * 2 - 1
    brush.beam(body.feet, 560, 900, FIRE[0], 1 - t)
    particles.shockwave(brush, t, body.feet, 700, FIRE)
    particles.shockwave(brush, t * 1.4, body.chest, 520, FIRE, 1)
    particles.starburst(brush, t / 0.35, body.chest, 460, FIRE[1:])
    particles.debris(brush, t, body.feet - Vector2(0, 60), "rock", 480, 54, 9)
