"""Draws the same screens through both back ends: `python -m tools.checks.compare_renderers [SCREEN...]`.

It needs OpenGL, such as Mesa's, but no GPU and no display. Exits with 1 if two pictures differ.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

import pygame
from pygame import Surface, transform

from game.storage.settings import Renderer
from game.ui.input.controls import Control
from game.ui.screens.battle.scene import BattleScene
from tools.driving.driver import Driver, go_headless
from tools.driving.screens import SCREENS, show

NO_GPU = 3
_SIZE, _PATCHES = (1280, 720), (64, 36)
_MOST_DIFFERENCE = 45  # of 255, in the mean colour of any patch of 20 pixels a side


def pictures(renderer: Renderer, names: list[str]) -> Iterator[tuple[str, Surface]]:
    for name in names:
        # The camera is held back, since only one back end has it.
        with tempfile.TemporaryDirectory() as folder, mock.patch("game.ui.stage.script.CLOSEST", 1):
            with mock.patch("game.ui.render.display.window_size", lambda *_: _SIZE):
                game = Driver(Path(folder), size=_SIZE, renderer=renderer)
            if game.app.display.backend.name != renderer:
                raise SystemExit(NO_GPU)
            show(game, name)
            game.wait(1)
            for _frame in range(5):  # by when a GPU has merged what is still
                game.frame()
            yield name, game.picture()
            if name == "battle" and isinstance(scene := game.scene, BattleScene):
                yield from _blow(game, scene)
            game.app.close()


def _blow(game: Driver, scene: BattleScene) -> Iterator[tuple[str, Surface]]:
    turn = scene.match.state.turn
    while scene.match.state.turn == turn:
        game.press(Control.CONFIRM)
    for step in range(4):
        game.wait(0.2)
        yield f"blow_{step}", game.picture()


def difference(one: Surface, other: Surface) -> int:
    patches = [pygame.image.tobytes(transform.smoothscale(each, _PATCHES), "RGB") for each in (one, other)]
    return max(abs(a - b) for a, b in zip(patches[0], patches[1], strict=True))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "screens", nargs="*", metavar="SCREEN", default=[each for each in SCREENS if each != "crash"]
    )
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="keep the pictures there")
    args = parser.parse_args()
    go_headless()
    os.environ["SDL_VIDEODRIVER"] = "offscreen"
    gpu, worst = dict(pictures("gpu", args.screens)), 0
    for name, plain in pictures("software", args.screens):
        print(f"{name}: {(found := difference(gpu[name], plain))}")
        worst = max(worst, found)
        for renderer, picture in (("gpu", gpu[name]), ("software", plain)) if args.save else ():
            pygame.image.save(picture, args.save / f"{name}.{renderer}.png")
    return int(worst > _MOST_DIFFERENCE)


if __name__ == "__main__":
    sys.exit(main())
