"""The Expedition's front page: a list of what can be done, and beside it the page of the chosen one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.modes.campaign.obstacles import Obstacle, obstacle_text
from game.modes.expedition import compendium, travel, words
from game.modes.expedition.outpost import Outpost
from game.modes.expedition.slots import ExpeditionSlot
from game.storage.files import StorageError
from game.storage.run import RunStage
from game.text.translate import _, ngettext
from game.ui import theme
from game.ui.app import App
from game.ui.render import paint
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.scene import Scene
from game.ui.screens.common.saved_run import ask_to_take_back, draw_problem
from game.ui.screens.expedition import outpost_pages as pages
from game.ui.screens.expedition.code_entry import CodeScene
from game.ui.screens.expedition.compendium import CompendiumScene
from game.ui.screens.expedition.departure import depart, open_outpost
from game.ui.screens.expedition.history import HistoryScene
from game.ui.screens.expedition.setting_out import SettingOutScene
from game.ui.spots import Callback
from game.ui.widgets import cast
from game.ui.widgets.buttons import button
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.menu import Menu, Row

_LIST, _PAGE = Rect(60, 160, 600, 860), Rect(684, 160, 1176, 860)


class _Deed(NamedTuple):
    label: str
    icon: str
    action: Callback
    reason: str = ""


class _Topic(NamedTuple):
    title: str
    icon: str
    note: str
    draw: Callable[[Canvas, Rect], object]
    deeds: list[_Deed]  # its row does the first


def continue_expedition(app: App, number: int) -> None:
    """Straight into the run, unless its slot has something to say first."""
    scene = OutpostScene(app, number)
    app.push(scene)
    slot = scene.outpost.slots[number - 1]
    if slot in scene.outpost.occupied and slot.save and not slot.spare:
        depart(app, partial(scene.outpost.resume, slot))


class OutpostScene(Scene):
    music = "map"

    def __init__(self, app: App, slot: int | None = None) -> None:
        super().__init__(app)
        self.menu = Menu(app)
        self._wanted = slot
        self._topics: list[_Topic] = []
        self._under_way: list[int] | None = None

    def enter(self) -> None:
        self.outpost = outpost = open_outpost(self.app)
        self._day, slots = outpost.player.today(), outpost.occupied
        self._topics = [*map(self._slot_topic, slots), *self._other_topics()]
        rows = [
            Row(each.title, each.deeds[0].action, reason=each.deeds[0].reason, value=n)
            for n, each in enumerate(self._topics)
        ]
        self.menu = Menu(self.app, rows, index=self.menu.index, row_height=(_LIST.height - 40) // len(rows))
        self.spots.focus = self.menu
        if (numbers := [slot.number for slot in slots]) != self._under_way:
            latest = outpost.latest()
            wanted = self._wanted or (latest and latest.number)
            self.menu.index = numbers.index(wanted) if wanted and wanted in numbers else 0
            self._under_way, self._wanted = numbers, None

    def update(self, dt: float) -> None:
        if self._day != self.outpost.player.today():
            self.enter()

    def draw(self, canvas: Canvas) -> None:
        cast.draw_place(canvas, "forest", self.age)
        canvas.fill(SCREEN, (*theme.NIGHT, 70))
        about = _("A different half-hour run every time, won by the build that you draft.")
        paint.heading(canvas, _("Expedition"), about)
        self.menu.draw(canvas, paint.panel(canvas, _LIST).inflate(20, 0), self._draw_row)
        topic, room = self._topics[self.menu.index], paint.panel(canvas, _PAGE).inflate(-8, -20)
        topic.draw(canvas, room.move_to(height=room.height - 92))
        width = min(440, (room.width + 16) // len(topic.deeds))
        left = room.centerx - (width * len(topic.deeds) - 16) // 2
        for number, (label, icon, action, reason) in enumerate(topic.deeds):
            box = (left + width * number, room.bottom - 72, width - 16, 72)
            button(
                canvas, box, label, action, icon=icon, primary=not number, reason=reason, key=("do", number)
            )

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, selected: bool) -> None:
        topic = self._topics[self.menu.rows.index(row)]
        color = theme.DISABLED if row.reason else theme.ORANGE if topic.icon == "warning" else theme.GOLD
        size = min(96, line.height - 28)
        paint.emblem(canvas, (line.x + 16 + size // 2, line.centery), size, topic.icon, color, disc=True)
        title = Rect(line.x + size + 34, line.centery - 42, line.width - size - 62, 44)
        canvas.text(topic.title, title, theme.HEADING._replace(size=35), theme.WHITE if selected else None)
        note = title.move_to(y=title.bottom, height=46)
        canvas.text(topic.note, note, theme.SMALL._replace(size=25), theme.TEXT if selected else None)

    # What there is to do.

    def _slot_topic(self, slot: ExpeditionSlot) -> _Topic:
        app, content, save = self.app, self.app.content, slot.save or slot.offer
        under_way = save and save.run.stage is not RunStage.ENDED
        deeds = []
        if under_way:
            resume = partial(depart, app, partial(self.outpost.resume, slot, save))
            deeds.append(_Deed(slot.offer_label or _("Continue"), "play", resume))
        if spare := slot.spare:
            told = words.spare_text(content, spare.save, spare.problem)
            ask = partial(ask_to_take_back, app, told, partial(self._alter, slot.take_back))
            deeds.append(_Deed(_("Take the slot back"), "replay", ask))
        if slot.save and under_way:
            deeds.append(_Deed(_("Abandon"), "cross", partial(self._ask_to_abandon, slot)))
            run, note = slot.save.run, words.place_text(content, slot.save.run)
            return _Topic(_("Continue"), "play", note, pages.run_page(self, content, run), deeds)
        if not deeds and self.outpost.has_room:  # so that Enter still leads on
            deeds.append(_Deed(_("New expedition"), "fork", self._opener(SettingOutScene)))
        if not slot.empty:
            deeds.append(_Deed(_("Delete"), "cross", partial(self._ask_to_delete, slot)))
        problem = slot.problem or _("Another version of this expedition is kept.")
        offer = words.progress_text(content, save.run) if save and under_way else ""
        draw = partial(draw_problem, problem=problem, offer=offer)
        return _Topic(_("Slot {n}", n=slot.number), "warning", _("It needs your attention."), draw, deeds)

    def _other_topics(self) -> list[_Topic]:
        app, outpost, content = self.app, self.outpost, self.app.content
        full = "" if outpost.has_room else obstacle_text(Obstacle.NO_ROOM)
        runs, found = outpost.history.value.runs, compendium.pages(content, outpost.history.value)
        known, total = sum(page.found for page in found), sum(len(page.entries) for page in found)

        no_runs = "" if runs else _("No expedition has ended yet.")
        return [
            _Topic(
                _("New expedition"),
                "fork",
                _("Choose three heroes, and set out."),
                partial(pages.draw_introduction, content=content),
                [_Deed(_("Choose the party"), "party", self._opener(SettingOutScene), full)],
            ),
            self._daily_topic(full),
            _Topic(
                _("Enter a code"),
                "keyboard",
                _("Play the same run as a friend."),
                pages.draw_code_page,
                [_Deed(_("Type or paste it"), "keyboard", self._opener(CodeScene), full)],
            ),
            _Topic(
                _("History"),
                "log",
                no_runs or ngettext("{n} expedition", "{n} expeditions", len(runs)),
                partial(pages.draw_record, figures=words.record_figures(outpost.history.value)),
                [_Deed(_("Open"), "log", self._opener(HistoryScene), no_runs)],
            ),
            _Topic(
                _("Compendium"),
                "book",
                _("{n} of {total} found", n=known, total=total),
                partial(pages.draw_finds, found=found),
                [_Deed(_("Open"), "book", lambda: app.push(CompendiumScene(app, found)))],
            ),
        ]

    def _daily_topic(self, full: str) -> _Topic:
        app, outpost = self.app, self.outpost
        content, tries, begun = outpost.daily_content, outpost.daily_runs(), outpost.daily_slot()
        label = _("Continue") if begun else _("Try again") if tries else _("Set out")
        deeds = [_Deed(label, "play", partial(depart, app, outpost.begin_daily), "" if begun else full)]
        for best in tries[:1]:
            deeds.append(
                _Deed(_("Copy result"), "copy", partial(app.copy, words.line_to_share(content, best)))
            )
        note = _("Under way") if begun else words.result_text(content, tries[0]) if tries else ""
        page = pages.daily_page(
            self, content, travel.set_out(content, outpost.daily_plan()), self._day, tries
        )
        return _Topic(_("Daily Expedition"), "calendar", note or _("The same run for everyone."), page, deeds)

    def _opener(self, scene: Callable[[App, Outpost], Scene]) -> Callback:
        return lambda: self.app.push(scene(self.app, self.outpost))

    def _alter(self, change: Callback) -> None:
        try:
            change()
        except StorageError as error:
            self.app.warn(error)
        self._under_way = None
        self.enter()

    def _ask_to_abandon(self, slot: ExpeditionSlot) -> None:
        message = _("The run ends here, and goes into the history as lost.")
        self._ask(_("Abandon this expedition?"), message, _("Abandon"), slot)

    def _ask_to_delete(self, slot: ExpeditionSlot) -> None:
        message = _("The expedition in slot {n} will be lost for good.", n=slot.number)
        self._ask(_("Delete this expedition?"), message, _("Delete"), slot)

    def _ask(self, title: str, message: str, yes: str, slot: ExpeditionSlot) -> None:
        choices = [(_("Cancel"), None), (yes, partial(self._alter, partial(self.outpost.abandon, slot)))]
        self.app.push(Dialog(self.app, title, message, choices))
