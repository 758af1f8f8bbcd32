"""Which back end a window gets. A driver with no GPU calls itself accelerated, so `auto` measures."""

import logging
import time
from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from game.storage.graphics import Graphics
from game.storage.settings import Renderer
from game.ui.render import shapes
from game.ui.render.backend import Backend
from game.ui.render.picture import Picture
from game.ui.render.software import Software, SoftwareWindow

log = logging.getLogger(__name__)
_TRIAL_SIZE = (960, 540)
_LAYERS, _MORE_LAYERS, _ROUNDS = 2, 12, 2
_NO_SCREEN = "dummy"  # SDL's driver for tests, which has only a software renderer


class Choice:
    """A broken driver kills the process outright. So each try is written down first, until `succeeded`."""

    def __init__(self, graphics: Graphics) -> None:
        self._graphics = graphics
        self.crashed = graphics.value.trying_gpu  # the last start did, on the GPU
        self.refused = False  # the GPU was asked for by name, and there is none
        self._barred = self.crashed  # for the first window only
        if self.crashed:
            graphics.set(trying_gpu=False, gpu_is_faster=False)

    def measure_again(self) -> None:
        self._graphics.set(gpu_is_faster=None)

    def open(
        self, wanted: Renderer, new_window: Callable[[], pygame.Window]
    ) -> tuple[pygame.Window, Backend]:
        """A window can have a renderer or a surface, but never one after the other, so it is made here."""
        self.refused, why = False, "as asked"
        if self._barred:
            self._barred, wanted, why = False, "software", "because the last start failed on the GPU"
        elif wanted == "auto":
            wanted, why = "gpu" if self._gpu_is_faster() else "software", "by measuring"
        if wanted == "gpu":
            from game.ui.render.gpu import Gpu, Refusal

            self._graphics.set(trying_gpu=True)
            window = new_window()
            try:
                backend = Gpu(window)
            except Refusal as error:
                window.destroy()
                self.refused, why = why == "as asked", f"because the GPU refused: {error}"
            else:
                log.info("renderer: gpu, %s", why)
                return window, backend
        log.info("renderer: software, %s", why)
        window = new_window()
        return window, SoftwareWindow(window)

    def succeeded(self) -> None:
        """A frame has been shown."""
        if self._graphics.value.trying_gpu:
            self._graphics.set(trying_gpu=False)

    def _gpu_is_faster(self) -> bool:
        """The answer is kept: only loading an emulated driver takes as long as the rest of a launch."""
        if pygame.display.get_driver() == _NO_SCREEN:
            return False
        if self._graphics.value.gpu_is_faster is None:
            self._graphics.set(trying_gpu=True)
            gpu, plain = gpu_layer_seconds(), layer_seconds(Software(Surface(_TRIAL_SIZE)))
            log.info("a layer takes %.2f ms on the GPU and %.2f ms in software", 1000 * gpu, 1000 * plain)
            self._graphics.set(gpu_is_faster=gpu < plain)
        return bool(self._graphics.value.gpu_is_faster)


def gpu_layer_seconds() -> float:
    from game.ui.render.gpu import Gpu, Refusal

    window = pygame.Window("Batalla", _TRIAL_SIZE, hidden=True)
    try:
        backend = Gpu(window, vsync=False)
        try:
            return layer_seconds(backend)
        finally:
            backend.close()
    except Refusal:
        return float("inf")
    finally:
        window.destroy()


def layer_seconds(backend: Backend) -> float:
    """To blend one more picture over the frame. Reading it back is what waits for a GPU, and cancels out."""
    layer = Picture(shapes.gradient(backend.size, ((200, 90, 40, 60), (40, 90, 200, 220)))), None
    copy = (*layer, Rect((0, 0), backend.size), 255)

    def seconds(layers: int) -> float:
        began = time.perf_counter()
        backend.copy([copy] * layers)
        backend.screenshot()
        return time.perf_counter() - began

    few, many = (min(seconds(layers) for _ in range(_ROUNDS)) for layers in (_LAYERS, _MORE_LAYERS))
    return (many - few) / (_MORE_LAYERS - _LAYERS)
