"""Attack magic. Each kind has its own way to travel, so that none depends on colour.

Fire streams through the air, ice runs along the ground, lightning falls from the sky, wind spins, and
magic of no element spirals in and collapses.
"""

import math
from itertools import pairwise

from pygame import Vector2

from game.ui.effects import particles
from game.ui.effects.brush import ARRIVAL, Body, Brush, Palette
from game.ui.effects.curves import hold, lob, polar, pop, scatter, span, swell
from game.ui.effects.particles import ARCANE, FIRE, ICE, LIGHTNING, WIND
from game.ui.theme import WHITE
from game.ui.timing import ease_out

# One tongue of flame: how far back each point lies, in tongues, and how far out, in flares.
_TONGUE = ((0.0, 0.0), (0.3, 0.3), (0.65, 0.5), (1.0, 0.62), (1.5, 1.0), (1.22, 0.42), (0.98, 0.14))
_TONGUES = 8


def comet(
    brush: Brush, t: float, origin: Vector2, goal: Vector2, girth: float, palette: Palette, rise: float = 0.12
) -> None:
    """A stream with a round head and tongues that lick backwards."""
    head, tail = min(1, t / ARRIVAL) ** 1.3, span(t, 0.55, 1) ** 1.5
    length = origin.distance_to(goal)
    if (head - tail) * length < 30:
        return
    girth *= (0.45 + 0.55 * head) * (1 - tail**2)
    start, tip = (lob(origin, goal, length * rise, share) for share in (tail, head))
    bend = (lob(origin, goal, length * rise, (head + tail) / 2) - (start + tip) / 2) * 4
    back = start - tip
    normal = back.normalize().rotate(90)
    nose = (back + bend).normalize()
    brush.glow(tip + back * 0.12, girth * 3.4, palette[1], 0.75)
    flow, noise = t * 7, scatter(32, 5)
    for layer, color in enumerate(palette):
        width = girth * (1 - layer * 0.85 / len(palette))
        edges: list[list[Vector2]] = [[], []]
        for side, edge in zip((1, -1), edges, strict=True):
            shift = flow + side * 0.23 + layer * 0.31
            for tongue in range(-1, _TONGUES):
                flare = 0.3 + 0.65 * noise[(tongue - int(shift) + layer * 5 + side * 7) % 32][1]
                for behind, out in _TONGUE:
                    share = (tongue + shift % 1 + behind) / _TONGUES
                    if 0 < share < 1:
                        half = width * ((1 - share) ** 1.5 + 0.05) * (0.7 + out * flare * min(1.5, share * 8))
                        edge.append(
                            tip + back * share + bend * (share - share * share) + normal * half * side
                        )
        cap = [tip + nose.rotate(angle) * width * 0.73 for angle in range(270, 89, -20)]
        brush.shape([*edges[0], start, *edges[1][::-1], *cap], color)
    for share, side, speed in scatter(9, 6):
        share = (share + t * speed) % 1
        ember = tip + back * share + bend * (share - share * share)
        ember += normal * math.copysign(girth * (1.5 - share) + 30 * speed, side - 0.5)
        brush.streak(ember + nose * 44, ember, 12 * swell(share) * (1 - tail), palette[-2])


def fire_stream(brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    comet(brush, t, origin, target.chest, 72, FIRE)


def fire_breath(brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    comet(brush, t, origin, target.chest.lerp(target.feet, 0.35), 118, FIRE, rise=0.02)


def fire(brush: Brush, t: float, body: Body) -> None:
    size = body.size
    brush.glow(body.chest, 250 * size, FIRE[1], 1 - t)
    for across, delay, bulk in scatter(4, 7):
        life = hold(span(t, 0.1 + delay * 0.1, 0.85 + delay * 0.15), 0.25, 0.5)
        foot = body.feet + ((across - 0.5) * 250 * size, 14)
        height = (130 + 100 * bulk) * size * round(life * 4) / 4
        brush.sprite("flame", foot, height, frame=t * 1.3 + delay, standing=True)
    if t < 0.7:
        brush.sprite("blast", body.chest + (0, 20), 310 * size, frame=t / 0.7)
    particles.starburst(brush, t / 0.25, body.chest, 220, FIRE[1:])
    particles.sparks(brush, t, body.chest, 280, FIRE, 10)


def ice_trail(brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    start = Vector2(origin.x, target.feet.y)
    count = max(2, round(abs(target.feet.x - origin.x) / 105))
    for number, (_, depth, bulk) in enumerate(scatter(count, 8)):
        share = number / count
        age = span(t, share * ARRIVAL, share * ARRIVAL + 0.5)
        if 0 < age < 1:
            foot = start.lerp(target.feet, share) + (0, 8 + 16 * depth)
            height = (60 + 100 * share + 30 * bulk) * (0.6 if age < 0.12 else 1)
            mirror = 1 if number % 2 else -1
            brush.sprite("crystals", foot, height, alpha=(1 - age) * 3, stretch=mirror, standing=True)
            brush.sprite("snowflake", foot - (0, height + 90 * age * depth), 30, alpha=swell(age))
    if t < ARRIVAL:
        brush.glow(start.lerp(target.feet, t / ARRIVAL) - (0, 30), 150, ICE[1], 0.8)


def ice(brush: Brush, t: float, body: Body) -> None:
    size, middle = body.size, body.feet - (0, 150 * body.size)
    brush.glow(middle, 250 * size, ICE[0], hold(t, 0.05, 0.6))
    if t < 0.58:
        height = 380 * size * (0.6 if t < 0.03 else 1.08 if t < 0.1 else 1)
        brush.sprite("crystals", body.feet + (0, 30), height, alpha=0.88, standing=True)
        brush.sprite("sparkle", body.feet + (14, -325 * size), 150 * swell(span(t, 0.1, 0.5)))
    for side in (-1, 1):
        particles.puff(brush, t, body.feet + (side * (90 + 90 * t) * size, -14), 150, (214, 238, 255), 0.7)
    particles.starburst(brush, (t - 0.55) / 0.14, middle, 230, ICE)
    particles.debris(brush, span(t, 0.55, 1), middle, "shard", 260, 84, 11)
    particles.rising(brush, t, body, "snowflake", 44, 6, way=-1)


def bolt(brush: Brush, start: Vector2, end: Vector2, width: float, seed: int, forks: int = 0) -> None:
    """A jagged line, whose shape `seed` picks."""
    along = end - start
    kinks = scatter(max(4, min(13, round(along.length() / 42))), seed)
    across = along.rotate(90) / len(kinks)
    path = [start]
    for number, (share, far, _) in enumerate(kinks[:-1]):
        path.append(start + along * (share + 0.03) + across * (far * 0.9 - 0.15) * (-1) ** number)
    path.append(end)
    for number in range(forks):
        root = path[(2 + number * 3) % len(path)]
        bolt(brush, root, root + along.rotate(38 * (-1) ** (number + seed)) * 0.3, width * 0.4, seed + number)
    widths = [0.5, *(0.55 + 0.6 * kink[2] for kink in kinks[:-1]), 0.1]
    brush.stroke(path, width, LIGHTNING if width > 12 else LIGHTNING[1:], widths)


def lightning_call(brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    if t < 0.45:
        seed = 0 if brush.calm else int(t * 9)
        bolt(brush, Vector2(origin.x - 70 * target.facing, -20), origin, 20 * hold(t / 0.45), seed, 1)
    brush.glow((target.chest.x, 40), 380, LIGHTNING[0], swell(t), 0.4)


def lightning(brush: Brush, t: float, body: Body) -> None:
    strike = 0 if brush.calm else int(t * 7)
    fading = 1 - span(t, 0.25, 0.55)
    brush.glow(body.chest, 250 * body.size, (255, 224, 140), 1 - t * 1.3)
    if fading:
        brush.beam(body.feet, 240, 820, LIGHTNING[0], fading)
        sky = Vector2(body.chest.x + 60 * body.facing, -30)
        bolt(brush, sky, body.feet, 46 * fading, 10 + strike, 3)
    particles.shockwave(brush, t * 1.8, body.feet, 230, LIGHTNING)
    particles.starburst(brush, t / 0.25, body.chest, 180, LIGHTNING[1:])
    if t > 0.3:
        for turn, far, _ in scatter(3, strike):
            start = body.chest + polar(50, turn * 360)
            bolt(brush, start, start + polar(110 + 60 * far, turn * 360 + 40), 15 * (1 - t), strike + 20)


def wind_blades(brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    way = target.chest - origin
    heading = way.as_polar()[1]
    for number in range(3):
        share = t / ARRIVAL - number * 0.16
        shares = [min(1, max(0, share - 0.5 + step / 28)) for step in range(15)]
        if shares[0] < shares[-1]:
            path = [
                origin + way * at + (0, 75 * swell(at) * math.sin(at * 9 + number * 2.1)) for at in shares
            ]
            brush.stroke(path, 9, WIND[1:])
        if 0 < share < 1:
            radius = (60 + 70 * share) * (1 - number * 0.2)
            centre = origin + way * share
            brush.arc(centre, (radius * 0.5, radius), -105, 105, radius * 0.27, WIND, heading)
            brush.sprite("leaf", centre + polar(radius, share * 700), 36, angle=round(share * 16) * 45)


def wind(brush: Brush, t: float, body: Body) -> None:
    life = hold(t, 0.12, 0.4)
    height = 420 * body.size * (0.5 + 0.5 * ease_out(t * 4))
    brush.beam(body.feet, 330, 500, WIND[0], life * 0.7)
    particles.dust(brush, t, body)
    for number, (level, turn, bulk) in enumerate(scatter(9, 9)):
        centre = Vector2(body.chest.x + 24 * math.sin(level * 5 + t * 12), body.feet.y - level * height)
        radius = (48 + 135 * level**1.3) * body.size * (1 + 0.5 * span(t, 0.65, 1))
        start = turn * 360 + t * 1300
        palette = WIND[::2] if number % 2 else WIND[1:]
        brush.arc(centre, (radius, radius * 0.25), start, start + 250, (13 + 14 * bulk) * life, palette, -7)
        orbit = math.radians(start)
        leaf = centre + (math.cos(orbit) * radius * 1.25, math.sin(orbit) * radius * 0.3 - 60 * t)
        brush.sprite("leaf", leaf, 38, angle=round(start / 45) * 45, alpha=life)


def orbs(brush: Brush, t: float, origin: Vector2, goal: Vector2, palette: Palette) -> None:
    """Three lights that wind around one another on their way."""
    for number in range(3):
        shares = [min(1, max(0, t / ARRIVAL - 0.4 + step / 30)) for step in range(13)]
        if shares[0] < shares[-1]:
            path = [
                origin.lerp(goal, at) + (0, 105 * swell(at) * math.sin(at * 7 + number * math.tau / 3))
                for at in shares
            ]
            brush.glow(path[-1], 95, palette[1])
            brush.stroke(path, 24, palette, [step / 12 for step in range(13)])
            brush.sprite("sparkle", path[-1], 110, tint=palette[-1])


def arcane_orbs(brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    orbs(brush, t, origin, target.chest, ARCANE)


def arcane(brush: Brush, t: float, body: Body) -> None:
    at, life = body.chest, hold(t, 0.05, 0.5)
    brush.glow(at, 250 * body.size, ARCANE[0], life)
    brush.sprite("runes", at, 300 * body.size * pop(t * 5), tint=ARCANE[1], alpha=life)
    corners = [at + polar(190 * body.size * ease_out(t * 2), t * 100 + side * 120) for side in range(4)]
    for one, other in pairwise(corners):
        brush.streak(one, other, 12 * life, ARCANE[2])
    particles.starburst(brush, t / 0.35, at, 200, ARCANE)
    particles.sparks(brush, t, at, 270, ARCANE, 10)


def gathering(brush: Brush, t: float, at: Vector2, palette: Palette) -> None:
    """Light drawn in to a staff or a claw, and the flare as the spell leaves it."""
    brush.glow(at, 150, palette[1], swell(t))
    for turn, delay, _ in scatter(8, 10):
        age = span(t, delay * 0.2, delay * 0.2 + 0.4)
        if 0 < age < 1:
            way = polar(135, turn * 360 + age * 40)
            brush.streak(at + way * (1 - age**2), at + way * (1 - age) * 0.7, 7 * swell(age), palette[-2])
    brush.sprite("sparkle", at, 190 * swell(t) ** 2, tint=WHITE)
