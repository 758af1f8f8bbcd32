"""The battle in words: the latest line under the figures, and the whole log on demand."""

from collections.abc import Sequence

from pygame import Rect

from game.engine import Event, State
from game.engine.events import Acted, WoundUp
from game.text.lines import Sentence, Tone
from game.text.narration import presentation, still_caused, tell_event
from game.text.translate import _
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.typeset import Span
from game.ui.scene import Scene
from game.ui.spots import Callback
from game.ui.widgets.menu import scrollbar

_TONES = {
    Tone.HERO: theme.HERO,
    Tone.ENEMY: theme.ENEMY,
    Tone.MOVE: theme.ORANGE,
    Tone.HARM: theme.WHITE,
    Tone.HELP: theme.GREEN,
}
_PANEL = Rect(380, 128, 1160, 720)

# Events are kept and worded when shown, so that the log follows a change of language.
Turn = list[tuple[State, Event, bool]]  # with the state before it, and whether a trait caused it


class Log:
    def __init__(self, opening: State) -> None:
        self.opening = opening
        self.turns: list[Turn] = []
        self._caused = 0

    def add(self, event: Event, before: State) -> None:
        by_trait, self._caused = self._caused > 0, still_caused(self._caused, event)
        if tell_event(before, event, by_trait=by_trait):
            if isinstance(event, (Acted, WoundUp)) or not self.turns:
                self.turns.append([])
            self.turns[-1].append((before, event, by_trait))

    @property
    def length(self) -> tuple[int, int]:
        return len(self.turns), len(self.turns[-1]) if self.turns else 0

    def latest(self) -> list[Sentence]:
        return _sentences(self.turns[-1]) if self.turns else presentation(self.opening)[:1]

    def paragraphs(self) -> list[tuple[int, list[Span]]]:
        """Each with its round, which is 0 for the presentation."""
        opening = [(0, coloured([line])) for line in presentation(self.opening)]
        return opening + [(turn[0][0].round, coloured(_sentences(turn))) for turn in self.turns]


def _sentences(turn: Turn) -> list[Sentence]:
    return [tell_event(before, event, by_trait=by_trait) for before, event, by_trait in turn]


def coloured(lines: Sequence[Sentence]) -> list[Span]:
    spans: list[Span] = []
    for line in lines:
        spans += [Span(text, _TONES.get(tone), tone is not Tone.PLAIN) for text, tone in line]
        spans.append(Span(" "))
    return spans[:-1]


class LogScene(Scene):
    """Opens at the end, and scrolls a turn at a time."""

    overlay = True

    def __init__(self, app: App, log: Log, open_traits: Callback | None = None) -> None:
        """A pad has no button to spare for the traits, so the log leads on to them."""
        super().__init__(app)
        self._open_traits = open_traits
        self._paragraphs = log.paragraphs()
        self._first = self._last_page = len(self._paragraphs)
        self._visible = 1

    def draw(self, canvas: Canvas) -> None:
        canvas.spots.add(_PANEL, lambda: None, wheel=self._scroll, key=self, sound=None)
        inside = paint.panel(canvas, _PANEL, _("Battle log"))
        margin = round(130 * canvas.text_scale)
        width = inside.width - margin - 30

        def height(index: int) -> int:
            return canvas.measure(self._paragraphs[index][1], theme.BODY, width, inside.height - 16)[1] + 16

        self._last_page, room = len(self._paragraphs), inside.height
        while self._last_page and (room := room - height(self._last_page - 1)) >= 0:
            self._last_page -= 1
        self._first = max(0, min(self._first, self._last_page))
        y, index = inside.y, self._first
        while index < len(self._paragraphs) and y + height(index) <= inside.bottom:
            number, words = self._paragraphs[index]
            if number and (index == self._first or self._paragraphs[index - 1][0] != number):
                label = (inside.x, y + 8, margin - 14, round(27 * canvas.text_scale))
                canvas.text(_("Round {n}", n=number), label, theme.CAPTION)
                if index > self._first:
                    paint.rule(canvas, (inside.x, y), inside.width - 30)
            canvas.text(words, (inside.x + margin, y + 8, width, height(index) - 16), theme.BODY)
            y, index = y + height(index), index + 1
        self._visible = max(1, index - self._first)
        if self._last_page:
            track, count = Rect(inside.right - 8, inside.y, 8, inside.height), len(self._paragraphs)
            scrollbar(canvas, track, self._first, count - self._last_page, count, self._scroll_to)

    def handle(self, control: Control) -> None:
        page = self._visible
        steps = {Control.UP: -1, Control.DOWN: 1, Control.PAGE_UP: -page, Control.PAGE_DOWN: page}
        if control in steps:
            self._scroll(steps[control])
        elif control is Control.NEXT and self._open_traits:
            self.back()
            self._open_traits()
        elif control in (Control.BACK, Control.LOG, Control.CONFIRM):
            self.app.audio.play("menu_back")
            self.back()

    def click(self, at: object) -> None:
        self.back()

    def legends(self) -> Sequence[Legend]:
        traits: list[Legend] = [(Control.NEXT, _("Traits"))] if self._open_traits else []
        return [((Control.UP, Control.DOWN), _("Scroll")), *traits, (Control.BACK, _("Close"))]

    def _scroll(self, steps: int) -> None:
        self._scroll_to(self._first + steps)

    def _scroll_to(self, first: int) -> None:
        self._first = max(0, min(first, self._last_page))
