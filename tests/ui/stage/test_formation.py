from itertools import pairwise

import pytest
from pygame import Rect

from game.engine import Side
from game.ui.stage.formation import PLATE_PITCH
from game.ui.stage.troupe import Troupe
from tests.ui.stage.battles import CONTENT, battle

PARTY = "ilvaran saelith brokmar"


@pytest.mark.parametrize(
    ("heroes", "enemies"),
    [
        ("brokmar", "wolf"),
        ("ilvaran", "colossus"),
        ("saelith", "bat bat bat bat"),
        (PARTY, "hollow_king"),
        (PARTY, "troll drake troll sentinel"),
        (PARTY, "wight ash_queen sentinel drake"),
    ],
)
def test_everyone_is_in_view_and_can_be_clicked(stage_of, heroes, enemies):
    """From a duel to a boss with escorts, nobody may hide behind a neighbour, the HUD or the edge."""
    state = battle(heroes, enemies)
    stage = stage_of(state)
    boxes = [stage.rect(unit) for unit in state.places]
    for unit, box in zip(state.places, boxes, strict=True):
        assert Rect(0, 128, 1920, 660).contains(box)
        assert stage.unit_at(box.center) == unit
    for one, other in pairwise(boxes):
        assert one.right - other.left < min(one.width, other.width) / 4
    plates = [stage.feet(unit.id).x for unit in state.side(Side.ENEMIES)]
    assert all(right - left >= PLATE_PITCH for left, right in pairwise(plates))
    assert plates[-1] + PLATE_PITCH / 2 <= 1920
    assert stage.unit_at((960, 20)) is None


@pytest.mark.parametrize("foe", ["bat", "orc", "troll"])
def test_a_lone_foe_stands_near_the_party_and_away_from_the_edge(stage_of, foe):
    """With a gulf between them, the picture had nothing in its middle."""
    stage = stage_of(battle(PARTY, foe))
    assert stage.rect(foe).left - stage.rect("brokmar").right <= 310
    assert stage.rect(foe).right <= 1920 - 120


@pytest.mark.parametrize("foes", ["hollow_king", "cinder ash_queen"])
def test_the_seat_kept_for_a_summons_does_not_push_the_heroes_to_the_edge(stage_of, foes):
    """With a gap left before it as well, a blow knocked the last hero half off the screen."""
    assert stage_of(battle(PARTY, foes)).rect("ilvaran").left >= 75


def test_a_low_foe_stands_behind_a_tall_one(stage_of):
    """At large text the tags on its plate hid a spider altogether."""
    stage = stage_of(battle(PARTY, "spiderling troll"))
    assert stage.feet("spiderling").y <= stage.feet("troll").y - 30


@pytest.mark.parametrize("escort", ["", "troll", "wight drake sentinel"])
def test_a_boss_stays_on_the_screen_in_every_phase_and_lasting_pose(escort):
    """A wind-up is held for a whole round, and the Colossus's left the picture by 170 units."""
    for boss in (key for key, entry in CONTENT.tables.fighters.items() if entry.boss):
        puppet = Troupe(battle(PARTY, f"{escort} {boss}")).puppets[boss]
        for figure in puppet.figures:
            for pose in ("idle", "windup", "stagger", "defend"):
                assert figure.bounds(pose, 1).move(puppet.place.feet).right <= 1920, (boss, pose)
