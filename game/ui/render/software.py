"""Drawing on plain surfaces, for virtual machines and broken drivers. What it scales or turns, it keeps."""

import math
from collections.abc import Sequence
from functools import lru_cache, partial

import pygame
from pygame import Rect, Surface, Vector2, transform

from game.ui.render.backend import Backend, Copy, Light, Pace, Palette, Part, letterbox
from game.ui.render.picture import Picture, Store, surface_bytes
from game.ui.theme import HEIGHT, WHITE, WIDTH, Color

_LIGHT_STEP = 12  # of a channel; each shade of a light is tinted once
_FAINT = 24  # a light that adds less than a tenth is not worth three passes over a part
_CLOTH_BAND = 3  # rows that move together
_BLURRED = (240, 135)
_COST_OF_A_BLIT = 6000  # in pixels blended


class _Merged(Picture):
    """Its colours are premultiplied, since only those can be piled up on a clear surface without loss."""


@lru_cache(maxsize=2048)
def _stepped(length: int, step: float) -> int:
    """The nearest of a few lengths, so that a picture that grows is scaled only a few times."""
    return round(step ** round(math.log(max(length, 1), step)))


class Software(Backend):
    name, scales = "software", False

    def __init__(self, surface: Surface) -> None:
        self.surface, self.size = surface, surface.size
        # Apart, because one swing of a giant would push everything else out of a shared store.
        self._stores = [Store(megabytes, surface_bytes) for megabytes in (16, 30, 8, 6)]
        self._sprites, self._turned, self._rough, self._lit = self._stores

    def begin(self) -> None:
        pass

    def present(self) -> None:
        pass

    def let_go(self) -> None:
        for store in self._stores:
            store.clear()

    def clip(self, area: Rect | None) -> None:
        self.surface.set_clip(area)

    def fill(self, area: Rect, color: Color) -> None:
        self.surface.fill(color, area)

    def darken(self, color: Color) -> None:
        self.surface.fill(color, special_flags=pygame.BLEND_RGB_MULT)

    def copy(self, copies: Sequence[Copy]) -> None:
        for picture, area, place, alpha in copies:
            if isinstance(picture, _Merged):
                self.surface.blit(picture.surface, place, None, pygame.BLEND_PREMULTIPLIED)
            else:
                self._blit(picture.surface, place.topleft, alpha, area)

    def merged(self, copies: list[Copy]) -> list[Copy]:
        """Only what is piled up, as on a panel: blending the gaps between scattered pictures costs more."""
        places = [copy[2] for copy in copies]
        if len(places) < 2 or not (area := places[0].unionall(places).clip(self.surface.get_rect())):
            return copies
        if sum(place.width * place.height + _COST_OF_A_BLIT for place in places) < area.width * area.height:
            return copies
        layer = Surface(area.size, pygame.SRCALPHA)
        for picture, part, place, alpha in copies:
            piece = Surface(place.size, pygame.SRCALPHA)
            piece.blit(picture.surface, (0, 0), part)
            if alpha < 255:
                piece.fill((*WHITE, max(0, alpha)), special_flags=pygame.BLEND_RGBA_MULT)
            layer.blit(piece.premul_alpha(), place.move(-area.x, -area.y), None, pygame.BLEND_PREMULTIPLIED)
        return [(_Merged(layer), None, area, 255)]

    def sprite(
        self, picture: Picture, x: float, y: float, width: float, height: float, angle: float, alpha: int,
        tint: Color | None,
    ) -> None:  # fmt: skip
        (own_width, own_height), turn = picture.size, round(angle / 5) * 5 % 360
        tall = own_height if abs(height / own_height - 1) < 0.04 else _stepped(round(height), 1.06)
        stretch = round(width / height * own_height / own_width, 1)
        key = picture.serial, tall, stretch, tint
        if (shown := self._sprites.get((key, turn)) if turn else None) is None:
            shown = picture.surface
            if tall != own_height or stretch != 1 or tint:
                shown = self._sprites.fetch(key, partial(_upright, shown, tall, stretch, tint))
            if turn:
                shown = self._sprites.put((key, turn), transform.rotozoom(shown, -turn, 1))
        self._blit(shown, (round(x) - shown.width // 2, round(y) - shown.height // 2), alpha)

    def lights(self, picture: Picture, lights: Sequence[Light]) -> None:
        placed = []
        for x, y, width, height, color in lights:
            size = _stepped(round(width), 1.2), _stepped(round(height), 1.2)
            key = picture.serial, size, _shade(color)
            if (light := self._sprites.get(key)) is None:
                light = self._sprites.fetch(key[:2], partial(_on_black, picture.surface, size)).copy()
                light.fill(key[2], special_flags=pygame.BLEND_RGB_MULT)
                self._sprites.put(key, light)
            placed.append((light, (x - size[0] / 2, y - size[1] / 2)))
        self.surface.fblits(placed, pygame.BLEND_RGB_ADD)

    def parts(self, parts: Sequence[Part], zoom: float, mirrored: bool, alpha: int, pace: Pace) -> None:
        step, placed = 1 if pace == "slow" else 2, []
        for picture, x, y, angle, light, _billow in parts:
            angle = (angle + 180) % 360 - 180
            angle = round(angle * 2) / 2 if -4 < angle < 4 else round(angle / step) * step
            piece = self._turn(picture, angle, pace == "fleeting") if angle else picture.surface
            if light and max(light) > _FAINT:
                shade = _shade(light)
                piece = self._lit.fetch((picture.serial, angle, shade), partial(_lighted, piece, shade))
            placed.append((piece, (round(x) - piece.width // 2, round(y) - piece.height // 2)))
        if alpha >= 255:
            self.surface.fblits(placed)
        else:
            for piece, at in placed:
                self._blit(piece, at, alpha)

    def cloth(self, picture: Picture, area: Rect, reach: float, phase: float) -> None:
        for row in range(0, area.height, _CLOTH_BAND):
            down = row / area.height
            place = area.x + round(reach * down * math.sin(phase - 3 * down)), area.y + row
            self.surface.blit(picture.surface, place, (0, row, area.width, _CLOTH_BAND))

    def ribbon(self, path: Sequence[Vector2], sides: Sequence[Vector2], palette: Palette) -> None:
        for layer, color in enumerate(palette):
            inset = 1 - layer / len(palette)
            left = [point + side * inset for point, side in zip(path, sides, strict=True)]
            right = [point - side * inset for point, side in zip(path, sides, strict=True)]
            self.shape(left + right[::-1], (), color)

    def streak(self, tail: Vector2, head: Vector2, width: float, color: Color) -> None:
        along = head - tail
        side, belly = Vector2(-along.y, along.x) * (width / 2 / along.length()), tail + along * 0.75
        self.shape((tail, belly + side, head, belly - side), (), color)

    def shape(self, outline: Sequence[Vector2], cores: Sequence[Vector2], color: Color) -> None:
        pygame.draw.polygon(self.surface, color, outline)
        pygame.draw.aalines(self.surface, color, True, outline)

    def snapshot(self, *, blurred: bool = False) -> Picture:
        if not blurred:
            return Picture(self.surface.copy())
        small = transform.box_blur(transform.smoothscale(self.surface, _BLURRED), 3)
        return Picture(transform.smoothscale(small, self.size))

    def screenshot(self) -> Surface:
        return self.surface.copy()

    def _turn(self, picture: Picture, angle: float, fleeting: bool) -> Surface:
        key = picture.serial, angle
        if (smooth := self._turned.get(key)) is not None:
            return smooth
        if fleeting:  # a quarter of the cost
            return self._rough.fetch(key, lambda: transform.rotate(picture.surface, -angle))
        return self._turned.put(key, transform.rotozoom(picture.surface, -angle, 1))

    def _blit(self, surface: Surface, at: tuple[int, int], alpha: int, area: Rect | None = None) -> None:
        if alpha >= 255:
            self.surface.blit(surface, at, area)
        elif alpha > 0:
            before = surface.get_alpha() if surface.get_masks()[3] else None
            surface.set_alpha(alpha)
            self.surface.blit(surface, at, area)
            surface.set_alpha(before)


def _upright(sprite: Surface, tall: int, stretch: float, tint: Color | None) -> Surface:
    made = transform.smoothscale(
        sprite, (max(1, round(tall * abs(stretch) * sprite.width / sprite.height)), tall)
    )
    if tint:
        made.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return transform.flip(made, True, False) if stretch < 0 else made


def _shade(light: Color) -> Color:
    red, green, blue = light
    return red - red % _LIGHT_STEP, green - green % _LIGHT_STEP, blue - blue % _LIGHT_STEP


def _lighted(piece: Surface, light: Color) -> Surface:
    lit = piece.copy()
    lit.fill(light, special_flags=pygame.BLEND_RGB_MULT)
    lit.blit(piece, (0, 0), None, pygame.BLEND_RGB_ADD)
    return lit


def _on_black(white: Surface, size: tuple[int, int]) -> Surface:
    flat = Surface(white.size)
    flat.blit(white)
    shrinks = size[0] < white.width // 2
    return (transform.smoothscale if shrinks else transform.scale)(flat, size)  # it is soft already


class SoftwareWindow(Software):
    """Past 1080p it draws at 1080p and enlarges that: drawing at 4K would cost nearly four times as much."""

    def __init__(self, window: pygame.Window) -> None:
        super().__init__(Surface((1, 1)))
        self._window = window
        self._capped: Surface | None = None
        self.begin()

    def begin(self) -> None:
        """A resize frees the window's old pixels, so they are asked for again."""
        screen = self._window.get_surface()
        area = letterbox(screen.size)
        if area.width > WIDTH:
            self.surface = self._capped = self._capped or Surface((WIDTH, HEIGHT), 0, screen)
        else:
            self.surface, self._capped = screen.subsurface(area), None
        self.size = self.surface.size

    def present(self) -> None:
        screen = self._window.get_surface()
        area = letterbox(screen.size)
        if self._capped:
            # At 4K each pixel becomes exactly four, which is as sharp and much quicker.
            enlarge = transform.smoothscale if area.width % WIDTH else transform.scale
            enlarge(self._capped, area.size, screen.subsurface(area))
        for bar in (
            (0, 0, screen.width, area.top),
            (0, area.bottom, screen.width, screen.height - area.bottom),
            (0, 0, area.left, screen.height),
            (area.right, 0, screen.width - area.right, screen.height),
        ):
            screen.fill((0, 0, 0), bar)
        self._window.flip()
