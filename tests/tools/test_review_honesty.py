from game.engine import Attack, Defend, Side
from game.review.moments import moments_of
from tests.builders import classic, fighter, quest
from tests.review.battles import smashed
from tools import review_honesty as honesty


def battles(errors):
    """Ten battles in each fifth, which win as often as predicted, give or take."""
    return [
        honesty.Forecasts("quest", "fair", [tenths / 10], n < tenths + error)
        for tenths, error in zip((1, 3, 5, 7, 9), errors, strict=False)
        for n in range(10)
    ]


def test_the_proof_fails_when_a_fifth_is_off_or_empty():
    """A check that cannot fail proves nothing."""
    assert honesty.report_forecasts(battles([0, 0, 0, 0, 0]))
    assert not honesty.report_forecasts(battles([0, 0, 2, 0, 0]))
    assert not honesty.report_forecasts(battles([0, 0, 0, 0]))


def test_the_proof_fails_under_nine_blunders_in_ten():
    """The boundary is the promise."""
    for flagged, passes in ((9, True), (8, False)):
        verdicts = [honesty.Verdict("idle_turn", n < flagged, 10, 1, 0.0) for n in range(10)]
        assert honesty.report_blunders(verdicts) is passes


def test_blunders_are_planted_only_where_their_definition_holds():
    """They come from the forecast alone, so that the review does not mark its own work."""
    opening, menaced = (
        each.before for each in moments_of(smashed()) if each.before.actor.side is Side.HEROES
    )
    assert honesty.ignored_blow(menaced, Defend()) == Attack("troll")
    assert honesty.missed_kill(opening, Attack("troll")) is None
    heroes, rats = [fighter("elf", weapon=20), fighter("dwarf", 50)], [fighter("rat", 5)]
    assert honesty.missed_kill(quest(heroes[:1], rats), Attack("rat")) == Defend()
    assert honesty.friendly_fire(classic(heroes, rats), Attack("rat")) == Attack("dwarf")
    assert honesty.friendly_fire(quest(heroes, rats), Attack("rat")) is None
