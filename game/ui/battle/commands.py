"""The command menu: a `Choice`, drawn, and worked by keys, pad or mouse."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import Rect

from game.engine import Action, Group, Item, Option, State, refusal
from game.text.lines import action_name, name_of
from game.text.terms import group_name, refusal_text, stat_name
from game.text.translate import _, language
from game.ui import theme
from game.ui.app import App
from game.ui.battle.choice import Choice
from game.ui.battle.hud import marks, turns
from game.ui.battle.hud.layout import BANNER, MENU, NAME, NOTE
from game.ui.battle.view import BattleView
from game.ui.drawing import paint
from game.ui.drawing.canvas import SCREEN, Canvas
from game.ui.drawing.layer import Layer, rehearse
from game.ui.input.commands import DIRECTIONS, Command, Hint
from game.ui.widgets.menu import Menu, Row

_ROW, _LIST_ROW, _MOST_ROWS, _CAPTION = 29, 32, 6, 32
_SIDEWAYS = {Command.LEFT: -1, Command.PREVIOUS: -1, Command.RIGHT: 1, Command.NEXT: 1}
_UPRIGHT = {Command.UP: -1, Command.DOWN: 1}


class CommandMenu:
    """Lasts for one turn, so every turn starts at the top of the root menu."""

    def __init__(self, app: App, view: BattleView, choice: Choice, take: Callable[[Action], object]) -> None:
        self._app, self._view, self.choice, self._take = app, view, choice, take
        self._root = Menu(app, row_height=_ROW, style=NAME._replace(size=23), on_move=self._moved)
        self._list = _list_menu(app, self._moved)
        self.box = MENU
        self._language = language()
        self._sync()

    def handle(self, command: Command) -> bool:
        """Returns whether the menu used the command."""
        choice = self.choice
        if command is Command.BACK:
            if not choice.back():
                return False
            self._app.audio.play("menu_back")
        elif command in _SIDEWAYS:
            self._cycle(
                sorted(choice.targets, key=lambda key: self._view.stage.feet(key).x), _SIDEWAYS[command]
            )
        elif choice.aiming and command in _UPRIGHT:
            self._cycle(choice.targets, _UPRIGHT[command])
        else:
            return self._open.handle(command)
        self._sync()
        return True

    def point_to(self, action: Action) -> None:
        self.choice.point_to(action)
        self._sync()

    def hints(self) -> Sequence[Hint]:
        choice = self.choice
        hints: list[Hint] = [
            (DIRECTIONS, _("Target") if choice.aiming else _("Choose")),
            (Command.CONFIRM, _("Confirm")),
        ]
        hints.append((Command.BACK, _("Back") if choice.aiming or choice.listing else _("Pause")))
        if any(len(option.actions) > 1 for heading in choice.headings for option in heading):
            hints.append((Command.NEXT, _("Next target")))
        return hints

    def add_field(self, canvas: Canvas) -> None:
        """Let the figures be pointed at. Call it first, so that the HUD lies over them."""
        canvas.spots.add(SCREEN, hover=lambda: self._hover(self._figure()))

    def click_field(self) -> None:
        if unit_id := self._figure():
            self._click(unit_id)

    def draw(self, canvas: Canvas) -> None:
        for unit_id, box in self._view.unit_boxes():
            canvas.spots.add(
                box, partial(self._click, unit_id), hover=partial(self._hover, unit_id), sound=None
            )
        if self._language != language():
            self._sync()
        choice, menu = self.choice, self._open
        pitch = round((_LIST_ROW if choice.listing else _ROW) * canvas.text_scale)
        rows = Rect(MENU.x + 10, 0, MENU.width - 20, pitch * min(len(menu.rows), _MOST_ROWS))
        height = max(MENU.height, rows.height + 19 + _CAPTION * choice.listing)
        self.box = Rect(MENU.x, MENU.bottom - height, MENU.width, height)
        canvas.spots.add(self.box, lambda: None, hover=lambda: None, sound=None)
        paint.panel(canvas, self.box)
        rows.top = self.box.y + 10 + _CAPTION * choice.listing
        if choice.listing:
            self._draw_caption(canvas, choice.option.command.group)
        canvas.spots.focus = self if choice.aiming else menu
        menu.draw(canvas, rows)
        if choice.aiming:
            # The pointer may cross the rows on its way to a target without choosing another.
            canvas.spots.add(rows, hover=lambda: None)
            _draw_prompt(
                canvas, _("Choose a target") if len(choice.option.actions) > 1 else _("Again to confirm")
            )

    def rehearse(self, canvas: Canvas) -> Iterator[None]:
        """Set the words of every list, before it is opened."""
        choice, unseen = self.choice, _list_menu(self._app)
        for heading in filter(choice.opens, choice.headings):
            unseen.rows = [self._option_row(option) for option in heading]
            yield from rehearse(
                canvas, partial(unseen.draw, canvas, (0, 0, MENU.width - 20, _LIST_ROW * _MOST_ROWS))
            )
            yield from rehearse(canvas, partial(self._draw_caption, canvas, heading[0].command.group))
        yield from rehearse(canvas, partial(_draw_prompt, canvas, _("Choose a target")))

    def _draw_caption(self, canvas: Canvas, group: Group) -> None:
        box = Rect(self.box.x + 20, self.box.y + 10, self.box.width - 40, _CAPTION - 4)
        paint.chevron(canvas, (box.x + 18, box.centery), "left", 16)
        canvas.text(group_name(group), box.inflate(-80, -2), theme.CAPTION, align="center")
        paint.rule(canvas, (box.x, box.bottom + 1), box.width)
        canvas.spots.add(box, partial(self.handle, Command.BACK), sound=None)

    @property
    def _open(self) -> Menu:
        return self._list if self.choice.listing else self._root

    def _sync(self) -> None:
        choice, self._language = self.choice, language()
        if choice.listing:
            self._list.rows = [self._option_row(option) for option in choice.headings[choice.heading]]
        else:
            self._root.rows = [self._heading_row(heading) for heading in choice.headings]
        self._open.index = choice.index
        self._view.preview, self._view.stage.targets = choice.preview, choice.reached

    def _heading_row(self, heading: list[Option]) -> Row:
        if not self.choice.opens(heading):
            return self._option_row(heading[0])
        group = heading[0].command.group
        return Row(group_name(group), self._confirm, marks.GROUP_ICONS[group], "›")

    def _option_row(self, option: Option) -> Row:
        command, state = option.command, self.choice.state
        icon, color = marks.command_icon(command)
        detail = f"{command.mp} {stat_name('mp')}" if command.mp else ""
        if isinstance(command.subject, Item):
            detail = f"×{state.inventory[command.subject.id]}"
        reason = refusal_text(option.refusal) if option.refusal else ""
        name = action_name(state.actor, command.aimed_at(state.actor.id))
        return Row(name, self._confirm, "lock" if reason and detail else icon, detail, reason, color=color)

    def _moved(self) -> None:
        self.choice.move_to(self._open.index)
        self._sync()

    def _confirm(self) -> None:
        if action := self.choice.confirm():
            self._take(action)
        else:
            self._sync()

    def _cycle(self, targets: list[str], step: int) -> None:
        if len(targets) > 1:
            self._aim_at(targets[(targets.index(self.choice.reached[0]) + step) % len(targets)])

    def _aim_at(self, target: str) -> None:
        if self.choice.reached != (target,):
            self.choice.aim_at(target)
            self._app.audio.play("menu_move")
            self._sync()

    def _figure(self) -> str | None:
        pointer = self._app.input.pointer
        return self._view.stage.unit_at(pointer) if pointer and pointer[1] < MENU.top else None

    def _hover(self, unit_id: str | None) -> None:
        choice = self.choice
        if unit_id and unit_id in choice.targets and (choice.aiming or choice.suits(unit_id)):
            self._aim_at(unit_id)

    def _click(self, unit_id: str) -> None:
        """The first click aims and the second acts, unless a target was being asked for."""
        choice = self.choice
        self._hover(unit_id)
        if unit_id in choice.reached and (action := choice.action):
            self._app.audio.play("menu_confirm")
            if choice.aiming:
                self._confirm()
            else:
                self.point_to(action)
                choice.aiming = True
        elif choice.aiming and (reason := refusal(choice.state, choice.option.command.aimed_at(unit_id))):
            self._app.audio.play("menu_refuse")
            self._app.notify(refusal_text(reason))


def _list_menu(app: App, on_move: Callable[[], object] | None = None) -> Menu:
    return Menu(app, row_height=_LIST_ROW, style=theme.STRONG._replace(size=24), on_move=on_move)


def _draw_prompt(canvas: Canvas, words: str) -> None:
    canvas.glow(BANNER.inflate(0, 30), theme.NIGHT)
    canvas.text(words, BANNER.inflate(-100, -10), theme.TITLE._replace(size=32), theme.ORANGE, "center")


class Waiting:
    """What stands in the menu's place while someone acts."""

    def __init__(self) -> None:
        self._layer = Layer(theme.NIGHT)

    def draw(self, canvas: Canvas, state: State) -> None:
        area, actor = paint.with_filigree(MENU), state.actor
        shows = actor.id, actor.phase, actor.alive
        self._layer.draw(canvas, area, shows, lambda: _draw_actor(canvas, state), urgent=True)


def _draw_actor(canvas: Canvas, state: State) -> None:
    unit = state.actor
    paint.panel(canvas, MENU)
    portrait = turns.actor_face(canvas, unit, (MENU.x + 74, MENU.centery))
    words = Rect(portrait.right + 14, MENU.y + 46, MENU.right - portrait.right - 32, 26)
    canvas.text(_("Now acting"), words, NOTE._replace(size=23))
    name = Rect(words.x, words.bottom + 4, words.width, 70)
    canvas.text(name_of(state, unit), name, theme.LABEL, theme.PALE_GOLD, valign="top")
