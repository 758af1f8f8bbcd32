"""Attack magic. Each kind has its own way to travel, so that none depends on colour.

Fire streams through the air, ice runs along the ground, lightning falls from the sky, wind spins, and
magic of no element spirals in and collapses.
"""

import math

from pygame import Vector2

from game.ui.render.backend import Palette
from game.ui.render.brush import Brush
from game.ui.stage.effects import particles
from game.ui.stage.effects.body import ARRIVAL, Body
from game.ui.stage.effects.curves import hold, lob, polar, scatter, span, swell
from game.ui.stage.effects.particles import ARCANE, FIRE, ICE, LIGHTNING, WIND
from game.ui.theme import WHITE
from game.ui.timing import clamp

# One tongue of flame: how far back each point lies, in tongues, and how far out, in flares.
_TONGUE = ((0.0, 0.06), (0.4, 0.4), (0.95, 0.6), (1.45, 1.0), (1.2, 0.42))
_TONGUES = 6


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
        width = girth * (1 - layer * 0.95 / len(palette))
        edges: list[list[Vector2]] = [[], []]
        spines: list[list[Vector2]] = [[], []]
        for side, edge, spine in zip((1, -1), edges, spines, strict=True):
            shift = flow + side * 0.23 + layer * 0.31
            for tongue in range(-1, _TONGUES):
                flare = 0.3 + 0.65 * noise[(tongue - int(shift) + layer * 5 + side * 7) % 32][1]
                for behind, out in _TONGUE:
                    share = (tongue + shift % 1 + behind) / _TONGUES
                    if 0 < share < 1:
                        half = width * ((1 - share) ** 1.5 + 0.05) * (0.7 + out * flare * min(1.5, share * 8))
                        spine.append(tip + back * share + bend * (share - share * share))
                        edge.append(spine[-1] + normal * half * side)
        cap = [tip + nose.rotate(angle) * width * 0.73 for angle in range(270, 89, -30)]
        cores = [*spines[0], start, *spines[1][::-1], *[tip] * len(cap)]
        brush.shape([*edges[0], start, *edges[1][::-1], *cap], cores, color)
    for share, lean, speed in scatter(8, 6):
        share = (share + t * speed) % 1
        ember = tip + back * share + bend * (share - share * share)
        ember += normal * math.copysign(girth * (1.5 - share) + 30 * speed, lean - 0.5)
        brush.streak(ember + nose * 44, ember, 12 * swell(share) * (1 - tail), palette[-2])


def fire_stream(brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    comet(brush, t, origin, target.chest, 88, FIRE)


def fire_breath(brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    comet(brush, t, origin, target.chest.lerp(target.feet, 0.35), 118, FIRE, rise=0.02)


def fire(brush: Brush, t: float, body: Body) -> None:
    brush.glow(body.chest, 270 * body.size, FIRE[1], 1 - t)
    height = (0, 130, 200, 272)[round(3 * hold(span(t, 0.08, 1), 0.15, 0.3))]
    brush.sprite("blaze", body.feet + Vector2(0, 22), height, frame=t * 1.3, alpha=(1 - t) * 8, standing=True)
    if t < 0.62:
        brush.sprite("blast", body.chest + Vector2(0, 10), 384, frame=t / 0.62)
    particles.starburst(brush, t / 0.18, body.chest, 230, FIRE[1:])
    particles.sparks(brush, t, body.chest, 300, FIRE, 10)


def ice_trail(brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    start = Vector2(origin.x, target.feet.y)
    count = max(2, round(abs(target.feet.x - origin.x) / 105))
    for number, (_, depth, bulk) in enumerate(scatter(count, 8)):
        share = number / count
        age = span(t, share * ARRIVAL, share * ARRIVAL + 0.5)
        if 0 < age < 1:
            foot = start.lerp(target.feet, share) + Vector2(0, 8 + 16 * depth)
            height = (60 + 100 * share + 30 * bulk) * (0.6 if age < 0.12 else 1)
            mirror = 1 if number % 2 else -1
            brush.sprite("crystals", foot, height, alpha=(1 - age) * 3, stretch=mirror, standing=True)
            brush.sprite("snowflake", foot - Vector2(0, height + 90 * age * depth), 30, alpha=swell(age))
    if t < ARRIVAL:
        brush.glow(start.lerp(target.feet, t / ARRIVAL) - Vector2(0, 30), 150, ICE[1], 0.8)


def ice(brush: Brush, t: float, body: Body) -> None:
    size, middle = body.size, body.feet - Vector2(0, 150 * body.size)
    brush.glow(middle, 250 * size, ICE[0], hold(t, 0.05, 0.6))
    if t < 0.58:
        height = 380 * size * (0.6 if t < 0.03 else 1.08 if t < 0.1 else 1)
        brush.sprite("crystals", body.feet + Vector2(0, 30), height, alpha=0.88, standing=True)
        brush.sprite("sparkle", body.feet + Vector2(14, -325 * size), 150 * swell(span(t, 0.1, 0.5)))
    for side in (-1, 1):
        particles.puff(
            brush, t, body.feet + Vector2(side * (90 + 90 * t) * size, -14), 150, (214, 238, 255), 0.7
        )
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
    fading = 1 - span(t, 0.3, 0.65)
    brush.glow(body.chest, 250 * body.size, (170, 150, 110), 1 - t * 1.3)
    if fading:
        brush.beam(body.feet, 200, 820, LIGHTNING[0], fading * 0.7)
        sky = Vector2(body.chest.x + 60 * body.facing, -30)
        bolt(brush, sky, body.feet, 46 * fading, 10 + strike, 3)
    particles.shockwave(brush, t * 1.8, body.feet, 230, LIGHTNING)
    particles.starburst(brush, t / 0.25, body.feet, 150, LIGHTNING[1:])
    if t > 0.3:
        for turn, far, _ in scatter(3, strike):
            start = body.chest + polar(50, turn * 360)
            bolt(brush, start, start + polar(110 + 60 * far, turn * 360 + 40), 12 * hold(t), strike + 20)


def wind_blades(brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    way = target.chest - origin
    heading = way.as_polar()[1]
    for number in range(3):
        share = t / ARRIVAL - number * 0.16
        shares = [clamp(share - 0.5 + step / 28) for step in range(15)]
        if shares[0] < shares[-1]:
            path = [
                origin + way * at + Vector2(0, 75 * swell(at) * math.sin(at * 9 + number * 2.1))
                for at in shares
            ]
            brush.stroke(path, 7, WIND[1:2])
        if 0 < share < 1:
            radius = (60 + 70 * share) * (1 - number * 0.2)
            centre = origin + way * share
            brush.arc(centre, (radius * 0.5, radius), -105, 105, radius * 0.34, WIND[::2], heading)
            brush.sprite("leaf", centre + polar(radius, share * 700), 36, angle=round(share * 16) * 45)


def wind(brush: Brush, t: float, body: Body) -> None:
    life = hold(t, 0.08, 0.3)
    brush.sprite("tornado", body.feet + Vector2(0, 24), 440, frame=t * 1.9, alpha=life, standing=True)
    particles.dust(brush, t, body)
    for level, turn, _ in scatter(8, 9):
        orbit, radius = turn * 6 + t * 14, 90 + 130 * level
        leaf = body.feet + Vector2(
            math.cos(orbit) * radius, math.sin(orbit) * radius * 0.25 - level * 330 - 120 * t
        )
        brush.sprite("leaf", leaf, 44, angle=round(orbit) * 45, alpha=life)


def orbs(brush: Brush, t: float, origin: Vector2, goal: Vector2, palette: Palette) -> None:
    """Three lights that wind around one another on their way."""
    for number in range(3):
        shares = [clamp(t / ARRIVAL - 0.4 + step / 30 - number * 0.13) for step in range(13)]
        if shares[0] < shares[-1]:
            path = [
                origin.lerp(goal, at) + Vector2(0, 105 * swell(at) * math.sin(at * 7 + number * math.tau / 3))
                for at in shares
            ]
            brush.glow(path[-1], 95, palette[1])
            brush.stroke(path, 28, palette[::2], [step / 12 for step in range(13)])
            brush.sprite("sparkle", path[-1], 110, tint=palette[-1])


def arcane_orbs(brush: Brush, t: float, origin: Vector2, target: Body) -> None:
    orbs(brush, t, origin, target.chest, ARCANE)


def arcane(brush: Brush, t: float, body: Body) -> None:
    at, life = body.chest, hold(t, 0.05, 0.5)
    brush.glow(at, 250 * body.size, ARCANE[0], life)
    brush.sprite("runes", at, 340 if t > 0.06 else 230, tint=(226, 180, 255), alpha=life)
    radius = 200 * (1 - span(t, 0.2, 1) ** 2)
    for start in (0, 180):
        brush.arc(at, (radius, radius), start + t * 600, start + t * 600 + 130, 30 * life, ARCANE[::2])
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
