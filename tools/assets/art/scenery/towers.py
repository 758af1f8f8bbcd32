"""The Ash Queen's black towers, seen from near in the fortress and from far on the title."""

from random import Random

from tools.assets.art.scenery.shapes import box, placed, polygon

DARK, FACE, EDGE, FIRE = "#120a18", "#22142a", "#4a2434", "#ff9c3c"


def tower(dice: Random, x: float, half: float, height: float, stages: int) -> str:
    """Narrowing stages, each with horns at its corners, under a needle. It stands on y=0."""
    parts, foot = [], 0.0
    for stage in range(stages):
        top = -height * 0.82 * ((stage + 1) / stages) ** 0.85
        neck, tall = half * 0.82, foot - top
        body = [
            polygon([(half * a, foot), (neck * a, top), (neck * b, top), (half * b, foot)], tone)
            for a, b, tone in ((-1, 1, DARK), (-0.4, 0.45, FACE), (-1, -0.72, EDGE))
        ]
        lip = top + half * 0.4
        for side in (-1, 1):
            horn = [
                (neck * 0.7, lip + half * 0.5),
                (neck * 1.3, top),
                (neck * 1.22, top - half * 1.5),
                (neck * 0.98, top - half * 0.2),
                (0, top - half * 0.15),
                (0, lip),
            ]
            body.append(polygon([(side * u, v) for u, v in horn], DARK))
        body.append(box(-neck * 1.25, top, neck * 2.5, 1 + half / 22, EDGE))
        for column in (-0.2, 0.22):
            if dice.random() < 0.6:
                u, v, wide = neck * column, lip + tall * dice.uniform(0.12, 0.4), 0.7 + half / 20
                body.append(
                    polygon(
                        [
                            (u, v),
                            (u + wide, v + wide * 2),
                            (u + wide, v + wide * 7),
                            (u - wide, v + wide * 7),
                            (u - wide, v + wide * 2),
                        ],
                        FIRE,
                    )
                )
        parts.append("".join(body))
        foot, half = top, half * 0.72
    parts.append(
        polygon(
            [
                (-half, foot),
                (-half * 0.3, (foot - height) / 2),
                (0, -height),
                (half * 0.3, (foot - height) / 2),
                (half, foot),
            ],
            DARK,
        )
    )
    return placed("".join(reversed(parts)), x, 0)


def wall(left: int, right: int, height: float) -> str:
    teeth = [
        polygon(
            [
                (x, 2 - height),
                (x + 2, -12 - height),
                (x + 7, -24 - height),
                (x + 12, -12 - height),
                (x + 14, 2 - height),
            ],
            DARK,
        )
        for x in range(left, right - 12, 24)
    ]
    buttresses = [
        polygon([(x - 14, 0), (x - 6, -height), (x + 6, -height), (x + 14, 0)], DARK)
        for x in range(left + 30, right, 96)
    ]
    return (
        box(left, -height, right - left, height, FACE)
        + box(left, -height, right - left, 8, DARK)
        + "".join(teeth + buttresses)
    )


def citadel() -> str:
    """About 700 wide and 600 tall, standing on the origin."""
    dice = Random(7)
    keeps = (
        (-118, 30, 390, 3),
        (132, 32, 430, 3),
        (-200, 27, 290, 2),
        (215, 26, 270, 2),
        (-58, 26, 450, 4),
        (62, 24, 480, 4),
        (0, 62, 640, 5),
    )
    bastions = ((-320, 30, 190, 1), (320, 30, 200, 1), (-78, 30, 220, 2), (78, 30, 220, 2))
    gate = f'<path fill="{FIRE}" d="M-26 0V-52Q-22-80 0-96Q22-80 26-52V0Z"/>'
    bars = "".join(box(x - 1.5, -96, 3, 66, DARK) for x in range(-20, 21, 10))
    return "".join(
        [
            *(tower(dice, *keep) for keep in keeps),
            wall(-320, 320, 112),
            gate,
            bars,
            *(tower(dice, *bastion) for bastion in bastions),
        ]
    )
