"""HP and MP between battles: only wounds, costs and cures change them."""

import random

import pytest
from msgspec.structs import replace

from game.engine import Attack, Cast, Slot
from game.modes.campaign import party
from game.modes.journey import battles, travel
from game.modes.journey.session import JourneySession
from game.storage.run import RunStage
from tests.modes.journey.trail import content_with

CHARMS = """
[gear]
big_charm = { slot = "artifact", max_hp = 100, max_mp = 40 }
lead_hat = { slot = "helm", max_hp = -60, max_mp = -30 }
pin = { slot = "weapon", attack = 5 }
heavy_pin = { slot = "weapon", attack = 5, max_hp = -50, max_mp = -10 }

[scrolls]
swell = { effect = { max_hp = 50, max_mp = 50 } }
shrink = { effect = { max_hp = -20, max_mp = -5 } }

[fighters.tess]
species = "elf"
max_hp = 200
max_mp = 30
strength = 50
speed = 50
gear = ["big_charm", "pin"]
classic = { max_hp = 47, max_mp = 43 }
duel = { max_hp = 37 }

[fighters.straw]
classic = { max_hp = 1 }
duel = { max_hp = 1 }
max_hp = 1
gear = ["pin"]

[stops]
field = { kind = "enemy", enemies = ["straw"] }
lesson = { kind = "enemy", enemies = ["straw"], experience = 10 }
ring = { kind = "pit", enemies = ["straw"], loot = ["heavy_pin"] }
duel = { kind = "champion", enemies = ["straw"] }

[chapters.trail]
stops = ["field", "ring", "duel", "lesson"]

[roads.main]
chapters = ["trail"]
heroes = ["tess"]
items = { pocion = 9, eter = 9, ultrapocion = 1 }
scrolls = ["swell", "shrink"]
levels = [10]
"""
PIECES = {Slot.ARTIFACT: "big_charm", Slot.HELM: "lead_hat", Slot.WEAPON: "pin"}


@pytest.fixture(scope="module")
def charms(tmp_path_factory):
    return content_with(tmp_path_factory.mktemp("charms"), CHARMS)


def hurt(content, wounds, spent_mp=0, at="field"):
    run = travel.set_out(content, "main", 1)
    tess = replace(run.heroes["tess"], wounds=wounds, spent_mp=spent_mp)
    run = replace(run, heroes={"tess": tess}, bag=("lead_hat",), at=at, stage=RunStage.AT_STOP)
    return JourneySession(content, run)


def wear(journey, slot, key):
    if party.worn(journey.content, journey.run, "tess", slot) != key:
        journey.do(party.equip, "tess", slot, key)


def as_at_first(journey):
    """HP and MP with the gear that she set out in."""
    for slot, key in PIECES.items():
        wear(journey, slot, None if slot is Slot.HELM else key)
    return journey.fighter("tess").hp, journey.fighter("tess").mp


def win_untouched(journey, stop):
    journey.run = replace(journey.run, at=stop, stage=RunStage.AT_STOP)
    match = journey.fight()
    while not match.awaits_player:
        match.advance()  # the foe announces its move
    match.play(Attack("straw"))
    journey.settle()
    assert journey.stage is RunStage.REWARDED


def test_a_potion_drunk_with_the_charm_off_heals_what_it_says(charms):
    """Taking the charm off first once turned 80 HP into 147."""
    journey = hurt(charms, 266)
    assert journey.fighter("tess").hp == 34
    wear(journey, Slot.ARTIFACT, None)
    assert party.owed(charms, journey.run, "tess") == (67, 0)
    journey.do(party.use_item, "pocion", "tess")
    assert as_at_first(journey)[0] == 114


def test_a_full_cure_is_full_whatever_is_worn(charms):
    """It must reach the wounds that the charm's absence hides."""
    journey = hurt(charms, 266)
    wear(journey, Slot.ARTIFACT, None)
    journey.do(party.use_item, "ultrapocion", "tess")
    assert as_at_first(journey)[0] == 300


@pytest.mark.parametrize("seed", range(40))
def test_no_sequence_of_gear_changes_creates_or_destroys_hp_or_mp(charms, seed):
    """Among potions, ethers, battles, pits with their weapons, duels and a level, only the cures count."""
    dice = random.Random(seed)
    wounds, spent_mp = dice.randrange(300), dice.randrange(71)
    journey = hurt(charms, wounds, spent_mp)
    for _step in range(14):
        slot, deed = dice.choice([Slot.ARTIFACT, Slot.HELM]), dice.random()
        wear(journey, slot, dice.choice([None, PIECES[slot]]))
        if deed < 0.1 and wounds:
            journey.do(party.use_item, "pocion", "tess")
            wounds = max(0, wounds - 80)
        elif deed < 0.2 and spent_mp:
            journey.do(party.use_item, "eter", "tess")
            spent_mp = max(0, spent_mp - 30)
        elif deed > 0.6:
            win_untouched(journey, dice.choice(["field", "ring", "duel", "lesson"]))
    hp, mp = as_at_first(journey)
    totals = journey.fighter("tess").totals()
    assert (totals.max_hp - hp, totals.max_mp - mp) == (wounds, spent_mp)


@pytest.mark.parametrize("scroll", ["swell", "shrink"])
def test_a_pit_that_changes_the_maxima_neither_heals_nor_hurts(charms, scroll):
    """The same HP as a share of another maximum would be more, or less, on the road."""
    journey = hurt(charms, 150, 35, at="ring")
    match = journey.fight()
    most = match.state["tess"].max_hp
    while not match.awaits_player:
        match.advance()
    match.play(Cast(scroll, "tess"))
    while not match.state.outcome:
        match.play(Attack("straw")) if match.awaits_player else match.advance()
    lost = match.state.damage_taken
    assert match.state["tess"].max_hp != most
    journey.settle()
    assert as_at_first(journey) == (150 + -lost * 300 // most, 35)


def test_a_hero_with_no_mp_to_show_does_not_enter_a_pit_with_all_of_it(charms):
    """Gear that takes max MP to 0 would otherwise refill it."""
    journey = hurt(charms, 0, 70, at="ring")
    wear(journey, Slot.ARTIFACT, None)
    wear(journey, Slot.HELM, "lead_hat")
    assert battles.setup(charms, journey.run).heroes[0].mp == 0
