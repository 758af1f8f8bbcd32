"""A figure that draws any of its poses at any moment."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import ColorLike
from pygame.typing import Point as Position

from game.ui.drawing.canvas import blit_faded
from game.ui.figures import turning
from game.ui.figures.cache import LASTING
from game.ui.figures.library import Art, load_figure, load_gear, whole_body_poses
from game.ui.figures.rig import (
    BODY,
    DEFAULT,
    HIDDEN,
    REST,
    Drawing,
    Held,
    Joint,
    Point,
    Pose,
    Rig,
    place_joints,
    turned,
)
from game.ui.figures.turning import Part

LOOPS = ("idle", "walk")
STAND_INS = {"cast": "attack", "windup": "defend", "stagger": "hurt", "walk": "idle", "spared": "stagger"}
STEPS = 50  # moments per pose; a bounded number lets their rotations be reused
FRAMES_KEPT = 4 * STEPS
_LONGEST_HOLD = 3  # draws for which the last moment may stay, while the next is being turned
EMPTY_HAND = "none"


class Frame(NamedTuple):
    parts: list[Part]
    chest: Point
    head_top: Point
    emitter: Point


class Figure:
    """Faces right unless flipped. Positions that it reports are in pixels from its feet.

    `progress` runs from 0 to 1; idle and walk wrap around, and other poses hold their end.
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
        self._art = load_figure(art_id)
        self._rig = self._art.description
        self.scale, self.flipped = scale * self._rig.size, flipped
        self._held = {"weapon": load_gear(weapon), "shield": load_gear(shield)}
        held = self._held["weapon"]
        self.grip = held.description.grip if held else EMPTY_HAND
        self._phase = f"phase{phase}"
        self._frames: dict[tuple[str, int, bool], Frame] = {}
        self._shown: list[tuple[Surface, tuple[int, int]]] = []
        self._held_for = 0
        self._kept: dict[tuple[str, int, bool], tuple[Surface, Vector2]] = {}
        self._treated: tuple[object, Surface, Vector2] | None = None

    def has_pose(self, pose: str) -> bool:
        """Whether the pose is the figure's own rather than a stand-in."""
        return pose in self._rig.poses

    def impact(self, pose: str) -> float:
        """The progress at which the blow lands or the spell leaves."""
        return self._pose(pose).impact

    def chest(self, pose: str = "idle", progress: float = 0) -> Vector2:
        return Vector2(self._frame(pose, progress).chest)

    def head_top(self, pose: str = "idle", progress: float = 0) -> Vector2:
        return Vector2(self._frame(pose, progress).head_top)

    def emitter(self, pose: str = "cast", progress: float | None = None) -> Vector2:
        """Where spells and shots leave; at the pose's impact unless told."""
        return Vector2(self._frame(pose, self.impact(pose) if progress is None else progress).emitter)

    def bounds(self, pose: str = "idle", progress: float = 0) -> Rect:
        """The tight box around what is drawn. It reads pixels, so ask once rather than every frame."""
        picture, corner = self.picture(pose, progress)
        return picture.get_bounding_rect(32).move(corner)

    def picture(
        self, pose: str = "idle", progress: float = 0, *, grey: bool = False
    ) -> tuple[Surface, Vector2]:
        """A new surface with the figure at its best quality, and where its top left corner lies."""
        return _joined(self._frame(pose, progress, grey).parts, turning.smooth)

    def draw(
        self,
        target: Surface,
        feet: Position,
        pose: str = "idle",
        progress: float = 0,
        *,
        grey: bool = False,
        flash: ColorLike | None = None,
        alpha: int = 255,
        hurried: bool = False,
    ) -> None:
        """`flash` is added to the figure's colours.

        A `hurried` draw is one of many: parts may be rough, and a new moment may come a few draws late.
        The parts of loops and of the ends of poses are made smooth for later draws.
        """
        x, y = round(feet[0]), round(feet[1])
        if flash is not None or alpha < 255 or (*_step(pose, progress), grey) in self._kept:
            picture, corner = self._whole(pose, progress, grey, flash, hurried=hurried)
            blit_faded(target, picture, (x + corner.x, y + corner.y), alpha)
            self._shown = (
                [(picture, (round(corner.x), round(corner.y)))] if flash is None and alpha >= 255 else []
            )
            return
        parts = self._frame(pose, progress, grey).parts
        pieces = [turning.ready(part) for part in parts]
        rough = [part for part, piece in zip(parts, pieces, strict=True) if piece is None]
        if hurried and rough and self._shown and self._held_for < _LONGEST_HOLD and not turning.hasten(rough):
            self._held_for += 1
        else:
            turn = turning.quick if hurried else turning.smooth
            whole = [piece or turn(part) for part, piece in zip(parts, pieces, strict=True)]
            self._shown, self._held_for = list(zip(whole, map(_corner, parts, whole), strict=True)), 0
        target.fblits([(piece, (x + left, y + top)) for piece, (left, top) in self._shown])
        if hurried and rough and (pose in LOOPS or progress >= 1):
            deque(turning.order(rough, LASTING), maxlen=0)
        self._treated = None

    def parts(self, pose: str, progress: float, *, grey: bool = False) -> list[Part]:
        """Those that a draw would have to turn."""
        return [] if (*_step(pose, progress), grey) in self._kept else self._frame(pose, progress, grey).parts

    def keep(self, pose: str, progress: float) -> Iterator[None]:
        """Steps towards one picture of a moment, which shows in half the time. It takes a few frames."""
        if parts := self.parts(pose, progress):
            yield from turning.order(parts)
            if all(map(turning.ready, parts)):
                picture, corner = _joined(parts, turning.smooth)
                box = picture.get_bounding_rect()
                self._kept[*_step(pose, progress), False] = (
                    picture.subsurface(box).copy(),
                    corner + box.topleft,
                )
                yield

    def _whole(
        self, pose: str, progress: float, grey: bool, flash: ColorLike | None, *, hurried: bool
    ) -> tuple[Surface, Vector2]:
        """The figure as one picture. The last stays, because a flash or a fade lasts several frames."""
        moment = (*_step(pose, progress), grey)
        kept = self._kept.get(moment)
        if kept and flash is None:
            return kept
        if self._treated is None or self._treated[0] != (moment, flash):
            parts, turn = self.parts(pose, progress, grey=grey), turning.quick if hurried else turning.smooth
            picture, corner = (kept[0].copy(), kept[1]) if kept else _joined(parts, turn)
            if flash is not None:
                picture.fill(flash, special_flags=pygame.BLEND_RGB_ADD)
            self._treated = (moment, flash), picture, corner
        return self._treated[1:]

    def _pose(self, name: str) -> Pose:
        for poses in (self._rig.poses, whole_body_poses()):
            for candidate in (name, STAND_INS.get(name, name)):
                if pose := poses.get(f"{candidate}:{self.grip}") or poses.get(candidate):
                    return pose
        return self._pose("idle")

    def _frame(self, pose: str, progress: float, grey: bool = False) -> Frame:
        key = (*_step(pose, progress), grey)
        if key not in self._frames:
            if len(self._frames) >= FRAMES_KEPT:
                del self._frames[next(iter(self._frames))]
            self._frames[key] = self._arrange(self._pose(pose), key[1] / STEPS, grey)
        return self._frames[key]

    def _arrange(self, pose: Pose, progress: float, grey: bool) -> Frame:
        rig, moves = self._rig, pose.moves(progress)
        joints = place_joints(rig.layers, rig.feet, moves)
        emitter = joints[rig.emitter.layer].carry(rig.emitter.at)
        parts = []
        for layer in rig.layers:
            show, joint = moves.get(layer.name, REST).show, joints[layer.name]
            held = self._held[layer.holds] if layer.holds else None
            drawings = held.description.drawings if held else layer.drawings
            names = (f"{show}--{self._phase}", show or self._phase, self._phase, DEFAULT)
            drawing = next((drawings[name] for name in names if name in drawings), None)
            if drawing is None or show == HIDDEN:
                continue
            zoom = held.description.zoom if held else 1
            parts.append(self._part(held or self._art, drawing, joint, zoom, grey))
            if held and layer.holds == "weapon":
                emitter = joint._replace(pivot=(0, 0)).carry(held.description.emitter)
        chest = joints.get("torso", joints[BODY]).carry(rig.chest)
        face_x, face_y = joints.get("head", joints[BODY]).carry(rig.face[:2])
        return Frame(parts, *map(self._on_screen, (chest, (face_x, face_y - rig.face[2]), emitter)))

    def _part(
        self, art: Art[Rig] | Art[Held], drawing: Drawing, joint: Joint, zoom: float, grey: bool
    ) -> Part:
        angle = (joint.angle + 180) % 360 - 180
        angle = round(angle * 2) / 2 if abs(angle) < 4 else round(angle)
        x, y = turned(drawing.centre, angle)
        # Even sides keep the centre on a pixel corner, so that layers stay in register as they turn.
        width, height = (max(2, round(side * self.scale / zoom / 2) * 2) for side in drawing.area[2:])
        return Part(
            f"{art.path} {drawing.area} {width} {height} {self.flipped} {grey}",
            art.atlas.subsurface(drawing.area),
            (width, height),
            self.flipped,
            grey,
            angle if self.flipped else -angle,
            self._on_screen((joint.x + x, joint.y + y)),
        )

    def _on_screen(self, point: Point) -> Point:
        return point[0] * (-self.scale if self.flipped else self.scale), point[1] * self.scale


def _step(pose: str, progress: float) -> tuple[str, int]:
    step = round(progress * STEPS)
    return pose, step % STEPS if pose in LOOPS else min(max(step, 0), STEPS)


def _corner(part: Part, picture: Surface) -> tuple[int, int]:
    width, height = picture.size
    return round(part.centre[0]) - width // 2, round(part.centre[1]) - height // 2


def _joined(parts: list[Part], turn: Callable[[Part], Surface]) -> tuple[Surface, Vector2]:
    pieces = [turn(part) for part in parts]
    boxes = [Rect(_corner(part, piece), piece.size) for part, piece in zip(parts, pieces, strict=True)]
    whole = boxes[0].unionall(boxes) if boxes else Rect()
    picture = Surface(whole.size, pygame.SRCALPHA)
    picture.fblits(
        [(piece, (box.x - whole.x, box.y - whole.y)) for piece, box in zip(pieces, boxes, strict=True)]
    )
    return picture, Vector2(whole.topleft)
