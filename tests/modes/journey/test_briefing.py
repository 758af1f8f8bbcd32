"""What the player is told before a battle under other rules, and of the things that work only there."""

import pytest

from game.modes.journey import uses
from game.modes.journey.briefing import briefing
from game.modes.journey.options import Errand
from tests.modes.journey.trail import go_to, lose


def test_a_pits_briefing_is_what_then_happens(journey):
    """It is worked out from the rules, and must agree with the battle."""
    go_to(journey, "ring")
    usual = journey.fighter("saelith")
    health, actions, defending = briefing(journey.content, journey.run)
    saelith = journey.fight().state["saelith"]
    assert f"Saelith: {usual.hp}/{usual.totals().max_hp} → {saelith.hp}/{saelith.max_hp}" in health.lines
    assert f"Saelith +{-(-saelith.max_hp // 10)}" in defending.lines[1]
    assert "roles" in actions.lines[1] and "gear" not in actions.lines[1]


def test_a_duels_briefing_has_every_hero_and_no_items(journey):
    """Anyone can be sent, and the pack stays behind."""
    go_to(journey, "duel")
    health, actions, defending = briefing(journey.content, journey.run)
    assert len(health.lines) == len(journey.run.heroes)
    assert actions.lines == [
        "Attack, Magic, Defend.",
        "Of no use here: levels, roles, gear, traits and items.",
    ]
    assert defending.lines == ["Halves the next hit taken."]


def test_an_ordinary_battle_needs_no_briefing(journey):
    """Nothing changes there."""
    assert briefing(journey.content, go_to(journey, "lord").run) == []


@pytest.mark.parametrize(
    ("key", "limit"),
    [
        ("pocion", ""),
        ("eter", ""),
        ("bomba", "Only in pits"),
        ("fireball", "Only in pits"),
        ("panacea", "Not in pits"),
        ("cola_de_fenix", "Not in pits"),
    ],
)
def test_a_thing_is_marked_with_where_it_works(trail, key, limit):
    """A bomb bought for a boss, or a revive for a pit, is gold thrown away."""
    assert uses.limit_text({**trail.items, **trail.scrolls}[key]) == limit


def test_a_lost_pit_offers_every_way_on_and_at_last_the_way_past_first(journey):
    """Each front end once left out one of these."""
    lose(go_to(journey, "ring"))
    assert [each.errand for each in journey.options()] == [
        Errand.FIGHT,
        Errand.PREPARE,
        Errand.WALK_PAST,
        Errand.GO_BACK,
    ]
    lose(journey)
    lose(journey)
    assert journey.options()[0].errand is Errand.WALK_PAST
