"""Random input through the real scenes: `python -m tools.checks.monkey --events N --seed S`.

It fails on any exception, and on a screen that does not lead back to the title.
"""

import argparse
import itertools
import os
import random
import shutil
import sys
import tempfile
import traceback
from collections import Counter, deque
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, closing, nullcontext
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from unittest import mock

import pygame

from game.content import load_content
from game.modes.expedition.outpost import Outpost
from game.modes.expedition.session import ExpeditionSession
from game.modes.journey.slots import read_slots
from game.storage.run import Run
from game.storage.settings import Renderer
from game.text.translate import LANGUAGES, _
from game.ui import theme
from game.ui.input import keys, pads
from game.ui.input.controls import Control
from game.ui.scene import Scene
from game.ui.screens.battle.scene import BattleScene
from game.ui.screens.battle.victory import VictoryScene
from game.ui.screens.expedition.play import play_expedition
from game.ui.screens.start.scene import GroupScene, StartScene
from tools.driving.driver import Driver, go_headless
from tools.driving.screens import SCREENS, show
from tools.driving.seasoned import season
from tools.driving.unpainted import unpainted
from tools.driving.waypoints import expedition_waypoints, waypoints
from tools.driving.ways.menus import EXAMPLE_MOD

SITTING = 2000  # events from one launch, with its own seed and data folder
LONGEST_WAY_OUT = 25  # steps
_PAINTED = 0.1  # the share of moods that are painted in full
_SIZES = ((640, 360), (640, 480), (840, 360), (700, 394), (641, 777))
_USUAL = [*Control, *[Control.CONFIRM] * 14, *[Control.UP, Control.DOWN] * 5, Control.LEFT, Control.RIGHT]
_USUAL.remove(Control.FULLSCREEN)  # it comes up among the other keys; each switch redraws every picture


@cache
def _waypoints(seed: int) -> list[Run]:
    return waypoints(load_content(), seed)


@cache
def _expedition(seed: int) -> list[Run]:
    return expedition_waypoints(load_content(), seed)


class Trapped(Exception):
    pass


def leave(game: Driver, back: Callable[[], object]) -> None:
    """Get to the title by going back, and by any button that says it leads out."""
    path = []
    for _step in range(LONGEST_WAY_OUT):
        if isinstance(game.scene, StartScene):
            return
        path.append(game.scene_name)
        labels = (_("Title screen"), _("Leave"), _("Save and leave"))
        ways_out = [box for text, box in game.app.canvas.texts if text in labels]
        game.click(ways_out[-1]) if ways_out else back()
        game.wait(0.3)
    raise Trapped(" > ".join(path))


@dataclass
class Findings:
    events: Counter[str] = field(default_factory=Counter)  # by kind
    scenes: Counter[str] = field(default_factory=Counter)  # events that each was given
    left: Counter[str] = field(default_factory=Counter)  # times that the way out was taken from each
    results: int = 0  # battles played to their end
    cut: set[str] = field(default_factory=set)
    faults: list[str] = field(default_factory=list)

    def add(self, other: "Findings") -> None:
        self.events += other.events
        self.scenes += other.scenes
        self.left += other.left
        self.results += other.results
        self.cut |= other.cut
        self.faults += other.faults


class Monkey:
    """One sitting. The seed picks the language, the settings, the mod, the saves and every event."""

    def __init__(self, folder: Path, seed: int, findings: Findings, renderer: Renderer) -> None:
        self.dice, self.findings, self.folder = random.Random(seed), findings, folder
        self.recent: deque[str] = deque(maxlen=12)
        self._result: Scene | None = None
        if seed % 3 == 0:
            shutil.copytree(EXAMPLE_MOD, folder / "mods" / EXAMPLE_MOD.name)
        self.game = Driver(
            folder, language=list(LANGUAGES)[seed % 2], seed=seed, size=_SIZES[0], renderer=renderer
        )
        if self.game.app.display.backend.name != renderer:
            raise SystemExit(f"There is no {renderer} renderer here.")
        self.game.app.change_settings(
            battle_speed=self.dice.choice(("normal", "fast", "instant", "instant")),
            text_size=self.dice.choice((100, 150)),
            legible_font=self.dice.random() < 0.3,
            reduced_motion=self.dice.random() < 0.2,
        )
        self._runs = _waypoints(seed // 4 % 2) if seed % 4 else []
        self._expedition = _expedition(seed // 4 % 2) if seed % 4 in (1, 2) else []
        self.game.title()

    def close(self) -> None:
        self.findings.cut |= self.game.overflows
        self.game.app.close()

    def visit(self, screen: str) -> None:
        """At the usual speed, since some screens are passed over at the instant one."""
        app, speed = self.game.app, self.game.app.settings.battle_speed
        app.change_settings(battle_speed="normal", reduced_motion=False)
        with unpainted():
            show(self.game, screen)
        app.change_settings(battle_speed=speed)

    def play(self, events: int) -> None:
        # A mood lasts a while: evenly mixed input would seldom finish a battle or get far along the road.
        moods: list[dict[Callable[[], object], float]] = [
            {self.confirm: 70, self.key: 6, self.wait: 24},
            {self.confirm: 50, self.key: 30, self.wait: 20},
            {self.key: 80, self.any_key: 8, self.chord: 6, self.hold: 3, self.wait: 8},
            {self.click: 60, self.point: 22, self.wheel: 10, self.wait: 8},
            {self.pad: 75, self.stick: 15, self.plug: 2, self.wait: 8},
            {self.key: 30, self.click: 30, self.pad: 10, self.point: 10, self.wheel: 5, self.wait: 10},
        ]
        upsets = {self.resize: 0.1, self.focus: 0.5, self.drop: 0.15}
        while events > 0:
            mood = self.dice.choice(moods) | upsets
            spell = min(events, self.dice.randint(10, 80))
            with nullcontext() if self.dice.random() < _PAINTED else unpainted():
                for act in self.dice.choices(list(mood), list(mood.values()), k=spell):
                    events -= self._do(act)
                fighting = isinstance(self.game.scene, BattleScene)
                if events <= 0 or self.dice.random() < (0.1 if fighting else 0.4):
                    self._go_home()
                    self._set_out()

    def _do(self, act: Callable[[], object]) -> bool:
        """Returns whether it was an event: letting time pass is not."""
        game, name = self.game, self.game.scene_name
        self.recent.append(f"{act.__name__} in {name}")
        act()
        if not game.app.running:  # Quit was chosen; play on
            game.app.running = True
            game.frame()
        if isinstance(game.scene, VictoryScene) and game.scene is not self._result:
            self._result = game.scene
            self.findings.results += 1
        if act == self.wait:
            return False
        self.findings.events[act.__name__] += 1
        self.findings.scenes[name] += 1
        return True

    def _go_home(self) -> None:
        game = self.game
        game.focus(True)
        self.findings.left[game.scene_name] += 1
        ways = (game.right_click, lambda: game.press(Control.BACK), lambda: game.pad(Control.BACK))
        game.plug(False)  # lets go of whatever is held
        leave(game, self.dice.choice(ways))

    def _set_out(self) -> None:
        """From a save made anywhere along the road or an expedition, or by any entry of the menus."""
        game = self.game.title()  # with its cursor on the first row
        if self._expedition and self.dice.random() < 0.5:
            play_expedition(game.app, ExpeditionSession(game.app.content, self.dice.choice(self._expedition)))
            game.frame()
            return
        luck = self.dice.random()
        if self._runs and luck < 0.45:
            slot = self.dice.choice(read_slots(self.folder, game.app.content, game.app.notify))
            slot.write(self.dice.choice(self._runs), None)
            game.title().press(Control.CONFIRM)
            return
        if luck > 0.75:
            if self._runs and not Outpost(game.app.player, game.app.notify).history.value.runs:
                season(game.app.player)
            game.click(_("Expedition"))
        game.press(*[Control.DOWN] * self.dice.randrange(7), Control.CONFIRM)
        if isinstance(game.scene, GroupScene):
            game.press(*[Control.DOWN] * self.dice.randrange(4), Control.CONFIRM)

    def confirm(self) -> None:
        self.game.press(Control.CONFIRM)

    def key(self) -> None:
        self.game.press(self.dice.choice(_USUAL))

    def any_key(self) -> None:
        mod = self.dice.choice((0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LALT, pygame.KMOD_LCTRL))
        sign = self.dice.choice((None, None, "ñ", "ж", "é"))
        self.game.press(self.dice.choice(list(keys.SCANCODES)), mod=mod, sign=sign)

    def chord(self) -> None:
        self.game.press_together(*self.dice.choices(_USUAL, k=3))

    def hold(self) -> None:
        command = self.dice.choice((Control.RIGHT, self.dice.choice(_USUAL)))
        key = self.game.app.input.bindings[command][0]
        self.game.hold(key)
        self.game.wait(self.dice.random())
        self.game.release(key)

    def click(self) -> None:
        buttons = (*[pygame.BUTTON_LEFT] * 20, pygame.BUTTON_RIGHT, pygame.BUTTON_MIDDLE)
        self.game.click(self._somewhere(), self.dice.choice(buttons))

    def point(self) -> None:
        self.game.hover(self._somewhere(), dragging=self.dice.random() < 0.3)

    def wheel(self) -> None:
        self.game.wheel(self.dice.choice((-30, -3, -1, 1, 3, 30)))

    def pad(self) -> None:
        self.game.pad(self.dice.choice([each for each in _USUAL if each in pads.BUTTONS.values()]))

    def stick(self) -> None:
        axis = self.dice.choice(list(pads.AXES))
        for value in (self.dice.randint(-32768, 32767), 0):
            self.game.post(pygame.CONTROLLERAXISMOTION, axis=axis, value=value, instance_id=0)
        self.game.frame()

    def plug(self) -> None:
        self.game.plug(self.dice.random() < 0.5)

    def resize(self) -> None:
        self.game.resize(*self.dice.choice(_SIZES))

    def focus(self) -> None:
        self.game.focus(False)
        if self.dice.random() < 0.7:  # or else the next press brings it back
            self.game.focus(True)

    def drop(self) -> None:
        """A battle file, a mod, a replay, a damaged one, or something else altogether."""
        files = [
            EXAMPLE_MOD / "try.toml",
            EXAMPLE_MOD / "toad.toml",
            EXAMPLE_MOD,
            self.folder,
            self.folder / "missing",
        ]
        if replays := sorted(self.folder.glob("replays/*.*")):
            sound, damaged = self.dice.choice(replays), self.folder / f"damaged{replays[0].suffix}"
            damaged.write_bytes(sound.read_bytes()[:-40])
            files += [sound, sound, sound, damaged]
        self.game.drop(self.dice.choice(files))

    def wait(self) -> None:
        self.game.wait(self.dice.choice((0.2, 0.2, 0.5, 1.5)))

    def _somewhere(self) -> tuple[float, float]:
        """Mostly on something that answers the mouse; otherwise anywhere, the black bars included."""
        if (boxes := self.game.scene.spots.boxes()) and self.dice.random() < 0.75:
            box = self.dice.choice(boxes)
            return self.dice.uniform(box.left, box.right), self.dice.uniform(box.top, box.bottom)
        return self.dice.uniform(-60, theme.WIDTH + 60), self.dice.uniform(-60, theme.HEIGHT + 60)


def sit(seed: int, events: int, screen: str | None = None, renderer: Renderer = "software") -> Findings:
    """The loop is turned without the crash guard, so every exception ends up here."""
    findings = Findings()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="batalla-monkey-")))
        stack.enter_context(mock.patch("game.ui.screens.start.mods.show_folder", lambda folder: False))
        # Thinking is rationed by the clock. One that counts its readings makes a seed repeat exactly.
        stack.enter_context(mock.patch("time.perf_counter", itertools.count(0, 0.001).__next__))
        monkey = stack.enter_context(closing(Monkey(folder, seed, findings, renderer)))
        try:
            if screen:
                monkey.visit(screen)
            monkey.play(events)
        except Exception:
            scenes = " > ".join(type(scene).__name__ for scene in monkey.game.app.stack.scenes)
            story = f"Seed {seed}, in {scenes}, after: {', '.join(monkey.recent)}"
            findings.faults.append(f"{story}\n{traceback.format_exc()}")
    return findings


def report(findings: Findings) -> str:
    def listed(counts: Counter[str]) -> str:
        return ", ".join(f"{name} {count}" for name, count in counts.most_common())

    return "\n".join(
        [
            f"{findings.events.total()} events: {listed(findings.events)}",
            f"{len(findings.scenes)} scenes: {listed(findings.scenes)}",
            f"{findings.left.total()} ways out, from {len(findings.left)} scenes: {listed(findings.left)}",
            f"{findings.results} battles played to their result",
            f"{len(findings.cut)} texts cut short",
            *(f"  {text!r}" for text in sorted(findings.cut)),
            f"{len(findings.faults)} faults",
        ]
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=SITTING)
    parser.add_argument("--seed", type=int, default=0, help=f"the next is taken every {SITTING} events")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--renderer", choices=("software", "gpu"), default="software")
    parser.add_argument("--screens", action="store_true", help="share the events out, from every screen")
    options = parser.parse_args()
    go_headless()
    if options.renderer == "gpu":
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    lengths = [min(SITTING, options.events - done) for done in range(0, options.events, SITTING)]
    starts: Sequence[str | None] = [None] * len(lengths)
    if options.screens:
        starts, lengths = list(SCREENS), [max(1, options.events // len(SCREENS))] * len(SCREENS)
    findings, work = Findings(), partial(sit, renderer=options.renderer)
    with ProcessPoolExecutor(options.jobs) as pool:
        for found in pool.map(work, itertools.count(options.seed), lengths, starts):
            findings.add(found)
            print(*found.faults, f"{findings.events.total()} events so far", sep="\n", flush=True)
    print(report(findings))
    return 1 if findings.faults else 0


if __name__ == "__main__":
    sys.exit(main())
