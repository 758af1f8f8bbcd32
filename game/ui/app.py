"""The running game: settings, sound and the scene stack, on a fixed tick."""

import logging
import time
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame.event import Event
from pygame.typing import Point

from game import resources
from game.content import Content
from game.content.mods import Modded, installed, load_mods
from game.modes.seeds import Seeds
from game.storage.backlog import backlog_of
from game.storage.files import StorageError
from game.storage.graphics import Graphics
from game.storage.messages import explain
from game.storage.settings import Renderer, Settings
from game.text.translate import (
    _,
    choose_language,
    not_installed,
    say,
    set_language,
)
from game.ui.audio import Audio
from game.ui.input.controls import Click, Control, Gesture, Motion, Number, Wheel
from game.ui.input.reader import Input
from game.ui.preferences import Preferences
from game.ui.render import picture_files
from game.ui.render.canvas import Canvas
from game.ui.render.choice import Choice
from game.ui.render.display import Display, window_size
from game.ui.scene import Scene
from game.ui.stack import SceneStack
from game.ui.timing import TICK
from game.ui.widgets import cast
from game.ui.widgets.legends import LegendBar
from game.ui.widgets.notices import Notices
from game.ui.widgets.tooltips import Tooltips

if TYPE_CHECKING:  # the opponents are imported on first use, so that the title shows sooner
    from game.ai.bots import Bot
    from game.match import Record
    from game.modes.player import Player

log = logging.getLogger(__name__)
_LONGEST_CATCH_UP = 0.25  # seconds; after a longer stall, such as a dragged window, the time is dropped
_PAD_KEEPS_AWAKE = 300  # seconds after a press; a desktop counts only keys and the mouse as activity
_LOST_DEVICE = (pygame.RENDER_DEVICE_RESET, pygame.RENDER_TARGETS_RESET)


class App:
    review_of: Callable[["Record"], Scene]  # see `window.connect`
    bot: "Bot | None" = None  # named on the command line, for duels
    to_outpost: Callable[[], None]  # the Expedition's front page, over the title

    def __init__(
        self,
        data_dir: Path,
        *,
        language: str | None = None,
        seed: int | None = None,
        renderer: Renderer | None = None,
    ) -> None:
        self.data_dir = data_dir
        self.running = True
        self.focused = True
        self.on_drop: Callable[[Path], object] = lambda path: None
        self._seed = seed
        self._drag: Callable[[Point], object] | None = None
        self.notices = Notices()
        self.tooltips = Tooltips()
        self.stack = SceneStack()
        self._preferences = Preferences(data_dir, language, partial(self.notify, warning=True))
        self.display = self._open_display(renderer)
        self.canvas = Canvas(self.display.backend)
        self._seconds = self._awake_until = 0.0
        self.input = Input(self.display.to_units)
        self._legend_bar = LegendBar(self.input, self.send)
        self.audio = Audio()
        self._apply_settings()
        if installed(data_dir):  # a mod may change the title's own pictures and words
            self.reload_content()
        if not choose_language(wanted := language or self.settings.language):
            self.notify(not_installed(wanted), warning=True)

    # What scenes ask for.

    @property
    def scene(self) -> Scene:
        return self.stack.scenes[-1]

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    def push(self, scene: Scene) -> None:
        self._change(len(self.stack.scenes), scene)

    def pop(self) -> None:
        self._change(len(self.stack.scenes) - 1)

    def replace(self, scene: Scene) -> None:
        self._change(len(self.stack.scenes) - 1, scene)

    def pop_to(self, scene: Scene, *then: Scene) -> None:
        """Drop everything above `scene`, and perhaps push others."""
        self._change(self.stack.scenes.index(scene) + 1, *then)

    def to_title(self, *then: Scene) -> None:
        self.pop_to(self.stack.scenes[0], *then)

    def quit(self) -> None:
        self.running = False

    def notify(self, message: str, *, warning: bool = False) -> None:
        self.notices.add(message, warning=warning)

    def warn(self, error: StorageError) -> None:
        self.notify(explain(error), warning=True)

    def copy(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            self.notify(_("The clipboard is not available."), warning=True)
        else:
            self.notify(_("Copied: {text}", text=text))

    def pasted(self) -> str:
        """What the clipboard holds, if it is text."""
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            return ""

    @cached_property
    def modded(self) -> Modded:
        modded = load_mods(self.data_dir, self.settings.disabled_mods)
        resources.lay_over(modded.folders)
        picture_files.use(modded.content.tables.pictures)
        return modded

    @property
    def content(self) -> Content:
        return self.modded.content

    def reload_content(self) -> None:
        """Read the mods again, with their pictures, sounds and words."""
        vars(self).pop("modded", None)
        skipped = self.modded.skipped()
        set_language(self._preferences.language())
        for cache in (self.canvas, self.audio, cast):
            cache.forget()
        self.stack.refresh()
        for mod in skipped:
            told = _("The mod {name} was skipped. See Mods for its mistakes.", name=say(mod.info.name))
            self.notify(told, warning=True)

    @cached_property
    def seeds(self) -> Seeds:
        return Seeds(self._seed)

    @property
    def player(self) -> "Player":
        """With the content and the settings as they are now."""
        from game.ai.difficulty import Difficulty
        from game.modes.player import Player

        difficulty = Difficulty(self.settings.difficulty)
        return Player(
            self.content, self.data_dir, self.seeds, difficulty, self.settings.clock, self.warn, bot=self.bot
        )

    def change_settings(self, **changes: object) -> None:
        """Apply at once, and remember."""
        if not self._preferences.change(**changes):  # stored first, since a driver may end the process
            return
        self.display.set_fullscreen(self.settings.fullscreen)
        if "window_width" in changes:
            self.display.resize(self.settings)
        if "renderer" in changes:
            self._change_renderer()
        self._apply_settings()

    # The loop.

    def run(self) -> None:
        """Ticks are fixed. Frames come as the display takes them, each drawn a little past its tick."""
        self.read(pygame.event.get())
        self.draw()
        self.input.pads.scan()  # after the first frame, because it can be slow
        owed = 0.0
        due = last = time.perf_counter()
        while self.running:
            # Out of focus it looks eight times a second; pygame.event.wait() would poll a thousand.
            pause = 1 / self.display.frames_per_second if self.focused else 1 / 8
            now = time.perf_counter()
            due = max(due + pause, now)  # from when the last was due, so that oversleeping does not add up
            time.sleep(due - now)
            before, last = last, time.perf_counter()
            events = pygame.event.get()
            if self.focused:
                owed = min(owed + last - before, _LONGEST_CATCH_UP)
            elif not events and not self.input.gestures:
                continue
            shown = self.stack.shown
            self.read(events)
            while owed >= TICK and self.running:
                owed -= TICK
                self.tick()
            self.draw(owed)
            if self.stack.shown is not shown:
                last = time.perf_counter()  # loading is not owed, or it would swallow the way in

    def read(self, events: list[Event]) -> None:
        """Take in events, and act on at most one press: the next waits until this one has been drawn."""
        self.display.follow(events)
        for event in events:
            if event.type == pygame.QUIT:
                self.quit()
            elif event.type in _LOST_DEVICE:
                self.canvas.recover()
            elif event.type == pygame.DROPFILE:
                self.on_drop(Path(event.file))
            elif event.type == pygame.WINDOWFOCUSLOST:
                self._set_focus(False)
            elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
                self._set_focus(True)
            self.input.read(event)
        if self.display.hidden:
            self._set_focus(False)
        if self.input.gestures and self.input.using_pad:
            self._awake_until = self._seconds + _PAD_KEEPS_AWAKE
        self.display.keep_awake(self.focused and self._seconds < self._awake_until)
        while self.input.gestures and self.running and self.scene is self.stack.shown:
            gesture = self.input.gestures.popleft()
            self._act(gesture)
            if not isinstance(gesture, Motion):
                break

    def tick(self) -> None:
        if self.focused and self.running:
            for part in (self.input, self.stack, self.notices, self.tooltips):
                part.update(TICK)
            self._seconds += TICK
            self.scene.age += TICK
            self.scene.update(TICK)

    def draw(self, lead: float = 0.0) -> None:
        """`lead` is the seconds since the last tick."""
        if not self.running or self.display.hidden:
            return
        canvas = self.canvas
        canvas.begin()
        canvas.lead, canvas.seconds = lead, self._seconds + lead
        self.stack.draw(canvas, fade=self.focused)
        legends = self.tooltips.legends(self.scene.legends(), self.scene.spots.tips)
        self._legend_bar.draw(canvas, legends)
        self.stack.draw_fade(canvas)
        self.tooltips.draw(canvas, self.input.pointer)
        self.notices.draw(canvas)
        self.display.backend.present()
        self.display.choice.succeeded()
        self.stack.announce()

    def send(self, control: Control) -> None:
        if control is Control.FULLSCREEN:
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif control is Control.MUTE:
            self.change_settings(muted=not self.settings.muted)
            self.notify(_("Sound off") if self.settings.muted else _("Sound on"))
        elif not self.tooltips.handle(control, self.scene.spots):
            self.scene.handle(control)

    def close(self) -> None:
        for scene in reversed(self.stack.scenes):
            scene.save()
        self.stack.change(0)
        if self.display.windowed_size != window_size(self.settings, self.display.monitor):
            width, height = self.display.windowed_size
            self._preferences.store(window_width=width, window_height=height)
        backlog_of(self.data_dir).catch_up()
        self.audio.close()
        self.display.close()

    def _act(self, gesture: Gesture) -> None:
        spots = self.scene.spots
        match gesture:
            case Motion(at, dragging):
                if dragging and self._drag:
                    self._drag(at)
                elif self.focused:
                    self._drag = None
                    spots.point(at)
            case Click(at):
                spots.point(at)
                spot = next((spot for spot in spots.under(at) if spot.click or spot.drag), None)
                self._drag = spot.drag if spot else None
                if spot is None:
                    if not self.tooltips.dismiss():
                        self.scene.click(at)
                elif spot.drag:
                    spot.drag(at)
                else:
                    spots.activate(spot)
            case Wheel(steps):
                under = spots.under(self.input.pointer) if self.input.pointer else []
                if wheel := next(
                    (spot.wheel for spot in [*under, spots.focused] if spot and spot.wheel), None
                ):
                    wheel(steps)
            case Number(value):
                if not self.tooltips.dismiss():  # an explanation may have hidden the forecast
                    self.scene.choose_number(value)
            case _:
                self.send(gesture)

    def _change(self, keep: int, *scenes: Scene) -> None:
        if keep == 0 and not scenes:
            self.quit()
            return
        self.stack.change(keep, *scenes)
        self.input.gestures.clear()
        self.input.typist = self.scene.write if self.scene.takes_text else None
        self.notices.leave_behind()
        self.tooltips.dismiss()
        self.tooltips.overlook(self.input.pointer)
        self._drag = None
        if self.scene.music:
            self.audio.music(self.scene.music)
        self.scene.enter()

    def _set_focus(self, focused: bool) -> None:
        was_focused, self.focused = self.focused, focused
        if was_focused and not focused:
            self.input.release_all()
            self.scene.lose_focus()
            self.audio.pause()
        elif focused and not was_focused:
            self.audio.resume()

    def _open_display(self, forced: Renderer | None) -> Display:
        graphics = Graphics(self.data_dir, lambda error: log.warning("%s", explain(error)))
        choice = Choice(graphics)
        if choice.crashed:
            told = _(
                "The last start failed on the graphics card, so software drawing is in use. See Settings."
            )
            self.notify(told, warning=True)
            if self.settings.renderer == "gpu":
                self._preferences.change(renderer="software")
        display = Display(self.settings, graphics, choice, forced or self.settings.renderer)
        self._tell_refusal(choice)
        return display

    def _change_renderer(self) -> None:
        if self.settings.renderer == "auto":
            self.display.choice.measure_again()
        self.display.reopen(self.settings.renderer)
        self.canvas.use(self.display.backend)
        self._tell_refusal(self.display.choice)

    def _tell_refusal(self, choice: Choice) -> None:
        if choice.refused:
            self.notify(_("No graphics card could be used, so software drawing is in use."), warning=True)

    def _apply_settings(self) -> None:
        settings = self.settings
        self._preferences.apply_language()
        self._preferences.bind_keys(self.input)
        self.canvas.text_scale, self.canvas.legible = settings.text_size / 100, settings.legible_font
        self.canvas.still = settings.reduced_motion
        self.audio.set_volumes(settings.music_volume, settings.effects_volume)
        self.audio.muted = settings.muted
        self.stack.refresh()
