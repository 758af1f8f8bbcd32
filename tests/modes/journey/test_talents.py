"""Builds, on a trail whose talents and foes are its own."""

from functools import partial

import pytest
from msgspec.structs import replace

from game.ai import Difficulty
from game.engine import Side
from game.modes.campaign.obstacles import Obstacle
from game.modes.journey import autoplay, battles, talents, travel
from game.modes.journey.session import JourneySession
from game.modes.journey.slots import JourneySlot
from game.storage.run import RunStage
from tests.modes.journey import trail
from tests.modes.journey.trail import BUILDS, content_with, win

go_to = partial(trail.go_to, picking=False)


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return content_with(tmp_path_factory.mktemp("builds"), BUILDS)


@pytest.fixture
def journey(content):
    """At the merchant, on level 2, with nothing picked."""
    return go_to(JourneySession.start(content, 1), "stall")


def due(journey):
    return [(tier.hero, tier.level) for tier in talents.pending(journey.content, journey.run)]


def test_each_level_offers_each_hero_one_pick_which_goes_into_battle(content):
    """A talent that stayed in the save and never reached the fighter would be decoration."""
    journey = JourneySession.start(content, 1)
    assert due(journey) == []
    win(journey)
    assert due(journey) == [("ana", 2), ("bo", 2)]
    journey.do(talents.pick, "ana", 2, "keen")
    assert due(journey) == [("bo", 2)]
    ana = go_to(journey, "lord").fight().state["ana"]
    assert [trait.id for trait in ana.traits] == ["own", "keen"]


@pytest.mark.parametrize(
    ("hero", "level", "talent", "reason"),
    [
        ("ana", 2, "keen", Obstacle.NOT_NOW),
        ("ana", 3, "swift", Obstacle.UNKNOWN),
        ("bo", 2, "swift", Obstacle.UNKNOWN),
        ("cy", 2, "keen", Obstacle.UNKNOWN),
    ],
)
def test_a_second_pick_or_one_not_on_offer_is_refused(journey, hero, level, talent, reason):
    """Picking again for free would make retraining pointless."""
    journey.do(talents.pick, "ana", 2, "calm")
    assert journey.refusal(talents.pick, hero, level, talent) is reason


def test_a_late_companion_gets_every_pick_but_never_one_talent_twice(journey):
    """The heroes share a level, and a trait borne twice counts once."""
    go_to(journey, "lord").do(talents.pick, "cy", 2, "keen")
    assert [tier.offered for tier in talents.pending(journey.content, journey.run) if tier.hero == "cy"] == [
        ("swift", "stout")
    ]


def test_retraining_swaps_one_talent_for_gold_at_a_merchant_or_a_camp_only(journey):
    """On the eve of every battle, a build would be no commitment."""
    journey.do(talents.pick, "ana", 2, "calm")
    gold, price = journey.run.gold, talents.retraining_price(journey.content, journey.run)
    assert journey.refusal(talents.retrain, "ana", 2, "calm") is Obstacle.ALREADY_TRAINED
    assert journey.refusal(talents.retrain, "bo", 2, "calm") is Obstacle.NOT_NOW
    journey.do(talents.retrain, "ana", 2, "keen")
    assert journey.run.heroes["ana"].loadout.talents == ("keen",) and journey.run.gold == gold - price < gold
    go_to(journey, "fire").run = replace(journey.run, gold=price - 1)
    assert journey.refusal(talents.retrain, "ana", 2, "calm") is Obstacle.NO_GOLD
    assert go_to(journey, "ring").refusal(talents.retrain, "ana", 2, "calm") is Obstacle.NO_TRAINER


@pytest.mark.parametrize(("kept", "problem"), [("", "calm"), ("[traits.calm]", "")])
def test_a_talent_that_has_gone_or_left_the_offer_is_picked_again_and_the_old_save_is_kept(
    content, tmp_path, kept, problem
):
    """A mod may drop a talent, and may come back."""
    journey = go_to(JourneySession.start(content, 1, JourneySlot(tmp_path, 1, content, pytest.fail)), "stall")
    journey.do(talents.pick, "ana", 2, "calm")
    journey.do(talents.pick, "bo", 2, "keen")
    changed = content_with(tmp_path, BUILDS.replace("calm", "cool") + kept)
    slot = JourneySlot(tmp_path, 1, changed, pytest.fail)
    assert problem in slot.problem and bool(slot.save) != bool(problem)
    journey = JourneySession.resume(changed, slot.save or slot.offer, slot)
    assert due(journey) == [("ana", 2)]
    journey.do(talents.pick, "ana", 2, "cool")
    assert JourneySlot(tmp_path, 1, content, pytest.fail).spare.save.run.heroes["ana"].loadout.talents == (
        "calm",
    )


def test_picks_that_are_put_off_are_asked_for_again_after_the_next_stop(journey):
    """Neither a question at every step, nor a talent forgotten for the whole road."""
    journey.put_off_talents()
    assert not journey.talents_due() and due(journey)
    assert len(go_to(journey, "fire").talents_due()) == 2


def test_the_simulated_player_tries_every_talent_and_the_same_ones_for_a_seed(journey):
    """Balance figures from one build would say nothing of the rest."""

    def build(seed):
        other = JourneySession(journey.content, replace(journey.run, seed=seed))
        autoplay.prepare(other)
        assert due(other) == []
        return other.run.heroes["ana"].loadout.talents

    assert {build(seed) for seed in range(12)} == {("keen",), ("calm",)} and build(5) == build(5)


def test_the_simulated_player_wears_a_piece_for_its_trait_alone(journey):
    """Half of the gear has little else."""
    journey.run = replace(journey.run, bag=("token",))
    autoplay.prepare(journey)
    assert "token" in journey.run.heroes["ana"].loadout.gear


@pytest.mark.parametrize(("difficulty", "extra"), [("easy", ["calm"]), ("normal", []), ("hard", ["keen"])])
def test_foes_bear_the_traits_of_the_difficulty_in_force(content, difficulty, extra):
    """The line-up and the battle must agree on them."""
    journey = JourneySession.start(content, 1, difficulty=Difficulty(difficulty))
    (foe,) = journey.match.state.setup.enemies
    assert [trait.id for trait in foe.traits] == ["calls", *extra]
    assert battles.setup(content, journey.run, Difficulty(difficulty)).enemies == (foe,)


def test_the_summoned_leave_nothing_behind_but_a_foe_in_the_bestiary(content):
    """Farming a summoner must not pay, and a summoned ally is no hero."""
    journey = JourneySession.start(content, 1)
    match = journey.match
    win(journey)
    assert [unit.id for unit in match.state.side(Side.HEROES)] == ["ana", "bo", "pup"]
    assert list(journey.run.heroes) == ["ana", "bo"]
    assert journey.run.chronicle.bestiary == journey.run.spoils.met == ("caller", "imp")
    assert (journey.run.experience, journey.run.spoils.gold) == (10, 7)
    journey.do(travel.move_on)
    assert journey.stage is RunStage.WALKING
