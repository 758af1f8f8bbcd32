"""A wizard writes a spell into the book, at camp."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine import Fighter, Move, Slot
from game.modes.campaign import party
from game.modes.journey import camp, questions
from game.modes.journey.session import JourneySession
from game.text.moves import subject_facts
from game.text.translate import _, ngettext, say
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.screens.common.asking import QuestionScene
from game.ui.screens.common.goods import reason
from game.ui.screens.common.tabbed import TabbedScene
from game.ui.screens.common.things import move_mark
from game.ui.timing import ease_out
from game.ui.widgets import stats
from game.ui.widgets.buttons import button
from game.ui.widgets.menu import Menu, Row

_ONWARD = "onward"
_LEATHER, _PARCHMENT, _SHADED, _INK = (104, 44, 40), (240, 224, 184), (208, 184, 138), (62, 36, 30)
_FEWEST_LINES, _MOST_LINES = 5, 9  # to a page
_WRITING_SECONDS = 0.9


class StudyScene(TabbedScene):
    def __init__(self, app: App, journey: JourneySession) -> None:
        self.journey, self.wizards = journey, camp.wizards(journey.content, journey.run)
        super().__init__(app, len(self.wizards))
        self.menu = Menu(app, row_height=58, style=theme.STRONG, wrap=False)
        self._written: tuple[str, str, float] | None = None  # who, what and when
        self._call_next()

    def legends(self) -> Sequence[Legend]:
        choose, *others = super().legends()
        return [choose, (Control.CONFIRM, _("Confirm")), *others]

    def draw(self, canvas: Canvas) -> None:
        journey, content, key = self.journey, self.journey.content, self.wizards[self.page]
        pages = [(say(content.tables.fighters[each].name or each), "wizard") for each in self.wizards]
        room = self.draw_frame(canvas, _("Study"), pages, Rect(0, 130, 1760, 900))
        before = after = journey.fighter(key)
        self.menu.rows = [
            self._row(key, content.moves[move]) for move in camp.lessons(content, journey.run, key)
        ]
        canvas.text(_("One spell a night"), (room.x, room.y, 400, 40), theme.CAPTION)
        if self.menu.rows:
            self.menu.draw(canvas, (room.x, room.y + 50, 400, room.height - 140))
        else:
            canvas.text(_("Nothing new to learn here."), (room.x, room.y + 50, 400, 120), valign="top")
        spell = None
        if (row := self.menu.selected) and not row.reason:
            spell = content.moves[str(row.value)]
            after = party.fighter(content, camp.study(content, journey.run, key, spell.id), key)
        elif self._written and self._written[0] == key:
            spell = content.moves[self._written[1]]
        self._draw_book(canvas, Rect(room.x + 440, room.y + 4, 800, 500), before, after)
        if spell:
            _draw_spell(canvas, Rect(room.x + 440, room.y + 540, 800, 200), spell)
        totals = Rect(room.right - 380, room.y, 380, room.height)
        stats.draw_comparison(canvas, totals, stats.stats_of(before, "quest"), stats.stats_of(after, "quest"))
        waiting = camp.students(content, journey.run) if key in journey.run.students else []
        label, action = (_("Next wizard"), self._call_next) if waiting else (_("Done"), self.app.pop)
        button(canvas, (room.x, room.bottom - 76, 400, 68), label, action, primary=True, key=_ONWARD)

    def _row(self, hero: str, move: Move) -> Row:
        icon, color = move_mark(move)
        refused = reason(self.journey.refusal(camp.study, hero, move.id))
        study = partial(self._ask, hero, move.id)
        known = not camp.is_new(self.journey.content, self.journey.run, hero, move.id)
        detail, tip = (_("Known"), _("Already at hand: it only strengthens the book.")) if known else ("", "")
        return Row(say(move.look.name), study, icon, detail, refused, tip=tip, color=color, value=move.id)

    def _ask(self, hero: str, move: str) -> None:
        content, run = self.journey.content, self.journey.run
        question, new = questions.studying(content, run, hero, move), camp.is_new(content, run, hero, move)
        self.app.push(QuestionScene(self.app, question, partial(self._study, hero, move), onward=new))

    def _study(self, hero: str, move: str) -> None:
        self.journey.do(camp.study, hero, move)
        self.app.audio.play("scroll")
        self._written, self.spots.focus = (hero, move, self.age), _ONWARD

    def _call_next(self) -> None:
        """The cursor starts on a new spell or, where there is none, on the way out."""
        content, run = self.journey.content, self.journey.run
        key = next(iter(camp.students(content, run)), None)
        new = key and camp.is_new(content, run, key, camp.lessons(content, run, key)[0])
        self.page = self.wizards.index(key) if key else 0
        self.menu.index, self.spots.focus = 0, self.menu if new else _ONWARD

    def _draw_book(self, canvas: Canvas, box: Rect, before: Fighter, after: Fighter) -> None:
        known, book = before.wearing(Slot.BOOK), after.wearing(Slot.BOOK)
        if not (known and book):
            return
        canvas.rounded(
            box, _LEATHER, theme.mix(_LEATHER, theme.INK, 0.5), radius=18, border=theme.GOLD, thickness=3
        )
        # One more leaf shows at the edge for each spell.
        leaves = min(len(known.spells), 10)
        spread = box.inflate(-100, -60).move(0, -10)
        for leaf in range(leaves, -1, -1):
            sheet = spread.inflate(8 * leaf, 0).move(0, 3 * leaf)
            canvas.rounded(sheet, _PARCHMENT, theme.mix(_PARCHMENT, _SHADED, 0.5), radius=8, border=_SHADED)
        fold = (spread.centerx - 50, spread.y + 1, 100, spread.height - 2)
        canvas.gradient(fold, *((*_INK, alpha) for alpha in (0, 24, 130, 24, 0)), across=True)
        width, count = spread.width // 2 - 60, len(known.spells)
        heads = (say(book.look.name), ngettext("{n} spell", "{n} spells", count))
        lines = max(_FEWEST_LINES, min(_MOST_LINES, -(-len(book.spells) // 2)))
        pitch = 340 // lines
        for side, head in enumerate(heads):
            left = spread.x + 30 + side * spread.width // 2
            canvas.text(head, (left, spread.y + 16, width, 54), theme.LABEL, _LEATHER, "center")
            for line in range(lines + 1):
                canvas.fill((left, spread.y + 76 + pitch * line, width, 2), _SHADED)
        for number, spell in enumerate(book.spells[-2 * lines :]):
            side, line = divmod(number, lines)
            area = Rect(
                spread.x + 30 + side * spread.width // 2, spread.y + 80 + pitch * line, width, pitch - 6
            )
            self._draw_entry(canvas, area, spell, before.id, written=spell in known.spells)

    def _draw_entry(self, canvas: Canvas, area: Rect, spell: Move, hero: str, *, written: bool) -> None:
        share = 1.0
        if self._written and self._written[:2] == (hero, spell.id):
            share = ease_out((self.age - self._written[2]) / _WRITING_SECONDS)
            canvas.glow(area.inflate(80, 50), theme.ORANGE, round(230 - 130 * share))
        elif not written:
            canvas.rounded(area, (*theme.ORANGE, 50), border=theme.SELECTED)
        with canvas.clipped((area.topleft, (area.width * share, area.height))):
            icon, color = move_mark(spell)
            paint.emblem(
                canvas,
                (area.x + 28, area.centery),
                min(46, area.height),
                icon if written else "plus",
                color,
                disc=True,
            )
            name = (area.x + 62, area.y + 4, area.width - 66, area.height - 8)
            canvas.text(say(spell.look.name), name, theme.LABEL, _INK if written else theme.SELECTED)
        canvas.tip(area, say(spell.look.name), say(spell.look.about))


def _draw_spell(canvas: Canvas, box: Rect, spell: Move) -> None:
    canvas.text(
        say(spell.look.name), (box.topleft, (box.width, 48)), theme.HEADING, theme.PALE_GOLD, "center"
    )
    canvas.text(say(spell.look.about), (box.x, box.y + 50, box.width, 84), align="center")
    facts = " · ".join([_("{n} MP", n=spell.mp), *subject_facts(spell)])
    canvas.text(facts, (box.x, box.y + 136, box.width, 56), theme.STRONG, theme.ORANGE, "center")
