"""After a level: each hero in turn takes one of the talents on offer."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.modes.journey import talents
from game.modes.journey.session import JourneySession
from game.text.translate import _, ngettext, say
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.render.figures import draw_portrait
from game.ui.scene import Scene
from game.ui.screens.journey.sites import art_of
from game.ui.screens.journey.talent_cards import card_boxes, draw_card
from game.ui.spots import Callback
from game.ui.timing import Cap, Playback, ease_out
from game.ui.widgets import cast
from game.ui.widgets.buttons import button
from game.ui.widgets.traits import draw_trait, draw_trait_row

QUIET = 0.5  # seconds without a press, after which the next one is taken as meant
_FLOURISH, _DEAL = 0.45, 0.25  # seconds
_CARDS, _HERO = Rect(560, 230, 1320, 640), Rect(40, 720, 480, 312)
_NO_CARD = "no card"


class TalentPickScene(Scene):
    """It follows screens that are left with Enter or a click, so a run of presses picks nothing.

    No card has the focus at first. A press counts after a moment's quiet or, at once, after an arrow.
    """

    music = "road"

    def __init__(self, app: App, journey: JourneySession, then: Callback) -> None:
        super().__init__(app)
        self.journey, self._then = journey, then
        self._pressed_at = 0.0
        self._deal()

    def _deal(self) -> None:
        self._due = self.journey.talents_due()
        self.tier, self._hero = self._due[0], self.journey.fighter(self._due[0].hero)
        self._dealt_at, self._aimed, self.spots.focus = self.age, False, _NO_CARD
        self._flourish: Playback | None = None  # from a pick until the next cards

    def update(self, dt: float) -> None:
        if self._flourish:
            self._flourish.update(dt)
            if self._flourish.done and self.journey.talents_due():
                self._deal()
            elif self._flourish.done:
                self._then()

    def handle(self, control: Control) -> None:
        if self._flourish:  # a quick player is already at the next cards
            if control not in DIRECTIONS or not self.journey.talents_due():
                self._pressed_at = self.age
                return
            self._deal()
        self._aimed |= control in DIRECTIONS
        offered = self.tier.offered
        if self.spots.focus == _NO_CARD and control in (Control.LEFT, Control.RIGHT, Control.CONFIRM):
            if self._meant():
                self.app.audio.play("menu_move")
                self.spots.focus = ("card", offered[-1 if control is Control.RIGHT else 0])
        else:
            super().handle(control)

    def choose_number(self, number: int) -> None:
        """As in a battle, a number only chooses."""
        if self._flourish and self.journey.talents_due():
            self._deal()
        if not self._flourish and 0 < number <= len(self.tier.offered):
            self.app.audio.play("menu_move")
            self._aimed, self.spots.focus = True, ("card", self.tier.offered[number - 1])

    def back(self) -> None:
        """Nothing is lost by it, so unlike a pick it needs no quiet before it."""
        if not self._flourish:
            self.journey.put_off_talents()
            self._then()

    def legends(self) -> Sequence[Legend]:
        return [
            ((Control.LEFT, Control.RIGHT), _("Choose")),
            (Control.CONFIRM, _("Confirm")),
            (Control.BACK, _("Decide later")),
        ]

    def _meant(self) -> bool:
        quiet, self._pressed_at = self.age - self._pressed_at, self.age
        return self._aimed or quiet >= QUIET

    def _pick(self, key: str) -> None:
        if self._meant() and not self._flourish:
            self.journey.do(talents.pick, self.tier.hero, self.tier.level, key)
            self.app.audio.play("buff")
            self.tier, self._hero = self.tier._replace(picked=key), self.journey.fighter(self.tier.hero)
            self._flourish = Playback(_FLOURISH, Cap.ACTION, self.app.settings.battle_speed)

    def draw(self, canvas: Canvas) -> None:
        cast.draw_place(canvas, self.journey.stop.scene, self.age)
        canvas.fill(SCREEN, (*theme.NIGHT, 120))
        name, left = say(self._hero.look.name), len(self._due)
        title = _("{name}: level {n} talent", name=name, n=self.tier.level)
        paint.heading(canvas, title, _("Take one. A camp or a merchant can retrain it, for gold."))
        if self.spots.focus == _NO_CARD:
            canvas.spots.add((_CARDS.centerx, _CARDS.bottom, 0, 0), key=_NO_CARD)
        self._draw_hero(canvas)
        for number, box in enumerate(card_boxes(_CARDS, len(self.tier.offered))):
            self._draw_offer(canvas, box, number)
        self._draw_queue(canvas, ngettext("{n} pick left", "{n} picks left", left))
        button(canvas, (1560, 952, 320, 64), _("Decide later"), self.back, key="later")

    def _draw_offer(self, canvas: Canvas, box: Rect, number: int) -> None:
        key, picked = self.tier.offered[number], self.tier.picked
        focused = canvas.spots.add(box, partial(self._pick, key), key=("card", key), sound=None)
        lit = key == picked if picked else focused
        if not canvas.still:
            dealt = ease_out(min(1, (self.age - self._dealt_at) / (_DEAL + 0.08 * number)))
            box = box.move(0, round(50 * (1 - dealt)) - 12 * lit)
        foot = draw_card(canvas, box, self.journey.content.traits[key], lit=lit)
        if key == picked:
            paint.badge(canvas, foot, _("Learnt"), theme.GREEN, "check")
        elif picked:
            canvas.rounded(paint.with_filigree(box), (*theme.NIGHT, 170), radius=18)
        elif lit:
            paint.badge(canvas, foot, _("Learn this"), theme.ORANGE, "star")

    def _draw_hero(self, canvas: Canvas) -> None:
        """Over what they already have, for the new talent to be weighed against."""
        hero, content = self._hero, self.journey.content
        canvas.glow((-20, 170, 600, 620), theme.PALE_GOLD, 150 if self._flourish else 60)
        pose, progress = (
            ("victory", self._flourish.time / _FLOURISH)
            if self._flourish
            else ("idle", self.age / cast.IDLE_SECONDS)
        )
        cast.draw_fighter(canvas, hero, (280, 690), 1.15, pose, progress, room=(480, 520))
        room = paint.panel(canvas, _HERO)
        own = talents.signature(content, hero.id)[:1]
        for trait in own:
            draw_trait(canvas, Rect(room.x, room.y + 6, room.width, 170), trait, note=_("Signature"))
        if rest := [trait for trait in hero.known_traits() if trait not in own]:
            paint.rule(canvas, (room.x, room.bottom - 88), room.width)
            canvas.text(_("Talents and gear"), (room.x, room.bottom - 82, room.width, 32), theme.CAPTION)
            draw_trait_row(canvas, Rect(room.x, room.bottom - 46, room.width, 40), rest)

    def _draw_queue(self, canvas: Canvas, caption: str) -> None:
        """Who is still to pick, and how often."""
        canvas.text(caption, (_CARDS.x, 952, 250, 64), theme.LABEL, theme.PALE_GOLD, "right")
        counts = Counter(tier.hero for tier in self._due)
        for number, (key, count) in enumerate(counts.items()):
            center = (_CARDS.x + 324 + min(104, 640 // len(counts)) * number, 982)
            ring, size = (theme.MUTED, 72) if number else (theme.ORANGE, 88)
            face = draw_portrait(canvas, art_of(self.journey.content, key), center, size, ring)
            if count > 1:
                paint.badge(canvas, (face.right - 34, face.bottom - 26, 48, 30), str(count))
