"""Before a new run: the three heroes and their roles, the keepsake and the rank."""

from functools import partial
from typing import TypeVar

from pygame import Rect

from game.engine import Fighter
from game.modes.campaign import party
from game.modes.expedition import cards, plans, state, travel, words
from game.modes.expedition.outpost import Outpost
from game.storage.expedition import Plan
from game.text.translate import _, say
from game.ui import theme
from game.ui.app import App
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.screens.expedition import picks, tiles
from game.ui.screens.expedition.departure import depart
from game.ui.widgets import cast, stats
from game.ui.widgets.buttons import button
from game.ui.widgets.traits import about_trait, draw_trait, draw_trait_row

_HERO = Rect(40, 590, 424, 436)
_KEEPSAKE, _RANK = Rect(1364, 160, 516, 350), Rect(1364, 528, 516, 398)
_GO = "go"
T = TypeVar("T")


class SettingOutScene(Scene):
    music = "map"

    def __init__(self, app: App, outpost: Outpost) -> None:
        super().__init__(app)
        self.outpost, self._content = outpost, outpost.content
        self.change(outpost.suggested())
        self.spots.focus = _GO

    def change(self, plan: Plan) -> None:
        run = travel.set_out(self._content, plan)
        self.plan, self._place = plan, state.region(self._content, run).place
        self._heroes = [party.fighter(self._content, run, key) for key in run.party]

    def _pick(self, question: picks.Question) -> None:
        self.app.push(picks.PickScene(self.app, question, self.plan, self.change))

    def draw(self, canvas: Canvas) -> None:
        cast.draw_place(canvas, self._place, self.age)
        boxes = [_HERO.move((_HERO.width + 14) * n, 0) for n in range(len(self._heroes))]
        for number, (hero, box) in enumerate(zip(self._heroes, boxes, strict=True)):
            breath, feet = self.age / cast.IDLE_SECONDS + number * 0.37, (box.centerx, box.y - 6)
            cast.draw_fighter(canvas, hero, feet, 0.84, "idle", breath, room=(440, 430))
        paint.heading(
            canvas, _("New expedition"), _("Choose who goes, what they carry, and how hard it will be.")
        )
        for number, (hero, box) in enumerate(zip(self._heroes, boxes, strict=True)):
            self._draw_hero(canvas, box, number, hero)
        self._draw_keepsake(canvas)
        self._draw_rank(canvas)
        go = partial(depart, self.app, partial(self.outpost.begin, self.plan), closing=True)
        button(
            canvas, (_RANK.x, 944, _RANK.width, 82), _("Set out"), go, icon="journey", primary=True, key=_GO
        )

    def _draw_hero(self, canvas: Canvas, box: Rect, index: int, hero: Fighter) -> None:
        content = self._content
        paint.plate(canvas, box)
        room = box.inflate(-28, -24)

        def pick_hero() -> None:
            self._pick(picks.heroes(content, self.plan, index))

        def pick_role() -> None:
            self._pick(picks.roles(content, self.plan, index))

        canvas.spots.add((box.x + 60, 170, box.width - 120, box.y - 170), pick_hero)
        name = room.move_to(height=58)
        button(canvas, name, say(hero.look.name), pick_hero, primary=True, key=("hero", index))
        paint.chevron(canvas, (name.right - 16, name.centery), "right", 16)
        if role := hero.role:
            below = name.move_to(y=name.bottom + 8, height=50)
            button(canvas, below, say(role.look.name), pick_role, icon=role.look.art, key=("role", index))
            paint.chevron(canvas, (below.right - 16, below.centery), "right", 16)
        stats.draw_grid(
            canvas, Rect(room.x + 4, room.y + 124, room.width, 38), stats.stats_of(hero, "quest")[:4], 1
        )
        traits = Rect(room.x, room.y + 174, room.width, 150)
        beside = Rect(0, 0, traits.width - 66, traits.height - canvas.grown(28) - 4)
        if len(hero.traits) == 1 and canvas.fits(about_trait(hero.traits[0]), beside):
            draw_trait(canvas, traits, hero.traits[0])
        elif hero.traits:
            draw_trait_row(canvas, traits.move_to(height=52), hero.traits)
        paint.rule(canvas, (room.x, room.bottom - 82), room.width)
        label = Rect(room.x, room.bottom - 72, room.width - 228, 72)
        canvas.text(_("First skills"), label, theme.CAPTION)
        skills = [cards.skill_card(content, move) for move in hero.moves]
        tiles.draw_tiles(canvas, Rect(room.right - 216, label.y, 222, 74), content, skills, 68)

    def _frame(self, canvas: Canvas, box: Rect, title: str, question: picks.Asker) -> Rect:
        """A panel that opens its list of choices."""
        if canvas.spots.add(box, lambda: self._pick(question(self.outpost, self.plan)), key=title):
            canvas.rounded(
                box.inflate(18, 18), (*theme.ORANGE, 70), radius=18, border=theme.ORANGE, thickness=3
            )
        room = paint.panel(canvas, box, title)
        paint.chevron(canvas, (room.right - 14, box.y + 40), "right", 22)
        return room

    def _draw_keepsake(self, canvas: Canvas) -> None:
        content, room = self._content, self._frame(canvas, _KEEPSAKE, _("Keepsake"), picks.keepsakes)
        card = cards.keepsake_card(content, self.plan.keepsake)
        canvas.glow((room.x - 30, room.y, 180, 180), tiles.way_color(content, card.way), 110)
        paint.token(canvas, card.icon, (room.x, room.y + 26, 124, 124))
        name = Rect(room.x + 140, room.y, room.width - 140, 48)
        canvas.text(card.name, name, theme.STRONG._replace(size=29), theme.PALE_GOLD)
        told = name.move_to(y=name.bottom + 2, height=room.height - 108)
        said = next((each for each in (card.lines, card.lines[:1]) if canvas.fits(" ".join(each), told)), [])
        canvas.text(" ".join(said), told, valign="top")
        every, unlocked = plans.every_keepsake(content), self.outpost.keepsakes()
        for key, center, size in _along(room.move_to(y=room.bottom - 48, height=48), every):
            card = cards.keepsake_card(content, key)
            if key in unlocked:
                box = tiles.draw_tile(canvas, center, size, content, card)
            else:
                box = paint.emblem(canvas, center, size, "lock", theme.LINE)
                canvas.tip(box, card.name, words.keepsake_lock(content, key))
            if key == self.plan.keepsake:
                canvas.rounded(box.inflate(6, 6), radius=11, border=theme.WHITE, thickness=2.5)

    def _draw_rank(self, canvas: Canvas) -> None:
        content, rank = self._content, self.plan.rank
        room = self._frame(canvas, _RANK, _("Rank {n}", n=rank), picks.ranks)
        every = list(range(1, len(content.tables.ranks) + 1))
        for number, center, size in _along(room.move_to(height=48), every):
            card, locked = cards.rank_card(content, number), number > self.outpost.open_rank()
            color = theme.LINE if locked else theme.ORANGE if number <= rank else theme.MUTED
            box = paint.emblem(canvas, center, size, "lock" if locked else card.icon, color)
            told = [*card.lines, *([words.rank_lock(number)] if locked else [])]
            canvas.tip(box, f"{card.kind}: {card.name}", "\n".join(told))
        below = Rect(room.x, room.y + 62, room.width, room.height - 62)
        if rank == self.outpost.open_rank() < len(every):
            below.height -= 84
            aim = below.move_to(y=below.bottom + 8, height=76)
            paint.rule(canvas, aim.topleft, aim.width)
            canvas.icon(
                cards.rank_card(content, rank + 1).icon, (aim.x + 24, aim.centery + 4), 44, theme.MUTED
            )
            canvas.text(words.rank_lock(rank + 1), (aim.x + 60, aim.y + 8, aim.width - 60, 68), theme.SMALL)
        rules = [line for n in range(rank, 0, -1) for line in cards.rank_card(content, n).lines]
        for count in range(len(rules), -1, -1):  # the newest rules, as many as there is room for
            more = [_("…and {n} more.", n=len(rules) - count)] if count < len(rules) else []
            if canvas.fits(text := "\n".join([*(f"• {rule}" for rule in rules[:count]), *more]), below):
                break
        canvas.text(text or _("The Expedition as it is, with no further rules."), below, valign="top")


def _along(row: Rect, things: list[T]) -> list[tuple[T, tuple[float, float], int]]:
    """Each with its centre and size."""
    pitch = min(row.height + 4, row.width / max(1, len(things)))
    size = max(12, int(pitch) - 6)
    return [(thing, (row.x + pitch * (n + 0.5), row.centery), size) for n, thing in enumerate(things)]
