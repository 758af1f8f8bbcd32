"""Battle mode: a series of battles of rising difficulty."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.engine import Setup
from game.match import Match
from game.modes.sequence import battle_setup, next_battle, open_battles, roles_on_offer
from game.storage.profile import Profile
from game.text.translate import _, say
from game.ui import theme
from game.ui.app import App
from game.ui.drawing import paint
from game.ui.drawing.canvas import Canvas
from game.ui.scene import Scene
from game.ui.scenes.fight import fight
from game.ui.scenes.lineup import Button, LineupScene, difficulty_choice
from game.ui.scenes.victory import Note
from game.ui.scenes.wardrobe import ProfileWardrobe
from game.ui.widgets import cast
from game.ui.widgets.menu import Menu, Row


class SequenceScene(LineupScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.profile = Profile(app.data_dir, app.warn)
        self.encounter = open_battles(app.content, self.profile.value.won)[-1]

    def setup(self) -> Setup:
        content = self.app.content
        encounter = content.tables.encounters[self.encounter]
        self.wardrobe = ProfileWardrobe(content, self.profile, encounter.rules, encounter.level)
        return battle_setup(content, self.encounter, self.wardrobe.party())

    def draw_title(self, canvas: Canvas) -> None:
        look, sequence = self.state.setup.look, self.app.content.sequence()
        paint.heading(canvas, say(look.name), say(look.about))
        position = _("Battle {n} of {total}", n=sequence.index(self.encounter) + 1, total=len(sequence))
        paint.badge(canvas, (40, 34, 290, 46), position, icon="fork")
        if role := self.app.content.roles.get(self._prize() or ""):
            box = Rect(1570, 34, 310, 46)
            paint.badge(
                canvas, box, _("Prize: {role}", role=say(role.look.name)), theme.ORANGE, role.look.art
            )
            canvas.tip(box, _("New role: {role}", role=say(role.look.name)), say(role.look.about))

    def choices(self) -> Sequence[Button]:
        choose = Button(_("Choose a battle"), "fork", lambda: self.app.push(BattleListScene(self.app, self)))
        return [choose, difficulty_choice(self.app)]

    def fight(self) -> None:
        fight(self.app, partial(self.app.player.new_match, self.state.setup), self._settle)

    def go_to(self, encounter: str) -> None:
        self.encounter = encounter
        self.app.pop_to(self)

    def _prize(self) -> str | None:
        role = self.app.content.tables.encounters[self.encounter].earns
        return None if role in roles_on_offer(self.app.content, self.profile.value.won) else role

    def _settle(self, match: Match) -> tuple[list[Note], list[Row]]:
        if not match.state.won:
            return [], []
        content, notes = self.app.content, []
        if role := content.roles.get(self._prize() or ""):
            notes.append((role.look.art, _("New role: {role}", role=say(role.look.name))))
        self.profile.win(self.encounter)
        if (following := next_battle(content, self.encounter)) is None:
            return [*notes, ("crown", _("You have won every battle of the series."))], []
        before, after = (content.tables.encounters[key].level for key in (self.encounter, following))
        if after > before:
            notes.append(("level", _("The party reaches level {n}.", n=after)))
        if any(before < piece.level <= after for piece in content.tables.gear.values()):
            notes.append(("chest", _("New gear is on offer.")))
        return notes, [Row(_("Next battle"), partial(self.go_to, following), "duel")]


class BattleListScene(Scene):
    overlay = blur = True
    shade = 110

    def __init__(self, app: App, lineup: SequenceScene) -> None:
        super().__init__(app)
        content, self._won = app.content, lineup.profile.value.won
        reached, sequence = open_battles(content, self._won), content.sequence()
        rows = [
            Row(
                say(content.tables.encounters[key].name or key),
                partial(lineup.go_to, key),
                reason="" if key in reached else _("Win the battle before it first."),
                value=key,
            )
            for key in sequence
        ]
        self.menu = Menu(app, rows, index=sequence.index(lineup.encounter), row_height=68)

    def draw(self, canvas: Canvas) -> None:
        paint.heading(canvas, _("Choose a battle"))
        self.menu.draw(canvas, paint.panel(canvas, (410, 140, 1100, 870)).inflate(0, -10), self._draw_row)

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        content = self.app.content
        encounter = content.tables.encounters[str(row.value)]
        color = theme.WHITE if selected else theme.DISABLED if row.reason else theme.TEXT
        icon = "lock" if row.reason else "check" if row.value in self._won else "duel"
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
            cast.draw_portrait(
                canvas, art, center, 56, theme.LINE if row.reason else theme.RED, grey=bool(row.reason)
            )
