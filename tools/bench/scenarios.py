"""Plays one scenario in this process, and prints what it measured as JSON."""

import os
import sys
import tempfile
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path

import msgspec

from game.modes.battle import battle_setup
from game.modes.duel import duel_setup
from game.modes.journey.session import JourneySession
from game.storage.run import RunStage
from game.storage.settings import Renderer
from game.ui.input.controls import Control
from game.ui.screens.journey.screens import JourneyScreens
from tools.bench.player import Player, crowd
from tools.bench.processes import Measured, memory_mib
from tools.driving.waypoints import waypoints

BATTLES = 50


def three_against_four(player: Player) -> None:
    player.battle(crowd(player.app.content, "queens_guard", ["sentinel", "drake", "wight", "troll"]))


def boss_with_escorts(player: Player) -> None:
    player.battle(crowd(player.app.content, "cinder_crown", ["sapper", "ash_queen", "bat"]))


def hard_duel(player: Player) -> None:
    """Nowhere does the computer think longer."""
    player.app.change_settings(difficulty="hard")
    player.battle(duel_setup(player.app.content, "ilvaran", "dagrun"))


def road(player: Player) -> None:
    """A walk in the middle of each chapter."""
    content = player.app.content
    journeys = [JourneySession(content, run) for run in waypoints(content) if run.stage is RunStage.WALKING]
    for chapter in sorted({journey.stop.chapter_number for journey in journeys}):
        legs = [journey for journey in journeys if journey.stop.chapter_number == chapter]
        player.start(JourneyScreens(player.app, legs[len(legs) // 2]).show)
        player.hold(Control.RIGHT)
        player.watch(3.5)
        player.release(Control.RIGHT)
        player.app.to_title()


def many_battles(player: Player) -> list[float]:
    """Every encounter in turn, with changing parties. Returns the memory in use after each."""
    content, used = player.app.content, []
    player.app.change_settings(battle_speed="fast")
    player.ticks_skipped = 9
    heroes = cycle(["ilvaran", "saelith", "brokmar", "ysmeda", "caelvir", "dagrun", "ysmeda"])
    for encounter in islice(cycle(content.sequence()), BATTLES):
        party = [content.loadout(hero) for hero in dict.fromkeys(islice(heroes, 3))]
        player.battle(battle_setup(content, encounter, party), hurried=True)
        player.frames.clear()
        used.append(memory_mib(os.getpid(), "VmRSS"))
    return used


SCENARIOS: dict[str, Callable[[Player], list[float] | None]] = {
    play.__name__: play for play in (three_against_four, boss_with_escorts, hard_duel, road, many_battles)
}


def main(name: str, renderer: Renderer, height: int) -> None:
    with tempfile.TemporaryDirectory() as data_dir:
        player = Player(Path(data_dir), renderer, height)
        used = SCENARIOS[name](player)
        peak = memory_mib(os.getpid(), "VmHWM")
        player.app.close()
    print(msgspec.json.encode(Measured(player.frames, player.starts, used or [], peak)).decode())


if __name__ == "__main__":
    main(sys.argv[1], "gpu" if sys.argv[2] == "gpu" else "software", int(sys.argv[3]))
