"""The battle screen: it passes time and choices to the match, and the match's events to the view."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect
from pygame.typing import Point

from game.engine import Action, Event, Side, State
from game.engine.opening import line_up
from game.match import Match
from game.match.memory import Memory
from game.modes.recorder import Recorder
from game.storage import replays
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.scene import Scene
from game.ui.screens.battle.adviser import Adviser
from game.ui.screens.battle.captions import draw_dusk
from game.ui.screens.battle.clock import Clock
from game.ui.screens.battle.commands import CommandMenu, Waiting
from game.ui.screens.battle.cursor import Cursor
from game.ui.screens.battle.keeper import Keeper, Listener
from game.ui.screens.battle.lesson import Lesson, LessonScene
from game.ui.screens.battle.opening import Opening
from game.ui.screens.battle.opponent import Opponent
from game.ui.screens.battle.view import BattleView, turns_of
from game.ui.screens.pause import PauseScene
from game.ui.spots import Callback
from game.ui.widgets.menu import Row

# A press meant to skip an animation may come just after it has ended; a new menu lets it pass.
_GRACE = 0.15
_PRACTICE = Rect(theme.MARGIN, 38, 190, 40)


class BattleScene(Scene):
    """Plays a match from wherever it stands, and then calls `on_end`, once.

    `on_change` is called after every action, and on pause, quit or crash. `tips` is asked as each menu opens.
    `on_outcome` is called once, without waiting for the last blow to be shown, so leaving then loses nothing.
    With `one_try`, an unfinished battle leaves no replay, from which its dice could be practised.
    `aside` draws what its caller keeps in sight over the stage.
    """

    shutters = True

    def __init__(
        self,
        app: App,
        match: Match,
        on_end: Listener,
        *,
        on_outcome: Listener | None = None,
        retry: Callback | None = None,
        leave: Callback | None = None,
        on_change: Listener | None = None,
        tips: Callable[[State], Lesson | None] | None = None,
        tune: str = "",
        pause_rows: Callable[[], Sequence[Row]] = tuple,
        one_try: bool = False,
        aside: Callable[[Canvas], object] | None = None,
    ) -> None:
        super().__init__(app)
        self.match, self._aside = match, aside
        self._retry, self._leave, self._tips = retry, leave, tips
        self._tune, self._pause_rows, self._one_try = tune, pause_rows, one_try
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
        self._adviser: Adviser | None = None
        self._clock = Clock(match, app.audio, waits=bool(under_way))
        self._opponent = Opponent(match, self.view.stage.play, self._show)
        self._keeper = Keeper(match, Recorder(match, app.data_dir, app.warn), on_change, on_outcome, on_end)
        self._acted = match.state.actor.side  # the side whose action is on stage, and pays for its time
        if self._opening:
            self.view.rehearse(app.canvas)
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
        if self.app.stack.shown is self:  # decoding it any sooner slows the loading
            self.music = self.view.play_music(self._tune)
        stage = self.view.stage
        self.view.outlooks.work_towards(self.match.state)
        self.view.update(dt)
        if self._opening:
            self._opening.update(0 if stage.ceremony else dt)
            if not self._prologue:
                self._opponent.think(may_act=lambda: False)
            if self._opening.done and not stage.busy:
                self._close_opening()
        elif self.match.state.outcome:
            if not stage.busy:
                self._keeper.end()
        else:
            self._run_clock(dt)
            self._opponent.think(may_act=lambda: not stage.busy)
            if self.menu and self._adviser:
                self._menu_age += dt
                self._adviser.update()
                self.view.advice = self._clock.note or self._adviser.advice(self.menu.cursor.action)
            elif self.match.awaits_player and not stage.busy:
                self._open_menu()

    def _run_clock(self, dt: float) -> None:
        if self.menu and (self.menu.cursor.listing or self.menu.cursor.aiming):
            self._clock.start()  # a click on a row goes straight to the menu
        held = self.view.stage.ceremony or (self.menu and self.app.tooltips.inspecting)
        if not held and (timeout := self._clock.run(dt, self._acted if self.view.stage.busy else None)):
            self._show(self._acted, timeout)

    def _show(self, side: Side, events: Sequence[Event]) -> None:
        self._acted = side
        self.menu = self._adviser = self.view.preview = None
        self.view.advice, self.view.stage.targets = "", ()
        self.view.stage.play(events)
        self._keeper.save()
        self._keeper.settle()

    def _open_menu(self) -> None:
        state = self.match.state
        ahead = self.view.outlooks
        cursor = Cursor(Memory(state, self.match.record(), ahead.forecast), ahead.preview)
        menu = CommandMenu(self.app, self.view, cursor, self._take)
        self.menu, self._menu_age = menu, 0.0
        self._adviser = Adviser(state, partial(self._give_hint, menu))
        self.app.audio.play("turn")
        if self._tips and (lesson := self._tips(state)):
            self.app.push(LessonScene(self.app, lesson, self.view, lambda: menu.box))

    def _take(self, action: Action) -> None:
        self._clock.start()
        self._show(self.match.state.actor.side, self.match.play(action))

    def _give_hint(self, menu: CommandMenu, action: Action) -> None:
        self.match.hinted = True
        self._keeper.save()
        self.app.audio.play("hint")
        menu.point_to(action)

    # Input.

    def handle(self, control: Control) -> None:
        self._clock.start()
        menu, adviser = self.menu, self._adviser
        if control is Control.PARTY and self.app.input.using_pad:
            control = Control.AGAIN  # they share a button
        if control is Control.LOG:
            self.view.open_log()
        elif control in (Control.TRAITS, Control.PARTY) and self.view.has_traits:
            self.view.open_traits()
        elif control is Control.CONFIRM and not self.ready:
            self._skip()
        elif adviser and control is Control.HINT:
            adviser.ask()
        elif menu and adviser and menu.handle(control):
            adviser.withdraw()
        elif control in (Control.BACK, Control.PAUSE):
            self._pause()

    def choose_number(self, number: int) -> None:
        self._clock.start()
        if self.menu and self._adviser and self.ready:
            self._adviser.withdraw()
            self.menu.choose_number(number)

    def click(self, at: Point) -> None:
        self._clock.start()
        if self.menu and self.ready:
            self.menu.click_field()
        else:
            self._skip()

    def _skip(self) -> None:
        self.view.stage.hurry()
        self._close_opening()

    def _close_opening(self) -> None:
        for events in self._prologue:
            self.view.stage.play(events)
        self._opening, self._prologue = None, []

    def _pause(self) -> None:
        if not self._keeper.ended:
            self.save()
            self.app.audio.play("menu_back")
            warning, rows = not self._keeper.saves, self._pause_rows()
            self.app.push(
                PauseScene(self.app, retry=self._retry, leave=self._leave, warning=warning, extra=rows)
            )

    def legends(self) -> Sequence[Legend]:
        if self._opening:
            return [(Control.CONFIRM, _("Skip")), (Control.BACK, _("Pause"))]
        pages: list[Legend] = [(Control.LOG, _("Log"))]
        if self.view.has_traits and not self.app.input.using_pad:
            pages.append((Control.TRAITS, _("Traits")))
        if self.menu:
            return [*self.menu.legends(), (Control.HINT, _("Hint")), *pages]
        return [(Control.CONFIRM, _("Skip")), (Control.BACK, _("Pause")), *pages]

    def draw(self, canvas: Canvas) -> None:
        if self._opening:
            self.view.stage.draw(canvas)
            if showing := self.view.stage.ceremony:
                draw_dusk(canvas)
                self.view.captions.draw(canvas, showing)
            else:
                self._opening.draw(canvas, still=self.app.settings.reduced_motion)
            return
        if self.menu:
            self.menu.add_field(canvas)
        self.view.draw(canvas, self.match.state)
        if self.menu:
            self.menu.draw(canvas)
        elif not self.view.stage.ceremony:
            self._waiting.draw(canvas, self.view.stage.shown)
        if self._aside:
            self._aside(canvas)
        if self.match.practice:
            paint.badge(canvas, _PRACTICE, _("Practice"), theme.HERO, "replay")
            canvas.tip(_PRACTICE, _("Practice"), _("It earns no score and no reward."))
        if not self.ready:
            canvas.spots.add(SCREEN, self._skip, sound=None)

    # Keeping.

    def lose_focus(self) -> None:
        self._pause()

    def save(self) -> None:
        self._keeper.save()

    def leave(self) -> None:
        if self.match.state.outcome or not self._one_try:
            self._keeper.keep_replay()

    def replay(self) -> bytes:
        return replays.encode(self.match.record())
