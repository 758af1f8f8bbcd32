"""The one interface that both back ends draw through. Every measure here is in pixels."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Literal

from pygame import Rect, Surface, Vector2

from game.ui.render.picture import Picture
from game.ui.theme import HEIGHT, WIDTH, Color

Size = tuple[int, int]
Palette = tuple[Color, ...]  # from the rim to the core
# A picture, the part of it to show (None for all), where, and how opaque from 0 to 255.
Copy = tuple[Picture, Rect | None, Rect, int]
Light = tuple[float, float, float, float, Color]  # its centre, width, height and colour
# A piece of a figure: its picture, its centre, the degrees that it is turned clockwise, the light that falls
# on it, and how far its lower edge billows.
Part = tuple[Picture, float, float, float, Color | None, float]
# How fast parts turn. In a brisk one a step of two degrees is unseen; in a fleeting one, a rough edge too.
Pace = Literal["slow", "brisk", "fleeting"]


def letterbox(window: Size) -> Rect:
    """Where the picture lies in a window of that size."""
    scale = min(window[0] / WIDTH, window[1] / HEIGHT)
    width, height = max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale))
    return Rect((window[0] - width) // 2, (window[1] - height) // 2, width, height)


class Backend(ABC):
    name: ClassVar[str]
    # Whether scaling is free. If not, `copy` and `parts` are only given pictures of the size to be shown.
    scales: ClassVar[bool]
    size: Size  # of this frame

    @abstractmethod
    def begin(self) -> None:
        """Start a frame, over the last one."""

    @abstractmethod
    def present(self) -> None: ...

    def recover(self) -> None:  # noqa: B027
        """The device was lost, and with it all that it held."""

    def let_go(self) -> None:  # noqa: B027
        """Drop what it has kept to save work."""

    def close(self) -> None:  # noqa: B027
        """Call it before the window is destroyed."""

    def prepare(self, picture: Picture) -> None:  # noqa: B027
        """Do now, while a scene loads, whatever its first use would."""

    def hold(self, surface: Surface) -> Picture:
        """A picture that is kept only where it is drawn from. Like a snapshot, it is lost with the device."""
        return Picture(surface)

    @abstractmethod
    def clip(self, area: Rect | None) -> None:
        """Draw only there, or anywhere."""

    @abstractmethod
    def fill(self, area: Rect, color: Color) -> None: ...

    @abstractmethod
    def darken(self, color: Color) -> None:
        """Multiply all that is drawn so far."""

    @abstractmethod
    def copy(self, copies: Sequence[Copy]) -> None: ...

    def merged(self, copies: list[Copy]) -> list[Copy]:
        """Fewer that look the same, if that is quicker to draw. They are lost with the device."""
        return copies

    @abstractmethod
    def sprite(
        self, picture: Picture, x: float, y: float, width: float, height: float, angle: float, alpha: int,
        tint: Color | None,
    ) -> None:  # fmt: skip
        """Centred, and mirrored if `width` is negative. Its size and angle may be a little off."""

    @abstractmethod
    def lights(self, picture: Picture, lights: Sequence[Light]) -> None:
        """A white picture, tinted and added to what is under it."""

    @abstractmethod
    def parts(self, parts: Sequence[Part], zoom: float, mirrored: bool, alpha: int, pace: Pace) -> None: ...

    @abstractmethod
    def cloth(self, picture: Picture, area: Rect, reach: float, phase: float) -> None:
        """It hangs from its top edge, and a wave runs down it."""

    @abstractmethod
    def ribbon(self, path: Sequence[Vector2], sides: Sequence[Vector2], palette: Palette) -> None:
        """From `path - sides` to `path + sides`, with each colour inside the one before."""

    @abstractmethod
    def streak(self, tail: Vector2, head: Vector2, width: float, color: Color) -> None:
        """A kite, widest near its head."""

    @abstractmethod
    def shape(self, outline: Sequence[Vector2], cores: Sequence[Vector2], color: Color) -> None:
        """A polygon. Each of `cores` is inside it, in sight of that point of the outline and the next."""

    @abstractmethod
    def snapshot(self, *, blurred: bool = False) -> Picture:
        """All that is drawn so far. It is good for this back end alone, and is lost with the device."""

    @abstractmethod
    def screenshot(self) -> Surface:
        """The same, read back. It is slow."""
