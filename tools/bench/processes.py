"""What a scenario reports, and what Linux tells about a running process."""

from pathlib import Path

from msgspec import Struct


class Measured(Struct):
    frames: dict[str, list[float]]  # seconds, by what was going on
    starts: list[float]  # of battles and roads, in seconds
    used: list[float]  # MiB after each battle
    peak: float


def memory_mib(pid: int, field: str) -> float:
    """`VmRSS` is the resident memory now, and `VmHWM` its peak."""
    lines = Path(f"/proc/{pid}/status").read_text(encoding="utf-8").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{field}:")) / 1024


def cpu_seconds(pid: int) -> float:
    """Of all its threads."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(path.read_text(encoding="utf-8").split()[0]) for path in threads) / 1e9
