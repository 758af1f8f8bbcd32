from itertools import permutations

import pygame
import pytest

from game.content.roads import Mood
from game.engine import Attack
from game.ui.render.figures import Easing, Figure
from game.ui.render.figures.figure import AT_EASE
from game.ui.render.figures.library import load_figure
from game.ui.render.figures.stills import face_of, picture_of
from game.ui.stage.choreography import choreograph
from game.ui.stage.puppet import Stance, resting
from game.ui.stage.troupe import Troupe
from tests.ui.render.canvases import canvas_of
from tests.ui.stage.battles import battle, turn

HEROES = ("ilvaran", "ysmeda", "saelith", "caelvir", "brokmar", "dagrun")


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("hero", HEROES)
def test_a_hero_at_ease_has_empty_hands_whatever_the_grip(hero):
    """One key that forgets would flash a second weapon in mid-sentence."""
    rig = load_figure(hero).description
    in_hand = [layer.name for layer in rig.layers if layer.holds and not layer.name.endswith("put_by")]
    assert set(AT_EASE) <= rig.poses.keys()
    for name, pose in rig.poses.items():
        if name.partition(":")[0] in AT_EASE:
            assert {key.moves[layer].show for key in pose.keys for layer in in_hand} == {"none"}, name


@pytest.mark.parametrize("pose", [*AT_EASE, "weary"])
def test_a_figure_that_cannot_act_stands_idle(pose):
    """A mod's hero is asked to sit and talk like any other."""
    orc = Figure("orc", 0.1)
    assert pixels(picture_of(orc, pose, 1.25)) == pixels(picture_of(orc, "idle", 0.25))


def test_each_mood_has_a_portrait_of_its_own_or_else_the_usual_one():
    """A file that is missing would show as a blank stare, not as an error."""
    for hero in HEROES:
        assert len({pixels(face_of(hero, mood=mood)) for mood in Mood}) == len(Mood)
    assert pixels(face_of("orc", mood=Mood.SAD)) == pixels(face_of("orc"))


def test_sitting_down_passes_through_the_heights_between():
    """Without the blend, a hero who reaches the fire would drop in one frame."""

    def height(share):
        canvas = canvas_of((480, 270), (0, 0, 0, 0))
        Figure("caelvir").draw(canvas, (900, 900), "sit", easing=Easing("idle", 0, share))
        picture = canvas.backend.screenshot()
        picture.set_colorkey(picture.get_at((0, 0)))
        return picture.get_bounding_rect().height

    assert height(0) > height(0.3) > height(0.7) > height(0.99)


def test_a_hero_sags_from_a_quarter_of_their_health():
    """It is the moment at which their bar turns orange."""
    quarter = battle()["saelith"].max_hp // 4
    states = (battle(saelith={"hp": hp}) for hp in (quarter + 1, quarter))
    assert [resting(state["saelith"], state, 0).pose for state in states] == ["idle", "weary"]


@pytest.mark.parametrize("enemies", ["orc", "troll troll troll troll", "wolf colossus wolf"])
def test_the_fallen_lie_wholly_on_the_screen_in_every_seat(enemies):
    """The leftmost seat is at the very edge, and one who lies is wider than one who stands."""
    for party in (*permutations(HEROES[::2]), *permutations(HEROES[1::2])):
        for puppet in Troupe(battle(" ".join(party), enemies)).puppets.values():
            lying = puppet.model.bounds("ko", 1).move(puppet.feet_in(Stance("ko", 1)))
            assert lying.left >= 0
            assert lying.right <= 1920


def test_an_attacker_passes_well_in_front_of_each_ally():
    """On one line with them, the dash goes through their bodies."""
    state = battle("brokmar caelvir ilvaran")
    puppets = Troupe(state).puppets
    script = choreograph(state, turn(state, Attack("orc")), puppets)

    def ground(unit, time):
        stance = Stance("idle", 0)
        script.move(unit, stance, time)
        return puppets[unit].body.feet + pygame.Vector2(stance.offset.x, stance.nearer)

    for ally in ("caelvir", "ilvaran"):
        gaps = (ground("brokmar", tick / 200) - ground(ally, tick / 200) for tick in range(200))
        assert min(gap.y for gap in gaps if abs(gap.x) < 60) > 50
