"""Unpack a release and play it as a stranger's machine would: an awkward path, no Python, no sound."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from game import __version__
from tools.releasing import HOST, ROOT, ReleaseError, archive, bundle, require, wine

AWKWARD = "José Ñu 日本"
_PATIENCE = 180  # seconds; only a hang lasts so long
_BATTLE_FILE = "cañón 日本.toml"
_FIRST_CHOICE = "1\n" * 1000
_FIRST_RELEASE = {
    "settings.toml": "settings.toml",
    "profile-1.json": "profile.json",
    "scores-1.json": "scores.json",
    "journey-1.json": "saves/journey-1.json",
    "battle-1.replay": "replays/old.replay",
}
# What a program needs to find the desktop. PATH, and every variable of Python's, stays out.
_INHERITED = ("DISPLAY", "XAUTHORITY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "HOME", "USER")
_INHERITED_ON_WINDOWS = ("SYSTEMROOT", "TEMP", "TMP", "USERPROFILE")


@dataclass(frozen=True)
class Install:
    window: list[str]
    cli: list[str]
    environment: dict[str, str]
    home: Path  # the working folder, which is not the game's own
    data_dir: str = AWKWARD

    def answer(self, *arguments: str, typed: str = "") -> str:
        """What `batalla-cli` prints. It must succeed, in UTF-8, with no complaint."""
        done = subprocess.run(
            [*self.cli, *arguments, "--data-dir", self.data_dir],
            input=typed.encode(),
            capture_output=True,
            cwd=self.home,
            env=self.environment,
            timeout=_PATIENCE,
        )
        _expect(not done.returncode and not done.stderr, "a clean exit", done)
        return done.stdout.decode().replace("\r\n", "\n")

    def reach(self, scene: str, *arguments: str, renderer: str = "auto") -> None:
        """Open the window, wait until it has drawn `scene`, and close it."""
        environment = self.environment
        if renderer == "gpu" and environment.get("SDL_VIDEODRIVER") == "dummy":
            environment = environment | {"SDL_RENDER_DRIVER": "software"}  # the same code of ours, on no GPU
        with subprocess.Popen(
            [*self.window, *arguments, f"--renderer={renderer}", "--data-dir", self.data_dir, "--verbose"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=self.home,
            env=environment,
        ) as game:
            watchdog = threading.Timer(_PATIENCE, game.kill)
            watchdog.start()
            log = b""
            for line in game.stdout or ():
                log += line
                if scene.encode() in line or b"CrashScene" in line:
                    break
            watchdog.cancel()
            game.kill()
        _expect(scene.encode() in log and b"CrashScene" not in log, scene, log)
        # The game falls back on software by itself, so a picture alone proves nothing of the GPU.
        chosen = "renderer: " if renderer == "auto" else f"renderer: {renderer},"
        _expect(chosen.encode() in log, chosen, log)


def tells_its_version(game: Install) -> None:
    told = game.answer("--version")
    _expect(told == f"batalla {__version__}\n", __version__, told)


def runs_a_battle_file(game: Install) -> None:
    last = json.loads(game.answer("run", _BATTLE_FILE, "--json").splitlines()[-1])
    _expect(last["outcome"] is not None, "an outcome", last)


def plays_in_spanish_and_reviews_the_replay(game: Install) -> None:
    told = game.answer("text", "--rules=quest", "--lang=es", "--seed=1", "--no-clock", typed=_FIRST_CHOICE)
    _expect("Daño recibido" in told and "¿" in told, "a whole battle in Spanish", told[-500:])
    replays = list((game.home / AWKWARD / "replays").glob("*.replay"))
    _expect(len(replays) == 1, "one replay", replays)
    # The review starts a second process, which a frozen program has to be ready for.
    reviewed = game.answer("replay", str(replays[0].relative_to(game.home)), "--review", "--lang=en")
    _expect("ccuracy" in reviewed, "a review", reviewed[-500:])


def resumes_a_journey_in_mid_battle(game: Install) -> None:
    command = ("text", "--journey", "--lang=es", "--no-clock")
    # Each sitting ends with its input, so its last paragraph is the turn that it stopped at.
    left = game.answer(*command, "--seed=1", typed="1\n" * 3).rpartition("\n\n")[2]
    resumed = game.answer(*command, typed="1\n" * 2).rpartition("\n\n")[2]
    _expect("PV" in left and resumed == left, f"the turn that was left, {left}", resumed)


def goes_on_from_the_first_release(game: Install) -> None:
    stored, old = ROOT / "tests" / "storage" / "stored", replace(game, data_dir="1.0")
    for name, place in _FIRST_RELEASE.items():
        (game.home / old.data_dir / place).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(stored / name, game.home / old.data_dir / place)
    old.answer("replay", f"{old.data_dir}/replays/old.replay")
    text = ("text", "--lang=en", "--no-clock", "--seed=1")
    told = old.answer(*text, "--journey", typed="1\n" * 80)
    _expect("\nVictory\n" in told, "the saved battle, won", told[-500:])
    told = old.answer(*text, "--expedition", typed=_FIRST_CHOICE * 4)
    _expect(told.endswith(("Victory\n", "Defeat\n")), "a whole expedition", told[-500:])
    told = old.answer(*text, "--puzzles", typed="1\n" * 20)
    _expect("Goal: " in told, "a puzzle", told[-500:])


def simulates_in_two_processes(game: Install) -> None:
    command = ("simulate", "--rules=duel", "--heroes=greedy", "--enemies=basic", "--battles=8", "--seed=1")
    alone, shared = (json.loads(game.answer(*command, "--json", f"--jobs={jobs}")) for jobs in (1, 2))
    _expect(shared["battles"] == 8 and shared == alone, f"the result of one process, {alone}", shared)
    table = game.answer(*command, "--jobs=2", "--lang=es")
    _expect("%" in table, "a table of rates", table)


def plays_a_bot_under_its_own_rules(game: Install) -> None:
    page = (ROOT / "docs" / "library.md").read_text("utf-8")
    for name, source in re.findall(r"```python\n# (\S+)\n(.*?)```", page, re.DOTALL):
        (game.home / name).write_text(f"import {', '.join(bundle.FOR_BOTS)}\n{source}", "utf-8")
    own = ("--load=brawl.py", "--rules=brawl", "--seed=1", "--lang=en")
    command = ("simulate", *own, "--heroes=bully.py:Bully", "--enemies=random", "--battles=8", "--json")
    alone, shared = (json.loads(game.answer(*command, f"--jobs={jobs}")) for jobs in (1, 2))
    _expect(shared["battles"] == 8 and shared == alone, f"the result of one process, {alone}", shared)
    told = game.answer("text", *own, "--bot=bully.py:Bully", "--no-clock", typed=_FIRST_CHOICE)
    _expect(told.endswith(("Victory\n", "Defeat\n")), "a whole duel", told[-500:])


def writes_the_template_and_speaks_a_new_language(game: Install) -> None:
    mod = game.home / AWKWARD / "mods" / "polish"
    game.answer("template", str(mod / "pl.po"))
    blank = (mod / "pl.po").read_text("utf-8")
    line = 'msgid "the language"\nmsgstr '
    (mod / "pl.po").write_text(blank.replace(f'{line}""', f'{line}"język"'), "utf-8")
    told = game.answer("check", str(mod), "--lang=en") + game.answer("--help", "--lang=pl")
    shutil.rmtree(mod)
    _expect("Interface: 1 of" in told and "język" in told, "one line of Polish", told)


def accepts_the_example_mods(game: Install) -> None:
    mods = list(game.home.parent.glob("Batalla/examples/**/mod.toml"))
    _expect(bool(mods), "an example mod", mods)
    for mod in mods:
        game.answer("check", os.path.relpath(mod.parent, game.home))


def shows_the_title(game: Install) -> None:
    game.reach("StartScene")


def shows_a_battle_in_software(game: Install) -> None:
    game.reach("BattleScene", _BATTLE_FILE, renderer="software")


def shows_a_battle_on_the_gpu(game: Install) -> None:
    game.reach("BattleScene", _BATTLE_FILE, renderer="gpu")


CHECKS: list[Callable[[Install], None]] = [
    tells_its_version,
    runs_a_battle_file,
    plays_in_spanish_and_reviews_the_replay,
    resumes_a_journey_in_mid_battle,
    goes_on_from_the_first_release,
    simulates_in_two_processes,
    plays_a_bot_under_its_own_rules,
    writes_the_template_and_speaks_a_new_language,
    accepts_the_example_mods,
    shows_the_title,
    shows_a_battle_in_software,
    shows_a_battle_on_the_gpu,
]


def try_archive(path: Path, platform: str) -> None:
    with contextlib.ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        folder = archive.unpack(path, scratch / AWKWARD)
        if platform != HOST:
            require("wine", "wineserver")
            stack.enter_context(wine.session())
        game = _install(folder, platform)
        driver = game.environment.get("SDL_VIDEODRIVER", "the default")
        print(f"Trying {path.name} on {HOST}; video driver: {driver}", flush=True)
        failed = [check for check in CHECKS if not passes(check, game)]
    if failed:
        raise ReleaseError(f"{path.name} failed {len(failed)} of {len(CHECKS)} checks.")


def passes(check: Callable[[Install], None], game: Install) -> bool:
    name = check.__name__.replace("_", " ")
    try:
        check(game)
    except (ReleaseError, OSError, ValueError, LookupError, subprocess.TimeoutExpired) as error:
        print(f"FAILED  {name}: {error!a}", flush=True)
        return False
    print(f"ok      {name}", flush=True)
    return True


def _install(folder: Path, platform: str) -> Install:
    home = folder.with_name("otra carpeta")
    home.mkdir()
    shutil.copyfile(ROOT / "tests" / "cases" / "quest_last_blow.toml", home / _BATTLE_FILE)
    environment = {
        name: os.environ[name] for name in _INHERITED + _INHERITED_ON_WINDOWS if name in os.environ
    }
    environment |= {"PATH": str(home), "SDL_AUDIODRIVER": "none"}  # SDL has no such driver, hence no device
    if HOST == "linux" and not environment.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        environment["SDL_VIDEODRIVER"] = "dummy"
    launcher = []
    if platform != HOST:
        # Wine's launcher is a script that needs the PATH; Windows programs never see it.
        launcher = ["wine"]
        environment |= wine.ENVIRONMENT | {"PATH": os.environ["PATH"]}
    window, cli = {
        "linux": ("Batalla", "batalla-cli"),
        "windows": ("Batalla.exe", "batalla-cli.exe"),
        "macos": ("Batalla.app/Contents/MacOS/Batalla", "batalla-cli"),
    }[platform]
    return Install([*launcher, str(folder / window)], [*launcher, str(folder / cli)], environment, home)


def _expect(holds: bool, wanted: str, got: object) -> None:
    if not holds:
        raise ReleaseError(f"expected {wanted}, but got {got}")
