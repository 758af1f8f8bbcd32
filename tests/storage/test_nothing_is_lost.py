"""Two copies of the game play every mode in one data folder, while everything that can go wrong does."""

import errno
import itertools
import os
import random
import shutil
import time
from datetime import date, datetime
from types import SimpleNamespace

import msgspec
import pytest

from game.ai import make_policy
from game.ai.difficulty import Difficulty
from game.content import Content
from game.modes.arena import ArenaSession, score_of
from game.modes.battle import BattleSession
from game.modes.campaign.slots import latest
from game.modes.daily import DailySession
from game.modes.journey import battles, travel
from game.modes.journey.session import JourneySession
from game.modes.journey.slots import read_slots
from game.modes.player import Player
from game.modes.recorder import Recorder
from game.modes.seeds import Seeds
from game.storage import files, replays, saves
from game.storage.backlog import backlog_of
from game.storage.run import RunStage
from game.storage.scores import KEPT_PER_GROUP, Scores
from game.storage.settings import SettingsFile
from tests.builders import finished
from tests.modes.journey.trail import content_with
from tests.samples import STORED
from tests.storage.disk import files_in

MODS = {
    "short": 'chapters.trail.stops = ["thug", "stall"]',
    "wand": 'gear.wand.slot = "weapon"\nstops.thug = { kind = "chest", loot = ["wand"] }',
    "first": 'encounters.first = { sequence = 1, enemies = ["bat"] }',
}
KEPT = 3
DAY = 86_400


class Killed(BaseException):
    pass


def mark_of(run, battle):
    """A journey's place, as far as the player has earned it."""
    run, entries = saves.progress(run, battle)
    return repr(run), msgspec.json.encode(entries)  # JSON may spell a run's empty part, or leave it out


class Copy:
    """A running game. What it earns is a promise: a check that a newly started game must pass."""

    def __init__(self, world):
        self.world, self.folder, self.content = world, world.new_path(), world.contents[0]
        self.journey = self.mark = None
        self.sessions = {}
        self.unwritten = []  # promises that bind once this copy has had a disk to write to

    def player(self):
        world = self.world
        seeds = Seeds(world.dice.getrandbits(32))
        return Player(self.content, self.folder, seeds, Difficulty.EASY, True, world.ignore, world.today)

    def earn(self, *promises):
        self.unwritten += promises
        if not self.world.disk_full:
            self.world.promises += self.unwritten
            self.unwritten = []

    def open_journey(self):
        world, slot = self.world, self.world.dice.choice(read_slots(self.folder, self.content, print))
        if slot.empty:
            self.journey = JourneySession.start(
                self.content, world.dice.getrandbits(32), slot, Difficulty.EASY
            )
            self.mark = None
            self._journey_moved()
        elif save := slot.save or slot.offer:
            self.journey = JourneySession.resume(self.content, save, slot)
            self.mark = mark_of(save.run, save.battle)

    def play_journey(self):
        if not self.journey or self.journey.stage is RunStage.ENDED:
            self.open_journey()
        for _ in range(self.world.dice.choice([1, 3, 12])):
            if self.journey and self.journey.stage is not RunStage.ENDED:
                self._step(self.journey)
                self._journey_moved()

    def _step(self, journey):
        if match := journey.match:
            while not (match.awaits_player or match.state.outcome):
                match.advance()
            if not match.state.outcome:
                match.play(make_policy("greedy").choose(match.state))
            journey.settle() if match.state.outcome else journey.save()
        elif journey.stage is not RunStage.AT_STOP:
            commands = {RunStage.WALKING: travel.arrive, RunStage.REWARDED: travel.move_on}
            journey.do(commands.get(journey.stage, battles.prepare_again))
        elif journey.stop.entry.rules:
            journey.fight(Difficulty.EASY)
        elif journey.stop.entry.ways:
            journey.do(travel.take_way, "rich")
        else:
            journey.do(travel.finish)

    def _journey_moved(self):
        world, journey = self.world, self.journey
        before, mark = self.mark, mark_of(journey.run, journey.match and journey.match.record())
        world.past[mark] = world.past.get(mark, {mark}) | world.past.get(before, set())
        self.mark = mark
        self.earn(lambda game: any(mark in world.past.get(each, ()) for each in game.journeys))
        in_a_slot = "spare" not in journey.slot.path.name
        if in_a_slot and not world.disk_full and journey.stage is not RunStage.ENDED:
            assert latest(read_slots(world.new_path(), self.content, print)).number == journey.slot.number

    def look(self):
        """Open a journey and every mode, let the clock run, and leave."""
        self.world.looking = not backlog_of(self.folder).writers
        slot = self.world.dice.choice(read_slots(self.folder, self.content, print))
        if save := slot.save or slot.offer:
            journey = JourneySession.resume(self.content, save, slot)
            if journey.match:
                journey.match.elapse(500)
            journey.save()
        for kind in (BattleSession, ArenaSession, DailySession):
            kind(self.player())
        replays.newest_first(self.folder)

    def _fight(self, kind):
        if kind not in self.sessions or self.world.dice.random() < 0.5:
            self.sessions[kind] = kind(self.player())
        session = self.sessions[kind]
        recorder = Recorder(match := session.begin(), self.folder, self.world.ignore)
        recorder.keep(finished(match))
        self.earn(lambda _game: match.record() in [record for _path, record in self.world.recorded])
        session.settle(match)
        return session, match

    def play_battle(self):
        session, match = self._fight(BattleSession)
        won, opened = session.encounter, {rung.id for rung in session.series() if not rung.locked}
        if match.state.won:
            self.earn(lambda game: all(rung.won for rung in game.rungs if rung.id == won))
            self.earn(lambda game: not any(rung.locked for rung in game.rungs if rung.id in opened))

    def play_arena(self):
        session, match = self._fight(ArenaSession)
        group = "+".join(session.monsters)

        def in_the_table(game):
            table = game.scores.arena.get(group, ())
            return score in table or sum(each.rank() <= score.rank() for each in table) == KEPT_PER_GROUP

        if score := score_of(match, self.world.today()):
            self.earn(in_the_table)

    def play_daily(self):
        _session, match = self._fight(DailySession)
        if score := score_of(match, day := self.world.today()):
            self.earn(lambda game: day in game.scores.daily and game.scores.daily[day].rank() <= score.rank())

    def bind_a_key(self):
        name = f"key{next(self.world.counter)}"
        stored = SettingsFile(self.folder, self.world.ignore)
        stored.change(lambda old: msgspec.structs.replace(old, keys={**old.keys, name: ("j",)}))
        self.earn(lambda game: name in game.settings.keys)

    def take_a_slot_back(self):
        slot = self.world.dice.choice(read_slots(self.folder, self.content, print))
        if slot.spare and not self.world.disk_full:
            slot.take_back()

    def change_mods(self):
        self.content, self.journey, self.sessions = self.world.dice.choice(self.world.contents), None, {}

    def close(self):
        if self.journey:
            self.journey.save()
        backlog_of(self.folder).catch_up()
        self.earn()
        self.__init__(self.world)


class World:
    def __init__(self, seed, root, contents, monkeypatch):
        self.dice, self.root, self.contents = random.Random(seed), root, contents
        self.counter = itertools.count()
        self.now, self.disk_full, self.writes_to_live, self.looking = time.time(), False, None, False
        self.promises, self.recorded = [], []
        self.past = {}  # for each mark of a journey, those that led to it
        self.folder = root / "data"
        replays.folder(self.folder).mkdir(parents=True)
        self.friends = replays.folder(self.folder) / "2020-01-01_10-00-00-000000_quest_abcd.replay"
        shutil.copy2(STORED / "battle-1.replay", self.friends)

        def write_replay(path, record, write=replays.write):
            write(path, record)
            os.utime(path, (self.now, self.now))
            self.recorded.append((path, record))

        monkeypatch.setattr(replays, "KEPT", KEPT)
        monkeypatch.setattr(replays, "write", write_replay)
        monkeypatch.setattr(
            replays, "datetime", SimpleNamespace(now=lambda: datetime.fromtimestamp(self.now))
        )
        monkeypatch.setattr(saves, "time", SimpleNamespace(time=lambda: self.now))
        monkeypatch.setattr(os, "fsync", self._fsync)
        self.copies = [Copy(self), Copy(self)]

    def new_path(self):
        """Another spelling of the data folder. It shares no backlog with the rest, like a new process."""
        (detour := self.root / str(next(self.counter))).mkdir()
        return detour / ".." / "data"

    def today(self):
        return date.fromtimestamp(self.now)

    def ignore(self, _warning):
        pass

    def _fsync(self, _handle):
        if self.writes_to_live is not None:
            self.writes_to_live -= 1
            if self.writes_to_live < 0:
                raise Killed
        if self.disk_full:
            raise OSError(errno.ENOSPC, "No space left on device")

    def step(self):
        dice, copy = self.dice, self.dice.choice(self.copies)
        self.now += dice.choice([1, 1, 1, DAY, -400 * DAY, 400 * DAY])
        self.disk_full = dice.random() < (0.6 if self.disk_full else 0.15)
        self.writes_to_live = dice.randrange(6) if dice.random() < 0.08 else None
        acts = {
            copy.play_journey: 8, copy.open_journey: 2, copy.look: 3, copy.take_a_slot_back: 1,
            copy.play_battle: 2, copy.play_arena: 2, copy.play_daily: 1, copy.bind_a_key: 1,
            copy.change_mods: 3, copy.close: 1, self.lose_a_ledger: 1,
        }  # fmt: skip
        before, self.looking = files_in(self.folder), False
        try:
            dice.choices(list(acts), list(acts.values()))[0]()
        except Killed:
            copy.__init__(self)
        assert not self.looking or files_in(self.folder) == before

    def lose_a_ledger(self):
        path = self.folder / self.dice.choice(["profile.json", "scores.json"])
        if path.exists() and files.read_if_there(files.backup_of(path)) == path.read_bytes():
            path.unlink() if self.dice.random() < 0.5 else path.write_bytes(b'{"form')

    def check(self):
        folder, content = self.new_path(), self.dice.choice(self.contents)
        stored = [saves.decode(path.read_bytes(), path) for path in folder.glob("saves/*.json")]
        player = Player(content, folder, Seeds(0), Difficulty.EASY, True, self.ignore)
        game = SimpleNamespace(
            journeys=[mark_of(save.run, save.battle) for save in stored],
            rungs=BattleSession(player).series(),
            scores=Scores(folder, self.ignore).value,
            settings=SettingsFile(folder, pytest.fail).value,
        )
        assert [promise for promise in self.promises if not promise(game)] == []
        assert all(slot.empty or slot.save or slot.offer for slot in read_slots(folder, content, pytest.fail))
        assert self.friends.exists() and all(path.exists() for path, _record in self.recorded[-KEPT:])


@pytest.fixture(scope="module")
def contents(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mods")
    modded = [Content(content_with(folder, text).tables, [name]) for name, text in MODS.items()]
    return [content_with(folder), *modded]


@pytest.mark.parametrize("seed", range(6))
def test_nothing_earned_is_lost_to_kills_full_disks_mods_clocks_or_a_second_copy(
    seed, tmp_path, contents, monkeypatch
):
    """Each fault has a test of its own; the losses that players meet come from two or three at once."""
    world = World(seed, tmp_path, contents, monkeypatch)
    for _ in range(80):
        world.step()
        world.check()
    assert len(world.promises) > 40
