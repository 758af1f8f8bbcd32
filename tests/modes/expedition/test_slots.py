"""Reloading, mods that come and go, and damaged files."""

import functools
import json
import shutil

import msgspec
import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from game.ai import make_policy
from game.modes.expedition import advice, cards, compendium, events, finds, state, travel, words
from game.storage import places
from game.storage.expedition import Phase
from game.storage.run import RunStage
from game.storage.saves import SAVE, Save
from tests.modes.expedition.glen import (
    GLEN,
    OVER,
    PLAN,
    at,
    finish,
    modded,
    moments,
    outpost,
    step,
    unsaved,
    walk,
)
from tests.mutation import QUICK, mutations
from tests.samples import write
from tests.storage.disk import files_in

MOD = """
[fighters]
newt = { max_hp = 20, speed = 30, strength = 10 }
dee = { species = "elf", max_hp = 400, speed = 6, strength = 50, role = "scout" }
[roles.scout]
[items.sweet]
heal = 5
[gear]
net = { slot = "shield", defense = 1, price = 30, level = 2 }
[moves]
splash = { skill = true, way = "water", power = 130 }
[traits]
shell = { relic = true, way = "water", modifiers = [{ damage_taken = 90 }] }
water_mastery = { modifiers = [{ damage_dealt = 110 }] }
slimy = { elite = true, modifiers = [{ chain_taken = 50 }] }
[ways.water]
mastery = "water_mastery"
keepsake = "shell"
[ranks.floods]
traits = ["slimy"]
[bands]
newts = { region = "glen", enemies = ["newt"] }
old_newt = { region = "crag", kind = "elite", enemies = ["newt"] }
newt_king = { region = "glen", kind = "boss", enemies = ["newt", "newt"] }
[events.pond]
choices = [
    { text = "Fish", outcomes = [{ odds = 50, find = "skill", way = "water" }, { odds = 50, fight = true }] },
    { text = "Wade", outcomes = [{ lessons = 1, items = { sweet = 1 } }] },
]
"""
REGION = """
[regions.fen]
stage = 2
[bands]
fen_rats = { region = "fen", enemies = ["rat"] }
fen_hog = { region = "fen", kind = "elite", enemies = ["hog"] }
fen_ogre = { region = "fen", kind = "boss", enemies = ["ogre"] }
"""


def encoded(run, battle=None, mods=()):
    return msgspec.json.encode(Save(SAVE.number, 0, mods, run, battle)).decode()


def put(data_dir, text):
    shutil.rmtree(data_dir, ignore_errors=True)
    write(places.save_path(data_dir, 1, places.EXPEDITION), text)


def resumed(data_dir, content=GLEN):
    start = outpost(data_dir, content)
    return start.resume(start.latest())


def show(session):
    """All that a front end asks for."""
    content, run = session.content, session.run
    words.progress_text(content, run), words.line_to_share(content, session.summary())
    cards.rank_card(content, session.expedition.plan.rank), words.unlock_notes(session)
    for find in (*travel.offers(run), *session.expedition.stock):
        cards.find_card(content, find)
        cards.placement_text(content, run, find, advice.best_placement(content, run, find))
    for node in state.ahead(run) if session.phase is Phase.MAP else ():
        words.promise_text(content, run, node), node.band and words.foes_text(content, run, node)
    if session.phase is Phase.EVENT:
        [words.choice_cards(content, choice) for choice in events.choices(content, run)]
    if session.phase is Phase.OUTCOME:
        words.outcome_text(content, run)


def played_out(start):
    """The first slot, from what it holds or offers; None if it has neither. Saving is left out, for speed."""
    slot = start.slots[0]
    if not (save := slot.save or slot.offer):
        return None
    session = start.resume(slot, save)
    session.slot = session._history = None
    for each in walk(session):
        show(each)
    return session


@pytest.mark.parametrize("seed", range(2))
def test_reloading_after_every_command_and_action_changes_no_die_offer_or_outcome(data_dir, seed):
    """Quitting must be neither a risk nor a way to try again."""

    def act(session):
        if session.phase is not Phase.BATTLE:
            step(session, seed)
        elif not session.match:
            session.fight()
        elif session.match.state.outcome:
            session.settle()
        else:
            match = session.match
            match.play(make_policy("basic").choose(match.state)) if match.awaits_player else match.advance()
            session.save()

    straight = unsaved(seed=seed)
    straight.run = outpost(data_dir).begin(replace(PLAN, seed=seed)).run
    while straight.phase not in OVER:
        act(session := resumed(data_dir))
        # A battle that is over is settled on loading, and a foe's turn is saved only after a hero's.
        while session.match and not session.match.awaits_player:
            act(session)
        act(straight)
        while straight.match and not straight.match.awaits_player:
            act(straight)
        assert session.run == straight.run
        assert (session.match and session.match.record()) == (straight.match and straight.match.record())
    assert straight.phase is Phase.WON


def test_every_moment_of_a_run_is_read_back_as_it_was_and_looking_writes_nothing(data_dir):
    """The checks for damage must never turn a sound save away."""
    for run in moments()[::5]:
        put(data_dir, encoded(run))
        slot = outpost(data_dir).slots[0]
        assert (slot.problem, slot.save.run) == ("", run)
    put(data_dir, encoded(at(Phase.MERCHANT)[0].run))
    resumed(data_dir).save()
    before = files_in(data_dir)
    resumed(data_dir).save()
    assert files_in(data_dir) == before


@pytest.fixture(scope="module")
def pond(tmp_path_factory):
    """The mod's content, and each moment of some runs with it, those in mid-battle included."""
    content, saves = modded(tmp_path_factory.mktemp("mod"), MOD), []
    for seed in range(8):
        party = {"heroes": ("dee", "bo"), "roles": ("striker", "scout")} if seed % 2 else {}
        for session in walk(unsaved(content, seed=seed, rank=3, **party), seed):
            saves.append((session.run, None))
            if session.phase is Phase.BATTLE:
                record = session.fight().record()
                saves.append((session.run, record))
    return content, saves


def test_a_mod_adds_to_every_pool(pond, tmp_path):
    """Each is drawn by a mark in its record, and no list has to be edited."""
    content, saves = pond
    runs = [run for run, _ in saves]
    nodes = [visit.node for run in runs for visit in state.of(run).route]
    assert {find.id for run in runs for find in finds.held(run)} >= {"shell", "splash", "net"}
    assert {node.band for node in nodes} >= {"newts", "old_newt", "newt_king"}
    assert "pond" in {node.event for node in nodes} and any("slimy" in node.traits for node in nodes)
    assert any("water" in finds.mastered(content, run) for run in runs)
    assert all("slimy" in [t.id for t in battle.setup.enemies[0].traits] for _, battle in saves if battle)
    fen = modded(tmp_path, REGION)
    assert {unsaved(fen, seed=seed).expedition.charts[1].region for seed in range(12)} == {"crag", "fen"}


@pytest.mark.parametrize("phase", [phase for phase in Phase if phase not in OVER])
def test_a_run_whose_mod_is_removed_says_so_and_can_be_played_out_without_it(pond, data_dir, phase):
    """Whatever was being asked may have gone with the mod."""
    saves = [(run, battle) for run, battle in pond[1] if state.of(run).phase is phase]
    for run, battle in saves[:: len(saves) // 12 + 1]:
        put(data_dir, encoded(run, battle, ("mod",)))
        before, start = files_in(data_dir), outpost(data_dir)
        assert "needs a mod" in start.slots[0].problem and files_in(data_dir) == before
        start.slots[0].check_whole(start.slots[0].offer)
        assert played_out(start).stage is RunStage.ENDED


def test_gear_that_only_a_mods_hero_could_wear_is_withdrawn_with_them(tmp_path, data_dir):
    """An offer that nobody can take has no first choice."""
    content = modded(tmp_path, MOD.replace('"elf"', '"wizard"'))
    session = unsaved(content, heroes=("dee", "bo"), roles=("striker", "striker"))
    step(session), step(session)
    run = state.changed(session.run, rewards=((finds.Find("gear", "hood"),),))
    put(data_dir, encoded(run, mods=("mod",)))
    assert state.of(outpost(data_dir).slots[0].offer.run).phase is Phase.MAP


def test_a_run_through_a_mods_region_waits_for_the_mod(tmp_path, data_dir):
    """There is no map to go on with, and the save must not be lost for that."""
    fen = modded(tmp_path, REGION)
    seed = next(n for n in range(12) if unsaved(fen, seed=n).expedition.charts[1].region == "fen")
    run = outpost(data_dir, fen).begin(replace(PLAN, seed=seed)).run
    without = outpost(data_dir)
    assert (without.slots[0].offer, without.occupied) == (None, without.slots[:1])
    without.begin(PLAN)
    assert outpost(data_dir, fen).slots[0].save.run == run


@pytest.mark.parametrize("mod", [MOD, REGION.replace("stage = 2", "stage = 3")], ids=["pools", "region"])
def test_a_finished_run_holds_no_slot_once_its_mod_is_gone_and_its_history_still_reads(
    tmp_path, data_dir, mod
):
    """Three of them would leave no room for a new run."""
    finish(outpost(data_dir, modded(tmp_path, mod)).begin(PLAN))
    without = outpost(data_dir)
    (past,) = without.history.value.runs
    assert without.occupied == [] and "Won" in words.line_to_share(GLEN, past)
    assert all(words.node_name(GLEN, visit.node) for visit in past.route)
    assert all(cards.find_name(GLEN, find) for visit in past.route for find in visit.finds)
    without.begin(without.suggested())
    assert [
        path.name for path in (data_dir / "saves").iterdir() if "expedition-1.json" not in path.name
    ] == []


@functools.cache
def late_save(phase):
    """In the first region, where a wrong `region` has somewhere to point."""
    session = [each for each in at(phase) if not each.expedition.region][-1]
    battle = session.fight().record() if phase is Phase.BATTLE else None
    return encoded(session.run, battle)


@pytest.mark.parametrize("phase", [Phase.MAP, Phase.BATTLE, Phase.REWARD, Phase.MERCHANT, Phase.OUTCOME])
def test_a_mutated_save_is_refused_or_plays_to_the_end(data_dir, phase):
    """A traceback or a run with no way on would cost the slot for good."""

    @settings(QUICK, max_examples=50)
    @given(text=mutations(late_save(phase)))
    def check(text):
        put(data_dir, text)
        start = outpost(data_dir)
        session = played_out(start)
        assert session.stage is RunStage.ENDED if session else start.slots[0].problem

    check()


@pytest.mark.parametrize("phase", [phase for phase in Phase if phase not in OVER])
def test_a_save_whose_place_or_phase_is_wrong_is_refused_or_plays_to_the_end(data_dir, phase):
    """These few fields steer the run, and a random mutation seldom hits them."""
    run = json.loads(late_save(phase))["run"]
    last = run["expedition"]["route"][-1]
    edits = [{"expedition": run["expedition"] | {"phase": each}} for each in Phase]
    edits += [{"expedition": run["expedition"] | {key: value}} for key, value in (
        ("region", 1), ("region", 2), ("route", []), ("outcome", [9, 9]), ("lessons", 9), ("rewards", [[]]),
        ("route", [last | {"region": "crag"}]), ("route", [last | {"region": "gone"}]),
    )]  # fmt: skip
    edits += [{"at": key} for key in ("", "glen-6-0", "crag-6-0")] + [{"stage": each} for each in RunStage]
    for edit in edits:
        put(data_dir, json.dumps(json.loads(late_save(phase)) | {"run": run | edit}))
        start = outpost(data_dir)
        session = played_out(start)
        assert session.stage is RunStage.ENDED if session else start.slots[0].problem, edit


def test_a_mutated_history_is_set_aside_or_read_and_a_run_can_always_begin(data_dir):
    """It is read before anything else of the Expedition can be shown."""
    finish(outpost(data_dir).begin(PLAN))

    @settings(QUICK, max_examples=80)
    @given(text=mutations((data_dir / "expeditions.json").read_text("utf-8")))
    def check(text):
        shutil.rmtree(data_dir)
        write(data_dir / "expeditions.json", text)
        start = outpost(data_dir, warn=lambda _fault: None)
        compendium.pages(GLEN, start.history.value)
        for past in start.history.value.runs:
            words.line_to_share(GLEN, past), words.plan_text(GLEN, past.plan), words.result_figures(past)
        assert start.begin(start.suggested()).phase is Phase.MAP

    check()
