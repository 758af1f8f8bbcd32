"""Before a duel: both fighters, and who plays the second."""

from functools import partial

from pygame import Rect

from game import engine
from game.engine import Side, State
from game.modes.duel import DuelSession, Rival, duel_setup
from game.text.descriptions import weaknesses
from game.text.terms import element_about, element_name
from game.text.translate import _, say
from game.ui import theme
from game.ui.app import App
from game.ui.render import paint
from game.ui.render.canvas import Canvas
from game.ui.render.figures import draw_portrait
from game.ui.scene import Scene
from game.ui.screens.battle.fight import fight
from game.ui.screens.common.lineup import FIGHT, Button, difficulty_choice, draw_buttons
from game.ui.widgets import cast, stats
from game.ui.widgets.menu import Menu, Row

_LISTS = (Rect(40, 140, 400, 792), Rect(1480, 140, 400, 792))
_CARDS = (Rect(464, 742, 488, 190), Rect(968, 742, 488, 190))


class DuelScene(Scene):
    music = "road"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.session = DuelSession(app.player)
        self._menus = [
            Menu(app, index=self.session.roster.index(hero), row_height=69, style=theme.STRONG)
            for hero in self.session.chosen
        ]

    def enter(self) -> None:
        fighters = self.app.content.tables.fighters
        for side, menu in enumerate(self._menus):
            menu.rows = [
                Row(say(fighters[key].name or key), partial(self._choose, side, key), value=key)
                for key in self.session.roster
            ]
        self.spots.focus = FIGHT

    def draw(self, canvas: Canvas) -> None:
        # The list in use shows who is under its cursor.
        shown = [
            self.session.roster[menu.index] if self.spots.focus is menu else chosen
            for menu, chosen in zip(self._menus, self.session.chosen, strict=True)
        ]
        state = engine.start(duel_setup(self.app.content, *shown), 0)
        cast.draw_place(canvas, state.setup.look.art, self.age)
        for side, card in zip(Side, _CARDS, strict=True):
            foe = side is Side.ENEMIES
            breath, feet = self.age / cast.IDLE_SECONDS + foe / 2, (card.centerx, card.y - 22)
            cast.draw_fighter(
                canvas, state.side(side)[0].fighter, feet, 1.0, "idle", breath, room=(470, 560), flipped=foe
            )
        paint.heading(canvas, _("Duel"), _("Each attack also chooses your next weakness."))
        bot = self.session.player.bot
        first, rival, icon, no_difficulty = {
            Rival.BOT: (_("You"), bot.name if bot else "", "mod", _("A bot plays as it was written.")),
            Rival.COMPUTER: (_("You"), _("Computer"), "dice", ""),
            Rival.PERSON: (
                _("First player"),
                _("Second player"),
                "party",
                _("Two people need no difficulty."),
            ),
        }[self.session.rival]
        opponent = Button(_("Opponent: {who}", who=rival), icon, self._switch_opponent)
        draw_buttons(canvas, [opponent, difficulty_choice(self.app, no_difficulty)], self._fight)
        for number, (side, title) in enumerate(zip(Side, (first, rival), strict=True)):
            room = paint.panel(canvas, _LISTS[number], title).inflate(24, 0)
            self._menus[number].draw(canvas, room, partial(self._draw_row, number))
            _draw_card(canvas, _CARDS[number], state, side)

    def _draw_row(self, side: int, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        key, chosen = str(row.value), row.value == self.session.chosen[side]
        art = self.app.content.tables.fighters[key].art or key
        draw_portrait(canvas, art, (line.x + 38, line.centery), 56, theme.GOLD if chosen else theme.LINE)
        words = (line.x + 78, line.y + 6, line.width - 128, line.height - 12)
        canvas.text(
            row.label, words, theme.STRONG, theme.WHITE if selected else theme.PALE_GOLD if chosen else None
        )
        if chosen:
            canvas.icon("check", (line.right - 34, line.centery), 26, theme.GREEN)

    def _choose(self, side: int, key: str) -> None:
        self.session.chosen[side] = key
        if self.app.input.pointer is None:
            self.spots.focus = FIGHT if side else self._menus[1]

    def _switch_opponent(self) -> None:
        rivals = self.session.rivals
        self.session.rival = rivals[(rivals.index(self.session.rival) + 1) % len(rivals)]

    def _fight(self) -> None:
        fight(self.app, self.session)


def _draw_card(canvas: Canvas, card: Rect, state: State, side: Side) -> None:
    unit, room = state.side(side)[0], card.inflate(-36, -24)
    paint.plate(canvas, card)
    title = Rect(room.x, room.y, room.width - 100, 44)
    canvas.text(
        say(unit.fighter.look.name), title, theme.HEADING, theme.HERO if side is Side.HEROES else theme.ENEMY
    )
    canvas.tip(title, say(unit.fighter.look.name), say(unit.fighter.look.about))
    for number, element in enumerate(unit.types):
        box = paint.emblem(
            canvas,
            (room.right - 22 - 48 * number, title.centery),
            44,
            element,
            theme.ELEMENT_COLORS[element],
            disc=True,
        )
        canvas.tip(box, _("Type: {element}", element=element_name(element)), element_about(element))
    stats.draw_grid(
        canvas, Rect(room.x, room.y + 48, 220, 72), stats.stats_of(unit.fighter, state.setup.rules)
    )
    stats.draw_elements(canvas, Rect(room.right - 216, room.y + 50, 216, 68), weaknesses(state, unit))
    moves = " · ".join(say(move.look.name) for move in unit.fighter.known_moves())
    canvas.text(moves, (room.x, room.y + 122, room.width, 46), theme.SMALL)
