"""Things that the coach once said and that were not so, or left unsaid."""

from pathlib import Path

from msgspec.structs import replace

from game import engine
from game.ai import finish
from game.content import load_content
from game.engine import Attack, Cast, Defend, Item, Side, Use
from game.modes.arena import arena_setup
from game.review import Reviewer
from game.review.better_line import better_line
from game.review.faults import Flaw, faults_of
from game.review.grades import Grade
from game.storage import replays
from game.text import review as words
from tests.builders import fighter, quest
from tests.review.battles import guarded, played, reviewed, smashed


def review_of(name):
    return reviewed(replays.load(Path(__file__).parent / "replays" / f"{name}.replay"))


def close_shave():
    """Tess can win with one blow. If she defends instead, the announced hit fells her on most rolls."""
    state = quest([fighter("tess", 88, strength=50, speed=9)], [fighter("thumper", 5, strength=200)])
    return next(
        record for seed in range(40) if (record := played(state, Defend(), seed=seed)).last_state().won
    )


def test_a_risk_run_on_the_foes_turn_is_not_called_never_in_doubt():
    """The chance was high before each of the player's turns, and one in four between them."""
    review = reviewed(close_shave())
    assert review.in_doubt and 0.1 < min(point.chance for point in review.points) < 0.4
    assert words.summary(review).startswith("A comeback")


def test_a_missed_winning_blow_says_that_it_would_have_won():
    """It was once said to have saved a hero, which hid the point."""
    (card,) = reviewed(close_shave()).cards
    assert card.choice.grade is Grade.BLUNDER
    assert words.reason_text(card) == "Attack would have won the battle on the spot."


def test_a_move_that_made_the_win_certain_is_not_faulted_and_an_immunity_is_named():
    """Turn 16 left nothing to chance, and turn 1 threw Bio at a foe immune to it."""
    slips = {slip.moment.number: slip for slip in review_of("sure_kill_faulted").slips}
    assert 16 not in slips
    assert "Hollow King is immune to Bio." in words.reason_text(slips[1])


def test_one_idea_gets_one_card_and_every_steep_fall_a_cause():
    """Three turns missed the same potion, and the battle was lost elsewhere."""
    review = review_of("same_advice_twice")
    assert len({card.better for card in review.cards}) == len(review.cards) == 3
    assert {24, 25} & {card.moment.number for card in review.cards}
    assert review.falls and all(fall.cause for fall in review.falls)


def test_the_cards_go_to_where_the_battle_could_still_be_won():
    """Advice at a chance of 1% changes nothing."""
    (card,) = review_of("lost_before_the_cards").cards
    assert card.moment.number <= 7


def test_an_item_that_did_nothing_is_said_to():
    """Praising the better move alone would leave the real lesson out."""
    state = quest(
        [fighter("elf", 100, strength=30, speed=9)],
        [fighter("orc", 90, strength=30)],
        inventory=((Item("pocion", heal=50), 1),),
    )
    slip = reviewed(played(state, Use("pocion", "elf"))).slips[0]
    assert words.reason_text(slip).endswith("changed nothing.")


def test_an_only_move_is_praised_and_accuracy_follows_the_grades():
    """Good play should be noticed, and the same battle played worse must score less."""
    well, badly = reviewed(guarded()), reviewed(smashed())
    assert next(choice.moment.action for choice in well.choices if choice.only_move) == Defend()
    assert well.accuracy() == 100 and badly.accuracy() == 50


def test_the_better_line_keeps_the_past_and_is_one_that_the_engine_plays():
    """It is shown as what would have happened, so it must be."""
    record = smashed()
    slip = reviewed(record).slips[0]
    line = finish(better_line(record, slip.moment, slip.better))
    assert line.entries[: slip.moment.entry] == record.entries[: slip.moment.entry]
    assert line.first_disagreement() is None and line.last_state()["saelith"].alive


def test_a_second_process_changes_nothing_in_a_review():
    """A machine with one core must be told the same."""
    apart = finish(Reviewer(smashed(), second_process=True).review())
    assert list(words.review_lines(apart)) == list(words.review_lines(reviewed(smashed())))


def test_a_scroll_that_trades_an_allys_hp_for_mp_is_not_friendly_fire():
    """Trance costs 3 HP by design, and was called hitting an ally."""
    content = load_content()
    party = [content.loadout(hero, "classic") for hero in content.first_party("classic")]
    setup = replace(arena_setup(content, party, ("beetle",)), grimoire=(content.scrolls["trance"],))
    state = engine.start(replace(setup, enemies=tuple(replace(foe, speed=0) for foe in setup.enemies)))
    ally = next(unit for unit in state.side(Side.HEROES) if unit.id != state.actor.id)
    state = replace(state, units=tuple(replace(each, mp=0) if each is ally else each for each in state.units))
    assert faults_of(state, Cast("trance", ally.id), Defend()) == ()
    assert [fault.flaw for fault in faults_of(state, Attack(ally.id), Defend())] == [Flaw.HIT_AN_ALLY]


def test_the_graph_is_near_the_chance_that_a_card_gives_its_better_move():
    """Turn 18 stood at 0% on the graph, above a card that spoke of 55%."""
    review = review_of("graph_against_card")
    drawn = {point.entry: point.chance for point in review.points}
    told = {slip.moment.entry: slip.price.chances[0] for slip in review.slips if slip.price.chance}
    assert len(told) > 1 and all(abs(drawn[entry] - chance) <= 0.1 for entry, chance in told.items())
