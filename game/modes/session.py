"""What every short mode is. A front end shows a session and sends it choices, and decides nothing."""

from abc import ABC, abstractmethod
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.content import load_battle
from game.engine import RULE_SETS, Gear, Item, Role, Scroll, Setup
from game.match import Match, Record
from game.match.record import Time
from game.modes.daily_dice import WatchedMatch, dice_of
from game.modes.player import Player
from game.storage.scores import Scores
from game.text.translate import _


class Note(NamedTuple):
    """Something that a battle or a stop gave."""

    icon: str
    text: str
    thing: Gear | Item | Role | Scroll | None = None  # what it names, for a screen to picture


class Session(ABC):
    def __init__(self, player: Player) -> None:
        self.player = player  # a front end renews it when the settings change

    @abstractmethod
    def setup(self) -> Setup:
        """The battle as it would start now."""

    def begin(self) -> Match:
        return self.player.new_match(self.setup())

    def settle(self, match: Match) -> list[Note]:
        """Store what a finished battle earned, and tell it. Call it once, as soon as there is an outcome."""
        return []


def under_rules(setup: Setup, rules: str) -> Setup:
    """The same battle under another rule set, with as many fighters as that has room for."""
    room = RULE_SETS[rules]
    heroes, enemies = setup.heroes[: room.max_heroes], setup.enemies[: room.max_enemies]
    return replace(setup, rules=rules, heroes=heroes, enemies=enemies)


class FileSession(Session):
    """The battle of a battle file, with its own dice."""

    def __init__(self, player: Player, path: Path) -> None:
        """Raises `ContentError`."""
        super().__init__(player)
        self._file = load_battle(path, player.content)

    def setup(self) -> Setup:
        return self._file.setup

    def begin(self) -> Match:
        return self.player.new_match(self.setup(), self._file.seed)


class PracticeSession(Session):
    """Playing on from a record's first `entries`, with the same dice. Nothing is scored or earned."""

    def __init__(self, player: Player, record: Record, entries: int) -> None:
        super().__init__(player)
        # The time spent over the old choice is given back, or a last-second one could not be remade.
        while entries and isinstance(record.entries[entries - 1], Time):
            entries -= 1
        self._record, self._entries = record, entries
        self.warning = _("Practice: no score and no reward.")

    def setup(self) -> Setup:
        return self._record.setup

    def begin(self) -> Match:
        match, today = WatchedMatch.resume(self._record, self._entries, practice=True), self.player.today()
        if isinstance(match, WatchedMatch) and self._record.seed == dice_of(today):
            match.on_hint = partial(Scores(self.player.data_dir, self.player.warn).note_hint, today)
        return match

    def settle(self, match: Match) -> list[Note]:
        return [Note("info", self.warning)]
