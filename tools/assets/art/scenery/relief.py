"""Trees and rocks, modelled as a height above the page so that light falls on them as on a carving."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np
from scipy.interpolate import make_interp_spline

from game.ui.render.places.plan import HEIGHT, WIDTH
from tools.assets.art.scenery.fields import Amount, Field, blur, facing, step

Knot = tuple[float, float, float, float]  # x, y, radius, and how far it stands out
_BARE = -1000


class Relief:
    def __init__(self) -> None:
        self._height = np.full((HEIGHT, WIDTH), _BARE, np.float32)

    @property
    def alpha(self) -> Field:
        return step(blur((self._height > _BARE).astype(np.float32), 0.9), 0.15, 0.85)

    def lit(self, right: Amount, up: Amount, bumps: Amount = 0) -> Field:
        """From about -1 to 1: dark in creases, bright where it faces the light."""
        height = blur(np.maximum(self._height, 0), 1) + bumps
        creases = np.clip((height - blur(height, 7)) / 14, -0.55, 0.05) * step(blur(self.alpha, 8), 0.85, 1)
        return np.asarray(facing(height, right, up) + creases)

    def limb(self, knots: Sequence[Knot]) -> None:
        """A smooth, round branch through the knots."""
        curve = make_interp_spline(range(len(knots)), knots, k=min(3, len(knots) - 1))
        length = np.hypot(*np.diff(np.array(knots)[:, :2], axis=0).T).sum()
        for x, y, radius, lift in curve(np.linspace(0, len(knots) - 1, int(length / 2.2) + 2)):
            radius = max(radius, 1.4)
            right, down = self._around(x, y, radius, radius)
            bulge = radius**2 - right**2 - down**2
            self._raise(x + right, y + down, np.where(bulge > 0, lift + np.sqrt(np.abs(bulge)), _BARE))

    def bough(self, dice: Random, start: Knot, heading: float, length: float, forks: int) -> None:
        """A crooked branch that tapers to a point and forks."""
        x, y, radius, lift = start
        knots = [start]
        for share in (0.8, 0.62, 0.45, 0.28, 0.06):
            turn = heading + dice.uniform(-0.6, 0.6)
            x, y = x + math.cos(turn) * length / 5, y + math.sin(turn) * length / 5
            knots.append((x, y, radius * share, lift * share))
            if forks and 0.3 < share < 0.9 and dice.random() < 0.7:
                self.bough(dice, knots[-1], heading + dice.choice((-0.8, 0.8)), length * 0.5, forks - 1)
        self.limb(knots)

    def tree(self, dice: Random, x: float, foot: float, girth: float, lean: float, crown: float) -> None:
        """A twisted bundle of stems that spread into roots at `foot` and into boughs at `crown`."""
        twist, bow = dice.choice((-1, 1)) * dice.uniform(0.9, 1.5), dice.uniform(-0.4, 0.4) * girth
        stems = 5 + int(girth / 8)

        def knot(rise: float, turn: float, reach: float, radius: float) -> Knot:
            middle = x + lean * rise + bow * math.sin(rise * 5)
            angle = turn + twist * rise
            out = girth * (0.6 + 0.6 * math.cos(angle))
            return middle + girth * reach * math.sin(angle), foot + (crown - foot) * rise, radius, out

        self.limb(
            [(*knot(rise, 0, 0, 0)[:2], girth * 0.66, girth * 0.3) for rise in (0.1, 0.3, 0.5, 0.75, 1)]
        )
        for stem in range(stems):
            turn, radius = math.tau * (stem + dice.random() * 0.6) / stems, girth * dice.uniform(0.2, 0.34)
            spread = dice.uniform(2.1, 3.2)
            profile = [(-0.03, spread, 0.25), (0.03, spread * 0.68, 0.7), (0.15, 1, 1), (0.36, 0.68, 1)]
            profile += [(0.6, 0.58, 0.95), (0.82, 0.66, 0.95), (1, 1, 0.9)]
            knots = [knot(rise, turn, reach, radius * share) for rise, reach, share in profile]
            self.limb(knots)
            heading = -math.pi / 2 + 1.3 * math.sin(turn + twist)
            self.bough(dice, knots[-1], heading, 160 + girth * dice.uniform(2, 4), 1)

    def rock(self, dice: Random, x: float, foot: float, width: float, height: float) -> None:
        """A boulder or a crag, cut by random planes. A negative height hangs it from above."""
        right, down = self._around(x, foot, width * 1.3, abs(height) * 1.3)
        east, north = right / width, -down / height
        faces = [np.broadcast_to(north * 7 + 0.9 - 0.6 * east**2, (down.size, right.size))]
        for face in range(11):
            angle, steep = math.pi * (face + dice.random() - 1) / 9, dice.choice((0.5, 0.9, 2.2))
            reach = dice.uniform(0.72, 1) + 0.25 / steep**2
            faces.append((reach - east * math.cos(angle) - north * math.sin(angle)) * steep)
        bulge = np.min(
            [*faces, (1.25 - np.hypot(east, north)) * 3, (1.25 - np.abs(east) - north * 0.8) * 2], axis=0
        )
        self._raise(x + right, foot + down, np.where(bulge > 0, bulge * width, _BARE))

    @staticmethod
    def _around(x: float, y: float, width: float, height: float) -> tuple[Field, Field]:
        columns = np.arange(math.floor(x - width), math.ceil(x + width) + 1)
        rows = np.arange(max(0, math.floor(y - height)), min(HEIGHT, math.ceil(y + height) + 1))
        return columns[None, :] - x, rows[:, None] - y

    def _raise(self, x: Field, y: Field, height: Field) -> None:
        if y.size:
            window = slice(round(y[0, 0]), round(y[-1, 0]) + 1), np.rint(x[0]).astype(int) % WIDTH
            self._height[window] = np.maximum(self._height[window], height)
