"""What every screen of a run shows along its top: wounds, gold, rank, relics and ways."""

from pygame import Rect

from game.content import Content
from game.engine import Fighter
from game.modes.campaign import party
from game.modes.expedition import cards, finds, state
from game.storage.run import Run
from game.text.translate import _, say
from game.ui import theme
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.screens.common import gauges
from game.ui.screens.expedition import tiles

BAR = Rect(0, 0, theme.WIDTH, 132)
BUTTONS = Rect(1130, 12, 770, 54)
_LEFT, _HERO, _WAY = 20, 236, 112


def draw(canvas: Canvas, content: Content, run: Run) -> None:
    canvas.gradient(BAR, (*theme.PANEL, 250), (*theme.PANEL_DEEP, 250), (*theme.NIGHT, 240))
    canvas.fill((0, BAR.bottom - 2, BAR.width, 2), (*theme.GOLD, 170))
    for number, key in enumerate(run.party):
        _draw_hero(
            canvas, Rect(_LEFT + _HERO * number, 8, _HERO - 18, 62), run, party.fighter(content, run, key)
        )
    gauges.draw_purse(canvas, Rect(732, 12, 176, 54), run.gold)
    _draw_rank(canvas, Rect(920, 12, 190, 54), content, state.of(run).plan.rank)
    ways = finds.way_counts(content, run).most_common(9)
    right = BUTTONS.right - _WAY * len(ways) + 6
    for number, (way, count) in enumerate(ways):
        _draw_way(canvas, Rect(right + _WAY * number, 80, _WAY - 6, 42), content, way, count)
    relics = [cards.relic_card(content, key) for key in state.of(run).relics]
    tiles.draw_tiles(canvas, Rect(_LEFT, 74, right - _LEFT - 12, 54), content, relics)


def _draw_hero(canvas: Canvas, box: Rect, run: Run, hero: Fighter) -> None:
    face = draw_portrait(canvas, hero.look.art, (box.x + 30, box.centery), 60, theme.HERO)
    canvas.tip(face, say(hero.look.name), say(hero.role.look.name) if hero.role else "")
    gauge = Rect(face.right + 10, box.y, box.right - face.right - 10, box.height)
    gauges.draw_gauges(canvas, gauge, hero, with_mp=False, note=gauges.lasting(run))


def _draw_rank(canvas: Canvas, box: Rect, content: Content, rank: int) -> None:
    paint.plate(canvas, box)
    canvas.icon("crown", (box.x + 30, box.centery), 32)
    label = _("Rank {n}", n=rank)
    canvas.text(label, (box.x + 54, box.y + 8, box.width - 62, box.height - 16), theme.LABEL, align="center")
    rules = [line for each in range(1, rank + 1) for line in cards.rank_card(content, each).lines]
    canvas.tip(box, label, "\n".join(rules) or _("No further rules"))


def _draw_way(canvas: Canvas, box: Rect, content: Content, way: str, count: int) -> None:
    card, needed = cards.way_card(content, way), content.expedition.mastery
    if count >= needed:
        canvas.rounded(box.inflate(8, 8), (*theme.PALE_GOLD, 110), radius=25, border=theme.PALE_GOLD)
    paint.badge(canvas, box, f"{min(count, needed)}/{needed}", tiles.way_color(content, way), card.icon)
    tiles.explain(canvas, box, content, card)
