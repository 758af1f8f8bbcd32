"""Battle mode: a series of battles of rising difficulty."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine import Setup
from game.modes.battle import BattleSession
from game.modes.wardrobe import shelves
from game.text.translate import _, say
from game.ui import theme
from game.ui.app import App
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.scene import Scene
from game.ui.screens.battle.fight import fight
from game.ui.screens.common.lineup import Button, LineupScene, difficulty_choice
from game.ui.screens.common.outfit import OutfitScene
from game.ui.widgets.menu import Menu, Row


class BattleModeScene(LineupScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.session = BattleSession(app.player)

    def setup(self) -> Setup:
        self.wardrobe = self.session.wardrobe
        return self.session.setup()

    def draw_title(self, canvas: Canvas) -> None:
        look, sequence = self.state.setup.look, self.app.content.sequence()
        paint.heading(canvas, say(look.name), say(look.about))
        position = _(
            "Battle {n} of {total}", n=sequence.index(self.session.encounter) + 1, total=len(sequence)
        )
        paint.badge(canvas, (40, 34, 290, 46), position, icon="fork")
        if role := self.session.prize:
            box = Rect(1570, 34, 310, 46)
            paint.badge(
                canvas, box, _("Prize: {role}", role=say(role.look.name)), theme.ORANGE, role.look.art
            )
            canvas.tip(box, _("New role: {role}", role=say(role.look.name)), say(role.look.about))

    def choices(self) -> Sequence[Button]:
        choose = Button(_("Choose a battle"), "fork", lambda: self.app.push(BattleListScene(self.app, self)))
        return [choose, difficulty_choice(self.app)]

    def fight(self) -> None:
        fight(self.app, self.session, self._ways_on)

    def go_to(self, encounter: str) -> None:
        self.session.choose(encounter)
        self.app.pop_to(self)

    def _ways_on(self) -> list[Row]:
        if (following := self.session.following) is None:
            return []
        study = [Row(_("Study"), partial(self._study, following), "book")] if self.session.teaches else []
        return [Row(_("Next battle"), partial(self.go_to, following), "duel"), *study]

    def _study(self, encounter: str) -> None:
        """Open the first wizard's newest page or, with no wizard in the party, the choice of heroes."""
        self.go_to(encounter)
        wardrobe = self.session.wardrobe
        index = next((n for n in range(len(wardrobe.party())) if wardrobe.lessons(n)[1]), 0)
        pages = [n for n, shelf in enumerate(shelves(wardrobe, index)) if shelf.study]
        self.app.push(
            OutfitScene(self.app, wardrobe, self.state.setup.look.art, index, max(pages, default=0))
        )


class BattleListScene(Scene):
    overlay = blur = True
    shade = 110

    def __init__(self, app: App, lineup: BattleModeScene) -> None:
        super().__init__(app)
        self._series = {rung.id: rung for rung in lineup.session.series()}
        rows = [
            Row(say(rung.entry.name or key), partial(lineup.go_to, key), reason=rung.locked, value=key)
            for key, rung in self._series.items()
        ]
        self.menu = Menu(app, rows, index=list(self._series).index(lineup.session.encounter), row_height=68)

    def draw(self, canvas: Canvas) -> None:
        paint.heading(canvas, _("Choose a battle"))
        self.menu.draw(canvas, paint.panel(canvas, (410, 140, 1100, 870)).inflate(0, -10), self._draw_row)

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        content = self.app.content
        _key, encounter, won, _locked = self._series[str(row.value)]
        color = theme.WHITE if selected else theme.DISABLED if row.reason else theme.TEXT
        icon = "lock" if row.reason else "check" if won else "duel"
        canvas.icon(
            icon, (line.x + 34, line.centery), 32, theme.GREEN if icon == "check" and not selected else color
        )
        canvas.text(
            row.label, (line.x + 70, line.y + 6, line.width - 500, line.height - 12), theme.LABEL, color
        )
        level = (line.right - 420, line.y + 6, 130, line.height - 12)
        canvas.text(_("Level {n}", n=encounter.level), level, theme.SMALL, color if selected else None)
        for number, foe in enumerate(encounter.enemies):
            art, center = (
                content.tables.fighters[foe].art or foe,
                (line.right - 250 + 60 * number, line.centery),
            )
            draw_portrait(
                canvas, art, center, 56, theme.LINE if row.reason else theme.RED, grey=bool(row.reason)
            )
