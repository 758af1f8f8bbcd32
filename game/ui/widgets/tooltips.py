"""Explanations of what is on screen: on hover, or stepped through with the inspect key."""

from collections.abc import Sequence

from pygame import Rect
from pygame.typing import Point

from game.text.translate import _
from game.ui import theme
from game.ui.input.controls import DIRECTIONS, Control, Legend
from game.ui.render.canvas import SCREEN, Canvas
from game.ui.spots import Spots, Tip, nearest

_DELAY = 0.35
_STEPS = {Control.INSPECT: 1, Control.NEXT: 1, Control.PREVIOUS: -1}


class Tooltips:
    def __init__(self) -> None:
        self.inspected: int | None = None
        self._hovered: Rect | None = None
        self._hovered_for = 0.0
        self._left_at: Point | None = None

    @property
    def inspecting(self) -> bool:
        return self.inspected is not None

    def update(self, dt: float) -> None:
        self._hovered_for += dt

    def dismiss(self) -> bool:
        """Stop inspecting. Returns whether there was anything to stop."""
        was_inspecting, self.inspected = self.inspecting, None
        return was_inspecting

    def overlook(self, pointer: Point | None) -> None:
        """A pointer left there by a click on the last screen is not asking about this one."""
        self._left_at = pointer

    def legends(self, of_scene: Sequence[Legend], tips: list[Tip]) -> Sequence[Legend]:
        if self.inspecting:
            return [(DIRECTIONS, _("Choose")), (Control.INSPECT, _("Next")), (Control.BACK, _("Close"))]
        offered = any(controls is Control.INSPECT for controls, _label in of_scene)
        return [*of_scene, (Control.INSPECT, _("Inspect"))] if tips and not offered else of_scene

    def handle(self, control: Control, spots: Spots) -> bool:
        """Returns whether inspecting used the control."""
        tips = spots.tips
        if not tips or (self.inspected is None and control is not Control.INSPECT):
            return False
        if self.inspected is None:
            focus = spots.focused
            self.inspected = max(0, focus.box.collidelist([tip.box for tip in tips])) if focus else 0
        elif control in _STEPS:
            self.inspected = (self.inspected + _STEPS[control]) % len(tips)
        elif control in DIRECTIONS:
            found = nearest(tips[self.inspected % len(tips)].box, [tip.box for tip in tips], control)
            self.inspected = self.inspected if found is None else found
        else:
            self.dismiss()
            return control in (Control.BACK, Control.CONFIRM)
        spots.play("menu_move")
        return True

    def draw(self, canvas: Canvas, pointer: Point | None) -> None:
        tips = canvas.spots.tips
        if not tips:
            self.dismiss()
        if self.inspected is not None:
            tip = tips[self.inspected % len(tips)]
            canvas.rounded(tip.box.inflate(12, 12), radius=10, border=theme.ORANGE, thickness=3)
            _draw_tip(canvas, tip)
            return
        if pointer != self._left_at:
            self._left_at = None
        under = (
            [tip for tip in tips if tip.box.collidepoint(pointer)] if pointer and not self._left_at else []
        )
        smallest = min(under, key=lambda tip: tip.box.width * tip.box.height, default=None)
        if smallest is None or smallest.box != self._hovered:
            self._hovered, self._hovered_for = smallest.box if smallest else None, 0.0
        elif self._hovered_for >= _DELAY:
            _draw_tip(canvas, smallest)


def _draw_tip(canvas: Canvas, tip: Tip) -> None:
    body = tip.body() if callable(tip.body) else tip.body
    style, widest = theme.BODY._replace(size=24), round(480 * canvas.text_scale)
    title_size = canvas.measure(tip.title, theme.STRONG, widest, 120)
    body_size = canvas.measure(body, style, widest, 640) if body else (0, -10)
    box = Rect(0, 0, max(title_size[0], body_size[0]) + 44, title_size[1] + body_size[1] + 46)
    box.midbottom = (tip.box.centerx, tip.box.top - 14)
    if box.top < 12:
        box.top = tip.box.bottom + 14
    box.clamp_ip(Rect(SCREEN).inflate(-24, -24))
    canvas.rounded(box, theme.PANEL_DEEP, theme.NIGHT, radius=10, border=theme.GOLD)
    title = canvas.text(tip.title, ((box.x + 22, box.y + 18), title_size), theme.STRONG, theme.PALE_GOLD)
    if body:
        canvas.text(body, ((box.x + 22, title.bottom + 10), body_size), style)
