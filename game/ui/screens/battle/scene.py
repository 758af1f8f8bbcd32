"""The battle screen: it passes time and choices to the match, and the match's events to the view."""

import time
from collections.abc import Callable, Iterator, Sequence

from pygame import Rect
from pygame.typing import Point

from game import ai, engine
from game.engine import Action, Event, State
from game.engine.opening import line_up
from game.match import Match
from game.match.memory import Memory
from game.modes.recorder import Recorder
from game.storage import replays
from game.text.hints import hint_text
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.scene import Scene
from game.ui.screens.battle.commands import CommandMenu, Waiting
from game.ui.screens.battle.cursor import Cursor
from game.ui.screens.battle.hud import turns
from game.ui.screens.battle.lesson import Lesson, LessonScene
from game.ui.screens.battle.opening import Opening
from game.ui.screens.battle.view import BattleView, turns_of
from game.ui.screens.pause import PauseScene
from game.ui.spots import Callback

# A press meant to skip an animation may come just after it has ended; a new menu lets it pass.
_GRACE = 0.15
_SLICE, _HINT_SLICE = 0.002, 0.003  # seconds of thinking in a tick
_LAST_SECONDS = 10
_PRACTICE = Rect(theme.MARGIN, 38, 190, 40)


class BattleScene(Scene):
    """Plays a match from wherever it stands, and then calls `on_end`, once.

    `on_change` is called after every action, and on pause, quit or crash. `tips` is asked as each menu opens.
    `on_outcome` is called once, without waiting for the last blow to be shown, so leaving then loses nothing.
    """

    shutters = True

    def __init__(
        self,
        app: App,
        match: Match,
        on_end: Callable[[Match], object],
        *,
        on_outcome: Callable[[Match], object] | None = None,
        retry: Callback | None = None,
        leave: Callback | None = None,
        on_change: Callable[[Match], object] | None = None,
        tips: Callable[[State], Lesson | None] | None = None,
    ) -> None:
        super().__init__(app)
        self.match = match
        self._on_end, self._retry, self._leave = on_end, retry, leave
        self._on_change, self._on_outcome, self._tips = on_change, on_outcome, tips
        under_way = match.state.turn or match.state.outcome
        self._opening = None if under_way else Opening(match.state, app.settings.battle_speed)
        # What traits do as the battle starts is played once the opening has gone, with the HUD to show it.
        happened = [] if under_way else turns_of(match.record())
        self._prologue = happened if happened and happened[0] else []
        first = line_up(match.setup, match.seed) if self._prologue else match.state
        self.view = BattleView(app, first)
        self.menu: CommandMenu | None = None
        self._waiting = Waiting()
        self._menu_age = 0.0
        self._hinting: Iterator[None] = iter(())
        self._wants_hint = self._gave_hint = False
        self._hint: ai.Hint | None = None
        self._acted = match.state.actor.side  # the side whose action is on stage, and pays for its time
        self._owed_ms = 0.0
        self._recorder = Recorder(match, app.data_dir, app.warn)
        self._over = False
        if self._opening:
            self.view.stage.enter()
            app.audio.play("battle_start")
        else:
            self.view.jump_to(match.record())

    @property
    def ready(self) -> bool:
        """Whether the menu takes a choice."""
        return self.menu is not None and self._menu_age >= _GRACE

    # Time.

    def update(self, dt: float) -> None:
        if self.music is None and self.app.stack.shown is self:  # decoding it any sooner slows the loading
            self.music = "boss" if any(foe.boss for foe in self.match.setup.enemies) else "battle"
            self.app.audio.music(self.music)
        stage = self.view.stage
        self.view.update(dt)
        if self._opening:
            self._opening.update(dt)
            if not self._prologue:
                self._think()
            if self._opening.done and not stage.busy:
                self._close_opening()
        elif self.match.state.outcome:
            if not stage.busy:
                self._end()
        else:
            if not (self.menu and self.app.tooltips.inspecting):
                self._run_clock(dt)
            self._think()
            if self.menu:
                self._menu_age += dt
                self._follow_hint(self.menu)
            elif self.match.awaits_player and not stage.busy:
                self._open_menu()

    def _run_clock(self, dt: float) -> None:
        before = self.match.state.remaining_ms
        ms, self._owed_ms = divmod(self._owed_ms + dt * 1000, 1)
        events = self.match.elapse(int(ms), self._acted if self.view.stage.busy else None)
        if self.match.state.outcome:
            self._show(events)
        elif before and (left := self.match.state.remaining_ms):
            new_second = (before - 1) // 1000 != (left - 1) // 1000
            if before > turns.WARNING_MS >= left or (new_second and left <= _LAST_SECONDS * 1000):
                self.app.audio.play("clock_warning")

    def _think(self) -> None:
        """Intents are worked out at any time; a turn waits until the stage is free."""
        match, stage = self.match, self.view.stage
        for _step in _time_slice(_SLICE):
            if match.awaits_player or match.state.outcome:
                return
            acts = not engine.unannounced(match.state)
            if acts and (stage.busy or self._opening):
                for _slice in zip(_time_slice(_SLICE), match.ponder(), strict=False):
                    pass
                return
            side = match.state.actor.side
            if events := match.think():
                if acts:
                    self._acted = side
                    self._show(events)
                else:
                    stage.play(events)

    def _show(self, events: Sequence[Event]) -> None:
        self.menu = self._hint = self.view.preview = None
        self._hinting, self._wants_hint, self._gave_hint = iter(()), False, False
        self.view.advice, self.view.stage.targets = "", ()
        self.view.stage.play(events)
        self._report_change()
        self._report_outcome()

    def _open_menu(self) -> None:
        state = self.match.state
        menu = self.menu = CommandMenu(
            self.app, self.view, Cursor(Memory(state, self.match.record())), self._take
        )
        self._menu_age, self._hinting = 0.0, self._find_hint(state)
        self.app.audio.play("turn")
        if self._tips and (lesson := self._tips(state)):
            self.app.push(LessonScene(self.app, lesson, self.view, lambda: menu.box))

    def _take(self, action: Action) -> None:
        self._acted = self.match.state.actor.side
        self._show(self.match.play(action))

    def _find_hint(self, state: State) -> Iterator[None]:
        self._hint = yield from ai.hint(state)

    def _follow_hint(self, menu: CommandMenu) -> None:
        if self._wants_hint:
            for _step in zip(_time_slice(_HINT_SLICE), self._hinting, strict=False):
                pass
            self._ask_hint(menu)
        hint = self._hint if self._gave_hint else None
        shown = hint_text(menu.cursor.state, hint) if hint and hint.action == menu.cursor.action else ""
        self.view.advice = _("Thinking…") if self._wants_hint else shown

    def _ask_hint(self, menu: CommandMenu) -> None:
        self._wants_hint = self._hint is None
        if self._hint:
            self._gave_hint = self.match.hinted = True
            self._report_change()
            self.app.audio.play("hint")
            menu.point_to(self._hint.action)

    def _end(self) -> None:
        if not self._over:
            self._report_outcome()
            self._over = True
            self._on_end(self.match)

    # Input.

    def handle(self, control: Control) -> None:
        menu = self.menu
        if control is Control.PARTY and self.app.input.using_pad:
            control = Control.AGAIN  # they share a button
        if control is Control.LOG:
            self.view.open_log()
        elif control is Control.PARTY and self.view.has_traits:
            self.view.open_traits()
        elif control is Control.CONFIRM and not self.ready:
            self._skip()
        elif menu and control is Control.HINT:
            self._ask_hint(menu)
        elif menu and menu.handle(control):
            self._wants_hint = False  # a hint that came now would move the cursor under the player's hand
        elif control in (Control.BACK, Control.PAUSE):
            self._pause()

    def choose_number(self, number: int) -> None:
        if self.menu and self.ready:
            self._wants_hint = False
            self.menu.choose_number(number)

    def click(self, at: Point) -> None:
        if self.menu and self.ready:
            self.menu.click_field()
        else:
            self._skip()

    def _skip(self) -> None:
        self.view.stage.skip()
        self._close_opening()

    def _close_opening(self) -> None:
        for events in self._prologue:
            self.view.stage.play(events)
        self._opening, self._prologue = None, []

    def _pause(self) -> None:
        if not self._over:
            self.save()
            self.app.audio.play("menu_back")
            self.app.push(
                PauseScene(self.app, retry=self._retry, leave=self._leave, warning=not self._on_change)
            )

    def legends(self) -> Sequence[Legend]:
        if self._opening:
            return [(Control.CONFIRM, _("Skip")), (Control.BACK, _("Pause"))]
        pages: list[Legend] = [(Control.LOG, _("Log"))]
        if self.view.has_traits and not self.app.input.using_pad:
            pages.append((Control.PARTY, _("Traits")))
        if self.menu:
            return [*self.menu.legends(), (Control.HINT, _("Hint")), *pages]
        return [(Control.CONFIRM, _("Skip")), (Control.BACK, _("Pause")), *pages]

    def draw(self, canvas: Canvas) -> None:
        if self._opening:
            self.view.stage.draw(canvas)
            self._opening.draw(canvas, still=self.app.settings.reduced_motion)
            return
        if self.menu:
            self.menu.add_field(canvas)
        self.view.draw(canvas, self.match.state)
        if self.menu:
            self.menu.draw(canvas)
        else:
            self._waiting.draw(canvas, self.view.stage.shown)
        if self.match.practice:
            paint.badge(canvas, _PRACTICE, _("Practice"), theme.HERO, "replay")
            canvas.tip(_PRACTICE, _("Practice"), _("It earns no score and no reward."))
        if not self.ready:
            canvas.spots.add(SCREEN, self._skip, sound=None)

    # Keeping.

    def lose_focus(self) -> None:
        self._pause()

    def save(self) -> None:
        self._report_change()

    def _report_change(self) -> None:
        if self._on_change and not self._over:
            self._on_change(self.match)

    def _report_outcome(self) -> None:
        if self.match.state.outcome:
            settle, self._on_outcome = self._on_outcome, None
            self._recorder.keep(self.match)
            if settle:
                settle(self.match)

    def leave(self) -> None:
        self._recorder.keep(self.match)

    def replay(self) -> bytes:
        return replays.encode(self.match.record())


def _time_slice(seconds: float) -> Iterator[None]:
    """Once, and then again until the time is used."""
    deadline = time.perf_counter() + seconds
    yield
    while time.perf_counter() < deadline:
        yield
