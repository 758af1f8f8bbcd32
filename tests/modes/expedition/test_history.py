"""Ranks, unlocks, the history and the Daily."""

from datetime import timedelta

import pytest
from msgspec.structs import replace

from game.content import load_content
from game.content.mods import load_mods
from game.modes.campaign.obstacles import Denied, Obstacle
from game.modes.expedition import battles, compendium, finds, merchant, plans, state, travel, words
from game.modes.expedition.plan_wardrobe import PlanWardrobe
from game.modes.expedition.session import ExpeditionSession
from game.storage import history, replays
from game.storage.backlog import backlog_of
from game.storage.expedition import Find, Phase
from tests.modes.expedition.glen import (
    GLEN,
    PLAN,
    TODAY,
    finish,
    install_giants,
    outpost,
    step,
    unsaved,
    walk,
)
from tests.storage.disk import files_in, fill_the_disk


def refusal(act, *args):
    with pytest.raises(Denied) as denied:
        act(*args)
    return denied.value.reason


def to_the_last_battle(session):
    return next(
        s for s in walk(session) if s.phase is Phase.BATTLE and battles.is_last(s.run, state.here(s.run))
    )


def test_each_rank_is_opened_by_winning_the_one_before_and_is_told_once(data_dir):
    """A loss, or a second win at an old rank, opens nothing."""
    opened = []
    for rank, wins in ((0, False), (0, True), (0, True), (1, True), (2, True)):
        start = outpost(data_dir)
        assert refusal(start.begin, replace(PLAN, rank=start.open_rank() + 1)) is Obstacle.LOCKED
        session = start.begin(replace(PLAN, rank=rank))
        finish(session) if wins else session.do(travel.abandon)
        told = [note.text for note in words.unlock_notes(session) if "is open" in note.text]
        opened.append((outpost(data_dir).open_rank(), len(told)))
    assert opened == [(0, 0), (1, 1), (1, 0), (2, 1), (2, 0)]


def test_a_rank_has_the_rules_of_all_those_below_it():
    """Each adds one visible rule."""
    told = []
    for rank in range(3):
        run = unsaved(rank=rank).run
        boss, elite = (
            next(n for n in state.chart(run).nodes if n.site == site) for site in ("boss", "elite")
        )
        price = merchant.price(GLEN, run, Find("relic", "wool"))
        told.append(
            (len(battles.foes(GLEN, run, elite)[-1].traits), battles.foes(GLEN, run, boss)[0].max_hp, price)
        )
    assert told == [(1, 60, 50), (2, 60, 50), (2, 90, 60)]


def test_mastering_a_way_unlocks_its_keepsake_in_place_of_the_first_even_in_a_lost_run(data_dir):
    """Unlocks add options, never power."""
    assert refusal(outpost(data_dir).begin, replace(PLAN, keepsake="hone")) is Obstacle.LOCKED
    session = outpost(data_dir).begin(PLAN)
    session.run = state.changed(session.run, relics=("hone", "spur"))
    session.do(travel.abandon)
    assert [note.text for note in words.unlock_notes(session)] == ["Later runs can set out with hone."]
    assert outpost(data_dir).keepsakes() == ["bun", "hone"]
    assert outpost(data_dir).begin(replace(PLAN, keepsake="hone")).expedition.relics == ("hone",)


def test_a_run_is_in_the_history_once_with_its_build_route_and_replays(data_dir):
    """Every look at the slots offers it again, and must write nothing."""
    session = finish(outpost(data_dir).begin(PLAN))
    session.save()
    before, later = files_in(data_dir), outpost(data_dir, today=TODAY + timedelta(1))
    (past,) = later.history.value.runs
    assert past == session.summary() and past.won and files_in(data_dir) == before
    assert not later.occupied and later.latest() is None
    for n, visit in enumerate(past.route):
        path = later.history.replay_path(past.id, n)
        assert path.exists() == visit.fought
        assert not visit.fought or replays.load(path).last_state().won


def test_the_compendium_has_what_was_found_and_counts_the_wins(data_dir):
    """It fills as the run goes, so a defeat loses none of it."""
    session = finish(outpost(data_dir).begin(PLAN))
    pages = {page.id: page.entries for page in compendium.pages(GLEN, outpost(data_dir).history.value)}
    held = {find.id for find in finds.held(session.run) if find in finds.pool(GLEN, "relic")}
    assert {entry.id for entry in pages["relics"] if entry.wins} == held
    assert held <= {entry.id for entry in pages["relics"] if entry.found} < {e.id for e in pages["relics"]}
    assert {entry.id for entry in pages["foes"] if entry.found} == set(session.run.chronicle.bestiary)


def test_a_crash_between_the_last_save_and_the_history_loses_no_win(data_dir, monkeypatch):
    """They are two files, and the next run would overwrite the only trace."""
    session = to_the_last_battle(outpost(data_dir).begin(PLAN))
    with monkeypatch.context() as crash:
        crash.setattr(ExpeditionSession, "update_history", lambda session: None)
        step(session)
    assert not history.History(data_dir, print).value.runs
    assert outpost(data_dir).open_rank() == 1
    assert [past.won for past in history.History(data_dir, print).value.runs] == [True]


def test_a_win_on_a_full_disk_is_told_and_is_written_once_there_is_room(data_dir, monkeypatch):
    """Half an hour is at stake."""
    warnings = []
    session = to_the_last_battle(outpost(data_dir, warn=warnings.append).begin(PLAN))
    with monkeypatch.context() as disk:
        fill_the_disk(disk)
        step(session)
        assert warnings and outpost(data_dir).open_rank() == 1
        outpost(data_dir).begin(replace(PLAN, rank=1))
    backlog_of(data_dir).catch_up()
    assert (data_dir / "expeditions.json").read_text().count(session.expedition.id) == 1
    assert state.of(outpost(data_dir).latest().save.run).plan.rank == 1


def test_two_copies_of_the_game_keep_each_others_runs(data_dir):
    """Both take the first free slot, and both write the one history."""
    first, second = outpost(data_dir), outpost(data_dir)
    sessions = [first.begin(PLAN), second.begin(replace(PLAN, seed=2))]
    assert len(outpost(data_dir).occupied) == 2
    for session in sessions:
        finish(session)
    assert [past.plan.seed for past in outpost(data_dir).history.value.runs] == [1, 2]
    assert outpost(data_dir).open_rank() == 1


def test_a_fourth_run_is_refused_until_one_is_abandoned_even_in_mid_battle(data_dir):
    """No run is overwritten unasked, and an abandoned one counts as lost."""
    for seed in range(3):
        session = outpost(data_dir).begin(replace(PLAN, seed=seed))
    step(session)
    session.fight()
    full = outpost(data_dir)
    assert refusal(full.begin, PLAN) is Obstacle.NO_ROOM
    full.abandon(full.latest())
    assert [(past.plan.seed, past.won) for past in outpost(data_dir).history.value.runs] == [(2, False)]
    assert outpost(data_dir).has_room


def test_only_the_latest_runs_keep_their_replays(data_dir, monkeypatch):
    """A hundred hours would otherwise fill the folder."""
    monkeypatch.setattr(history, "RUNS_WITH_REPLAYS", 1)
    ids = [finish(outpost(data_dir).begin(PLAN)).expedition.id for _ in range(2)]
    assert [path.name for path in (data_dir / "expeditions").iterdir()] == ids[1:]
    assert len(outpost(data_dir).history.value.runs) == 2


def test_the_daily_is_one_run_for_the_day_whatever_the_mods_and_goes_on_where_it_was(data_dir):
    """Everyone's result has to compare."""
    install_giants(data_dir)
    content = load_mods(data_dir).content
    session = outpost(data_dir, content).begin_daily()
    step(session)
    assert session.run.expedition.plan == plans.daily_plan(load_content(), TODAY)
    for each in (content, load_content()):
        again = outpost(data_dir, each).begin_daily()
        assert again.run == session.run and again.content is load_content()
    tomorrow = outpost(data_dir, content, today=TODAY + timedelta(1)).begin_daily()
    assert (
        tomorrow.expedition.code != session.expedition.code and len(outpost(data_dir, content).occupied) == 2
    )


def test_the_next_run_is_suggested_with_the_last_party_unless_that_makes_no_sense(data_dir):
    """The history is a file that anyone can edit."""
    past = finish(unsaved(heroes=("cy", "ana"), roles=("striker", "keeper"))).summary()

    def suggest(plan):
        return plans.suggested(GLEN, history.HistoryFile(runs=(replace(past, plan=plan),)), 1)

    assert suggest(past.plan) == past.plan
    for odd in (
        {"heroes": ("cy", "cy")},
        {"roles": ()},
        {"heroes": (), "roles": ()},
        {"heroes": ("cy", "gone")},
    ):
        assert suggest(replace(past.plan, **odd)) == PLAN


def test_choosing_a_hero_who_is_in_the_party_swaps_the_two_with_their_roles():
    """Nobody can set out twice."""
    wardrobe = PlanWardrobe(GLEN, PLAN)
    wardrobe.change(0, wardrobe.party()[2])
    wardrobe.change(1, replace(wardrobe.party()[1], role="keeper"))
    assert (wardrobe.plan.heroes, wardrobe.plan.roles) == (
        ("cy", "bo", "ana"),
        ("keeper", "keeper", "striker"),
    )
