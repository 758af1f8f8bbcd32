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
from game.modes.campaign import party
from game.modes.campaign.slots import latest
from game.modes.journey import talents, travel, words
from game.modes.journey.autoplay import walk_to_battle
from game.modes.journey.session import JourneySession
from game.modes.journey.slots import JourneySlot, read_slots
from game.storage import replays, saves
from game.storage.backlog import backlog_of
from game.storage.files import backup_of
from game.storage.last_played import last_played
from game.storage.run import RunStage
from game.storage.saves import SAVE
from tests.builders import finished
from tests.modes.journey.trail import content_with, go_to, win
from tests.samples import STORED
from tests.storage.disk import files_in, fill_the_disk


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def slot(data_dir, trail, warnings):
    """Slot 1 as a newly started copy of the game finds it."""
    return lambda content=trail, number=1: JourneySlot(data_dir, number, content, warnings.append)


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
        (lambda data: data.replace(b'"format":%d' % SAVE.number, b'"format":99', 1), "newer version"),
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
    slot = JourneySlot(data_dir, 1, load_content(), print)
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
        assert json.loads(backup_of(journey.slot.path).read_bytes())["format"] == SAVE.number
        reached = run.gold
    assert reached > 0 and not warnings


def test_a_full_disk_warns_once_and_play_goes_on(slot, trail, warnings, monkeypatch):
    """The old save survives, and saving picks up again once there is room."""
    journey = JourneySession.start(trail, 5, slot())
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        go_to(journey, "fire")
    assert len(warnings) == 1 and "The disk may be full" in warnings[0]
    assert json.loads(journey.slot.path.read_bytes())["run"]["at"] == "thug"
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
    go_to(JourneySession.start(trail, 5, JourneySlot(folder, 2, trail, pytest.fail)), "fire")
    monkeypatch.chdir(tmp_path.parent)
    assert latest(read_slots(folder, trail, pytest.fail)).save.run.at == "fire"


def test_two_copies_on_one_slot_both_keep_their_progress(slot, trail, warnings):
    """The slower copy must not write over the further one."""
    JourneySession.start(trail, 5, slot())
    first, second = resumed(slot(), trail), resumed(slot(), trail)
    go_to(first, "duel")
    go_to(second, "stall")
    go_to(first, "lord")
    assert (slot().save.run.at, slot(number=2).save.run.at) == ("lord", "stall")
    assert warnings == ["Another copy of Batalla is using this slot. Saving in slot 2."]


def test_with_no_slot_free_the_second_copy_saves_beside_it_and_can_take_it_back(slot, trail, warnings):
    """Taking another journey's slot would be worse than not saving, and neither is needed."""
    for number in (1, 2, 3):
        JourneySession.start(trail, number, slot(number=number))
    first, second = resumed(slot(), trail), resumed(slot(), trail)
    go_to(first, "duel")
    go_to(second, "stall")
    assert [slot(number=n).save.run.at for n in (1, 2, 3)] == ["duel", "thug", "thug"]
    assert len(warnings) == 1 and "Take the slot back" in warnings[0]
    for held, spare in (("stall", "duel"), ("duel", "stall")):
        slot().take_back()
        assert (slot().save.run.at, slot().spare.save.run.at) == (held, spare)
    slot().delete()
    assert (slot().save.run.at, slot().spare) == ("stall", None)


def test_a_copy_that_only_looks_writes_nothing_and_stops_nobody(slot, trail, warnings, data_dir):
    """The clock runs and the foes move unasked, and neither is play."""
    playing = JourneySession.start(trail, 5, slot())
    before, idle = files_in(data_dir), resumed(slot(), trail)
    while not idle.match.awaits_player:
        idle.match.advance()
    idle.match.elapse(3000)
    idle.next_tip()
    idle.save()
    assert files_in(data_dir) == before
    go_to(playing, "fire")
    idle.save()
    assert (slot().save.run.at, slot(number=2).empty, warnings) == ("fire", True, [])


def test_a_copy_left_in_a_battle_neither_takes_the_slot_nor_continue_on_closing(
    slot, trail, warnings, data_dir
):
    """It has played, so its clock is worth keeping, but only while that harms nobody."""
    left = JourneySession.start(trail, 5, slot())
    playing = resumed(slot(), trail)
    JourneySession.start(trail, 6, slot(number=3))
    left.match.elapse(1000)
    left.save()
    assert latest(read_slots(data_dir, trail, pytest.fail)).number == 3
    go_to(playing, "fire")
    left.match.elapse(1000)
    left.save()
    assert (slot().save.run.at, slot(number=2).empty, warnings) == ("fire", True, [])


@pytest.mark.parametrize("wrong", [-5.0, 2.0**32, 2.0**40])
def test_continue_follows_the_order_of_play_whatever_the_clock_said(
    slot, trail, data_dir, monkeypatch, wrong
):
    """A dead battery in the computer must neither pick the journey nor spoil its save."""
    for number, now in ((2, time.time()), (1, wrong), (3, time.time())):
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda now=now: now)
            JourneySession.start(trail, 1, slot(number=number))
        assert latest(read_slots(data_dir, trail, pytest.fail)).number == number


def test_a_backup_without_its_save_is_offered_and_its_slot_is_not_free(slot, trail, data_dir):
    """A new journey would otherwise begin there unasked."""
    go_to(JourneySession.start(trail, 5, slot()), "fire").slot.path.unlink()
    found = slot()
    assert not found.empty and found.problem == "journey-1.json is missing." and last_played(data_dir)
    assert (found.offer_label, found.offer.run.at) == ("Load the backup", "fire")


def test_a_save_that_could_not_be_written_is_still_there_from_the_title(slot, trail, monkeypatch, data_dir):
    """Leaving the Journey with a full disk must not set it back, and closing writes it if it can."""
    journey = JourneySession.start(trail, 5, slot())
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        go_to(journey, "fire")
        assert slot().save.run.at == "fire"
    backlog_of(data_dir).catch_up()
    assert json.loads(journey.slot.path.read_bytes())["run"]["at"] == "fire"


WAND = 'gear.wand.slot = "weapon"\nstops.stall = { kind = "chest", loot = ["wand"] }'


def test_a_save_that_needs_a_missing_mod_says_so_and_playing_without_it_keeps_the_original(
    slot, trail, tmp_path
):
    """Turning a mod off for an evening must cost neither the journey nor what the mod gave."""
    modded = Content(content_with(tmp_path, WAND).tables, ["wands"])
    path = go_to(JourneySession.start(modded, 5, slot(modded)), "fire").slot.path
    before, found = path.read_bytes(), slot()
    assert found.save is None and "wands" in found.problem and found.offer.run.bag == ("helm_iron",)
    assert path.read_bytes() == before and slot(modded).save.run.at == "fire"
    go_to(resumed(found, trail), "lord")
    assert slot().save.run.at == "lord"
    slot(modded).take_back()
    assert path.read_bytes() == before


def test_a_journey_goes_on_without_a_mods_hero_in_the_middle_of_a_battle(slot, trail, tmp_path):
    """The battle cannot, so the party stands before it again."""
    mod = (
        'fighters.pip = { max_hp = 90, species = "elf" }\nstops.stall = { kind = "companion", joins = "pip" }'
    )
    modded = content_with(tmp_path, mod)
    journey = go_to(JourneySession.start(modded, 5, slot(modded)), "lord")
    journey.do(party.lead, "pip")
    journey.fight()
    again = resumed(slot(), trail)
    assert (again.stage, again.run.party) == (RunStage.AT_STOP, ("ilvaran", "brokmar"))
    assert go_to(again, None).run.gold == journey.run.gold and slot().save.run.stage is RunStage.ENDED


def test_a_save_that_needs_a_record_that_has_gone_names_it(slot, tmp_path):
    """A mod's next version may drop something that the party carries."""
    old = content_with(tmp_path, WAND)
    go_to(JourneySession.start(old, 5, slot(old)), "fire")
    assert slot().problem == "This save needs content that is no longer here: wand."


SHORT = 'chapters.trail.stops = ["thug", "stall"]'


def test_a_road_cut_short_does_not_end_the_stored_journey(slot, trail, tmp_path, data_dir):
    """Seeing the ending with such a mod must leave the save and its backup as they were."""
    run = go_to(JourneySession.start(trail, 5, slot()), "duel").run
    before, short = files_in(data_dir), content_with(tmp_path, SHORT)
    assert "turn off the mod" in slot(short).problem
    ending = resumed(slot(short), short)
    ending.save()
    assert ending.stage is RunStage.ENDED and files_in(data_dir) == before and slot().save.run == run


def test_a_journey_finished_on_a_short_road_goes_on_when_the_road_does(slot, trail, tmp_path):
    """Otherwise the mod would have cost the rest of the game."""
    short = content_with(tmp_path, SHORT)
    go_to(JourneySession.start(short, 5, slot(short)), None)
    assert (slot().save.run.at, slot().save.run.stage) == ("fire", RunStage.WALKING)


def test_a_save_whose_camp_was_left_at_the_end_of_a_short_road_is_mended(slot, trail):
    """The first release wrote such saves, and then called them damaged."""
    journey = go_to(JourneySession.start(trail, 5, slot()), "duel")
    cut = {"at": "stall", "stage": RunStage.ENDED}
    journey.run = replace(journey.run, camp=replace(journey.run.camp, **cut), **cut)
    journey.save()
    assert (slot().save.run.at, slot().save.run.camp.at) == ("duel", "fire")


HUGE = """
[fighters.orc]
max_hp = 1000000
strength = 1000000
name = { en = "Big orc", id = "Orc besar" }
growth = { max_hp = 1000000, strength = 1000000 }
moves = ["crush"]
tactics = [{ do = "crush" }]
[moves.crush]
power = 1000000
[stops]
thug = { kind = "enemy", enemies = ["orc"], enemy_level = 1000, vigor = 10000, might = 10000 }
"""


def test_the_largest_numbers_that_content_allows_give_saves_and_replays_that_load(slot, tmp_path, data_dir):
    """What the check accepts, the game must not call damaged afterwards."""
    huge = content_with(tmp_path, HUGE)
    journey = JourneySession.start(huge, 5, slot(huge))
    assert slot(huge).save.battle == journey.match.record()
    record = finished(journey.match).record()
    journey.settle()
    assert slot(huge).save.run == journey.run and replays.load(replays.save(data_dir, record)) == record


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
    assert latest(read_slots(data_dir, trail, pytest.fail)).number == 1


def test_a_save_from_before_talents_keeps_its_battle_and_then_gets_every_pick(slot, data_dir):
    """The battle in progress must go on as it was recorded, and opening must not rewrite the file."""
    (data_dir / "saves").mkdir(parents=True)
    path = Path(shutil.copy(STORED / "journey-1.json", data_dir / "saves"))
    content, stored = load_content(), saves.decode(path.read_bytes(), path)
    journey = resumed(slot(content), content)
    journey.save()
    assert path.read_bytes() == (STORED / path.name).read_bytes()
    assert journey.match.record() == stored.battle and journey.run == stored.run and not journey.talents_due()
    journey.settle()
    assert journey.level > 1
    assert {(tier.hero, tier.level) for tier in journey.talents_due()} == {
        (hero, level) for hero in stored.run.heroes for level in range(2, journey.level + 1)
    }


def test_a_save_with_talents_and_a_summoned_foe_still_plays(slot, data_dir):
    """The second format: its battle holds traits, and a fighter who was not in the line-up."""
    (data_dir / "saves").mkdir(parents=True)
    path = Path(shutil.copy(STORED / "journey-2.json", data_dir / "saves"))
    held = saves.decode(path.read_bytes(), path).run.heroes["ilvaran"].loadout.talents
    journey = resumed(slot(load_content(), 2), load_content())
    state = journey.match.state
    assert held == ("kindling", "windfall", "learns_siphon")
    assert set(held) <= {trait.id for trait in state["ilvaran"].traits}
    assert (state.turn, state.elapsed_ms, state["spiderling_2"].hp) == (9, 18_000, 90)
    finished(journey.match)
    journey.settle()
    picks = talents.tiers(journey.content, journey.run, "ilvaran")
    assert any(tier.picked in held for tier in picks) and journey.stage is not RunStage.FIGHTING


def test_a_save_from_the_first_release_still_plays(slot, data_dir):
    """Players keep saves across updates."""
    (data_dir / "saves").mkdir(parents=True)
    shutil.copy(STORED / "journey-1.json", data_dir / "saves")
    journey = resumed(slot(load_content()), load_content())
    assert (journey.stop.id, journey.match.state.turn) == ("log_hauler", 2)
    assert "ysmeda" in journey.run.heroes
    win(journey)
