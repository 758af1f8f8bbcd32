"""How loading grows with the content: `python -m tools.bench.content`."""

import re
import tempfile
import time
from pathlib import Path

from game.content import load_content
from game.content.mod_files import open_mod
from game.content.mods import lay
from game.content.tables import RECORD_TABLES, Tables
from game.resources import ASSETS

_HEADER = re.compile(rf"^(\[+(?:{'|'.join(RECORD_TABLES)})\.\w+)", re.MULTILINE)
_REGION = re.compile(r'^(region = "\w+)', re.MULTILINE)  # a copied region needs bands of its own
_RUNS = 5


def write_copies(folder: Path, copies: int) -> None:
    """A mod that holds every record of the game again, so many times, under new ids."""
    folder.mkdir(parents=True)
    for path in (ASSETS / "data").rglob("*.toml"):
        for copy in range(copies):
            text = _HEADER.sub(rf"\1_{copy}", path.read_text("utf-8"))
            text = _REGION.sub(rf"\1_{copy}", text)
            (folder / f"{path.parent.name}_{path.stem}_{copy}.toml").write_text(text, encoding="utf-8")


def _records(tables: Tables) -> int:
    return sum(len(getattr(tables, name)) for name in RECORD_TABLES)


def main() -> None:
    base, times = load_content(), {}
    with tempfile.TemporaryDirectory() as scratch:
        for copies in (1, 10):
            write_copies(folder := Path(scratch) / str(copies), copies)
            runs = []
            for _run in range(_RUNS):
                began = time.process_time()
                mod = lay(open_mod(folder), base)
                runs.append(time.process_time() - began)
            if mod.mistakes:
                raise SystemExit(f"The mod was refused: {mod.mistakes[0]}")
            times[copies] = min(runs)
            added = _records(mod.content.tables) - _records(base.tables)
            print(f"{added} records: {min(runs) * 1000:.0f} ms of CPU")
    print(f"{times[10] / times[1]:.1f} times as long (best of {_RUNS})")


if __name__ == "__main__":
    main()
