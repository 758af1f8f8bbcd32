"""What can be pointed at, focused or explained. A scene registers it while drawing, so input always
acts on what is on the screen."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect
from pygame.typing import Point, RectLike

from game.ui.input.controls import DIRECTIONS, Control

if TYPE_CHECKING:
    from game.ui.render.typeset import Text

Callback = Callable[[], object]


class Tip(NamedTuple):
    box: Rect
    title: str
    body: "Text | Callable[[], Text]"


@dataclass(slots=True)
class Spot:
    box: Rect
    click: Callback | None
    hover: Callback | None
    wheel: Callable[[int], object] | None
    drag: Callable[[Point], object] | None
    control: Callable[[Control], bool] | None
    key: Hashable | None
    sound: str | None


class Spots:
    def __init__(self, play: Callable[[str], object] = lambda sound: None) -> None:
        self.play = play
        self.focus: Hashable | None = None  # the key of the focused spot; the first one when unset
        self.tips: list[Tip] = []
        self._spots: list[Spot] = []

    def clear(self) -> None:
        self._spots, self.tips = [], []

    def add(
        self,
        box: RectLike,
        click: Callback | None = None,
        *,
        hover: Callback | None = None,
        wheel: Callable[[int], object] | None = None,
        drag: Callable[[Point], object] | None = None,
        control: Callable[[Control], bool] | None = None,
        key: Hashable | None = None,
        sound: str | None = "menu_confirm",
    ) -> bool:
        """Make `box` answer the mouse; later spots lie over earlier ones. `wheel` counts steps downwards.

        With a `key`, keys and pads can focus it too: Confirm then clicks it, unless `control` takes the
        control first. Returns whether it has the focus.
        """
        self._spots.append(Spot(Rect(box), click, hover, wheel, drag, control, key, sound))
        if self.focus is None:
            self.focus = key
        return key is not None and key == self.focus

    def extend(self, other: "Spots") -> None:
        """Lay another's spots and tips over these."""
        self._spots += other._spots
        self.tips += other.tips

    def settle(self) -> None:
        """After drawing: if the focused spot has gone, let the first one take over."""
        if self.focused is None:
            self.focus = None

    @property
    def focused(self) -> Spot | None:
        return next((spot for spot in self._spots if spot.key is not None and spot.key == self.focus), None)

    def boxes(self) -> list[Rect]:
        return [spot.box for spot in self._spots]

    def under(self, at: Point) -> list[Spot]:
        return [spot for spot in reversed(self._spots) if spot.box.collidepoint(at)]

    def point(self, at: Point) -> None:
        under = self.under(at)
        if spot := next((spot for spot in under if spot.key is not None), None):
            self._focus_on(spot)
        if hover := next((spot.hover for spot in under if spot.hover), None):
            hover()

    def activate(self, spot: Spot) -> None:
        if spot.sound:
            self.play(spot.sound)
        if spot.click:
            spot.click()

    def handle(self, control: Control) -> bool:
        """Give a control to the focused spot, or move the focus. Returns whether that used it."""
        if (spot := self.focused) is None:
            return False
        if spot.control and spot.control(control):
            return True
        if control is Control.CONFIRM and spot.click:
            self.activate(spot)
            return True
        if control in DIRECTIONS:
            others = [other for other in self._spots if other.key not in (None, spot.key)]
            if (index := nearest(spot.box, [other.box for other in others], control)) is not None:
                self._focus_on(others[index])
                return True
        return False

    def _focus_on(self, spot: Spot) -> None:
        if spot.key != self.focus:
            self.focus = spot.key
            self.play("menu_move")


def nearest(origin: Rect, boxes: list[Rect], direction: Control) -> int | None:
    """The index of the box that a direction leads to, wrapping round to the far side at an edge."""
    along = 0 if direction in (Control.LEFT, Control.RIGHT) else 1
    sign = 1 if direction in (Control.RIGHT, Control.DOWN) else -1

    def gap(box: Rect, axis: int) -> int:
        return max(box[axis] - origin.bottomright[axis], origin[axis] - box.bottomright[axis])

    costs = []
    for index, box in enumerate(boxes):
        ahead = (box.center[along] - origin.center[along]) * sign
        if ahead and gap(box, along) > -min(box.size[along], origin.size[along]) / 2:
            aside = (
                4 * max(0, gap(box, 1 - along) + 8)
                + abs(box.center[1 - along] - origin.center[1 - along]) / 20
            )
            costs.append((ahead < 0, (gap(box, along) if ahead > 0 else ahead) + aside, index))
    return min(costs)[2] if costs else None
