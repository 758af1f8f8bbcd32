"""The three saved journeys."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.ai.difficulty import Difficulty
from game.modes.campaign import party
from game.modes.campaign.slots import Finding, SaveSlot, latest
from game.modes.journey import route, words
from game.modes.journey.session import JourneySession
from game.modes.journey.slots import read_slots
from game.storage.files import StorageError
from game.storage.run import RunStage
from game.storage.saves import Save
from game.text.terms import clock_text
from game.text.translate import _, say
from game.ui import theme
from game.ui.app import App
from game.ui.render import ornaments, paint
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.screens.common.saved_run import ask_to_take_back, draw_party, draw_problem
from game.ui.screens.journey.screens import JourneyScreens
from game.ui.widgets import cast
from game.ui.widgets.buttons import button, chooser
from game.ui.widgets.dialog import Dialog

_CARD = Rect(60, 160, 580, 800)


def open_journey(app: App) -> None:
    """With nothing saved there is nothing to choose, so the first battle begins at once."""
    scene = SlotsScene(app)
    if all(slot.empty and not slot.spare for slot in scene.slots) and len(scene.roads) == 1:
        scene.begin(scene.slots[0])
    else:
        app.push(scene)


def continue_journey(app: App, number: int) -> None:
    """Straight onto the road, unless the slot has something to say first."""
    scene = SlotsScene(app)
    slot = scene.slots[number - 1]
    if slot.save and slot.save.run.stage is not RunStage.ENDED and not slot.spare:
        scene.resume(slot, slot.save)
        return
    if slot.save or slot.offer:
        scene.spots.focus = ("play", number)
    app.push(scene)


class SlotsScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.roads, self._road = list(app.content.tables.roads), 0
        self._read()
        troubled = [slot for slot in self.slots if slot.offer]
        free = [slot for slot in self.slots if slot.empty]
        self.spots.focus = ("play", (latest(self.slots) or (troubled or free or self.slots)[0]).number)

    def begin(self, slot: SaveSlot) -> None:
        app, settings = self.app, self.app.settings
        difficulty, road = Difficulty(settings.difficulty), self.roads[self._road]
        JourneyScreens(
            app, JourneySession.start(app.content, app.seeds.dice(), slot, difficulty, settings.clock, road)
        ).carry_on()

    def draw(self, canvas: Canvas) -> None:
        cast.draw_place(canvas, "title", self.age)
        road = self.app.content.tables.roads[self.roads[self._road]]
        paint.heading(canvas, say(road.name) or _("Journey"), say(road.about))
        for slot in self.slots:
            self._draw_slot(canvas, _CARD.move(610 * (slot.number - 1), 0), slot)
        if len(self.roads) > 1:
            box, tables = Rect(460, 976, 1000, 56), self.app.content.tables
            paint.plate(canvas, box)
            names = [say(tables.roads[key].name or key) for key in self.roads]
            chooser(canvas, box, _("New journey"), names, self._road, partial(setattr, self, "_road"))

    def _read(self) -> None:
        self.slots = read_slots(self.app.data_dir, self.app.content, partial(self.app.notify, warning=True))

    def resume(self, slot: SaveSlot, save: Save) -> None:
        JourneyScreens(self.app, JourneySession.resume(self.app.content, save, slot)).carry_on()

    def _alter(self, slot: SaveSlot, change: Callable[[], None]) -> None:
        try:
            change()
        except StorageError as error:
            self.app.warn(error)
        self._read()
        self.spots.focus = ("play", slot.number)

    def _ask_to_delete(self, slot: SaveSlot) -> None:
        message = _("The journey in slot {n} will be lost for good.", n=slot.number)
        choices = [(_("Cancel"), None), (_("Delete"), partial(self._alter, slot, slot.delete))]
        self.app.push(Dialog(self.app, _("Delete this journey?"), message, choices))

    def _ask_to_take_back(self, slot: SaveSlot, spare: Finding) -> None:
        told = words.spare_text(self.app.content, spare.save, spare.problem)
        ask_to_take_back(self.app, told, partial(self._alter, slot, slot.take_back))

    def _draw_slot(self, canvas: Canvas, card: Rect, slot: SaveSlot) -> None:
        room = paint.panel(canvas, card, _("Slot {n}", n=slot.number))
        body = Rect(room.topleft, (room.width, room.height - 160))
        play, key = (room.x, room.bottom - 150, room.width, 74), ("play", slot.number)
        if slot.save:
            self._draw_save(canvas, body, slot.save)
            resume = partial(self.resume, slot, slot.save)
            if slot.save.run.stage is RunStage.ENDED:
                half = Rect(play).move_to(width=room.width // 2 - 6)
                button(canvas, half, _("See the ending"), resume, key=key)
                onward = half.move_to(right=room.right)
                button(
                    canvas, onward, _("Expedition"), self.app.to_outpost, icon="fork", key=("on", slot.number)
                )
                canvas.tip(onward, _("Expedition"), _("The road goes on: a different run every time."))
            else:
                button(canvas, play, _("Continue"), resume, icon="play", primary=True, key=key)
        elif slot.empty:
            paint.emblem(canvas, (body.centerx, body.centery - 50), 170, "journey", theme.LINE, disc=True)
            area = (body.x, body.centery + 56, body.width, 60)
            canvas.text(_("The road is waiting."), area, theme.BODY, theme.MUTED, "center")
            button(
                canvas, play, _("New journey"), partial(self.begin, slot), icon="plus", primary=True, key=key
            )
        else:
            offer = slot.offer if slot.offer and slot.offer.run.stage is not RunStage.ENDED else None
            summary = words.save_summary(self.app.content, offer) if offer else ()
            draw_problem(canvas, body, slot.problem, "\n".join(summary))
            if slot.offer:
                button(
                    canvas,
                    play,
                    slot.offer_label,
                    partial(self.resume, slot, slot.offer),
                    primary=True,
                    key=key,
                )
        delete = Rect(room.centerx - 130, room.bottom - 60, 260, 54)
        if slot.spare:
            delete.update(room.right - 190, delete.y, 190, delete.height)
            take_back = partial(self._ask_to_take_back, slot, slot.spare)
            area = (room.x, delete.y, room.width - (0 if slot.empty else 202), delete.height)
            button(canvas, area, _("Take the slot back"), take_back, key=("take back", slot.number))
        if not slot.empty:
            ask = partial(self._ask_to_delete, slot)
            button(canvas, delete, _("Delete"), ask, icon="cross", key=("delete", slot.number))

    def _draw_save(self, canvas: Canvas, body: Rect, save: Save) -> None:
        content, run = self.app.content, save.run
        view, place = Rect(body.x, body.y + 4, body.width, 295), route.current(content, run).place
        ornaments.thumbnail(canvas, view, place)
        draw_party(canvas, view, [party.fighter(content, run, key) for key in run.party], self.age, 150)
        canvas.rounded(view.inflate(4, 4), radius=4, border=theme.GOLD, thickness=2)
        heading, detail = words.save_summary(content, save)
        canvas.text(
            heading, (body.x, view.bottom + 12, body.width, 56), theme.LABEL, theme.PALE_GOLD, "center"
        )
        way = Rect(body.x, view.bottom + 76, body.width, 16)
        paint.bar(canvas, way, route.progress(content, run) / 100, theme.GOLD)
        canvas.tip(way, heading, _("How much of the road is behind the party."))
        canvas.text(
            "\n".join(detail.rsplit(" · ", 1)), (body.x, way.bottom + 12, body.width, 84), align="center"
        )
        time = _("Time in battle") + ": " + clock_text(run.chronicle.battle_ms)
        figures = f"{time} · {words.gold_text(run.gold)}"
        canvas.text(figures, (body.x, way.bottom + 98, body.width, 44), theme.SMALL, align="center")
