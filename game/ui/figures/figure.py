"""A figure that draws any of its poses at any moment."""

import math
from collections.abc import Hashable, Iterator
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import ColorLike
from pygame.typing import Point as Position

from game.ui.figures.cache import PICTURES
from game.ui.figures.library import Art, load_figure, load_gear, whole_body_poses
from game.ui.figures.rig import (
    BODY,
    DEFAULT,
    HIDDEN,
    REST,
    Drawing,
    Gear,
    Joint,
    Point,
    Pose,
    Rig,
    place_joints,
    turned,
)

LOOPS = ("idle", "walk")
STAND_INS = {"cast": "attack", "windup": "defend", "stagger": "hurt", "walk": "idle"}
STEPS = 50  # moments per pose; a bounded number lets their rotations be reused
FRAMES_KEPT = 4 * STEPS
# A smooth turn costs about eight rough ones, which pass unseen in motion. Each draw earns this many pixels
# of smooth turning, so that the first use of a pose is spread over many frames.
SMOOTH_PIXELS_PER_DRAW = 16_000
EMPTY_HAND = "none"


class Part(NamedTuple):
    key: Hashable
    source: Surface
    size: tuple[int, int]
    angle: float
    centre: Point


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
        self.scale, self.flipped = scale, flipped
        self._art = load_figure(art_id)
        self._rig = self._art.description
        self._held = {"weapon": load_gear(weapon), "shield": load_gear(shield)}
        held = self._held["weapon"]
        self.grip = held.description.grip if held else EMPTY_HAND
        self._phase = f"phase{phase}"
        self._frames: dict[tuple[str, int], Frame] = {}
        self._treated: tuple[object, Surface, Vector2] | None = None
        self._joined: tuple[object, list[tuple[Surface, Rect]]] | None = None
        self._smooth_pixels = math.inf  # the first draw may be the only one, as in a menu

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
        self._smooth_pixels = math.inf
        return _joined(self._pieces(pose, progress, grey))

    def draw(
        self,
        target: Surface,
        feet: Position,
        pose: str = "idle",
        progress: float = 0,
        *,
        grey: bool = False,
        flash: ColorLike | None = None,
        tint: ColorLike | None = None,
        alpha: int = 255,
        hurried: bool = False,
    ) -> None:
        """`flash` is added to the figure's colours and `tint` multiplies them.

        A `hurried` draw spends nothing on smoothing, for frames that have much else to do.
        """
        if hurried:
            self._smooth_pixels = -SMOOTH_PIXELS_PER_DRAW
        if hurried and self._joined and self._joined[0] == (pose, progress, grey):
            pieces = self._joined[1]
        else:
            pieces = self._pieces(pose, progress, grey)
        x, y = round(feet[0]), round(feet[1])
        if flash is None and tint is None and alpha >= 255:
            self._treated = None
            target.fblits([(surface, (x + box.x, y + box.y)) for surface, box in pieces])
            return
        # A flash lasts several frames, in which the parts seldom move.
        if self._treated is None or self._treated[0] != (pieces, flash, tint):
            picture, corner = _joined(pieces)
            if tint is not None:
                picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
            if flash is not None:
                picture.fill(flash, special_flags=pygame.BLEND_RGB_ADD)
            self._treated = (pieces, flash, tint), picture, corner
        _, picture, corner = self._treated
        picture.set_alpha(alpha)
        target.blit(picture, (x + corner.x, y + corner.y))

    def rehearse(self, pose: str, progress: float, *, grey: bool = False) -> Iterator[None]:
        """Turn the parts for a moment that is coming, one in each step."""
        if _step(pose, progress) not in self._frames:
            self._frame(pose, progress)
            yield
        for part in self._frame(pose, progress).parts:
            key = (part.key, grey, part.angle)
            if PICTURES.get(key) is None and PICTURES.get((key, "rough")) is None:
                self._smooth_pixels = 0
                self._turn(part, grey)
                yield

    def join(self, pose: str, progress: float) -> Iterator[None]:
        """Keep one moment as a single picture, which hurried draws show in half the time."""
        if not self._joined or self._joined[0] != (pose, progress, False):
            self._smooth_pixels = -SMOOTH_PIXELS_PER_DRAW
            picture, corner = _joined(self._pieces(pose, progress, grey=False))
            self._joined = (pose, progress, False), [(picture, picture.get_rect(topleft=corner))]
            yield

    def _pose(self, name: str) -> Pose:
        for poses in (self._rig.poses, whole_body_poses()):
            for candidate in (name, STAND_INS.get(name, name)):
                if pose := poses.get(f"{candidate}:{self.grip}") or poses.get(candidate):
                    return pose
        return self._pose("idle")

    def _frame(self, pose: str, progress: float) -> Frame:
        key = _step(pose, progress)
        if key not in self._frames:
            if len(self._frames) >= FRAMES_KEPT:
                del self._frames[next(iter(self._frames))]
            self._frames[key] = self._arrange(self._pose(pose), key[1] / STEPS)
        return self._frames[key]

    def _arrange(self, pose: Pose, progress: float) -> Frame:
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
            parts.append(self._part(held or self._art, drawing, joint, held.description.zoom if held else 1))
            if held and layer.holds == "weapon":
                emitter = joint._replace(pivot=(0, 0)).carry(held.description.emitter)
        chest = joints.get("torso", joints[BODY]).carry(rig.chest)
        face_x, face_y = joints.get("head", joints[BODY]).carry(rig.face[:2])
        return Frame(parts, *map(self._on_screen, (chest, (face_x, face_y - rig.face[2]), emitter)))

    def _part(self, art: Art[Rig] | Art[Gear], drawing: Drawing, joint: Joint, zoom: float) -> Part:
        angle = (joint.angle + 180) % 360 - 180
        angle = round(angle * 2) / 2 if abs(angle) < 4 else round(angle)
        x, y = turned(drawing.centre, angle)
        # Even sides keep the centre on a pixel corner, so that layers stay in register as they turn.
        width, height = (max(2, round(side * self.scale / zoom / 2) * 2) for side in drawing.area[2:])
        return Part(
            (art.path, drawing.area, width, height, self.flipped),
            art.atlas.subsurface(drawing.area),
            (width, height),
            angle if self.flipped else -angle,
            self._on_screen((joint.x + x, joint.y + y)),
        )

    def _on_screen(self, point: Point) -> Point:
        return point[0] * (-self.scale if self.flipped else self.scale), point[1] * self.scale

    def _pieces(self, pose: str, progress: float, grey: bool) -> list[tuple[Surface, Rect]]:
        pieces = []
        wanted = 0
        self._smooth_pixels += SMOOTH_PIXELS_PER_DRAW
        for part in self._frame(pose, progress).parts:
            surface = PICTURES.get((part.key, grey, part.angle))
            if surface is None:
                surface = self._turn(part, grey)
                wanted = max(wanted, part.size[0] * part.size[1])
            x, y = part.centre
            left, top = surface.get_abs_parent().get_rect(center=(round(x), round(y))).topleft
            pieces.append((surface, surface.get_rect(topleft=surface.get_abs_offset()).move(left, top)))
        # Savings never exceed what one part needs, or they would all be spent in a single frame.
        self._smooth_pixels = min(self._smooth_pixels, wanted)
        return pieces

    def _turn(self, part: Part, grey: bool) -> Surface:
        upright = PICTURES.fetch((part.key, grey, 0), lambda: self._upright(part, grey))
        if not part.angle:
            return upright
        key, pixels = (part.key, grey, part.angle), upright.width * upright.height
        if pixels > self._smooth_pixels:
            return PICTURES.fetch(
                (key, "rough"), lambda: _cropped(pygame.transform.rotate(upright, part.angle))
            )
        self._smooth_pixels -= pixels
        PICTURES.forget((key, "rough"))
        return PICTURES.fetch(key, lambda: _cropped(pygame.transform.rotozoom(upright, part.angle, 1)))

    def _upright(self, part: Part, grey: bool) -> Surface:
        if grey:
            colour = PICTURES.fetch((part.key, False, 0), lambda: self._upright(part, False))
            return pygame.transform.grayscale(colour)
        return pygame.transform.flip(
            pygame.transform.smoothscale(part.source, part.size), self.flipped, False
        )


def _step(pose: str, progress: float) -> tuple[str, int]:
    step = round(progress * STEPS)
    return pose, step % STEPS if pose in LOOPS else min(max(step, 0), STEPS)


def _cropped(picture: Surface) -> Surface:
    """A turn adds empty corners, and a clear pixel is as slow to draw as any other."""
    return picture.subsurface(picture.get_bounding_rect())


def _joined(pieces: list[tuple[Surface, Rect]]) -> tuple[Surface, Vector2]:
    boxes = [box for _, box in pieces] or [Rect()]
    whole = boxes[0].unionall(boxes)
    if len(pieces) == 1:
        return pieces[0][0].copy(), Vector2(whole.topleft)
    picture = Surface(whole.size, pygame.SRCALPHA)
    picture.fblits([(surface, (box.x - whole.x, box.y - whole.y)) for surface, box in pieces])
    return picture, Vector2(whole.topleft)
