"""An atlas cut into the pictures of its drawings, at the size that a back end wants them."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Surface, transform

from game.ui.render import shapes
from game.ui.render.backend import Backend
from game.ui.render.figures.library import ATLASES, AnyArt, read_atlas
from game.ui.render.loader import shared
from game.ui.render.picture import Picture, Store

Area = tuple[int, int, int, int]
_STEP = 2**0.25


class Cut(NamedTuple):
    """How a sheet is made from its atlas."""

    shrink: float
    mirrored: bool

    @staticmethod
    def wanted(backend: Backend, shrink: float, mirrored: bool) -> "Cut":
        """A GPU scales and mirrors for nothing, so one of a few sizes will do: the next that is larger."""
        if backend.scales:
            return Cut(_STEP ** min(0, math.ceil(math.log(max(shrink, 0.01), _STEP))), False)
        return Cut(round(shrink, 4), mirrored)


class Sheet:
    def __init__(self, art: AnyArt, atlas: Surface, cut: Cut) -> None:
        self.pictures = {area: Picture(_piece(atlas, area, cut)) for area in art.description.areas()}
        self.bytes = sum(picture.bytes for picture in self.pictures.values())
        self._greys: dict[Area, Picture] = {}

    def grey(self, area: Area) -> Picture:
        if area not in self._greys:
            self._greys[area] = Picture(transform.grayscale(self.pictures[area].surface))
        return self._greys[area]


SHEETS: Store[Sheet] = Store(24, lambda sheet: sheet.bytes)  # a figure holds on to its own, however large


def sheet(art: AnyArt, cut: Cut) -> Sheet:
    return SHEETS.fetch(
        (art.path, cut), lambda: Sheet(art, ATLASES.fetch(art.path, lambda: read_atlas(art)), cut)
    )


def only(wanted: Iterable[tuple[AnyArt, Cut]]) -> Callable[[], dict[tuple[Path, Cut], Sheet]]:
    """Begins to cut these, and lets all others go. The function that it returns has them by path and cut."""
    arts = {(art.path, cut): art for art, cut in wanted}
    found = {key: kept for key in arts if (kept := SHEETS.get(key))}
    missing = sorted(arts.keys() - found.keys(), key=lambda key: -_pixels(arts[key]))
    works = [partial(_cut_out, arts[key], ATLASES.get(key[0]), key[1]) for key in missing]
    SHEETS.clear()
    ATLASES.clear()
    made = shared(works)

    def finish() -> dict[tuple[Path, Cut], Sheet]:
        found.update(zip(missing, made(), strict=True))
        for key, each in found.items():
            SHEETS.put(key, each)
        return found

    return finish


def _cut_out(art: AnyArt, atlas: Surface | None, cut: Cut) -> Sheet:
    return Sheet(art, atlas or read_atlas(art), cut)


def _pixels(art: AnyArt) -> int:
    return sum(width * height for _, _, width, height in art.description.areas())


def _piece(atlas: Surface, area: Area, cut: Cut) -> Surface:
    piece = atlas.subsurface(atlas.get_rect().clip(area) or (0, 0, 1, 1))
    if cut.shrink == 1 and not cut.mirrored:
        return shapes.converted(piece)
    # Even sides keep the centre on a pixel corner, so that layers stay in register as they turn.
    size = [max(2, round(side * cut.shrink / 2) * 2) for side in area[2:]]
    piece = shapes.converted(transform.smoothscale(piece, size))
    return transform.flip(piece, True, False) if cut.mirrored else piece
