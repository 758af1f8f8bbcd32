"""The journal's page of the story so far: the stops on the left, and what was said at one on the right."""

from pygame import Rect

from game.content.roads import Speech
from game.modes.journey import story, words
from game.modes.journey.session import JourneySession
from game.text.translate import _, say
from game.ui import theme
from game.ui.app import App
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.typeset import Span
from game.ui.screens.journey.talk import draw_speaker
from game.ui.widgets.menu import Menu, Row

_LINES = 5  # to a leaf; a longer passage takes several rows of the list
_HEAD = 100


class StoryPage:
    def __init__(self, app: App, journey: JourneySession) -> None:
        self._content = journey.content
        self._leaves: list[story.Passage] = []
        rows = []
        for passage in story.so_far(journey.content, journey.run):
            starts = range(0, len(passage.speeches), _LINES)
            for number, start in enumerate(starts, 1):
                self._leaves.append(passage._replace(speeches=passage.speeches[start : start + _LINES]))
                part = f"{number}/{len(starts)}" if len(starts) > 1 else ""
                rows.append(Row(passage.title, icon=words.kind_icon(passage.stop.entry.kind), detail=part))
        self.menu = Menu(app, rows, index=len(rows) - 1, row_height=66)  # what was skipped is the latest

    def draw(self, canvas: Canvas, shelf: Rect, page: Rect) -> None:
        if not self._leaves:
            canvas.text(_("Nothing here yet."), shelf.union(page), theme.BODY, theme.MUTED, "center")
            return
        self.menu.draw(canvas, shelf)
        leaf = self._leaves[self.menu.index]
        canvas.text(words.chapter_title(leaf.stop), page.move_to(height=32), theme.CAPTION)
        canvas.text(leaf.title, (page.x, page.y + 32, page.width, 54), theme.HEADING, theme.PALE_GOLD)
        paint.rule(canvas, (page.x, page.y + _HEAD - 8), page.width)
        height = (page.height - _HEAD) // _LINES
        for number, speech in enumerate(leaf.speeches):
            self._draw_speech(
                canvas, page.move_to(y=page.y + _HEAD + height * number, height=height), leaf, speech
            )

    def _draw_speech(self, canvas: Canvas, box: Rect, leaf: story.Passage, speech: Speech) -> None:
        room, text = Rect(box.x + 130, box.y + 4, box.width - 130, box.height - 8), say(speech.text)
        if not speech.who:
            canvas.icon("log", (box.x + 54, box.centery), 48, theme.LINE)
            canvas.text(text, room, theme.BODY, theme.PALE_GOLD)
            return
        color = draw_speaker(canvas, self._content, speech, leaf.stop.entry, (box.x + 54, box.centery), 104)
        name = words.speaker_name(self._content, speech, leaf.stop.entry)
        canvas.text([Span(name, color, bold=True), "   ", text], room)
