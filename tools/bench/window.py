"""The window's speed and memory, on Linux: `python -m tools.bench.window [PART...]`.

Every measurement is of the real game, in a fresh process. Exits with 1 if a target is missed.
"""

import argparse
import contextlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from tools.bench import gpu_floor
from tools.bench.processes import Measured, cpu_seconds

GPU_MEDIAN_FLOORS, GPU_P99_FLOORS, GPU_WORST_MS = 10, 25, 16
SOFTWARE_MEDIAN_FLOORS, SOFTWARE_P99_MS = 3.5, {1080: 33, 720: 16.7}
LAUNCH_FLOORS = 2.5
BATTLE_START_S = 0.5
PEAK_MIB = 350
MOST_GROWTH = 1.05
MOST_IDLE_SHARE = 0.02  # of one core
_LAUNCHES = 9
_IN_BATTLE = ("animation", "choosing", "thinking", "hint")
_HERE = Path(__file__).parent
# As the floors do, frames are drawn where showing them is free. Sound is decoded and mixed.
_UNSEEN = {
    "software": {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"},
    "gpu": gpu_floor.ENVIRONMENT | {"SDL_AUDIODRIVER": "dummy"},
}
# The no-op driver never frees a texture that has been drawn, so memory is measured on llvmpipe. It is told to
# leave the pixels unpainted, and to use no threads, whose queued frames would hold on to old textures.
_IN_MEMORY = _UNSEEN | {
    "gpu": _UNSEEN["gpu"] | {"GALLIUM_NOOP": "0", "LP_NO_RAST": "1", "LP_NUM_THREADS": "0"}
}
_ROOT = Path(__file__).parents[2]

Check = tuple[str, bool]


def _python(*words: object, **environment: str) -> str:
    """The last line that it prints."""
    command = [sys.executable, *map(str, words)]
    done = subprocess.run(
        command, stdout=subprocess.PIPE, text=True, check=True, env=os.environ | environment
    )
    return done.stdout.strip().rpartition("\n")[2]


def _play(scenario: str, renderer: str, height: int, environment: dict[str, str]) -> Measured:
    printed = _python(_HERE / "scenarios.py", scenario, renderer, height, **environment)
    return msgspec.json.decode(printed, type=Measured)


def percentile(values: list[float], percent: int) -> float:
    return sorted(values)[(len(values) * percent - 1) // 100]


def _floor_ms(renderer: str) -> float:
    script = (_HERE / "gpu_floor.py",) if renderer == "gpu" else (_HERE / "floor.py", "frame")
    return float(_python("-m", "tools.bench.cpu_time", *script, **_UNSEEN[renderer]))


def _frames(renderer: str, height: int) -> Iterator[Check]:
    for scenario in ("three_against_four", "boss_with_escorts", "hard_duel", "road"):
        # On both sides of the scenario, so that a change in the machine's load shows in both.
        before, measured, after = (
            _floor_ms(renderer),
            _play(scenario, renderer, height, _UNSEEN[renderer]),
            _floor_ms(renderer),
        )
        kinds = ("RoadScene",) if scenario == "road" else _IN_BATTLE
        ms = [1000 * each for kind in kinds for each in measured.frames.get(kind, [])]
        floor, median, high, worst = (before + after) / 2, percentile(ms, 50), percentile(ms, 99), max(ms)
        yield f"{scenario} at {height}p: {len(ms)} frames; the floor is {floor:.2f} ms", True
        if renderer == "gpu":
            met = median <= GPU_MEDIAN_FLOORS * floor, high <= GPU_P99_FLOORS * floor, worst <= GPU_WORST_MS
        else:
            met = median <= SOFTWARE_MEDIAN_FLOORS * floor, high <= SOFTWARE_P99_MS[height], True
        yield f"    median {median:.1f} ms, {median / floor:.1f} floors", met[0]
        yield f"    99th percentile {high:.1f} ms, {high / floor:.1f} floors", met[1]
        yield f"    worst {worst:.1f} ms", met[2]
        yield f"    start {max(measured.starts):.2f} s", max(measured.starts) <= BATTLE_START_S


def gpu() -> Iterator[Check]:
    for height in (1080, 2160):
        yield from _frames("gpu", height)


def software() -> Iterator[Check]:
    for height in SOFTWARE_P99_MS:
        yield from _frames("software", height)


def memory() -> Iterator[Check]:
    for renderer, environment in _IN_MEMORY.items():
        measured = _play("many_battles", renderer, 1080, environment)
        bare = float(_python(_HERE / "bare_renderer.py", 1080, **environment)) if renderer == "gpu" else 0
        used = measured.used
        # By the thirteenth, every encounter has been seen and the caches are full.
        early, late = statistics.mean(used[12:24]), statistics.mean(used[-12:])
        above = f", {measured.peak - bare:.0f} above a bare renderer" if bare else ""
        yield (
            f"{renderer}, peak in {len(used)} battles: {measured.peak:.0f} MiB{above}",
            measured.peak - bare <= PEAK_MIB,
        )
        yield (
            f"    after battles 13-24: {early:.0f} MiB; after the last 12: {late:.0f} MiB",
            late <= MOST_GROWTH * early,
        )


@contextlib.contextmanager
def _title_screen(renderer: str = "software") -> Iterator[int]:
    """Launch the game, wait until it has shown its start screen, and give its process id."""
    with tempfile.TemporaryDirectory() as data_dir:
        command = [sys.executable, "-m", "game", "--verbose", "--data-dir", data_dir, "--renderer", renderer]
        with subprocess.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as game:
            try:
                if not any("StartScene" in line for line in game.stderr or ()):
                    raise SystemExit("The game did not start. This part needs a display.")
                yield game.pid
            finally:
                game.kill()


def launch() -> Iterator[Check]:
    for renderer, bare_window in (("software", ("floor.py", "start")), ("gpu", ("bare_renderer.py",))):
        ours, bare = [], []
        for _launch in range(_LAUNCHES):
            began = time.perf_counter()
            with _title_screen(renderer):
                ours.append(1000 * (time.perf_counter() - began))
            began = time.perf_counter()
            _python(_HERE / bare_window[0], *bare_window[1:])
            bare.append(1000 * (time.perf_counter() - began))
        median, floor = statistics.median(ours), statistics.median(bare)
        yield (
            f"{renderer}: {median:.0f} ms, {median / floor:.1f} bare windows",
            median <= LAUNCH_FLOORS * floor,
        )


def idle() -> Iterator[Check]:
    def xdotool(*words: object) -> str:
        return subprocess.check_output(["xdotool", *map(str, words)], text=True, timeout=10).strip()

    def share(pid: int) -> float:
        time.sleep(1.5)
        before = cpu_seconds(pid)
        time.sleep(3)
        return (cpu_seconds(pid) - before) / 3

    with _title_screen() as pid:
        window = xdotool("search", "--sync", "--onlyvisible", "--pid", pid)
        with _title_screen():  # a second window takes the focus
            unfocused = share(pid)
        xdotool("windowactivate", "--sync", window)
        yield f"start screen, in focus: {share(pid):.1%} of a core (no target)", True
        yield f"unfocused: {unfocused:.1%} of a core", unfocused <= MOST_IDLE_SHARE
        xdotool("windowminimize", "--sync", window)
        minimised = share(pid)
        yield f"minimised: {minimised:.1%} of a core", minimised <= MOST_IDLE_SHARE


PARTS: dict[str, Callable[[], Iterator[Check]]] = {
    part.__name__: part for part in (gpu, software, launch, idle, memory)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default, all")
    args = parser.parse_args()
    if unknown := [name for name in args.parts if name not in PARTS]:
        parser.error(f"no such part: {', '.join(unknown)}")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's second launch does not compile
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # a virtual display emulates it, slowly
    os.environ["PYTHONPATH"] = str(_ROOT)
    missed = False
    for name in args.parts or PARTS:
        print(f"[{name}; load {os.getloadavg()[0]:.1f}]")
        for text, met in PARTS[name]():
            print(text if met else f"{text}  MISSED", flush=True)
            missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
