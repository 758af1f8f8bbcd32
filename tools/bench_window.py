"""The window's speed and memory, on Linux: `python -m tools.bench_window [--floor PATH] [PART...]`.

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

from tools.benching.processes import Measured, cpu_seconds

MOST_FLOORS = 2.5
WORST_FRAME_MS = 33
BATTLE_START_S = 0.5
PEAK_MIB = 350
MOST_GROWTH = 1.05
MOST_IDLE_SHARE = 0.02  # of one core
_LAUNCHES = 9
_IN_BATTLE = ("animation", "choosing", "thinking", "hint")
# The floor's frame has no flip, so frames are drawn where a flip is free. Sound is decoded and mixed.
_UNSEEN = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
_SCENARIOS = Path(__file__).parent / "benching" / "scenarios.py"
_ROOT = Path(__file__).parent.parent

Check = tuple[str, bool]


def _python(*words: object, **environment: str) -> str:
    """The last line that it prints."""
    command = [sys.executable, *map(str, words)]
    done = subprocess.run(
        command, stdout=subprocess.PIPE, text=True, check=True, env=os.environ | environment
    )
    return done.stdout.splitlines()[-1]


def _play(scenario: str, *runner: str) -> Measured:
    return msgspec.json.decode(_python(*runner, _SCENARIOS, scenario, **_UNSEEN), type=Measured)


def percentile(values: list[float], percent: int) -> float:
    return sorted(values)[(len(values) * percent - 1) // 100]


def _spread(ms: list[float]) -> str:
    return (
        f"{len(ms)} frames, median {percentile(ms, 50):.1f} ms, 99th percentile {percentile(ms, 99):.1f} ms"
    )


def against_floor(text: str, ours: float, floor: float | None) -> Check:
    if floor is None:
        return text, True
    return f"{text}; {ours / floor:.2f} times the floor's {floor:.2f} ms", ours <= MOST_FLOORS * floor


def frames(floor: Path | None) -> Iterator[Check]:
    return _frames(floor)


def frames_cpu(floor: Path | None) -> Iterator[Check]:
    """For a busy machine: ours and the floor's in the main thread's CPU time, without any waiting."""
    return _frames(floor, "-m", "tools.benching.cpu_time")


def _frames(floor: Path | None, *runner: str) -> Iterator[Check]:
    for scenario in ("three_against_four", "boss_with_escorts", "hard_duel", "road"):
        # On both sides of the scenario, so that a change in the machine's load shows in both.
        floors = [float(_python(*runner, floor, "frame", **_UNSEEN))] if floor else []
        measured = _play(scenario, *runner)
        floors += [float(_python(*runner, floor, "frame", **_UNSEEN))] if floor else []
        kinds = _IN_BATTLE if measured.starts else ("RoadScene",)
        ms = {kind: [1000 * each for each in measured.frames.get(kind, [])] for kind in kinds}
        every = [each for kind in kinds for each in ms[kind]]
        floor_ms = statistics.mean(floors) if floors else None
        text, met = against_floor(f"{scenario}: {_spread(every)}", percentile(every, 99), floor_ms)
        if not measured.starts:
            yield f"{text}; worst {max(every):.1f} ms (no target)", True
            continue
        yield text, met
        yield from ((f"    {kind}: {_spread(ms[kind])}", True) for kind in kinds if ms[kind])
        yield f"    worst frame: {max(every):.1f} ms", max(every) <= WORST_FRAME_MS
        yield f"    start of the battle: {measured.starts[0]:.2f} s", measured.starts[0] <= BATTLE_START_S
        yield f"    first frame of the result: {measured.frames['VictoryScene'][0]:.2f} s (no target)", True


def memory(_floor: Path | None) -> Iterator[Check]:
    measured = _play("many_battles")
    used = measured.used
    # By the thirteenth, every encounter has been seen and the caches are full.
    early, late = statistics.mean(used[12:24]), statistics.mean(used[-12:])
    yield f"peak memory in {len(used)} battles: {measured.peak:.0f} MiB", measured.peak <= PEAK_MIB
    yield (
        f"after battles 13-24: {early:.0f} MiB; after the last 12: {late:.0f} MiB",
        late <= MOST_GROWTH * early,
    )


@contextlib.contextmanager
def _title_screen() -> Iterator[int]:
    """Launch the game, wait until it has shown its start screen, and give its process id."""
    with tempfile.TemporaryDirectory() as data_dir:
        command = [sys.executable, "-m", "game", "--verbose", "--data-dir", data_dir]
        with subprocess.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as game:
            try:
                if not any("StartScene" in line for line in game.stderr or ()):
                    raise SystemExit("The game did not start. This part needs a display.")
                yield game.pid
            finally:
                game.kill()


def launch(floor: Path | None) -> Iterator[Check]:
    ours, bare = [], []
    for _launch in range(_LAUNCHES):
        began = time.perf_counter()
        with _title_screen():
            ours.append(1000 * (time.perf_counter() - began))
        if floor:
            began = time.perf_counter()
            _python(floor, "start")
            bare.append(1000 * (time.perf_counter() - began))
    median = statistics.median(ours)
    yield against_floor(f"launch: {median:.0f} ms", median, statistics.median(bare) if bare else None)


def idle(_floor: Path | None) -> Iterator[Check]:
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


PARTS: dict[str, Callable[[Path | None], Iterator[Check]]] = {
    part.__name__: part for part in (frames, frames_cpu, launch, idle, memory)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default, all")
    parser.add_argument(
        "--floor",
        type=Path,
        metavar="PATH",
        help="a baseline script: with `start` it opens a bare window; with `frame` it prints a frame's ms",
    )
    args = parser.parse_args()
    if unknown := [name for name in args.parts if name not in PARTS]:
        parser.error(f"no such part: {', '.join(unknown)}")
    if args.floor and not args.floor.is_file():
        parser.error(f"no such file: {args.floor}")
    if not args.floor:
        print("Without --floor, the 99th percentile and the launch are shown but not judged.")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's second launch does not compile
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # a virtual display emulates it, slowly
    os.environ["PYTHONPATH"] = str(_ROOT)
    missed = False
    for name in args.parts or PARTS:
        print(f"[{name}; load {os.getloadavg()[0]:.1f}]")
        for text, met in PARTS[name](args.floor):
            print(text if met else f"{text}  MISSED", flush=True)
            missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
