import errno
import json
import multiprocessing
import os
import random
import shutil
import threading
import time
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.ai import make_policy
from game.content import Content, load_content
from game.modes.journey import saves, travel, words
from game.modes.journey.autoplay import walk_to_battle
from game.modes.journey.saves import SaveSlot
from game.modes.journey.session import JourneySession
from game.storage.files import backup_of
from game.storage.run import RunStage
from tests.builders import finished
from tests.modes.journey.trail import content_with, go_to, win

STORED = Path(__file__).parents[2] / "storage" / "stored" / "journey-1.json"


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def slot(data_dir, trail, warnings):
    """Slot 1 as a newly started copy of the game finds it."""
    return lambda content=trail, number=1: SaveSlot(data_dir, number, content, warnings.append)


def resumed(slot, content):
    return JourneySession.resume(content, slot.save or slot.offer, slot)


def test_a_battle_resumes_at_the_same_turn_with_the_same_clock_and_dice(slot, trail):
    """Quitting must neither lose a turn nor re-roll one."""
    journey = JourneySession.start(trail, 5, slot())
    match = journey.match
    while match.state.turn < 3:
        match.play(make_policy("basic").choose(match.state)) if match.awaits_player else match.advance()
        match.elapse(1234)
        journey.save()
    again = resumed(slot(), trail).match
    assert again.state == match.state and again.state.elapsed_ms >= 3 * 1234
    assert finished(again).record() == finished(match).record()


def test_saves_that_do_not_wait_for_the_disk_keep_their_order(slot, trail, warnings, monkeypatch):
    """The window saves from a thread; a late write must not bury a newer one, or pass for another copy's."""
    journey, disk = JourneySession.start(trail, 5, slot()), threading.Event()
    monkeypatch.setattr(os, "fsync", lambda _handle: disk.wait(10))
    for _ in range(5):
        journey.match.elapse(1000)
        journey.save(wait=False)
    assert resumed(slot(), trail).match.state.elapsed_ms == 0
    disk.set()
    journey.match.elapse(1000)
    journey.save()
    assert resumed(slot(), trail).match.state.elapsed_ms == 6000 and not warnings


def test_quitting_on_the_last_blow_keeps_the_victory_and_pays_it_once(slot, trail):
    """The save after the last action comes before the result screen."""
    journey = JourneySession.start(trail, 5, slot())
    finished(journey.match)
    journey.save()
    for _ in range(2):
        again = resumed(slot(), trail)
        assert (again.stage, again.run.gold, again.run.spoils.gold) == (RunStage.REWARDED, 507, 7)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "is damaged"),
        (lambda data: data[: len(data) // 2], "is damaged"),
        (lambda data: data.replace(b'"party":["saelith"', b'"party":["nobody"'), "is damaged"),
        (lambda data: data.replace(b'"format":1', b'"format":2', 1), "newer version"),
    ],
)
def test_a_bad_save_is_told_kept_and_its_backup_offered(slot, trail, spoil, message):
    """A save can be emptied, cut short or written by a later version, and the journey must outlive it."""
    path = go_to(JourneySession.start(trail, 5, slot()), "fire").slot.path
    path.write_bytes(bad := spoil(path.read_bytes()))
    found = slot()
    assert found.save is None and message in found.problem and found.offer_label == "Load the backup"
    assert "truncated" not in found.problem  # the decoder's own words are always in English
    assert path.read_bytes() == bad
    go_to(resumed(found, trail), "ring")
    assert slot().save.run.at == "ring"
    assert bad in [each.read_bytes() for each in path.parent.iterdir()]


def test_no_change_to_one_value_of_a_save_ends_in_a_traceback(slot, trail):
    """A save edited by hand is either refused with a message or playable."""
    journey = go_to(JourneySession.start(trail, 5, slot()), "lord")
    journey.fight()
    path, rng = journey.slot.path, random.Random(0)
    whole, refused = path.read_text(encoding="utf-8"), 0
    for _ in range(150):
        save = json.loads(whole)
        parent, key = save, rng.choice(["run", "run", "run", *save])
        while isinstance(inner := parent[key], (dict, list)) and inner and rng.random() < 0.85:
            parent, key = inner, rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
        parent[key] = rng.choice([None, -1, 0, 10**12, "", "orc", "ended", "walking", [], {}, ["x"]])
        path.write_text(json.dumps(save), encoding="utf-8")
        found = slot()
        refused += bool(found.problem)
        if found.save:
            assert all(words.save_summary(trail, found.save))
            again = JourneySession.resume(trail, found.save)
            words.spoils_notes(trail, again.run)
            if walk_to_battle(again):
                finished(again.match or again.fight())
                again.settle()
    assert 0 < refused < 150


def _save_for_ever(data_dir, started):
    slot = SaveSlot(data_dir, 1, load_content(), print)
    journey = JourneySession.resume(load_content(), slot.save, slot)
    started.send(True)
    while True:
        count = journey.run.gold + 1
        journey.run = replace(journey.run, gold=count, experience=count)
        journey.save()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="starting 100 interpreters would take minutes")
def test_a_process_killed_while_saving_leaves_the_old_save_or_the_new(slot, data_dir, warnings):
    """A power cut must never eat a save; these are 100 real kills."""
    content, context, rng = load_content(), multiprocessing.get_context("fork"), random.Random(0)
    journey = JourneySession.start(content, 5, slot(content))
    journey.run = replace(journey.run, gold=0)
    journey.save()
    reached = 0
    for _ in range(100):
        ours, theirs = context.Pipe()
        process = context.Process(target=_save_for_ever, args=(data_dir, theirs))
        process.start()
        assert ours.poll(30)
        time.sleep(rng.uniform(0, 0.01))
        process.kill()
        process.join()
        run = slot(content).save.run
        assert run.gold == run.experience >= reached
        assert json.loads(backup_of(journey.slot.path).read_bytes())["format"] == 1
        reached = run.gold
    assert reached > 0 and not warnings


def test_a_full_disk_warns_once_and_play_goes_on(slot, trail, warnings, monkeypatch):
    """The old save survives, and saving picks up again once there is room."""

    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    journey = JourneySession.start(trail, 5, slot())
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        go_to(journey, "fire")
    assert len(warnings) == 1 and "The disk may be full" in warnings[0]
    assert slot().save.run.at == "thug"
    journey.do(travel.finish)
    assert slot().save.run.at == "fire"


def test_a_folder_that_cannot_be_written_warns_and_play_goes_on(slot, trail, warnings, data_dir):
    """A file in the folder's place stops even the administrator."""
    data_dir.write_text("in the way")
    assert go_to(JourneySession.start(trail, 5, slot()), None).stage is RunStage.ENDED
    assert len(warnings) == 1 and "could not be saved" in warnings[0]


def test_a_path_with_accents_and_kanji_holds_saves(tmp_path, trail, monkeypatch):
    """A player's home folder can have any name, and the game can be started from anywhere."""
    folder = tmp_path / "José Ñu 日本"
    go_to(JourneySession.start(trail, 5, SaveSlot(folder, 2, trail, pytest.fail)), "fire")
    monkeypatch.chdir(tmp_path.parent)
    assert saves.latest(saves.slots(folder, trail, pytest.fail)).save.run.at == "fire"


def test_two_copies_on_one_slot_both_keep_their_progress(slot, trail, warnings):
    """The slower copy must not write over the further one."""
    JourneySession.start(trail, 5, slot())
    first, second = resumed(slot(), trail), resumed(slot(), trail)
    go_to(first, "duel")
    go_to(second, "stall")
    go_to(first, "lord")
    assert (slot().save.run.at, slot(number=2).save.run.at) == ("lord", "stall")
    assert warnings == ["Another copy of Batalla is using this slot. Saving in slot 2."]


def test_with_no_slot_free_the_second_copy_says_that_it_cannot_save(slot, trail, warnings):
    """Taking another journey's slot would be worse than not saving."""
    for number in (1, 2, 3):
        JourneySession.start(trail, number, slot(number=number))
    first, second = resumed(slot(), trail), resumed(slot(), trail)
    go_to(first, "duel")
    go_to(second, "stall")
    assert [slot(number=n).save.run.at for n in (1, 2, 3)] == ["duel", "thug", "thug"]
    assert len(warnings) == 1 and "cannot save" in warnings[0]


@pytest.mark.parametrize(("loot", "playable"), [("[]", True), ('["wand"]', False)])
def test_a_save_that_needs_a_missing_mod_says_so_and_stays_intact(slot, tmp_path, loot, playable):
    """Turning a mod off for an evening must not cost a journey."""
    mod = f'gear.wand.slot = "weapon"\nstops.stall = {{ kind = "chest", loot = {loot} }}'
    modded = Content(content_with(tmp_path, mod).tables, ["wands"])
    path = go_to(JourneySession.start(modded, 5, slot(modded)), "fire").slot.path
    before, found = path.read_bytes(), slot()
    assert found.save is None and "wands" in found.problem and bool(found.offer) is playable
    assert path.read_bytes() == before and slot(modded).save.run.at == "fire"


def test_a_save_that_needs_a_record_that_has_gone_names_it(slot, tmp_path):
    """A mod's next version may drop something that the party carries."""
    old = content_with(
        tmp_path, 'gear.wand.slot = "weapon"\nstops.stall = { kind = "chest", loot = ["wand"] }'
    )
    go_to(JourneySession.start(old, 5, slot(old)), "fire")
    assert slot().problem == "This save needs content that is no longer here: wand."


def test_a_save_walks_on_when_its_stop_has_left_the_road(slot, trail, tmp_path):
    """Stops are named by id, so reordering the road neither repeats nor skips what is left."""
    go_to(JourneySession.start(trail, 5, slot()), "duel").fight()
    changed = content_with(tmp_path, 'chapters.trail.stops = ["box", "thug", "ring", "friend", "lord"]')
    journey = resumed(slot(changed), changed)
    assert (journey.stop.id, journey.stage, journey.match) == ("friend", RunStage.WALKING, None)
    assert go_to(journey, None).run.gold == 507


def test_continue_takes_the_unfinished_journey_saved_last(slot, trail, data_dir):
    """Continue should never open the credits."""
    JourneySession.start(trail, 1, slot(number=3))
    time.sleep(0.02)
    JourneySession.start(trail, 2, slot(number=1))
    go_to(JourneySession.start(trail, 3, slot(number=2)), None)
    assert saves.latest(saves.slots(data_dir, trail, pytest.fail)).number == 1


def test_a_save_from_the_first_release_still_plays(slot, data_dir):
    """Players keep saves across updates."""
    (data_dir / "saves").mkdir(parents=True)
    shutil.copy(STORED, data_dir / "saves")
    journey = resumed(slot(load_content()), load_content())
    assert (journey.stop.id, journey.match.state.turn) == ("log_hauler", 2)
    assert "ysmeda" in journey.run.heroes
    win(journey)
