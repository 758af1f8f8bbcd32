"""Aldara under the ash, before there were lanterns."""

import numpy as np

from game.ui.render.places.plan import WIDTH, Plan, Swarm
from tools.assets.art.scenery import land, village
from tools.assets.art.scenery.court import settled
from tools.assets.art.scenery.fields import Field, Y, blur, ramp, step
from tools.assets.art.scenery.paint import Paint, Repainting

BASE = "village"


def _unlit(paint: Paint, night: Field, _reach: float) -> Paint:
    lamps = step(paint.colour[0], 0.7, 0.9) * step(paint.colour[2], 0.55, 0.45)
    return paint.tint("#282c48", np.minimum(blur(lamps, 1) * 2, 1)).tint("#302c40", night * 0.5)


def _greyed(paint: Paint) -> Paint:
    paint.colour += (paint.colour.mean(axis=0) - paint.colour) * 0.62
    return paint


def repaint() -> Repainting:
    square = village.paved_square(_unlit, festive=False)
    square.tint(
        "#98929c", step(land.soil(5) + ramp({630: 1.2, 720: -0.1}), 0, 1.1) * ramp({700: 0.8, 1080: 0.2})
    )
    layers = (
        village.valley(_unlit),
        settled(village.far_street(_unlit), 3, 6).tint("#847c8c", 0.25 + 0 * Y),
        settled(village.corners(_unlit, festive=False), 4, 11),
        square,
    )
    ash = Swarm(70, (206, 200, 206), 4, (0, -10, WIDTH, 400), (-160, 430), 9, 18, 0.5, leaves=True)
    return Repainting(dict(enumerate(map(_greyed, layers))), Plan(swarms=[ash]))
