"""Each hero's signature and talents. Picks that were put off are made here, and so is retraining."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine import Trait
from game.modes.campaign.obstacles import obstacle_text
from game.modes.journey import questions, talents, words
from game.modes.journey.session import JourneySession
from game.modes.journey.talents import Tier
from game.text.traits import trait_name
from game.text.translate import _, say
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.screens.common import gauges
from game.ui.screens.common.asking import QuestionScene
from game.ui.screens.common.tabbed import TabbedScene
from game.ui.screens.journey.talent_cards import card_boxes, draw_card
from game.ui.widgets.buttons import button
from game.ui.widgets.menu import Menu, Row
from game.ui.widgets.traits import trait_color, trait_icon

_SHELF = 480


class BuildsScene(TabbedScene):
    def __init__(self, app: App, journey: JourneySession) -> None:
        self.journey, self.heroes = journey, list(journey.run.heroes)
        super().__init__(app, len(self.heroes))
        self.menu = Menu(app, row_height=66, style=theme.STRONG, wrap=False)
        self.spots.focus = self.menu

    def legends(self) -> Sequence[Legend]:
        choose, *others = super().legends()
        return [choose, (Control.CONFIRM, _("Confirm")), *others]

    def draw(self, canvas: Canvas) -> None:
        content, run, hero = self.journey.content, self.journey.run, self.heroes[self.page]
        entries = [(key, content.tables.fighters[key]) for key in self.heroes]
        pages = [(say(entry.name or key), content.species_of(key).art or "party") for key, entry in entries]
        room = self.draw_frame(canvas, _("Talents"), pages, Rect(0, 130, 1760, 900))
        gauges.draw_purse(canvas, Rect(1620, 30, 220, 76), run.gold)
        lines: list[Trait | Tier] = [*talents.signature(content, hero), *talents.tiers(content, run, hero)]
        self.menu.rows = [self._row(line) for line in lines]
        self.menu.draw(canvas, (room.x, room.y, _SHELF, room.height - 84))
        done = (room.x, room.bottom - 76, _SHELF, 68)
        button(canvas, done, _("Done"), self.app.pop, icon="check", primary=True)
        cards = Rect(room.x + _SHELF + 40, room.y + 10, room.width - _SHELF - 50, room.height - 100)
        match lines[self.menu.index] if lines else None:
            case Tier() as tier:
                self._draw_tier(canvas, cards, tier)
            case Trait() as own:
                foot = draw_card(canvas, card_boxes(cards, 1)[0], own, lit=False)
                paint.badge(canvas, foot, _("Signature"), theme.TEAL, "crown")
        note = (cards.x, room.bottom - 76, cards.width, 68)
        canvas.text(words.retraining_text(content, run), note, theme.BODY, theme.MUTED, "center")

    def _row(self, line: Trait | Tier) -> Row:
        if isinstance(line, Trait):
            return Row(trait_name(line), None, trait_icon(line), _("Signature"), color=trait_color(line))
        level = _("Level {n}", n=line.level)
        other = next((key for key in line.offered if key != line.picked), line.picked)
        browse = partial(setattr, self.spots, "focus", ("card", other))
        if not line.picked:
            return Row(_("Not picked yet"), browse, "plus", level, color=theme.ORANGE)
        trait = self.journey.content.traits[line.picked]
        return Row(trait_name(trait), browse, trait_icon(trait), level, color=trait_color(trait))

    def _draw_tier(self, canvas: Canvas, room: Rect, tier: Tier) -> None:
        content, run = self.journey.content, self.journey.run
        for key, box in zip(tier.offered, card_boxes(room, len(tier.offered)), strict=True):
            lit = canvas.spots.add(box, partial(self._ask, tier, key), key=("card", key), sound=None)
            foot = draw_card(canvas, box, content.traits[key], lit=lit)
            if key == tier.picked:
                paint.badge(canvas, foot, _("Learnt"), theme.GREEN, "check")
            elif not tier.picked:
                paint.badge(canvas, foot, _("Learn this"), theme.ORANGE, "star")
            elif tier in talents.retrainable(content, run):
                price = words.gold_text(talents.retraining_price(content, run))
                color = theme.DISABLED if self._refusal(tier, key) else theme.GOLD
                paint.badge(canvas, foot, _("Retrain: {price}", price=price), color, "gold")

    def _refusal(self, tier: Tier, key: str) -> str:
        refusal = self.journey.refusal(talents.change_for(tier), tier.hero, tier.level, key)
        return obstacle_text(refusal) if refusal else ""

    def _ask(self, tier: Tier, key: str) -> None:
        self.app.audio.play("menu_refuse" if (refusal := self._refusal(tier, key)) else "menu_confirm")
        if refusal:
            self.app.notify(refusal)
        else:
            question = questions.training(self.journey.content, self.journey.run, tier, key)
            self.app.push(QuestionScene(self.app, question, partial(self._train, tier, key)))

    def _train(self, tier: Tier, key: str) -> None:
        self.journey.do(talents.change_for(tier), tier.hero, tier.level, key)
        self.app.audio.play("buff")
        self.spots.focus = self.menu
