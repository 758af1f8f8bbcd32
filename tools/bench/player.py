"""Plays the real App without waiting between frames, and times every frame."""

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from unittest import mock

from msgspec.structs import replace

from game import engine
from game.content import Content
from game.engine import Action, Setup, State
from game.storage.settings import Renderer
from game.ui import theme
from game.ui.input.controls import Control
from game.ui.screens.battle.fight import fight
from game.ui.screens.battle.scene import BattleScene
from game.ui.timing import TICKS_PER_SECOND
from tools.driving.driver import Driver, Exhibition

_BROWSING = (Control.DOWN, Control.NEXT, Control.DOWN, Control.UP, Control.UP)
_READING, _BETWEEN_PRESSES = 3, 0.2  # seconds
_TURNS_PER_HINT = 3


class Player(Driver):
    """`frames` holds the main thread's CPU seconds in each frame, under what was going on in it."""

    def __init__(self, data_dir: Path, renderer: Renderer, height: int) -> None:
        size = height * theme.WIDTH // theme.HEIGHT, height
        with mock.patch("game.ui.render.display.window_size", lambda *_: size):  # whatever the desktop's
            super().__init__(data_dir, size=size, renderer=renderer)
        assert self.app.display.backend.name == renderer and self.app.canvas.size == size
        self.frames: defaultdict[str, list[float]] = defaultdict(list)
        self.starts: list[float] = []  # of battles and roads: from asking for one to its first frame
        self.ticks_skipped = 0  # before each frame, to get through many battles
        self._asked_for_hint = False
        self.title()
        self.watch(1)

    def turn_loop(self) -> None:
        if not self.app.running:  # SDL turns a signal to stop into a request to quit
            raise SystemExit("The game was closed.")
        for _tick in range(self.ticks_skipped):
            self.app.tick()
        doing, began = self._doing(), time.thread_time()
        super().turn_loop()
        spent = time.thread_time() - began
        if self._doing() != doing and not self._doing().islower():
            doing = self._doing()
        self.frames[doing].append(spent)

    def watch(self, seconds: float) -> None:
        for _tick in range(round(seconds * TICKS_PER_SECOND / (1 + self.ticks_skipped))):
            self.frame()

    def start(self, show: Callable[[], object]) -> None:
        """By the wall clock, since other threads share the loading."""
        began = time.perf_counter()
        show()
        Driver.turn_loop(self)
        self.starts.append(time.perf_counter() - began)

    def battle(self, setup: Setup, *, hurried: bool = False) -> None:
        """To its result and back to the title. In a hurry, menus are not browsed and no hint is asked."""
        self.start(lambda: fight(self.app, Exhibition(self.app, self.app.player.new_match(setup))))
        scene = self.scene
        assert isinstance(scene, BattleScene)
        self.watch(0.2 if hurried else _READING)
        self.press(Control.CONFIRM)
        turns = 0
        while self.scene is scene:
            if scene.ready and scene.menu:
                if not hurried:
                    self._browse(scene, hint=turns % _TURNS_PER_HINT == 0)
                scene.menu.point_to(_busiest(scene.match.state))
                self.watch(_BETWEEN_PRESSES)
                self.press(Control.CONFIRM)
                turns += 1
            else:
                self.frame()
        self.watch(0.5)
        self.app.to_title()
        self.frame()

    def _browse(self, scene: BattleScene, *, hint: bool) -> None:
        for command in _BROWSING:
            self.press(command)
            self.watch(_BETWEEN_PRESSES)
        if hint:
            self._asked_for_hint = True
            self.press(Control.HINT)
            while scene.view.advice == "Thinking…":
                self.frame()
            self._asked_for_hint = False
            self.watch(_BETWEEN_PRESSES)

    def _doing(self) -> str:
        scene = self.scene
        if not isinstance(scene, BattleScene):
            return self.scene_name
        if self._asked_for_hint:
            return "hint"
        if scene.menu:
            return "choosing"
        return "animation" if scene.view.stage.busy or scene.match.awaits_player else "thinking"


def crowd(content: Content, encounter: str, enemies: Sequence[str]) -> Setup:
    """Three heroes who all have a move that hits every foe, in the place and at the level of an encounter."""
    lineup = content.tables.encounters[encounter]
    learned = {"ilvaran": "inferno", "ysmeda": "blizzard", "saelith": "volley"}
    heroes = [
        content.fighter(replace(content.loadout(hero), spells=(move,)), level=lineup.level)
        for hero, move in learned.items()
    ]
    return content.setup(replace(lineup, enemies=tuple(enemies)), heroes)


def _busiest(state: State) -> Action:
    """The action that hurts most foes, and then hurts them most."""

    def harm(action: Action) -> tuple[int, int]:
        impacts = engine.forecast(state, action).impacts
        hits = [hit.damage[1] for hit in impacts if hit.damage and hit.before.side is not state.actor.side]
        return len(hits), sum(hits)

    return max(engine.actions(state), key=harm)
