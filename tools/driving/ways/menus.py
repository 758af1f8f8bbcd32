"""The ways to menus, with something to list."""

import shutil
from datetime import date
from pathlib import Path

from game.modes.arena import score_of
from game.storage import replays
from game.storage.profile import Profile
from game.storage.scores import Scores
from game.ui.screens.crash import CrashScene, report_crash
from tools.driving.driver import Driver
from tools.driving.ways.battles import arena_battle, encounter, played

EXAMPLE_MOD = Path(__file__).parents[3] / "examples" / "mods" / "bog_toad"
_DAY = date(2026, 3, 21)


def veteran(game: Driver) -> None:
    profile = Profile(game.app.data_dir, game.app.warn)
    for key in game.app.content.sequence()[:-2]:
        profile.win(key)


def scored(game: Driver) -> None:
    scores = Scores(game.app.data_dir, game.app.warn)
    for seed in range(3):
        match = played(arena_battle(game.app.content), seed=seed)
        match.hinted = seed == 1
        if score := score_of(match, _DAY):
            scores.add_arena("+".join(sorted(foe.id for foe in match.setup.enemies)), score)


def recorded(game: Driver) -> None:
    for key in ("forest_edge", "hollow_throne", "mine_gate", "ash_court"):
        replays.save(game.app.data_dir, played(encounter(game.app.content, key)).record())


def modded(game: Driver) -> None:
    shutil.copytree(EXAMPLE_MOD, game.app.data_dir / "mods" / EXAMPLE_MOD.name, dirs_exist_ok=True)
    game.app.reload_content()


def crashed(game: Driver) -> None:
    game.show(CrashScene(game.app, report_crash(ValueError("example"), [], game.app.data_dir)))


def nothing(game: Driver) -> None:
    pass
