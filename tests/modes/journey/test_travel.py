import contextlib
import random

import pytest
from msgspec.structs import replace

from game.engine import Side, Slot, Use
from game.modes.campaign import party
from game.modes.campaign.obstacles import Denied, Obstacle
from game.modes.journey import battles, camp, questions, shop, travel, words
from game.modes.journey.fitting import check_whole
from game.modes.journey.session import JourneySession
from game.storage.run import RunStage
from tests.builders import finished
from tests.modes.journey.trail import content_with, go_to, lose, win


def wound(journey, hero_id, wounds, spent_mp=0):
    hero = replace(journey.run.heroes[hero_id], wounds=wounds, spent_mp=spent_mp)
    journey.run = replace(journey.run, heroes={**journey.run.heroes, hero_id: hero})


def test_a_victory_pays_and_says_what_it_paid(journey):
    """The spoils on screen must be the ones that the run really got."""
    before = journey.fighter("brokmar").totals().max_hp
    win(journey)
    assert (journey.run.gold, journey.level, journey.run.bag) == (507, 2, ("helm_iron",))
    assert journey.fighter("brokmar").totals().max_hp > before
    assert [note.text for note in words.spoils_notes(journey.content, journey.run)] == [
        "Everyone reaches level 2.",
        "Iron Helm",
        "10 experience",
        "7 gold",
        "Bestiary: Orc Raider.",
    ]


def test_wounds_and_spent_items_carry_until_a_camp(journey):
    """Attrition is what makes a stretch of road more than a list of battles."""
    match = journey.match
    while not match.awaits_player:
        match.advance()
    match.play(Use("pocion", "saelith"))
    end = finished(match).state
    journey.settle()
    missing = {unit.id: (unit.max_hp - unit.hp, unit.max_mp - unit.mp) for unit in end.side(Side.HEROES)}
    assert {key: (hero.wounds, hero.spent_mp) for key, hero in journey.run.heroes.items()} == missing
    assert any(map(any, missing.values())) and journey.run.items.get("pocion", 0) < 2
    go_to(journey, "fire")
    assert not any(hero.wounds or hero.spent_mp for hero in journey.run.heroes.values())
    assert journey.run.items["pocion"] == 3


def test_a_wound_is_the_same_share_in_a_duel(journey):
    """Duels have their own HP, and must not be a free heal."""
    go_to(journey, "duel")
    journey.do(party.lead, "ilvaran")
    wound(journey, "ilvaran", journey.fighter("ilvaran").totals().max_hp // 2)
    setup = battles.setup(journey.content, journey.run)
    (hero,) = setup.heroes
    assert (setup.rules, hero.id, setup.enemies[0].look.name) == ("duel", "ilvaran", "Gruk")
    assert abs(hero.hp - hero.max_hp / 2) <= 1


def test_the_fallen_get_up_and_a_potion_mends_them(journey):
    """No battle can begin with nobody standing."""
    go_to(journey, "stall")
    journey.run = replace(journey.run, items={"pocion": 1})
    wound(journey, "saelith", 10**6)
    assert journey.fighter("saelith").hp == 1
    journey.do(party.use_item, "pocion", "saelith")
    assert journey.fighter("saelith").hp == 1 + journey.content.items["pocion"].effect.hp


def test_an_item_that_would_do_nothing_is_not_spent(journey):
    """A slip of the finger on the road should cost nothing."""
    before = go_to(journey, "fire").run
    for item in ("pocion", "panacea"):
        with pytest.raises(Denied) as refused:
            journey.do(party.use_item, item, "brokmar")
        assert refused.value.reason is Obstacle.NO_USE
    assert journey.run == before


def test_losing_the_first_battle_offers_a_retry_and_a_fresh_start(journey):
    """There is no camp yet, and both ways out must still lead somewhere."""
    first = journey.match.seed
    lose(journey)
    assert journey.stage is RunStage.DEFEATED
    assert words.return_label(journey.content, journey.run) == "Return to the start"
    assert journey.fight().seed != first
    lose(journey)
    journey.do(travel.return_to_camp)
    assert go_to(journey, None).run.chronicle.defeats == 2


def test_going_back_to_camp_gains_nothing_twice(journey):
    """Otherwise losing on purpose would be a way to grind."""
    direct = go_to(JourneySession.start(journey.content, seed=1), None).run
    for _ in range(2):
        lose(go_to(journey, "lord"))
        journey.do(travel.return_to_camp)
        assert (journey.stop.id, journey.stage) == ("fire", RunStage.AT_STOP)
        assert "caelvir" not in journey.run.heroes and "hollow_king" in journey.run.chronicle.bestiary
    run = go_to(journey, None).run
    assert (run.gold, run.experience, run.bag) == (direct.gold, direct.experience, direct.bag)


def test_a_pit_arms_a_hero_and_fills_the_grimoire(journey):
    """The prize replaces the weapon in hand, and the old one is not lost."""
    win(go_to(journey, "ring"))
    assert journey.fighter("brokmar").wearing(Slot.WEAPON).id == "axe_double"
    assert "axe_bearded" in journey.run.bag and journey.run.grimoire == ("fireball",)


def test_a_lost_pit_can_be_walked_past_but_a_lost_duel_cannot(journey):
    """An optional fight must never block the road."""
    lose(go_to(journey, "ring"))
    journey.do(travel.skip)
    lose(go_to(journey, "duel"))
    assert journey.refusal(travel.skip) is Obstacle.BLOCKS_THE_ROAD
    journey.do(battles.prepare_again)
    journey.do(party.lead, "brokmar")
    assert journey.fight().setup.heroes[0].id == "brokmar"


@pytest.mark.parametrize(("way", "gold"), [("safe", 512), ("rich", 612)])
def test_both_ways_of_a_fork_rejoin(journey, way, gold):
    """Only the way taken pays."""
    assert go_to(journey, None, way).run.gold == gold
    assert journey.run.passed[-2:] == ("friend", "lord")


def test_gear_moves_between_hero_and_bag_and_is_never_copied(journey):
    """Equip, swap and remove all conserve what is owned."""
    go_to(journey, "stall")
    assert journey.refusal(party.equip, "ilvaran", Slot.HELM, "helm_iron") is Obstacle.WRONG_SPECIES
    journey.do(party.equip, "brokmar", Slot.HELM, "helm_iron")
    assert journey.refusal(party.equip, "saelith", Slot.HELM, "helm_iron") is Obstacle.NOT_OWNED
    journey.do(party.equip, "brokmar", Slot.HELM, None)
    assert journey.run.bag == ("helm_iron",)


def test_a_role_has_to_be_earned(journey):
    """Roles are a reward."""
    go_to(journey, "friend")
    assert journey.refusal(party.set_role, "saelith", "sanador") is Obstacle.NOT_EARNED
    journey.do(travel.finish)
    journey.do(party.set_role, "saelith", "sanador")
    assert journey.refusal(party.choose, list(journey.run.heroes)) is Obstacle.PARTY_SIZE


def test_trade_always_loses_gold_and_stock_runs_out(journey):
    """Buying and selling in a loop must not mint anything."""
    staff, gold = journey.content.gear["staff_ember"], go_to(journey, "stall").run.gold
    journey.do(shop.buy, staff)
    journey.do(shop.sell, staff)
    assert journey.run.gold < gold
    assert journey.refusal(shop.buy, staff) is Obstacle.SOLD_OUT
    journey.run = replace(journey.run, gold=0)
    assert journey.refusal(shop.buy, journey.content.items["pocion"]) is Obstacle.NO_GOLD


def test_what_a_hero_set_out_with_cannot_be_sold(journey):
    """Selling every weapon would leave a save that cannot be won."""
    go_to(journey, "stall").do(party.equip, "saelith", Slot.WEAPON, None)
    assert journey.refusal(shop.sell, journey.content.gear["bow_yew"]) is Obstacle.KEEPSAKE


def test_study_strengthens_the_book_once_a_night(journey):
    """A book is as strong as its spells, and a camp is not an endless library."""
    before = go_to(journey, "fire").fighter("ilvaran")
    assert journey.refusal(camp.study, "brokmar", "aero") is Obstacle.NO_BOOK
    journey.do(camp.study, "ilvaran", "aero")
    after = journey.fighter("ilvaran")
    assert journey.content.moves["aero"] in after.wearing(Slot.BOOK).spells
    assert after.totals().magic_attack == before.totals().magic_attack + journey.content.moves["aero"].attack
    assert journey.refusal(camp.study, "ilvaran", "hielo") is Obstacle.ALREADY_STUDIED


def test_the_question_before_a_nights_study_says_what_an_enchantment_does(tmp_path):
    """It once read "learns Anticoraza: Anticoraza", of a choice that cannot be undone."""
    school = 'stops.school = { kind = "camp", follows = "fire", spells = ["anticoraza"] }'
    journey = go_to(JourneySession.start(content_with(tmp_path, school), seed=1), "school")
    question = questions.studying(journey.content, journey.run, "ilvaran", "anticoraza")
    assert "Anticoraza (3 turns). Physical defence ×0.5." in question.text


def test_a_mod_adds_a_stop_without_replacing_a_chapter(tmp_path):
    """Two mods that each replaced the chapter would undo one another."""
    content = content_with(tmp_path, 'stops.extra = { kind = "chest", follows = "box", gold = 1000 }')
    run = go_to(JourneySession.start(content, seed=1), None).run
    assert run.gold == 1612 and run.passed[-4:-1] == ("box", "extra", "friend")


@pytest.mark.parametrize("seed", range(5))
def test_commands_in_any_order_leave_a_run_that_can_be_saved_and_finished(journey, seed):
    """A front end may send anything at any time; the answer is a refusal, never a broken run."""
    rng, content = random.Random(seed), journey.content
    for _ in range(300):
        hero, piece = rng.choice(content.heroes()), rng.choice(list(content.gear.values()))
        command, *args = rng.choice(
            [
                *[(each,) for each in (travel.arrive, travel.finish, travel.skip, travel.move_on)],
                (rng.choice([travel.return_to_camp, battles.prepare_again, *[travel.arrive] * 8]),),
                (travel.take_way, rng.choice(["safe", "rich", "up"])),
                (party.lead, hero),
                (party.equip, hero, piece.slot, rng.choice([piece.id, *journey.run.bag])),
                (party.use_item, rng.choice(list(content.items)), hero),
                (rng.choice([shop.buy, shop.sell]), piece),
                (camp.study, hero, "aero"),
            ]
        )
        with contextlib.suppress(Denied):
            journey.do(command, *args)
            rng.choice([win, win, lose])(journey)
        check_whole(journey.run, journey.match and journey.match.record())
    assert go_to(journey, None).stage is RunStage.ENDED
