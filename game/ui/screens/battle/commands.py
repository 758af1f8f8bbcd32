"""The command menu: a `Cursor`, drawn, and worked by keys, pad or mouse."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.engine import Action, Group, Item, Option, State, refusal
from game.text.descriptions import cost_text, rest_left, why_not
from game.text.lines import action_name, name_of
from game.text.terms import group_name, list_name, refusal_text
from game.text.translate import _, language, ngettext
from game.ui import theme
from game.ui.app import App
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.render import paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.render.kept import Kept
from game.ui.screens.battle.cursor import Cursor
from game.ui.screens.battle.hud import marks, turns
from game.ui.screens.battle.hud.layout import BANNER, ENTRY, MENU, NAME, NOTE, places
from game.ui.screens.battle.view import BattleView
from game.ui.widgets.legends import key_cap
from game.ui.widgets.menu import Menu, Row

_ROW, _LIST_ROW, _MOST_ROWS, _CAPTION = 29, 32, 6, 32
_CAP_ABOVE_FEET = 100  # clear of the chips that stand on a plate
_SIDEWAYS = {Control.LEFT: -1, Control.PREVIOUS: -1, Control.RIGHT: 1, Control.NEXT: 1}
_UPRIGHT = {Control.UP: -1, Control.DOWN: 1}


class CommandMenu:
    """Lasts for one turn, so every turn starts at the top of the root menu."""

    def __init__(self, app: App, view: BattleView, cursor: Cursor, take: Callable[[Action], object]) -> None:
        self._app, self._view, self.cursor, self._take = app, view, cursor, take
        self._root = Menu(app, row_height=_ROW, style=NAME._replace(size=23), on_move=self._moved)
        self._list = _list_menu(app, self._moved)
        self.box = MENU
        self._numbered_in = False  # the target was chosen by its number, and waits for Confirm
        self._worded_for = self._wording()
        self._sync()

    def handle(self, control: Control) -> bool:
        """Returns whether the menu used the control."""
        cursor = self.cursor
        if control is Control.BACK:
            if not cursor.back():
                return False
            self._app.audio.play("menu_back")
        elif control is Control.AGAIN:
            self._set_up_again()
        elif control in _SIDEWAYS:
            self._cycle(
                sorted(cursor.targets, key=lambda key: self._view.stage.feet(key).x), _SIDEWAYS[control]
            )
        elif cursor.aiming and control in _UPRIGHT:
            self._cycle(cursor.targets, _UPRIGHT[control])
        else:
            return self._open.handle(control)
        self._sync()
        return True

    def choose_number(self, number: int) -> None:
        """Go to that row or target. A number never spends the turn: only Confirm or a click does."""
        cursor, index = self.cursor, number - 1
        if cursor.picks_target:
            if target := dict(enumerate(self._numbered_targets())).get(index):
                self._aim_at(target)
                self._numbered_in = True
        elif index < len(self._open.rows):
            if index != cursor.index:
                cursor.move_to(index)
                self._sync()
            if self._open.rows[index].reason or not cursor.commits:
                self._open.handle(Control.CONFIRM)
            else:
                self._app.audio.play("menu_move")
                cursor.aiming = True

    def _set_up_again(self) -> None:
        cursor = self.cursor
        if cursor.again is None:
            self._refuse(_("This fighter has no action to repeat yet."))
        elif reason := refusal(cursor.state, cursor.again):
            self._refuse(refusal_text(reason))
        else:
            self._app.audio.play("menu_move")
            cursor.point_to(cursor.again)
            cursor.aiming = True

    def _refuse(self, reason: str) -> None:
        self._app.audio.play("menu_refuse")
        self._app.notify(reason)

    def _numbered_targets(self) -> dict[str, Rect]:
        """As they stand on screen, and first the side that the option is meant for."""
        cursor, boxes = self.cursor, dict(self._view.unit_boxes())
        shown = [key for key in cursor.targets if key in boxes]
        return {
            key: boxes[key]
            for key in sorted(shown, key=lambda key: (not cursor.suits(key), boxes[key].topleft))
        }

    def point_to(self, action: Action) -> None:
        self.cursor.point_to(action)
        self._sync()

    def legends(self) -> Sequence[Legend]:
        cursor = self.cursor
        legends: list[Legend] = [
            (DIRECTIONS, _("Target") if cursor.aiming else _("Choose")),
            (Control.CONFIRM, _("Confirm")),
        ]
        legends.append((Control.BACK, _("Back") if cursor.aiming or cursor.listing else _("Pause")))
        if any(len(option.actions) > 1 for heading in cursor.headings for option in heading):
            legends.append((Control.NEXT, _("Next target")))
        if cursor.again:
            legends.append(
                (Control.AGAIN, _("Again: {action}", action=action_name(cursor.state.actor, cursor.again)))
            )
        return legends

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
        if self._worded_for != self._wording():
            self._sync()
        cursor, menu = self.cursor, self._open
        rows = self._lay_out()
        canvas.spots.add(self.box, lambda: None, hover=lambda: None, sound=None)
        paint.panel(canvas, self.box)
        if cursor.listing:
            self._draw_caption(canvas, cursor.option.command.group)
        canvas.spots.focus = self if cursor.aiming else menu
        menu.draw(canvas, rows)
        if cursor.aiming:
            # The pointer may cross the rows on its way to a target without choosing another.
            canvas.spots.add(rows, hover=lambda: None)
            confirm = _("{key} to confirm", key=self._app.input.caps(Control.CONFIRM)[0])
            chosen = self._numbered_in or not cursor.picks_target
            _draw_prompt(canvas, confirm if chosen else _("Choose a target"))
        if cursor.picks_target:
            self._draw_target_numbers(canvas)

    def _lay_out(self) -> Rect:
        """A long list makes the menu taller. Returns the room for its rows."""
        listing = self.cursor.listing
        pitch = round((_LIST_ROW if listing else _ROW) * self._app.canvas.text_scale)
        rows = Rect(MENU.x + 10, 0, MENU.width - 20, pitch * min(len(self._open.rows), _MOST_ROWS))
        height = max(self._view.places.menu.height, rows.height + 19 + _CAPTION * listing)
        self.box = self._view.menu_box = Rect(MENU.x, MENU.bottom - height, MENU.width, height)
        return rows.move_to(top=self.box.y + 10 + _CAPTION * listing)

    def _draw_target_numbers(self, canvas: Canvas) -> None:
        """On each figure, and again on a hero's row, where the bars are read."""
        for number, (key, box) in enumerate(self._numbered_targets().items(), 1):
            if cap := self._app.input.number_cap(number):
                at = self._view.feet(key) - (0, canvas.grown(_CAP_ABOVE_FEET))
                disc = Rect(0, 0, 46, 46).move_to(center=at)
                canvas.rounded(disc, theme.NIGHT, radius=10, border=theme.ORANGE, thickness=3)
                canvas.text(cap, disc.inflate(-6, -8), theme.STRONG._replace(size=32), theme.WHITE, "center")
                if self._view.places.party.contains(box):
                    key_cap(canvas, Rect(0, 0, 26, 26).move_to(center=box.midleft), cap)

    def _draw_caption(self, canvas: Canvas, group: Group) -> None:
        box = Rect(self.box.x + 20, self.box.y + 10, self.box.width - 40, _CAPTION - 4)
        paint.chevron(canvas, (box.x + 18, box.centery), "left", 16)
        canvas.text(
            list_name(group, self.cursor.state.rules), box.inflate(-80, -2), theme.CAPTION, align="center"
        )
        paint.rule(canvas, (box.x, box.bottom + 1), box.width)
        canvas.spots.add(box, partial(self.handle, Control.BACK), sound=None)

    @property
    def _open(self) -> Menu:
        return self._list if self.cursor.listing else self._root

    def _wording(self) -> object:
        return language(), self._app.input.using_pad, self._app.input.bindings, self.cursor.picks_target

    def _numbered(self, rows: Iterable[Row]) -> list[Row]:
        """While a target is asked for, the numbers are the targets'."""
        cap, aiming = self._app.input.number_cap, self.cursor.picks_target
        return [replace(row, key="" if aiming else cap(number)) for number, row in enumerate(rows, 1)]

    def _sync(self) -> None:
        cursor, self._worded_for = self.cursor, self._wording()
        self._numbered_in &= cursor.picks_target
        if cursor.listing:
            self._list.rows = self._numbered(map(self._option_row, cursor.headings[cursor.heading]))
        else:
            self._root.rows = self._numbered(map(self._heading_row, cursor.headings))
        self._open.index = cursor.index
        self._lay_out()
        self._view.preview, self._view.stage.targets = cursor.preview, cursor.reached

    def _heading_row(self, heading: list[Option]) -> Row:
        if not self.cursor.opens(heading):
            return self._option_row(heading[0])
        group = heading[0].command.group
        return Row(group_name(group, self.cursor.state.rules), self._confirm, marks.GROUP_ICONS[group], "›")

    def _option_row(self, option: Option) -> Row:
        command, state = option.command, self.cursor.state
        icon, color = marks.command_icon(command)
        detail = cost_text(state.actor, command)
        if rest := rest_left(state.actor, command):
            detail = ngettext("{n} turn", "{n} turns", rest)
        if isinstance(command.subject, Item):
            detail = f"×{state.inventory[command.subject.id]}"
        reason = why_not(state.actor, command, option.refusal) if option.refusal else ""
        name = action_name(state.actor, command.aimed_at(state.actor.id))
        icon = "hourglass" if rest else "lock" if reason and detail else icon
        return Row(name, self._confirm, icon, detail, reason, color=color)

    def _moved(self) -> None:
        self.cursor.move_to(self._open.index)
        self._sync()

    def _confirm(self) -> None:
        if action := self.cursor.confirm():
            self._take(action)
        else:
            self._sync()

    def _cycle(self, targets: list[str], step: int) -> None:
        if len(targets) > 1:
            self._aim_at(targets[(targets.index(self.cursor.reached[0]) + step) % len(targets)])

    def _aim_at(self, target: str) -> None:
        if self.cursor.reached != (target,):
            self.cursor.aim_at(target)
            self._app.audio.play("menu_move")
            self._sync()

    def _figure(self) -> str | None:
        pointer = self._app.input.pointer
        return self._view.unit_at(pointer) if pointer else None

    def _hover(self, unit_id: str | None) -> None:
        cursor = self.cursor
        if unit_id and unit_id in cursor.targets and (cursor.aiming or cursor.suits(unit_id)):
            self._aim_at(unit_id)

    def _click(self, unit_id: str) -> None:
        """The first click aims and the second acts, unless a target was being asked for."""
        cursor = self.cursor
        self._hover(unit_id)
        if unit_id in cursor.reached and (action := cursor.action):
            self._app.audio.play("menu_confirm")
            if cursor.aiming:
                self._confirm()
            else:
                self.point_to(action)
                cursor.aiming = True
        elif cursor.aiming and (reason := refusal(cursor.state, cursor.option.command.aimed_at(unit_id))):
            self._refuse(refusal_text(reason))


def _list_menu(app: App, on_move: Callable[[], object] | None = None) -> Menu:
    return Menu(app, row_height=_LIST_ROW, style=ENTRY, on_move=on_move)


def _draw_prompt(canvas: Canvas, words: str) -> None:
    canvas.glow(BANNER.inflate(0, 30), theme.NIGHT)
    canvas.text(words, BANNER.inflate(-100, -10), theme.TITLE._replace(size=32), theme.ORANGE, "center")


class Waiting:
    """What stands in the menu's place while someone acts."""

    def __init__(self) -> None:
        self._kept = Kept()

    def draw(self, canvas: Canvas, state: State) -> None:
        area, actor = paint.with_filigree(MENU), state.actor
        shows = actor.id, actor.phase, actor.alive
        self._kept.draw(canvas, area, shows, lambda: _draw_actor(canvas, state))


def _draw_actor(canvas: Canvas, state: State) -> None:
    unit = state.actor
    box = places(canvas.text_scale).menu
    paint.panel(canvas, box)
    portrait = turns.actor_face(canvas, unit, (box.x + 74, box.centery))
    words = Rect(
        portrait.right + 14, box.y + canvas.grown(46), box.right - portrait.right - 32, canvas.grown(26)
    )
    canvas.text(_("Now acting"), words, NOTE._replace(size=23))
    name = Rect(words.x, words.bottom + 4, words.width, canvas.grown(70))
    canvas.text(name_of(state, unit), name, theme.LABEL, theme.PALE_GOLD, valign="top")
