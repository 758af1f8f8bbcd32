"""A bake job, and the stamp that tells whether its files are stale.

Stamps hold hashes, so the check needs no renderer and does not depend on its rounding on this machine.
"""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ASSETS = ROOT / "assets"
STAMPS = ROOT / "tools" / "assets" / "stamps"


def _hashes(paths: Iterable[Path]) -> dict[str, str]:
    return {
        path.relative_to(ROOT).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()[:16]
        for path in sorted(paths)
        if path.is_file()
    }


@dataclass(frozen=True)
class Job:
    name: str  # such as "figures/orc"
    sources: Sequence[Path]  # everything that shapes the result, the baker's own code included
    run: Callable[[], Iterable[Path]]  # writes the files and returns them

    @property
    def stamp(self) -> Path:
        return STAMPS / f"{self.name}.json"

    def outputs(self) -> list[Path]:
        if not self.stamp.is_file():
            return []
        return [ROOT / name for name in json.loads(self.stamp.read_text("utf-8"))["outputs"]]

    def is_stale(self) -> bool:
        return not self.stamp.is_file() or self.stamp.read_text("utf-8") != self._stamp_text(self.outputs())

    def bake(self) -> None:
        before, written = self.outputs(), list(self.run())
        for leftover in set(before) - set(written):
            leftover.unlink(missing_ok=True)
        self.stamp.parent.mkdir(parents=True, exist_ok=True)
        self.stamp.write_text(self._stamp_text(written), "utf-8", newline="\n")

    def _stamp_text(self, outputs: Iterable[Path]) -> str:
        return json.dumps({"sources": _hashes(self.sources), "outputs": _hashes(outputs)}, indent=1) + "\n"
