from game.engine import RULE_SETS, Attack, Defend, Side
from game.review.chances import Doubt, Result
from game.review.moments import moments_of
from tests.builders import classic, fighter, quest
from tests.review.battles import smashed
from tools.checks.honesty import __main__ as honesty
from tools.checks.honesty import blunders
from tools.checks.honesty.trials import Forecasts, Planted, Reviewed


def battles(errors, rules=tuple(RULE_SETS), each=50):
    """In each fifth, battles that win as often as predicted, give or take so many tenths."""
    return [
        Forecasts(
            name,
            "fair",
            Doubt(1, 0),
            [[Result(run < tenths, 0, 1) for run in range(10)]],
            n % 10 < tenths + error,
        )
        for name in rules
        for tenths, error in zip((1, 3, 5, 7, 9), errors, strict=False)
        for n in range(each)
    ]


def test_the_proof_fails_when_a_fifth_of_any_rule_set_is_off_or_thin():
    """Pooling the rule sets once hid an error of 25 points in duels."""
    assert honesty.report_forecasts(battles([0] * 5))
    assert not honesty.report_forecasts(
        battles([0] * 5, ("quest", "classic")) + battles([0, 0, 2, 0, 0], ["duel"])
    )
    assert not honesty.report_forecasts(battles([0] * 4))
    assert not honesty.report_forecasts(battles([0] * 5, each=40))


def test_the_proof_fails_under_nine_blunders_in_ten_of_any_kind():
    """The boundary is the promise, and one kind must not hide behind the rest."""
    for flagged, passes in ((27, True), (26, False)):
        planted = [
            Planted(kind.__name__, kind is not blunders.idle_turn or n < flagged)
            for kind in blunders.BLUNDERS
            for n in range(30)
        ]
        assert honesty.report_blunders(planted) is passes


def test_the_proof_fails_on_false_alarms_or_blurred_accuracies():
    """A coach that faults everything would flag every blunder."""
    assert [honesty.report_deep_play([Reviewed(100, n, 1.0)]) for n in (2, 3)] == [True, False]
    for habit, passes in ((60, True), (85, False)):
        assert honesty.report_accuracy([("random", 30), ("habit", habit), ("search", 90)]) is passes


def test_blunders_are_planted_only_where_their_definition_holds():
    """They come from the forecast alone, so that the review does not mark its own work."""
    opening, menaced = (
        each.before for each in moments_of(smashed()) if each.before.actor.side is Side.HEROES
    )
    assert blunders.ignored_blow(menaced, Defend()) == Attack("troll")
    assert blunders.missed_kill(opening, Attack("troll")) is None
    heroes, rats = [fighter("elf", weapon=20), fighter("dwarf", 50)], [fighter("rat", 5)]
    assert blunders.missed_kill(quest(heroes[:1], rats), Attack("rat")) == Defend()
    assert blunders.friendly_fire(classic(heroes, rats), Attack("rat")) == Attack("dwarf")
    assert blunders.friendly_fire(quest(heroes, rats), Attack("rat")) is None
