"""The moment when a way is mastered."""

import math
from typing import TYPE_CHECKING

from pygame import Rect

from game.modes.expedition import cards, finds, state
from game.text.traits import trait_name
from game.text.translate import _
from game.ui import theme
from game.ui.render import ornaments, paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.screens.common.ceremony import CeremonyScene
from game.ui.screens.expedition import showcase, tiles
from game.ui.timing import Cap, Playback, ease_out
from game.ui.widgets import cast
from game.ui.widgets.buttons import button

if TYPE_CHECKING:
    from game.ui.screens.expedition.play import ExpeditionScreens

_CENTER = 680


class MasteryScene(CeremonyScene):
    def __init__(self, screens: "ExpeditionScreens", way: str) -> None:
        super().__init__(screens.app)
        self._then, self._session, self._way = screens.carry_on, screens.session, way
        content, run = self._session.content, self._session.run
        self.ceremony = Playback(1.8, Cap.RESULT, self.app.settings.battle_speed)
        self._heroes = [self._session.fighter(key) for key in run.party]
        self._pieces = [
            cards.find_card(content, f) for f in finds.held(run) if finds.way_of(content, f) == way
        ]
        self._first = way in self._session.first_masteries()
        self.app.audio.play("level_up")

    def back(self) -> None:
        self._then()

    def draw(self, canvas: Canvas) -> None:
        content, ceremony = self._session.content, self.ceremony
        way, color = content.tables.ways[self._way], tiles.way_color(content, self._way)
        cast.draw_place(canvas, state.region(content, self._session.run).place, self.age)
        canvas.fill(SCREEN, (*theme.NIGHT, 170))
        canvas.glow((_CENTER - 700, 250, 1400, 900), color, round(150 * ceremony.between(0, 1)))
        ornaments.rays(canvas, (_CENTER - 620, 0, 1240, 920), round(255 * ceremony.between(0.1, 0.9)))
        for number in range(0 if canvas.still else 36):
            life = (self.age * 0.3 + number * 0.618) % 1
            at = (_CENTER - 560 + number * 277 % 1120, 980 - 620 * life)
            canvas.icon("star", at, 12 + number % 3 * 6, color, round(240 * math.sin(math.pi * life)))
        for number, hero in enumerate(self._heroes):
            away = number - (len(self._heroes) - 1) / 2
            feet = (_CENTER + 350 * away, 960 - 30 * abs(away))
            cast.draw_fighter(canvas, hero, feet, 0.9, "victory", ceremony.between(0.6, 1.5), room=(500, 440))
        card, alpha = cards.way_card(content, self._way), round(255 * ease_out(ceremony.between(0.1, 0.7)))
        canvas.text(
            _("Way mastered"), (80, 50, 1200, 60), theme.NUMBER, theme.PALE_GOLD, "center", alpha=alpha
        )
        canvas.text(
            card.name, (60, 112, 1240, 140), theme.BANNER._replace(size=116), color, "center", alpha=alpha
        )
        canvas.text(
            card.flavour, (100, 256, 1160, 60), theme.BODY._replace(size=32), align="center", alpha=alpha
        )
        for number, piece in enumerate(self._pieces[:8]):
            if ceremony.time >= 0.3 + 0.15 * number:
                x = _CENTER + 120 * (number - (len(self._pieces[:8]) - 1) / 2)
                tiles.draw_tile(canvas, (x, 386), 104, content, piece)
        slide = 0 if canvas.still else round(620 * (1 - ease_out(ceremony.between(0.8, 1.3))))
        box = Rect(1370 + slide, 130, 470, 660)
        if ceremony.time >= 0.8:
            gift = cards.relic_card(content, way.mastery)._replace(way=self._way)
            showcase.draw_card(canvas, box, content, showcase.Exhibit(gift), lit=True)
        if ceremony.done:
            if self._first and way.keepsake:
                told = _("Later runs can set out with {name}.", name=trait_name(content.traits[way.keepsake]))
                plate = Rect(box.x, box.bottom + 28, box.width, 104)
                paint.plate(canvas, plate)
                canvas.text(told, plate.inflate(-30, -12), theme.STRONG, theme.PALE_GOLD, "center")
            button(canvas, (box.x, 946, box.width, 72), _("Continue"), self._then, primary=True)
