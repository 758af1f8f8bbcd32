"""The ways to a puzzle and its results."""

from collections.abc import Iterable

from game.ai import finish
from game.engine import Action
from game.review.puzzles.solver import Solver
from game.storage.puzzles import Progress
from game.ui.input.controls import Control
from game.ui.screens.puzzles.browser import PuzzlesScene
from game.ui.screens.puzzles.play import PuzzleScene
from tools.driving.driver import Driver


def open_puzzle(game: Driver, key: str) -> PuzzleScene:
    """At its first menu."""
    game.show(PuzzlesScene(game.app)).play(key)
    scene = game.scene
    assert isinstance(scene, PuzzleScene)
    game.until(lambda: scene.ready)
    return scene


def play_line(game: Driver, scene: PuzzleScene, actions: Iterable[Action]) -> None:
    """Through the menu, skipping the animations."""
    for action in actions:
        assert scene.menu
        scene.menu.point_to(action)
        game.press(Control.CONFIRM, Control.CONFIRM)
        game.until(lambda: scene.ready or game.scene is not scene)


def hedgehog(game: Driver, *, played: int = 0, solved: bool = True) -> None:
    scene = open_puzzle(game, "the_hedgehog")
    solver = Solver(scene.attempt.now)
    line = (solved and finish(solver.solution())) or solver.greedy_line()
    play_line(game, scene, [choice.action for choice in line[:played]])
    game.wait(2)


def puzzled(game: Driver) -> None:
    progress = Progress(game.app.data_dir, game.app.warn)
    for n, key in enumerate(list(game.app.content.tables.puzzles)[:14]):
        progress.solve(key, int(n % 4 == 3))
