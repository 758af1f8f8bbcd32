"""Where things lie in the data folder. It imports little, so that the title screen can ask at once."""

import contextlib
import re
import tempfile
from datetime import datetime
from pathlib import Path

SLOTS = 3  # for each campaign
JOURNEY, EXPEDITION = "journey", "expedition"
_SPARE_COUNT = re.compile(r"(?<=\.spare-)[1-9][0-9]{0,8}(?=\.json$)")


def default_data_dir() -> Path:
    import platformdirs

    return platformdirs.user_data_path("Batalla", appauthor=False, roaming=True)


def save_path(data_dir: Path, number: int, campaign: str = JOURNEY) -> Path:
    return data_dir / "saves" / f"{campaign}-{number}.json"


def spares(data_dir: Path, number: int, campaign: str = JOURNEY) -> list[Path]:
    """The other versions of a slot's run, oldest first."""
    return [path for _, path in _counted_spares(data_dir, number, campaign)]


def new_spare(data_dir: Path, number: int, campaign: str = JOURNEY) -> Path:
    """Last in line, so that taking a slot back again and again goes through them all."""
    last = max((count for count, _ in _counted_spares(data_dir, number, campaign)), default=0)
    return save_path(data_dir, number, campaign).with_suffix(f".spare-{last + 1}.json")


def every_save(data_dir: Path) -> list[tuple[str, int, Path]]:
    """The campaign, number and file of each slot."""
    return [
        (campaign, number, save_path(data_dir, number, campaign))
        for campaign in (JOURNEY, EXPEDITION)
        for number in range(1, SLOTS + 1)
    ]


def crash_folders(data_dir: Path) -> list[Path]:
    """Where to try to put a new report: the data folder may be the very thing that failed."""
    name = f"{datetime.now():%Y%m%d-%H%M%S-%f}"[:-3]
    return [data_dir / "crashes" / name, Path(tempfile.gettempdir()) / "batalla-crashes" / name]


def _counted_spares(data_dir: Path, number: int, campaign: str) -> list[tuple[int, Path]]:
    save = save_path(data_dir, number, campaign)
    with contextlib.suppress(OSError):
        paths = save.parent.glob(f"{save.stem}.spare-*.json")
        return sorted((int(count[0]), path) for path in paths if (count := _SPARE_COUNT.search(path.name)))
    return []
