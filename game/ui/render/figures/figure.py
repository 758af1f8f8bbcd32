"""A figure that draws any of its poses at any moment."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from weakref import WeakSet

from pygame import Rect, Surface, Vector2
from pygame.typing import Point as Position

from game.ui.render.backend import Pace, Part
from game.ui.render.brush import Lamp
from game.ui.render.camera import CLOSEST
from game.ui.render.canvas import Canvas
from game.ui.render.figures.library import AnyArt, load_figure, load_gear, whole_body_poses
from game.ui.render.figures.rig import DEFAULT, HIDDEN, Cutout, Drawing, Point
from game.ui.render.figures.sheets import Cut, Sheet, only, sheet
from game.ui.render.figures.skeleton import Animation, Joint, Moves, Skeleton, from_pivot, meeting, mixed
from game.ui.theme import Color

AT_EASE = ("stand", "talk", "scold", "confide", "cheer", "sit", "sit_talk")  # with weapons put away
_IN_BED = ("asleep", "startled", "abed")
LOOPS = frozenset(("idle", "walk", "weary", *AT_EASE, *_IN_BED))  # any that a figure lacks is its idle
STAND_INS = {"cast": "attack", "windup": "defend", "stagger": "hurt", "spared": "stagger"}
EMPTY_HAND = "none"
# The layers that the wind moves, whatever the pose, and how much.
SWAYING = {"cloak": 1.0, "shroud": 0.6, "hair": 0.8, "plume": 0.9, "beard": 0.4}
_SWING, _BILLOW = 1.5, 13  # degrees about the pivot; units at the hem
_FLASH = (255, 236, 216)

# A drawing as it hangs on a joint: that joint's number, which of the figure's arts it is of, and its sway.
Shown = tuple[int, Drawing, int, float]


class Easing(NamedTuple):
    """A change of pose that is under way."""

    pose: str  # the one that is being left, at `progress`
    progress: float
    share: float  # of the way to the new one


class Figure:
    """Faces right unless flipped. Positions that it reports are in units from its feet, and need no pixels.

    `progress` runs from 0 to 1; the `LOOPS` wrap around, and other poses hold their end.
    """

    def __init__(
        self,
        art_id: str,
        scale: float = 1.0,
        *,
        flipped: bool = False,
        weapon: str | None = None,
        shield: str | None = None,
        phase: int = 1,
    ) -> None:
        own = load_figure(art_id)
        self._rig, self.name = own.description, (art_id, flipped, weapon, shield)
        self.scale, self.flipped = scale * self._rig.size, flipped
        held = {"weapon": load_gear(weapon), "shield": load_gear(shield)}
        self._held = {hand: art for hand, art in held.items() if art}
        self._arts: list[AnyArt] = [own, *self._held.values()]
        self.grip = self._held["weapon"].description.grip if "weapon" in self._held else EMPTY_HAND
        self._phase = f"phase{phase}"
        self._skeleton = Skeleton(self._rig.layers, self._rig.feet)
        self._animations: dict[str, Animation] = {}
        self._shown: dict[tuple[int, str | None], list[Shown]] = {}  # by a key's moves' identity, and mood
        self._sheets: list[tuple[Sheet, float]] = []  # for each art, with its pixels to a unit of the figure
        self._edition = -1  # of the canvas that they were cut for

    def has_pose(self, pose: str) -> bool:
        """Whether the pose is the figure's own rather than a stand-in."""
        return pose in self._rig.poses

    def impact(self, pose: str) -> float:
        """The progress at which the blow lands or the spell leaves."""
        return self._animation(pose).impact

    def chest(self, pose: str = "idle", progress: float = 0) -> Vector2:
        return self._placed(self._skeleton.carry(self._at(pose, progress)[0], "torso", self._rig.chest))

    def head_top(self, pose: str = "idle", progress: float = 0) -> Vector2:
        x, y, radius = self._rig.face
        x, y = self._skeleton.carry(self._at(pose, progress)[0], "head", (x, y))
        return self._placed((x, y - radius))

    def emitter(self, pose: str = "cast", progress: float | None = None) -> Vector2:
        """Where spells and shots leave; at the pose's impact unless told."""
        joints, shown = self._at(pose, self.impact(pose) if progress is None else progress)
        weapon = self._held.get("weapon")
        for joint, _drawing, art, _sway in shown:
            if weapon and self._arts[art] is weapon:
                return self._placed(from_pivot(joints[joint], weapon.description.emitter))
        return self._placed(self._skeleton.carry(joints, self._rig.emitter.layer, self._rig.emitter.at))

    def bounds(self, pose: str = "idle", progress: float = 0) -> Rect:
        """The tight box around what is drawn."""
        joints, shown = self._at(pose, progress)
        points = [
            self._placed(from_pivot(joints[joint], point))
            for joint, drawing, art, _sway in shown
            for point in drawing.outline or drawing.corners(self._arts[art].description.zoom)
        ]
        xs, ys = zip(*(points or [Vector2()]), strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def draw(
        self,
        canvas: Canvas,
        feet: Position,
        pose: str = "idle",
        progress: float = 0,
        *,
        grey: bool = False,
        flash: bool = False,
        alpha: int = 255,
        wind: float | None = None,
        lamps: Sequence[Lamp] = (),
        mood: str | None = None,
        easing: Easing | None = None,
    ) -> None:
        """`wind` is the seconds for which its cloak and hair have been swaying.

        `mood` replaces the pose's drawing of the head, if the figure has one of that name.
        """
        self._load(canvas)
        joints, shown = self._at(pose, progress, mood, easing)
        scale, left, top = canvas.view()
        left, top, down = left + feet[0] * scale, top + feet[1] * scale, scale * self.scale
        way = -1 if self.flipped else 1
        lamp = self._brightest(feet, lamps) if lamps and not flash else None
        light = _FLASH if flash else None
        parts: list[Part] = []
        runs: list[tuple[int, list[Part]]] = []  # one for each stretch of parts of the same art
        last, size = -1, self.scale
        for joint, drawing, art, sway in shown:
            if art != last:
                last, cut, parts = art, self._sheets[art][0], []
                runs.append((art, parts))
            x, y, angle, sin, cos = joints[joint]
            billow = 0.0
            if sway and wind is not None:
                angle += sway * _SWING * math.sin(wind * 1.7)
                sin, cos = math.sin(math.radians(angle)), math.cos(math.radians(angle))
                billow = way * sway * _BILLOW * down * math.sin(wind * 2.6 + joint)
            across, below = drawing.centre
            x, y = way * (x + across * cos - below * sin), y + across * sin + below * cos
            if lamp:
                light = _falling(lamp, feet[0] + x * size, feet[1] + y * size)
            picture = cut.grey(drawing.area) if grey else cut.pictures[drawing.area]
            parts.append((picture, left + x * down, top + y * down, way * angle, light, billow))
        fleeting = easing is not None or (pose not in LOOPS and 0 < progress < 1)
        pace: Pace = "fleeting" if fleeting else "brisk" if pose == "walk" else "slow"
        for art, parts in runs:
            canvas.backend.parts(parts, down / self._sheets[art][1], self.flipped, alpha, pace)

    def pieces(self, canvas: Canvas) -> Iterator[tuple[Surface, Vector2, Vector2, float, bool]]:
        """Each part at rest: its pixels, centre, size and angle, and whether it is yet to be mirrored."""
        self._load(canvas)
        joints, shown = self._at("idle", 0)
        for joint, drawing, art, _sway in shown:
            size = Vector2(drawing.area[2:]) * self.scale / self._arts[art].description.zoom
            centre, angle = self._placed(from_pivot(joints[joint], drawing.centre)), joints[joint][2]
            pixels = self._sheets[art][0].pictures[drawing.area].surface
            yield (
                pixels,
                centre,
                size,
                -angle if self.flipped else angle,
                self.flipped and canvas.backend.scales,
            )

    def _load(self, canvas: Canvas) -> None:
        if self._edition != canvas.edition:
            self._dress(canvas, [sheet(art, cut) for art, cut in self._cuts(canvas)])

    def _cuts(self, canvas: Canvas) -> Iterator[tuple[AnyArt, Cut]]:
        pixels = self.scale * canvas.scale * (CLOSEST if canvas.backend.scales else 1)
        for art in self._arts:
            yield art, Cut.wanted(canvas.backend, pixels / art.description.zoom, self.flipped)

    def _dress(self, canvas: Canvas, cut_out: Iterable[Sheet]) -> None:
        zooms = [art.description.zoom * cut.shrink for art, cut in self._cuts(canvas)]
        self._sheets, self._edition = list(zip(cut_out, zooms, strict=True)), canvas.edition
        _DRESSED.add(self)

    def _brightest(self, feet: Position, lamps: Sequence[Lamp]) -> Lamp | None:
        x, y = feet[0], feet[1] + (self._rig.chest[1] - self._rig.feet[1]) * self.scale
        lit = [(sum(light), n) for n, lamp in enumerate(lamps) if (light := _falling(lamp, x, y))]
        return lamps[max(lit)[1]] if lit else None

    def _animation(self, name: str) -> Animation:
        if name not in self._animations:
            found = (
                poses.get(key)
                for poses in (self._rig.poses, whole_body_poses())
                for candidate in (name, STAND_INS.get(name, name))
                for key in (f"{candidate}:{self.grip}", candidate)
            )
            pose = next(filter(None, found), None)
            self._animations[name] = Animation(self._skeleton, pose) if pose else self._animation("idle")
        return self._animations[name]

    def _between(self, pose: str, progress: float) -> tuple[Moves, Moves, float]:
        return self._animation(pose).between(progress % 1 if pose in LOOPS else progress)

    def _at(
        self, pose: str, progress: float, mood: str | None = None, easing: Easing | None = None
    ) -> tuple[list[Joint], list[Shown]]:
        way = self._between(pose, progress)
        moves = way[0]  # the key before says what each layer shows
        if easing:
            left = self._between(easing.pose, easing.progress)
            moves = left[0] if easing.share < 0.5 else moves
            way = *meeting(mixed(*left), mixed(*way)), easing.share
        if (key := (id(moves), mood)) not in self._shown:
            self._shown[key] = [
                each for layer in self._rig.layers if (each := self._show(layer, moves, mood))
            ]
        return self._skeleton.place(*way), self._shown[key]

    def _show(self, layer: Cutout, moves: Moves, mood: str | None) -> Shown | None:
        joint = self._skeleton.numbers[layer.name]
        show, held = moves[joint][3], self._held.get(layer.holds or "")
        drawings = held.description.drawings if held else layer.drawings
        if mood and layer.name == "head" and mood in drawings:
            show = mood
        names = (f"{show}--{self._phase}", show or self._phase, self._phase, DEFAULT)
        drawing = next((drawings[name] for name in names if name in drawings), None)
        if drawing is None or show == HIDDEN:
            return None
        return joint, drawing, self._arts.index(held) if held else 0, SWAYING.get(layer.name, 0)

    def _placed(self, point: Point) -> Vector2:
        return Vector2(point[0] * (-self.scale if self.flipped else self.scale), point[1] * self.scale)


_DRESSED: WeakSet[Figure] = WeakSet()


class Loading:
    """Loads figures together, with every drawing, while the rest of a scene is set up.

    Every other figure lets its pictures go, and loads again when it is next drawn.
    """

    def __init__(self, canvas: Canvas, figures: Sequence[Figure]) -> None:
        for figure in _DRESSED:
            figure._sheets, figure._edition = [], -1
        self._figures, self._edition = figures, canvas.edition
        self._cut_out = only(each for figure in figures for each in figure._cuts(canvas))

    def finish(self, canvas: Canvas) -> None:
        cut_out = self._cut_out()
        if self._edition == canvas.edition:
            for figure in self._figures:
                figure._dress(canvas, [cut_out[art.path, cut] for art, cut in figure._cuts(canvas)])
            for each in cut_out.values():
                for picture in each.pictures.values():
                    canvas.backend.prepare(picture)


def _falling(lamp: Lamp, x: float, y: float) -> Color | None:
    """What reaches that point."""
    at, reach, (red, green, blue) = lamp
    share = 1.5 - 1.5 * math.hypot(x - at[0], y - at[1]) / reach
    if share >= 1:
        return lamp.color
    return (int(red * share), int(green * share), int(blue * share)) if share > 0.08 else None
