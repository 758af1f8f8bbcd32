"""One puzzle on the battlefield: it passes choices to the attempt, and the attempt's events to the view."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace
from pygame import Rect
from pygame.typing import Point

from game.engine import Action
from game.engine.thinking import Task
from game.match.memory import Memory
from game.modes.puzzles.attempt import Attempt, Clue, Result, Verdict
from game.modes.puzzles.session import PuzzleSession
from game.text.puzzles import goal_about, goal_name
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
from game.ui.screens.battle.view import BattleView
from game.ui.screens.pause import PauseScene
from game.ui.screens.puzzles import marks
from game.ui.screens.puzzles.kits import draw_kits
from game.ui.screens.puzzles.verdicts import MissedScene, SolvedScene
from game.ui.spots import Callback
from game.ui.timing import work_on

_GRACE = 0.15  # seconds in which a press meant to skip an animation does not work the menu
_LINGER = 0.5  # seconds to see how the round ended
_SLICE = 0.005  # of a tick, for the solver
_CARD = Rect(24, 14, 420, 88)
_UNDO = Control.AGAIN  # nobody has a second turn, so there is no action to repeat


class PuzzleScene(Scene):
    """`play` opens another puzzle by its id, and `leave` goes back to the sets."""

    def __init__(
        self,
        app: App,
        session: PuzzleSession,
        attempt: Attempt,
        play: Callable[[str], object],
        leave: Callback,
    ) -> None:
        super().__init__(app)
        self.attempt, self._session, self._play, self._leave = attempt, session, play, leave
        self.view = BattleView(app, attempt.state)
        self.view.rehearse(app.canvas)
        self.menu: CommandMenu | None = None
        self._menu_age = 0.0
        self._lingered = 0.0
        self._waiting = Waiting()
        self._hint: Task[Clue] | None = None
        self._verdict: Task[Verdict] | None = None
        self._clue = Clue(attempt.puzzle.brief or goal_about(attempt.now.goal))

    @property
    def ready(self) -> bool:
        """Whether the menu takes a choice."""
        return self.menu is not None and self._menu_age >= _GRACE

    def update(self, dt: float) -> None:
        self.view.outlooks.work_towards(self.attempt.state)
        self.view.update(dt)
        if self._verdict:
            work_on(self._verdict.steps(), _SLICE)
            self._lingered = 0 if self.view.stage.busy else self._lingered + dt
            if self._verdict.done and self._lingered >= _LINGER:
                self._judge(self._verdict.result())
        elif self.menu:
            self._menu_age += dt
            self._work_on_hint(self.menu)
        elif not self.view.stage.busy:
            cursor = Cursor(Memory(self.attempt.state), self.view.outlooks.preview)
            self.menu, self._menu_age = CommandMenu(self.app, self.view, cursor, self._take), 0.0
            self.app.audio.play("turn")

    def _work_on_hint(self, menu: CommandMenu) -> None:
        if self._hint:
            work_on(self._hint.steps(), _SLICE)
        if self._hint and self._hint.done:
            self._clue, self._hint = self._hint.result(), None
            self.app.audio.play("hint")
            if self._clue.action:
                menu.point_to(self._clue.action)
        self.view.advice = _("Thinking…") if self._hint else self._clue.text

    def _close_menu(self) -> None:
        self.menu = self._hint = self._verdict = self.view.preview = None
        self._clue, self.view.advice, self.view.stage.targets = Clue(""), "", ()

    def _take(self, action: Action) -> None:
        self._close_menu()
        for events in self.attempt.play(action):
            self.view.stage.play(events)
        if not self.attempt.open:
            self._verdict, self._lingered = Task(self.attempt.verdict()), 0.0

    def _judge(self, verdict: Verdict) -> None:
        if verdict.result is Result.SOLVED:
            solved = SolvedScene(self.app, self._session, self.attempt, verdict, self._play, self._leave)
            self.app.replace(solved)
        else:
            self.view.update(2 * _LINGER)  # the picture under it is frozen, so the bars must be at rest
            self.app.push(MissedScene(self.app, verdict, self._undo, self._restart, self._leave))

    def _undo(self) -> None:
        if self.attempt.undo():
            self._rewind()
        else:
            self.app.audio.play("menu_refuse")
            self.app.notify(_("There is nothing to undo."))

    def _restart(self) -> None:
        self.attempt.restart()
        self._rewind()

    def _rewind(self) -> None:
        self.app.audio.play("page")
        self._close_menu()
        self.view.show(self.attempt.puzzle.start.state, self.attempt.turns)

    def handle(self, control: Control) -> None:
        if control is _UNDO or (control is Control.PARTY and self.app.input.using_pad):  # they share a button
            self._undo()
        elif control is Control.LOG:
            self.view.open_log()
        elif control in (Control.TRAITS, Control.PARTY):
            self.view.open_traits()
        elif control is Control.CONFIRM and not self.ready:
            self.view.stage.hurry()
        elif self.menu and control is Control.HINT:
            self._hint = self._hint or Task(self.attempt.hint())
        elif self.menu and self.menu.handle(control):
            self._hint = None  # it would move the cursor under the player's hand
        elif control in (Control.BACK, Control.PAUSE):
            self.app.audio.play("menu_back")
            self.app.push(
                PauseScene(
                    self.app, retry=self._restart, leave=self._leave, warning=False, way_out=_("Leave")
                )
            )

    def choose_number(self, number: int) -> None:
        if self.menu and self.ready:
            self._hint = None
            self.menu.choose_number(number)

    def click(self, at: Point) -> None:
        if self.menu and self.ready:
            self.menu.click_field()

    def legends(self) -> Sequence[Legend]:
        legends: list[Legend] = [(Control.CONFIRM, _("Skip"))]
        if self.menu:
            legends = [*self.menu.legends(), (Control.HINT, _("Hint"))]
        if self.attempt.line:
            legends.append((_UNDO, _("Undo")))
        legends.append((Control.LOG, _("Log")))
        return legends if self.app.input.using_pad else [*legends, (Control.TRAITS, _("Traits"))]

    def draw(self, canvas: Canvas) -> None:
        shown = self.view.stage.shown
        if self.menu:
            self.menu.add_field(canvas)
        later = self.attempt.now.waiting()[1:] if self.menu else []
        self.view.draw(canvas, over_field=lambda: draw_kits(canvas, self.view, later))
        if self.menu:
            self.menu.draw(canvas)
        if not self.view.stage.ceremony:
            if not self.menu:
                self._waiting.draw(canvas, shown)
            if left := replace(self.attempt.now, state=shown).waiting():
                turns.draw_last_turn(canvas, shown, len(left))
            self._draw_goal(canvas)
        if not self.ready:
            canvas.spots.add(SCREEN, self.view.stage.hurry, sound=None)

    def _draw_goal(self, canvas: Canvas) -> None:
        goal = self.attempt.now.goal
        icon, color = marks.GOALS[goal]
        paint.plate(canvas, _CARD, lit=True)
        paint.emblem(canvas, (_CARD.x + 44, _CARD.centery), 62, icon, color, disc=True)
        words = Rect(_CARD.x + 86, _CARD.y + 10, _CARD.width - 98, 28)
        canvas.text(self.attempt.puzzle.title, words, theme.CAPTION)
        name = words.move_to(y=words.bottom + 2, height=38)
        canvas.text(goal_name(goal), name, theme.STRONG._replace(size=29), color)
        canvas.tip(_CARD, goal_name(goal), goal_about(goal))
