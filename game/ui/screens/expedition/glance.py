"""A run at a glance: the party where it stands, what it bears, and the bosses ahead."""

from pygame import Rect

from game.content import Content
from game.modes.campaign import party
from game.modes.expedition import cards, state, words
from game.modes.expedition.cards import name_in
from game.storage.run import Run
from game.text.translate import _, say
from game.ui import theme
from game.ui.render import illustrations, paint
from game.ui.render.canvas import Canvas
from game.ui.screens.common.saved_run import draw_party
from game.ui.screens.expedition import tiles

_WORDS = 222  # what is under the picture


class Glance:
    def __init__(self, content: Content, run: Run) -> None:
        self._content, self._run = content, run
        self._heroes = [party.fighter(content, run, key) for key in run.party]
        self._relics = [cards.relic_card(content, key) for key in state.of(run).relics]

    def draw(self, canvas: Canvas, box: Rect, seconds: float) -> None:
        content, run, now = self._content, self._run, state.of(self._run)
        view = box.move_to(height=box.height - _WORDS)
        illustrations.vignette(canvas, view, "", state.region(content, run).place)
        width = min(270, box.width // len(self._heroes))
        draw_party(canvas, view, self._heroes[::-1], seconds, width)
        rank = Rect(view.x + 16, view.y + 16, 180, 44)
        paint.badge(canvas, rank, _("Rank {n}", n=now.plan.rank), icon="crown")
        rules = [
            cards.rank_card(content, n + 1) for n in range(min(now.plan.rank, len(content.tables.ranks)))
        ]
        told = [line for card in rules for line in card.lines]
        canvas.tip(rank, _("Rank {n}", n=now.plan.rank), "\n".join(told) or _("No further rules"))
        left = box.centerx - width * len(self._heroes) // 2
        for number, hero in enumerate(self._heroes):
            cell = Rect(left + width * number, view.bottom + 14, width, 72).inflate(-16, 0)
            canvas.text(say(hero.look.name), cell.move_to(height=38), theme.LABEL, theme.HERO, "center")
            role = say(hero.role.look.name) if hero.role else ""
            canvas.text(role, cell.move_to(y=cell.y + 38, height=32), theme.SMALL, align="center")
        paint.rule(canvas, (box.x, view.bottom + 96), box.width)
        held = Rect(box.x, view.bottom + 104, box.width - 280, 32)
        canvas.text(_("Relics"), held, theme.CAPTION)
        self._draw_relics(canvas, held.move_to(y=held.bottom + 2, height=80))
        self._draw_bosses(canvas, Rect(box.right - 256, held.y, 256, 114))

    def _draw_relics(self, canvas: Canvas, box: Rect) -> None:
        tiles.draw_tiles(canvas, box, self._content, self._relics, 74)
        if len(self._relics) == 1:
            card, beside = self._relics[0], Rect(box.x + 90, box.y + 4, box.width - 90, box.height - 8)
            told = f"{card.name}. {' '.join(card.lines)}"
            canvas.text(told if canvas.fits(told, beside, theme.SMALL) else card.name, beside, theme.SMALL)

    def _draw_bosses(self, canvas: Canvas, box: Rect) -> None:
        content, now = self._content, state.of(self._run)
        canvas.text(_("Bosses"), box.move_to(height=32), theme.CAPTION)
        pitch = box.width // max(3, len(now.charts))
        for number, chart in enumerate(now.charts):
            center, boss = (box.x + pitch * (number + 0.5), box.y + 74), chart.nodes[-1]
            face = tiles.draw_site(canvas, center, pitch - 10, content, boss)
            canvas.tip(face, words.node_name(content, boss), name_in(content.tables.regions, chart.region))
            if number < now.region:
                paint.emblem(canvas, (face.right - 10, face.bottom - 10), 32, "check", theme.GREEN, disc=True)
