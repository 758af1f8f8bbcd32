"""The effects of a boss's ceremonies, which are as wide as the boss and reach across the field."""

import math

from pygame import Vector2

from game.ui.render.backend import Palette
from game.ui.render.brush import Brush
from game.ui.stage.effects import elements, particles
from game.ui.stage.effects.body import Body
from game.ui.stage.effects.curves import hold, polar, scatter, span, swell
from game.ui.stage.effects.particles import FIRE, ICE, LIGHTNING
from game.ui.theme import INK, WIDTH, Color
from game.ui.timing import ease_out

PETAL = ""  # a mote that is painted in its palette, and is no sprite
_HEART = 96  # the radius of a glow that is too small to wash out the figure with its light
_FLATTENED = Vector2(1, 0.6)
_BARK: Palette = (INK, (92, 70, 58), (140, 112, 86))
_BRIAR: Palette = (INK, (52, 84, 40), (104, 140, 62))


def _mote(brush: Brush, name: str, palette: Palette, at: Vector2, size: float, turn: float) -> None:
    if name == PETAL:
        way = polar(size * 0.36, turn)
        brush.stroke([at - way, at - way / 3, at + way / 3, at + way], size * 0.4, palette[:2])
    elif size > 8:  # in few sizes and angles, since in software each is a picture to make
        tint = palette[1] if name == "sparkle" else None
        brush.sprite(name, at, round(size / 14) * 14, angle=round(turn / 30) * 30, tint=tint)


def indraught(mote: str, palette: Palette, brush: Brush, t: float, body: Body) -> None:
    """Motes spiral in, ever faster, to a heart that brightens."""
    brush.glow(body.chest, _HEART, palette[0], t * (0.75 + 0.25 * math.sin(t * 26) * (not brush.calm)))
    for turn, delay, bulk in scatter(14, 31):
        age, there = (delay + t + 1.6 * t * t) % 1, hold(t, 0.2, 0.06)
        angle, far = turn * 360 + 100 * age, 560 * (1 - age**2)
        at = body.chest + polar(far, angle).elementwise() * _FLATTENED
        tail = body.chest + polar(far + 110 * age, angle - 12).elementwise() * _FLATTENED
        brush.streak(tail, at, 5 * swell(age) * there, palette[1])
        _mote(brush, mote, palette, at, (38 + 24 * bulk) * hold(age, 0.2, 0.2) * there, angle + 90)


def wave(palette: Palette, brush: Brush, t: float, body: Body) -> None:
    """Two thin rings that run along the ground, as far as the heroes."""
    for delay, girth in ((0, 16), (0.14, 8)):
        if 0 < (age := span(t, delay, delay + 0.8)) < 1:
            radius = 240 + 1100 * ease_out(age)
            for start in (-85, 95):
                radii = radius, radius * 0.085
                brush.arc(body.feet, radii, start, start + 170, girth * (1 - age), palette[1:])


def glory(palette: Palette, brush: Brush, t: float, body: Body) -> None:
    """It goes behind a boss, so that the face is seen against it."""
    brush.beam(body.feet, 700, 1000, palette[0], 1 - t)
    particles.starburst(brush, t / 0.2, body.chest, 600, palette[1:])
    wave(palette, brush, t, body)


def outburst(mote: str, palette: Palette, brush: Brush, t: float, body: Body) -> None:
    """Motes that are blown over the heroes."""
    brush.glow(body.chest, _HEART, palette[0], 1 - t)
    for turn, speed, bulk in scatter(22, 32):
        way = polar(170 + (150 + 750 * speed) * ease_out(t), -200 + 220 * turn).elementwise() * _FLATTENED
        at = body.chest + way + Vector2(body.facing * 360 * t, 300 * t * t)
        _mote(brush, mote, palette, at, (38 + 28 * bulk) * hold(t, 0.04, 0.3), turn * 900 + t * 500)


def shower(mote: str, palette: Palette, brush: Brush, t: float, body: Body) -> None:
    """From above, over the whole field."""
    for across, delay, bulk in scatter(16, 33):
        if 0 < (age := span(t, delay * 0.5, delay * 0.5 + 0.5)) < 1:
            at = Vector2(
                across * WIDTH + 30 * math.sin(age * 5 + delay * 9), (body.feet.y + 60) * age**1.5 - 40
            )
            _mote(brush, mote, palette, at, (24 + 26 * bulk) * hold(age, 0.01, 0.12), delay * 700 + age * 240)


def breaking(palette: Palette, brush: Brush, t: float, body: Body) -> None:
    """Light breaks out of a body, one shaft after another."""
    brush.glow(body.chest, _HEART, palette[0], t)
    for turn, delay, length in scatter(9, 34):
        if age := span(t, delay * 0.8, delay * 0.8 + 0.2):
            way = polar(1, turn * 360 + 8 * t)
            reach = (250 + 230 * length) * ease_out(age) * (0.8 + 0.2 * t)
            path = [body.chest + way * (30 + reach * share) for share in (0, 0.25, 0.6, 1)]
            brush.stroke(path, 9 + 9 * t, palette[1:], (0.1, 1, 0.55, 0))
    for delay, across, up in scatter(5, 35):
        at = body.chest + Vector2((across - 0.5) * body.width * 0.6, (up - 0.55) * body.height * 0.7)
        age = span(t, delay * 0.75, delay * 0.75 + 0.25)
        particles.sparks(brush, age, at, 150, palette, 6)
        particles.starburst(brush, age * 2.5 if age else 1, at, 90, palette[1:])


def billow(tint: Color, brush: Brush, t: float, body: Body) -> None:
    """The cloud that something huge raises."""
    for across, delay, _ in scatter(6, 36):
        side = across * 2 - 1
        out = math.copysign(abs(side) ** 0.7, side) * body.width * (0.36 + 0.34 * ease_out(t))
        age = span(t, delay * 0.12, 0.8 + delay * 0.2)
        particles.puff(brush, age, body.feet + Vector2(out, -14 - 30 * delay), 240, tint, 0.62 * (1 - age**2))


def passing(mote: str, palette: Palette, brush: Brush, t: float, body: Body) -> None:
    """What was in it drifts up from the wreck."""
    brush.beam(body.feet, 420, 820, palette[0], 0.7 * swell(t))
    for across, delay, bulk in scatter(14, 37):
        if 0 < (age := span(t, delay * 0.4, delay * 0.4 + 0.6)) < 1:
            x = (across - 0.5) * body.width * 0.7 + 26 * math.sin(age * 5 + delay * 9)
            at = body.feet + Vector2(x, -60 - (300 + 260 * bulk) * age)
            _mote(brush, mote, palette, at, (30 + 24 * bulk) * hold(age, 0.15, 0.4), delay * 500 + age * 150)


def _canes(colors: Palette, girth: float, curl: float, brush: Brush, t: float, body: Body) -> None:
    """Thorned stems whip out of the ground on both sides, and sink back."""
    for across, delay, bulk in scatter(8, 38):
        out = math.copysign(0.35 + 1.3 * abs(across - 0.5), across - 0.5)  # none hides the boss
        grown = ease_out(span(t, abs(out) * 0.14, abs(out) * 0.14 + 0.25)) * (1 - span(t, 0.68, 1) ** 2)
        path = [body.feet + Vector2(out * (body.width * 0.5 + 170), 34 * delay)]
        for step in range(10):
            bend = math.copysign(curl * (step / 9) ** 2, out) + 22 * math.sin(step * 0.9 + delay * 9 + t * 5)
            path.append(path[-1] + polar((24 + 20 * bulk) * grown, -90 + out * 18 + bend))
        if grown > 0.05:
            for step in range(1, 9):
                spur = (path[step + 1] - path[step]).normalize().rotate(62 * (-1) ** step)
                thorn = [path[step], path[step] + spur * (girth * (0.62 - step * 0.05) + 18) * grown]
                brush.stroke(thorn, 15 * grown, colors[:2], (1, 0))
            brush.stroke(path, girth * (0.5 + grown / 2), colors, [1 - step / 10.5 for step in range(11)])
            particles.puff(brush, t * 2, path[0], 100, alpha=0.4)


def roots(brush: Brush, t: float, body: Body) -> None:
    _canes(_BARK, 50, 70, brush, t, body)


def briars(brush: Brush, t: float, body: Body) -> None:
    _canes(_BRIAR, 22, -170, brush, t, body)


def _row(body: Body, t: float, count: int) -> list[tuple[Vector2, float]]:
    """Places on the ground to both sides, each with how far along it is: the outer ones start later."""
    places = [(side, number) for number in range(count) for side in (-1, 1)]
    return [
        (
            body.feet + Vector2(side * (body.width * 0.3 + number * 150), 30 + 8 * number),
            span(t, number * 0.08, number * 0.08 + 0.75),
        )
        for side, number in places
    ]


def _spring(age: float, height: float) -> float:
    return height * round(4 * hold(age, 0.1, 0.22)) / 4


def eruption(brush: Brush, t: float, body: Body) -> None:
    """The floor breaks, and the forge spits through it."""
    for at, age in _row(body, t, 2):
        brush.sprite("crag", at, _spring(age, 170), standing=True)
        particles.sparks(brush, age, at - (0, 150), 260, FIRE, 7)
    particles.debris(brush, t, body.feet - (0, 60), "rock", 520, 50, 8)


def pyre(brush: Brush, t: float, body: Body) -> None:
    for at, age in _row(body, t, 2):
        brush.sprite("blaze", at, _spring(age, 272), frame=age * 1.5 + at.x / 700, standing=True)


def spires(brush: Brush, t: float, body: Body) -> None:
    for at, age in _row(body, t, 2):
        brush.sprite("crystals", at, _spring(age, 230), alpha=0.92, standing=True)
    particles.debris(brush, t, body.feet - (0, 120), "shard", 520, 70, 10)


def peal(palette: Palette, brush: Brush, t: float, body: Body) -> None:
    """Rings of sound, from where the bell hangs."""
    for number in range(3):
        if 0 < (age := span(t, number * 0.12, number * 0.12 + 0.7)) < 1:
            radius = 110 + 520 * ease_out(age)
            for start in (-55, 125):
                centre = body.head.lerp(body.chest, 0.5)
                brush.arc(centre, (radius, radius * 0.8), start, start + 110, 20 * (1 - age), palette[1:])


def storm(brush: Brush, t: float, body: Body) -> None:
    peal(particles.GOLD, brush, t, body)
    for number, (at, age) in enumerate(_row(body, t, 2)):
        if 0 < age < 0.45:
            seed = number if brush.calm else number + int(age * 9)
            elements.bolt(brush, Vector2(at.x + 50, -30), at, 34 * (1 - age / 0.45), seed, 1)
            particles.shockwave(brush, age / 0.45, at, 150, LIGHTNING)


def burrow(brush: Brush, t: float, body: Body) -> None:
    """Something passes under the heroes' feet, and leaves a wake of glass."""
    for number in range(9):
        share = number / 8
        if 0 < (age := span(t, share * 0.62, share * 0.62 + 0.38)) < 1:
            at = body.feet.lerp((WIDTH / 2 + body.facing * 820, body.feet.y + 110), 1 - share) + Vector2(
                0, 24
            )
            brush.sprite("crystals", at, _spring(age, 100 + 40 * (number // 3)), standing=True)
            particles.puff(brush, age, at - (0, 20), 170, ICE[1], 0.55)
