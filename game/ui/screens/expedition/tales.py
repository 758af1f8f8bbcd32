"""The stops that are a picture and a few words: an event, what came of it, and a treasure."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.modes.campaign.obstacles import obstacle_text
from game.modes.expedition import cards, events, state, words
from game.modes.expedition.cards import Card
from game.storage.expedition import Find, Site
from game.text.translate import _, say
from game.ui import theme
from game.ui.render import illustrations, paint
from game.ui.render.canvas import Canvas
from game.ui.render.kept import Kept
from game.ui.render.typeset import Span, Text
from game.ui.screens.expedition import scouting, showcase, tiles
from game.ui.screens.expedition.rewards import RewardScene
from game.ui.screens.expedition.showcase import Exhibit
from game.ui.screens.expedition.stop import StopScene
from game.ui.widgets import cast
from game.ui.widgets.buttons import button

if TYPE_CHECKING:
    from game.ui.screens.expedition.play import ExpeditionScreens

_PICTURE, _PAGE, _BELOW = Rect(40, 156, 790, 592), Rect(866, 156, 1014, 592), Rect(40, 776, 1840, 260)
_STORY = theme.BODY._replace(size=32)
_STAKE_COLORS = {True: theme.GREEN, False: theme.ENEMY, None: theme.MUTED}


def _coloured(stakes: list[words.Stake]) -> list[Span]:
    """Each by itself, since most choices trade a loss for a gain."""
    spans = [
        span
        for each in stakes
        for span in (Span(", ", theme.TEXT), Span(each.text, _STAKE_COLORS[each.good]))
    ]
    return spans[1:]


class TaleScene(StopScene):
    def __init__(self, screens: "ExpeditionScreens") -> None:
        super().__init__(screens)
        self.below = Kept()

    def enter(self) -> None:
        self._heroes = [self.session.fighter(key) for key in self.session.run.party]

    def draw_page(self, canvas: Canvas, story: Text, height: int) -> Rect:
        """The picture, the title and a story up to that high. Returns the room under it."""
        node = state.here(self.session.run)
        illustrations.vignette(canvas, _PICTURE, scouting.picture_of(self.content, node), self.place)
        room = paint.panel(canvas, _PAGE).inflate(-16, -4)
        canvas.text(
            words.node_name(self.content, node), room.move_to(height=60), theme.TITLE._replace(size=46)
        )
        paint.rule(canvas, (room.x, room.y + 66), room.width)
        used = canvas.text(story, (room.x, room.y + 78, room.width, height), _STORY, valign="top")
        return Rect(room.x, used.bottom + 16, room.width, room.bottom - used.bottom - 16)

    def draw_party(self, canvas: Canvas) -> None:
        """Where there is nothing else to show below."""
        for number, hero in enumerate(self._heroes):
            feet, breath = (230 + 200 * number, 1026), self.age / cast.IDLE_SECONDS + 0.37 * number
            cast.draw_fighter(canvas, hero, feet, 0.55, "idle", breath, room=(260, 256))

    def draw_cards(self, canvas: Canvas, shown: list[Exhibit]) -> None:
        width = min(900, (_BELOW.width + 24) // max(1, len(shown)) - 24)
        left = _BELOW.centerx - ((width + 24) * len(shown) - 24) // 2
        for number, each in enumerate(shown):
            showcase.draw_strip(
                canvas, _BELOW.move_to(x=left + (width + 24) * number, width=width), self.content, each
            )


class EventScene(TaleScene):
    def enter(self) -> None:
        super().enter()
        self._choices = events.choices(self.content, self.session.run)
        self._refusals = [self.session.refusal(events.choose, n) for n in range(len(self._choices))]
        self._named = [words.choice_cards(self.content, each) for each in self._choices]
        # Enter alone pays for nothing.
        self._looked_at = next(
            n for n, each in enumerate(self._choices) if not words.cost_text(self.content, each)
        )
        self.spots.focus = ("choice", self._looked_at)

    def choose_number(self, number: int) -> None:
        if 0 < number <= len(self._choices):
            self.spots.focus = ("choice", number - 1)

    def _choose(self, number: int) -> None:
        if refusal := self._refusals[number]:
            self.app.notify(obstacle_text(refusal))
        else:
            self.app.audio.play("page")
            self.screens.do(events.choose, number)

    def draw_stop(self, canvas: Canvas) -> None:
        about = say(events.current(self.content, self.session.run).about)
        room = self.draw_page(canvas, about, 150 if len(self._choices) < 3 else 116)
        pitch = min(150, (room.height + 8) // len(self._choices))
        for number in range(len(self._choices)):
            top = room.bottom + 8 - pitch * (len(self._choices) - number)
            self._draw_choice(canvas, room.move_to(y=top, height=pitch - 10), number)
        fights = any(each.outcome.fight for each in self._choices[self._looked_at].prospects)
        if not fights and not self._named[self._looked_at]:
            self.draw_party(canvas)
        shows = (self.session.run, self._looked_at)
        self.below.draw(canvas, _BELOW, shows, partial(self._draw_named, canvas))

    def _draw_choice(self, canvas: Canvas, box: Rect, number: int) -> None:
        choice, refusal, named = self._choices[number], self._refusals[number], self._named[number]
        sound = "menu_refuse" if refusal else None
        lit = canvas.spots.add(
            box, self.meant(partial(self._choose, number)), key=("choice", number), sound=sound
        )
        if lit:
            self._looked_at = number
            canvas.rounded(box.inflate(10, 10), (*theme.ORANGE, 70), radius=15)
        fill = ((92, 56, 56), (58, 36, 50)) if lit else ((50, 54, 98), theme.PANEL_DEEP)
        canvas.rounded(box, *fill, radius=10, border=theme.ORANGE if lit else theme.LINE, thickness=2.5)
        side = min(64, box.height - 16)
        for place, card in enumerate(named[:3]):
            tiles.draw_tile(
                canvas,
                (box.right - 12 - side // 2 - (side + 6) * place, box.centery),
                side,
                self.content,
                card,
            )
        room = Rect(box.x + 20, box.y + 5, box.width - 40 - (side + 6) * len(named[:3]), box.height - 10)
        color = theme.DISABLED if refusal else theme.WHITE if lit else theme.PALE_GOLD
        told = [Span(say(choice.entry.text), color, bold=True)]
        if cost := words.cost_text(self.content, choice):
            told.append(Span(f"   {cost}", theme.RED if refusal else theme.ORANGE))
        for each in choice.prospects:
            chance, stakes = words.stakes_of(self.content, each)
            told += [Span("\n" + chance), *_coloured(stakes)]
        canvas.text(told, room, theme.BODY._replace(size=28))

    def _draw_named(self, canvas: Canvas) -> None:
        """The cards that the choice names or, if it names none, the foes that it may bring."""
        content, run, choice = self.content, self.session.run, self._choices[self._looked_at]
        found = {
            cards.find_card(content, each.find).name: each.find for each in choice.prospects if each.find
        }

        lost = choice.relic_lost and cards.relic_card(content, choice.relic_lost)

        def exhibit(card: Card) -> Exhibit:
            if card == lost:
                return Exhibit(
                    card,
                    note=" · ".join(filter(None, (_("Given up"), cards.way_setback(content, run, card.way)))),
                )
            return showcase.exhibit(content, run, found[card.name]) if card.name in found else Exhibit(card)

        if named := self._named[self._looked_at]:
            self.draw_cards(canvas, [exhibit(card) for card in named[:3]])
        elif any(each.outcome.fight for each in choice.prospects):
            scouting.draw_foes(
                canvas, paint.panel(canvas, _BELOW), scouting.battle_at(content, run, state.here(run))
            )


class OutcomeScene(TaleScene):
    def draw_stop(self, canvas: Canvas) -> None:
        content, run = self.content, self.session.run
        story, came = words.outcome_text(content, run)[0], events.outcome(content, run).outcome
        chosen = events.current(content, run).choices[(self.session.expedition.outcome or (0, 0))[0]]
        room = self.draw_page(canvas, [Span(say(chosen.text) + "\n", theme.MUTED, bold=True), story], 250)
        stakes = words.stakes_of(content, events.outcome(content, run), odds=False)[1]
        verdicts = {stake.good for stake in stakes}
        color = _STAKE_COLORS[verdicts.pop() if len(verdicts) == 1 else None]
        plate = room.move_to(height=100, bottom=room.bottom - 96)
        canvas.rounded(plate, theme.mix(color, theme.NIGHT, 0.84), radius=12, border=color)
        canvas.text(
            _coloured(stakes), plate.inflate(-30, -10), theme.STRONG._replace(size=32), color, "center"
        )
        label, icon = (_("Fight"), "duel") if came.fight else (_("Continue"), "")
        go_on = self.meant(partial(self.screens.do, events.go_on))
        button(canvas, room.move_to(height=72, bottom=room.bottom - 4), label, go_on, icon=icon, primary=True)
        if not (came.fight or came.relic or came.find):
            self.draw_party(canvas)
        self.below.draw(canvas, _BELOW, run, partial(self._draw_sequel, canvas))

    def _draw_sequel(self, canvas: Canvas) -> None:
        content, run = self.content, self.session.run
        came, find = events.outcome(content, run)
        if came.fight:
            scouting.draw_foes(
                canvas, paint.panel(canvas, _BELOW), scouting.battle_at(content, run, state.here(run))
            )
        else:
            borne = [Exhibit(cards.find_card(content, Find("relic", came.relic)))] if came.relic else []
            self.draw_cards(canvas, borne + ([showcase.exhibit(content, run, find)] if find else []))


class TreasureScene(StopScene):
    def _open(self) -> None:
        self.app.audio.play("chest")
        self.screens.show(RewardScene(self.screens))

    def draw_stop(self, canvas: Canvas) -> None:
        self.draw_title(canvas, words.site_name(Site.TREASURE), _("Nobody seems to be watching it."))
        picture = Rect(520, 274, 880, 660)
        canvas.glow(picture.inflate(500, 300), theme.GOLD, 130)
        illustrations.vignette(canvas, picture, Site.TREASURE, self.place)
        canvas.spots.add(picture, self._open)
        button(canvas, (760, 956, 400, 72), _("Look inside"), self._open, icon="chest", primary=True)
