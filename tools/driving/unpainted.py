"""Frames without their pictures, which take most of a frame's time and no input."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import Any
from unittest import mock

from pygame import Rect
from pygame.typing import RectLike

from game.ui import stack
from game.ui.render.canvas import Canvas
from game.ui.render.figures import Figure
from game.ui.render.places.backdrop import Backdrop
from game.ui.render.typeset import Text
from game.ui.screens.battle.view import BattleView
from game.ui.stage.painter import Painter
from game.ui.stage.puppet import Puppet
from game.ui.widgets import cast

_SCENERY = {
    Figure: ("draw",),
    Backdrop: ("draw", "prepare", "draw_foreground"),
    Painter: ("load",),
    Puppet: ("draw_shadow",),
    cast: ("draw_place", "draw_figure"),
}
_INTERFACE = {
    BattleView: ("draw",),
    Canvas: ("stamp", "icon", "blit", "rounded", "gradient", "fill"),
    stack.SceneStack: ("draw_fade",),
    stack: ("_veil",),
}


def _skip(*_arguments: object, **_options: object) -> None:
    pass


def _note(canvas: Canvas, text: Text, box: RectLike, *_style: object, **_options: object) -> Rect:
    canvas.texts.append((text, Rect(box)))
    return Rect(box)


@contextmanager
def _skipping(painters: Mapping[Any, tuple[str, ...]]) -> Iterator[None]:
    with ExitStack() as patches:
        for owner, names in painters.items():
            for name in names:
                patches.enter_context(mock.patch.object(owner, name, _skip))
        yield


def without_scenery() -> AbstractContextManager[None]:
    """No figures or backdrops. Every text is set as usual."""
    return _skipping(_SCENERY)


@contextmanager
def unpainted() -> Iterator[None]:
    """Scenes still lay themselves out, word their texts and say what can be clicked."""
    with without_scenery(), _skipping(_INTERFACE), mock.patch.object(Canvas, "text", _note):
        yield
