"""What the game has learnt of this machine's graphics and desktop. None of it is a setting."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.storage.files import StorageError
from game.storage.formats import Format
from game.storage.ledger import Ledger

Coordinate = Annotated[int, Meta(ge=-(2**20), le=2**20)]


class GraphicsFile(Struct, frozen=True):
    format: int = 1
    gpu_is_faster: bool | None = None  # None until it is measured
    trying_gpu: bool = False  # from before the driver is loaded until the first frame
    window_at: tuple[Coordinate, Coordinate] | None = None  # its top left corner, when not maximised
    maximised: bool = False


GRAPHICS = Format(GraphicsFile, 1)


class Graphics(Ledger[GraphicsFile]):
    backed_up = False  # it can all be found out again

    def __init__(self, data_dir: Path, warn: Callable[[StorageError], None]) -> None:
        super().__init__(data_dir / "graphics.json", GRAPHICS, warn)

    def set(self, **changes: object) -> None:
        if replace(self.value, **changes) != self.value:
            self.change(lambda old: replace(old, **changes))
