"""The review's graph: the chance to win or, if that never moved, the damage taken; and the dice below it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Vector2

from game.engine import Side
from game.review import Review
from game.review.cards import Slip
from game.review.chances import Estimate
from game.review.grades import Choice
from game.text import review as words
from game.text.translate import _
from game.ui import theme
from game.ui.input.controls import Control
from game.ui.render import ornaments, paint
from game.ui.render.canvas import Canvas
from game.ui.screens.replay.marks import draw_grade

_AXIS = theme.SMALL._replace(size=21)
_LABELS = 96  # room on the left
_LANE = 48
_MOST_TICKS = 12
_LINE = 2.2  # half its thickness
_FEWEST_HP = 4  # that fill the dice's lane, so that a point or two does not look like a stroke of luck


class Chart:
    """`watch` and `moved` are told the entries before a turn that its cursor chooses or reaches."""

    def __init__(
        self, review: Review, watch: Callable[[int], object], moved: Callable[[int], object]
    ) -> None:
        self._review, self._watch, self._moved = review, watch, moved
        self.cursor = 0
        points = review.points
        self._turns = max(1, points[-1].state.turn)
        self._par = points[0].damage
        self._top = max(10, self._par, points[-1].state.damage_taken) * 1.15

    def go_to(self, entry: int) -> None:
        points = self._review.points
        self.cursor = min(range(len(points)), key=lambda n: abs(points[n].entry - entry))

    def draw(self, canvas: Canvas, room: Rect, *, pointing: bool = False) -> None:
        """With `pointing`, the cursor shows even without the focus."""
        review = self._review
        self._draw_heading(canvas, room)
        plot = Rect(room.x + _LABELS, room.y + 66, room.width - _LABELS - 16, room.height - 108 - _LANE)
        spots = [self._place(plot, point) for point in review.points]
        canvas.rounded(plot.inflate(16, 12), (*theme.NIGHT, 150), radius=6)
        self._draw_scale(canvas, plot)
        curve = tuple(((spot.x - plot.x) / plot.width, (spot.y - plot.y) / plot.height) for spot in spots)
        ornaments.curve(canvas, plot, curve, theme.GOLD if review.in_doubt else theme.RED, _LINE)
        self._draw_falls(canvas, plot)
        lit = self._draw_cursor(canvas, plot, spots, pointing=pointing)
        self._draw_choices(canvas, plot)
        if lit:
            self._draw_tag(canvas, plot, spots[self.cursor])
        self._draw_dice(canvas, Rect(plot.x, plot.bottom + 14, plot.width, _LANE))
        self._draw_turns(canvas, Rect(plot.x, room.bottom - 26, plot.width, 26))

    def _x(self, plot: Rect, turn: int) -> float:
        return plot.x + plot.width * max(0, min(1, turn / self._turns))

    def _place(self, plot: Rect, point: Estimate) -> Vector2:
        share = point.chance if self._review.in_doubt else point.state.damage_taken / self._top
        return Vector2(self._x(plot, point.state.turn), plot.bottom - plot.height * share)

    def _draw_heading(self, canvas: Canvas, room: Rect) -> None:
        review = self._review
        title = words.chance_title(review.points[0].state) if review.in_doubt else _("Damage taken")
        used = canvas.text(title, (room.x, room.y, 560, 40), theme.CAPTION._replace(size=26))
        note = _("with steady play, at your pace") if review.in_doubt else _("the win was never in doubt")
        noted = canvas.text(
            note, (used.right + 54, room.y + 2, room.right - used.right - 54, 38), theme.SMALL
        )
        canvas.icon("info", (used.right + 32, room.y + 20), 24, theme.MUTED)
        canvas.tip(used.union(noted), words.chance_title(review.points[0].state), words.assumption())

    def _draw_scale(self, canvas: Canvas, plot: Rect) -> None:
        in_doubt = self._review.in_doubt
        for quarter in range(5):
            y = plot.bottom - plot.height * quarter // 4
            canvas.fill((plot.x, y, plot.width, 2), (*theme.LINE, 170 if in_doubt and quarter == 2 else 60))
            if quarter % 2 == 0:
                label = f"{25 * quarter}%" if in_doubt else str(round(self._top * quarter / 4))
                canvas.text(label, (plot.x - _LABELS, y - 14, _LABELS - 20, 28), _AXIS, align="right")
        if not in_doubt:
            y = round(plot.bottom - plot.height * self._par / self._top)
            for x in range(plot.x, plot.right - 10, 22):
                canvas.fill((x, y - 1, 12, 3), theme.BLUE)
            label = _("Steady play ends at about {n}", n=round(self._par))
            width = canvas.measure(label, theme.SMALL_STRONG, 520, 28)[0]
            places = [
                Rect(x, top, width, 28)
                for top in (y - 31, y + 5)
                for x in (plot.x + 6, plot.right - width - 6, plot.centerx - width // 2)
            ]
            marks = [Rect(self._spot_of(plot, each) - (18, 18), (36, 36)) for each in self._review.choices]
            clear = min(places, key=lambda place: len(place.collidelistall(marks)))
            canvas.text(label, clear, theme.SMALL_STRONG, theme.BLUE)

    def _draw_falls(self, canvas: Canvas, plot: Rect) -> None:
        for fall in self._review.falls if self._review.in_doubt else ():
            left, right = (self._x(plot, point.state.turn) for point in (fall.start, fall.end))
            band = (left, plot.y, max(4, right - left), plot.height)
            canvas.fill(band, (*theme.RED, 46))
            canvas.tip(band, _("A steep fall"), partial(words.fall_text, fall))

    def _draw_cursor(self, canvas: Canvas, plot: Rect, spots: Sequence[Vector2], *, pointing: bool) -> bool:
        lit = canvas.spots.add(plot, self._choose, control=self._handle, key=self) or pointing
        for n, spot in enumerate(spots):
            left = (spots[n - 1].x + spot.x) / 2 if n else plot.x - 8
            right = (spots[n + 1].x + spot.x) / 2 if n + 1 < len(spots) else plot.right + 8
            column = (left, plot.y, right - left + 1, plot.height)
            canvas.spots.add(column, self._choose, hover=partial(self._move_to, n))
            canvas.rounded((spot.x - 4, spot.y - 4, 8, 8), theme.TEXT, radius=4)
        if lit:
            canvas.fill((spots[self.cursor].x - 1, plot.y, 3, plot.height), theme.PALE_GOLD)
        return lit

    def _draw_tag(self, canvas: Canvas, plot: Rect, spot: Vector2) -> None:
        point = self._review.points[self.cursor]
        value = words.percent(point.chance) if self._review.in_doubt else point.state.damage_taken
        label = f"{words.turn_title(point.state)}  ·  {value}"
        tag = Rect(0, 0, canvas.measure(label, theme.SMALL_STRONG, 560, 30)[0] + 28, 38)
        tag.center = (round(spot.x), round(spot.y + (66 if spot.y < plot.centery else -66)))
        tag.clamp_ip(plot)
        canvas.rounded(tag, theme.PANEL, theme.PANEL_DEEP, border=theme.GOLD)
        canvas.text(label, tag.inflate(-12, -8), theme.SMALL_STRONG, align="center")

    def _spot_of(self, plot: Rect, choice: Choice) -> Vector2:
        point = min(self._review.points, key=lambda point: abs(point.entry - choice.moment.entry))
        return Vector2(self._x(plot, choice.moment.before.turn), self._place(plot, point).y)

    def _draw_choices(self, canvas: Canvas, plot: Rect) -> None:
        """The gravest lie on top."""
        review = self._review
        for slip in review.cards if review.in_doubt else ():
            if slip.price.chance:
                self._draw_missed(canvas, plot, self._spot_of(plot, slip.choice), slip)
        for choice in sorted(review.choices, key=lambda choice: (choice.grade, choice.only_move)):
            size = 32 if choice.faulted or choice.only_move else 20
            mark = draw_grade(canvas, self._spot_of(plot, choice), size, choice)
            title = f"{words.turn_title(choice.moment.before)}  ·  {words.grade_title(choice)}"
            canvas.tip(mark, title, partial(words.choice_text, review, choice))

    def _draw_missed(self, canvas: Canvas, plot: Rect, spot: Vector2, slip: Slip) -> None:
        """Where the better move would have taken the line."""
        chance = slip.price.chances[0]
        share = chance if slip.moment.before.actor.side is Side.HEROES else 1 - chance
        y = round(plot.bottom - plot.height * share)
        if abs(y - spot.y) < 32:  # it would hide behind the grade
            return
        for dash in range(min(y, round(spot.y)), max(y, round(spot.y)), 10):
            canvas.fill((spot.x - 1, dash, 3, 5), theme.GREEN)
        mark = paint.emblem(canvas, (spot.x, y), 28, "check", theme.GREEN, disc=True)
        told = f"{words.move_title(slip.moment, slip.better)}: {words.percent(chance)}"
        canvas.tip(mark, _("With the better move"), told)

    def _draw_dice(self, canvas: Canvas, lane: Rect) -> None:
        rolls = [roll for roll in self._review.luck.rolls if round(roll.hp)]
        label = Rect(lane.x - _LABELS, lane.y + 8, _LABELS - 20, lane.height - 16)
        canvas.text(_("Dice"), label, _AXIS, align="right")
        canvas.tip(label, _("Dice"), _("A bar above the line is a lucky roll; one below it is unlucky."))
        canvas.fill((lane.x, lane.centery - 1, lane.width, 2), (*theme.LINE, 170))
        most = max([_FEWEST_HP, *(abs(roll.hp) for roll in rolls)])
        width = max(3, min(14, lane.width // self._turns - 3))
        for roll in rolls:
            height = max(2, round(abs(roll.hp) / most * (lane.height / 2 - 1)))
            x = self._x(lane, roll.moment.before.turn) - width / 2
            y = lane.centery - 1 - height if roll.hp > 0 else lane.centery + 1
            canvas.fill((x, y, width, height), theme.GREEN if roll.hp > 0 else theme.RED)
            box = (x - 2, lane.y, width + 4, lane.height)
            canvas.tip(box, words.turn_title(roll.moment.before), partial(words.roll_text, roll))

    def _draw_turns(self, canvas: Canvas, row: Rect) -> None:
        canvas.text(_("Turn"), (row.x - _LABELS, row.y, _LABELS - 20, row.height), _AXIS, align="right")
        step = 1 if self._turns <= _MOST_TICKS else 5 * -(-self._turns // (5 * _MOST_TICKS))
        for number in sorted({1, *range(step, self._turns + 1, step)}):
            canvas.text(
                str(number), (self._x(row, number - 1) - 34, row.y, 68, row.height), _AXIS, align="center"
            )

    def _choose(self) -> None:
        self._watch(self._review.points[self.cursor].entry)

    def _move_to(self, cursor: int) -> None:
        self.cursor = cursor
        self._moved(self._review.points[cursor].entry)

    def _handle(self, control: Control) -> bool:
        step = (control is Control.RIGHT) - (control is Control.LEFT)
        if step:
            self._move_to((self.cursor + step) % len(self._review.points))
        return bool(step)
