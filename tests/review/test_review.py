import re

import pytest
from msgspec.structs import replace

from game.ai import Reason
from game.engine import Attack, Defend, Side
from game.engine.events import Blocked
from game.match import Match
from game.review import Reviewer
from game.review.moments import moments_of
from game.review.rehearsal import pace_of
from game.storage import replays
from game.text import review as words
from game.text.translate import set_language
from tests.builders import fighter, quest
from tests.review.battles import even_duel, guarded, played, rat_hunt, reviewed, smashed, troll_fight


def test_an_ignored_blow_is_named_with_the_move_that_would_have_saved_the_hero():
    """This is the sentence that the whole review exists to say."""
    review = reviewed(smashed())
    slip = review.slips[0]
    assert (slip.moment.number, slip.better) == (3, Defend())
    assert words.reason_text(slip) == "Defend would have saved Saelith from Smash."
    assert slip.price.chances[0] > 0.8 and slip.price.chances[1] < 0.2
    assert words.summary(review).startswith("It was there to be won")


def test_a_rescue_by_a_killing_blow_says_so():
    """An attack that is said only to save a hero reads like the coach's mistake."""
    foes = [fighter("rat", 200, strength=1, speed=1), fighter("troll", 20, strength=200, speed=2)]
    heroes = [fighter("saelith", 50, strength=30, speed=9)]
    slip = reviewed(played(quest(heroes, foes), Attack("rat"))).slips[0]
    assert words.reason_text(slip) == "Attack would have finished Troll, and saved Saelith."


def test_the_same_battle_played_well_has_no_mistake():
    """A coach that always finds fault teaches nothing."""
    review = reviewed(guarded())
    assert review.slips == ()
    assert review.points[-1].chance == 1


def test_the_chance_does_not_know_how_the_battle_went_on():
    """A graph drawn with hindsight would look well calibrated and mean nothing."""
    lost, won = reviewed(smashed()), reviewed(guarded())
    assert [point.chance for point in lost.points[:2]] == [point.chance for point in won.points[:2]]
    assert (lost.points[-1].chance, won.points[-1].chance) == (0, 1)


def test_the_chance_does_not_know_the_battles_own_dice():
    """Otherwise luck would be counted as a position's merit."""
    first, second = (reviewed(rat_hunt(Defend(), resistance=50, seed=seed, stop=True)) for seed in (1, 2))
    assert first.points[0].damage == second.points[0].damage > 0


def test_a_slow_player_is_less_likely_to_win_a_long_battle():
    """The clock is a way to lose, so the same position is worth less at a slower pace."""
    quick, slow = (
        reviewed(rat_hunt(Defend(), rat_hp=300, think_ms=ms, stop=True)).points[0].chance
        for ms in (2000, 18_000)
    )
    assert quick > 0.9 and slow < 0.3


def test_one_long_absence_does_not_set_the_pace():
    """Someone who answers the door once is not a slow player."""
    record = rat_hunt(Attack("rat"), think_ms=150_000, stop=True)
    assert pace_of(record)[Side.HEROES] == 20_000


def test_a_battle_never_in_doubt_is_told_in_damage_and_time():
    """A flat line at 100% says nothing, and Arena is scored by damage."""
    review = reviewed(rat_hunt(Attack("caelvir")))
    assert not review.in_doubt
    assert words.summary(review).startswith("Never in doubt. You took 24 damage in 0:16")
    (slip,) = review.slips
    assert words.cost_text(slip, review.in_doubt) == "Cost about 20 HP and 4 s"
    assert "You hit Caelvir, an ally." in words.reason_text(slip)


def test_a_blocked_attack_is_bad_luck_and_no_mistake():
    """Luck is shown apart from choices, and adds up exactly."""
    record = rat_hunt(resistance=50, rat_hp=100, seed=4)
    attacks = [moment for moment in moments_of(record) if moment.action == Attack("rat")]
    blocks = sum(Blocked("rat") in moment.events for moment in attacks)
    review = reviewed(record)
    assert blocks > 0 and review.slips == ()
    assert review.luck.hp == 10 * (len(attacks) - blocks) - 10 * blocks
    assert review.luck.usual == pytest.approx(10 * len(attacks) ** 0.5)


def test_between_two_people_the_second_is_reviewed_too():
    """Their chance is the other end of the graph, and an unflipped sign would praise their blunders."""
    blows = [Defend(), Attack("ilvaran"), *[Attack("dagrun"), Attack("ilvaran")] * 2]
    record = even_duel(*blows, Defend(), Defend(), versus=True)
    slips = {slip.moment.before.actor.id: slip for slip in reviewed(record).slips}
    assert slips.keys() == {"ilvaran", "dagrun"}
    assert slips["dagrun"].reason.reason is Reason.WINS
    assert slips["dagrun"].price.chances[0] == 1


def test_a_review_is_the_same_however_it_is_sliced_and_its_progress_only_rises():
    """The window and the terminal must tell the same story, with a bar that never goes back."""
    reviewer, seen = Reviewer(smashed()), []
    work = reviewer.review()
    with pytest.raises(StopIteration) as done:
        while True:
            next(work)
            seen.append(reviewer.progress)
    assert list(words.review_lines(done.value.value)) == list(words.review_lines(reviewed(smashed())))
    assert seen == sorted(seen) and len(set(seen)) > 20 and reviewer.progress == 1


def test_a_battle_with_no_turn_or_no_end_still_gets_a_review():
    """Leaving at once makes a replay, and with the clock off two harmless sides never finish."""
    assert words.summary(reviewed(Match(troll_fight().setup).record())) == "There was no choice to review."
    stalemate = quest([fighter("dove")], [fighter("moth")], clock=False)
    review = reviewed(played(stalemate, Defend(), stop=True))
    assert words.summary(review).startswith("Left unfinished") and review.slips == ()


def test_a_move_that_todays_rules_refuse_is_passed_over():
    """A replay may come from another version; its events are still true."""
    record = rat_hunt(Attack("caelvir"))
    unarmed = tuple(replace(hero, gear=()) for hero in record.setup.heroes)
    review = reviewed(replace(record, setup=replace(record.setup, heroes=unarmed)))
    assert review.slips == () and review.points[-1].chance == 1


def test_an_estimate_never_reads_as_a_certainty():
    """Only a finished battle is 0% or 100%."""
    assert [words.percent(each) for each in (0, 0.004, 0.43, 0.996, 1)] == ["0%", "1%", "45%", "99%", "100%"]


def test_the_reason_is_told_in_spanish():
    """The sentence is put together from parts, which is where translations break."""
    set_language("es")
    assert words.reason_text(reviewed(smashed()).slips[0]) == "Defender habría salvado a Saelith de Smash."


def test_the_terminal_gets_the_review_and_still_ends_with_the_verdict(batalla, tmp_path):
    """A player with a screen reader has no other way to it."""
    replays.write(path := tmp_path / "troll.replay", smashed())
    status, output, _errors = batalla("replay", path, "--review")
    assert status == 0 and output.splitlines()[-1] == "Defeat"
    assert "Turn 3: Saelith. Attack Troll: Blunder. Better: Defend. Defend would have saved" in output
    assert "Better:" not in batalla("replay", path)[1]


def test_the_terminal_numbers_its_turns_as_the_review_does_and_plays_the_better_line(batalla, tmp_path):
    """ "Turn 3" means nothing in a story whose turns have no numbers."""
    replays.write(path := tmp_path / "troll.replay", smashed())
    told, better = batalla("replay", path, "--show")[1].split("The better line from turn 3:")
    assert re.findall(r"^Turn (\d+)\. ", told, re.MULTILINE) == ["1", "2", "3", "4"]
    assert "Turn 3. Saelith attacks" in told and "Turn 3. Saelith defends" in better
