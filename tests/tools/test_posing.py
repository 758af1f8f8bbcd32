from collections import namedtuple

import pytest

from game.ui.render.figures.rig import Cutout, Emitter, Rig
from game.ui.render.figures.skeleton import Animation, Skeleton
from tools.assets.art.posing import build_poses

FEET = (0, 0)
ARM = [
    Cutout("arm", (0, -100), {}),
    Cutout("forearm", (0, -60), {}, "arm"),
    Cutout("hand", (50, -60), {}, "forearm"),
]

Joint = namedtuple("Joint", "x y angle")


def joints(pose, progress=0.0):
    skeleton = Skeleton(ARM, FEET)
    placed = zip(skeleton.numbers, skeleton.place(*Animation(skeleton, pose).between(progress)), strict=True)
    return {name: Joint(*joint[:3]) for name, joint in placed}


def wave(*keys, stances=None):
    return build_poses({"wave": {"keys": list(keys)}}, stances or {}, ARM, FEET)


@pytest.mark.parametrize("bend", [1, -1])
def test_a_hand_reaches_its_mark_however_the_body_leans(bend):
    """Marks keep feet planted and a blade at the angle that was drawn."""
    key = {"at": 0, "body": {"x": 9, "angle": 12}, "hand": {"to": [90, -98], "bend": bend, "angle": 30}}
    placed = joints(wave(key)["wave"])
    assert placed["hand"][:3] == pytest.approx((90, -98, 30), abs=0.3)
    assert (placed["forearm"].y + 98) * bend > 20


def test_an_elbow_opens_the_short_way_between_keys():
    """Angles that wrap at the wrong place spin the forearm through the arm."""
    marks = [[-20, -100], [-89, -100]]
    pose = wave(*({"at": at, "hand": {"to": mark, "bend": -1}} for at, mark in enumerate(marks)))["wave"]
    assert joints(pose, 0.5)["hand"].x < -50


def test_each_grip_gets_the_pose_over_its_own_stance():
    """A pose is written once, and still holds a bow differently from a sword."""
    stances = {"default": {"arm": {"x": 1, "y": 2}}, "bow": {"arm": {"y": 7}}}
    poses = wave({"at": 0}, stances=stances)
    assert joints(poses["wave"])["arm"][:2] == (1, -98)
    assert joints(poses["wave:bow"])["arm"][:2] == (1, -93)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [({"tail": {}}, "tail"), ({"arm": {"show": "bent"}}, "arm--bent"), ({"arm": {"angel": 3}}, "angel")],
)
def test_a_slip_in_a_pose_is_named(moves, cause):
    """Otherwise the limb would silently stay at rest."""
    with pytest.raises(ValueError, match=f"pose wave: .*{cause}"):
        wave({"at": 0, **moves})


@pytest.mark.parametrize("parent", ["tail", "nowhere"])
def test_a_layer_that_hangs_from_itself_or_from_nothing_is_refused(parent):
    """Placing its joint would never end, or fail in the middle of a battle."""
    with pytest.raises(ValueError, match="'tail' does not hang"):
        Rig(FEET, FEET, (0, 0, 1), Emitter("body", FEET), [Cutout("tail", FEET, {}, parent)], {})
