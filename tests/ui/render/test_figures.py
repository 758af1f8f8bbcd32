import pygame
import pytest

from game import resources
from game.ui.render.brush import Lamp
from game.ui.render.figures import Figure, forget, is_held
from game.ui.render.figures.stills import cut_round, face_of, gear_picture, picture_of
from tests.ui.render.canvases import canvas_of

ART = resources.ASSETS / "art"
FIGURES = sorted(path.stem for path in (ART / "figures").glob("*.json"))
GEAR = sorted(path.stem for path in (ART / "gear").glob("*.json"))
BYSTANDERS = ["merchant", "maren", "maren_young", "baker", "farmer", "girl"]
FIGHTERS = [art_id for art_id in FIGURES if art_id not in BYSTANDERS]
HEROES = ["ilvaran", "ysmeda", "saelith", "caelvir", "brokmar", "dagrun"]
HOLDERS = {
    "staff": ["ilvaran", "ysmeda"],
    "bow": ["saelith", "caelvir"],
    "sword": ["saelith", "caelvir"],
    "axe": ["brokmar", "dagrun"],
    "hammer": ["brokmar", "dagrun"],
    "shield": ["brokmar", "dagrun"],
}
SMALL = 0.25
FEET = (200, 260)


def pixels(surface):
    return surface.size, pygame.image.tobytes(surface, "RGBA")


def look(figure, pose="idle", progress=0.0):
    return pixels(picture_of(figure, pose, progress))


def drawn(figure, *moment, **looks):
    canvas = canvas_of((400, 300))
    canvas.scale = 1
    figure.draw(canvas, FEET, *moment, **looks)
    return canvas.backend.surface


def portrait(art_id, diameter):
    return cut_round(face_of(art_id), diameter)


def mean_colour(surface):
    return pygame.transform.average_color(surface, surface.get_bounding_rect(), True)


@pytest.fixture
def mod_figures(tmp_path):
    folder = tmp_path / "art" / "figures"
    folder.mkdir(parents=True)
    resources.lay_over([tmp_path])
    yield folder
    resources.lay_over([])
    forget()


@pytest.mark.parametrize("art_id", FIGHTERS)
def test_every_fighter_has_its_own_poses_and_moves_in_each(art_id):
    """A missing pose would be hidden by its whole-body stand-in, and an empty one would freeze the figure."""
    figure = Figure(art_id, SMALL)
    for pose in ["idle", "attack", "defend", "hurt", "ko", "victory"]:
        assert figure.has_pose(pose), pose
        assert len({look(figure, pose, moment) for moment in (0, 0.25, 0.5, 1)}) > 1, pose


@pytest.mark.parametrize("art_id", FIGURES)
def test_every_figure_has_a_round_portrait_with_a_face_in_it(art_id):
    """The turn order tells fighters apart by their portraits alone."""
    face = portrait(art_id, 48)
    assert face.size == (48, 48)
    assert face.get_at((2, 2)).a == face.get_at((45, 45)).a == 0
    assert pygame.mask.from_surface(face).count() > 48 * 48 / 4


@pytest.mark.parametrize("hero", HEROES)
def test_a_hero_casts_walks_on_the_ground_and_really_falls(hero):
    """Floating on the road or standing while knocked out would misinform the player."""
    figure = Figure(hero, 0.5)
    assert figure.has_pose("cast")
    assert len({look(figure, "walk", step / 8) for step in range(8)}) == 8
    assert all(abs(figure.bounds("walk", step / 8).bottom) <= 8 for step in range(8))
    assert figure.bounds("ko", 1).top > figure.bounds().top / 2


@pytest.mark.parametrize("gear_id", GEAR)
def test_the_equipped_piece_is_the_one_in_the_hand(gear_id):
    """Gear is chosen by sight too, so no two pieces may look alike on a hero who can hold them."""
    kind = gear_id.split("_")[0]
    slot = "shield" if kind == "shield" else "weapon"
    others = [None, *(other for other in GEAR if other.startswith(kind) and other != gear_id)]
    for hero in HOLDERS[kind]:
        holding = look(Figure(hero, SMALL, **{slot: gear_id}))
        assert holding not in [look(Figure(hero, SMALL, **{slot: other})) for other in others]
    assert max(gear_picture(gear_id, 64).get_bounding_rect().size) >= 56


@pytest.mark.parametrize("elf", HOLDERS["bow"])
def test_an_elf_shoots_from_the_spot_but_lunges_with_a_sword(elf):
    """One attack pose cannot serve both grips."""
    archer, fencer = Figure(elf, weapon="bow_yew"), Figure(elf, weapon="sword_leaf")
    assert (archer.grip, fencer.grip) == ("bow", "sword")
    assert archer.chest("attack", archer.impact("attack")).x < archer.chest().x
    assert fencer.chest("attack", fencer.impact("attack")).x > fencer.chest().x + 40


def test_a_spell_leaves_from_the_head_of_the_staff():
    """An effect that starts in mid-air looks like a bug."""
    figure = Figure("ilvaran", 0.5, weapon="staff_ember")
    moment = "cast", figure.impact("cast")
    picture, corner = picture_of(figure, *moment), figure.bounds(*moment).topleft
    crystal = picture.get_at(figure.emitter("cast") - corner)
    assert crystal.a > 250
    assert crystal.r > 200 > crystal.b


def test_a_flipped_figure_reports_mirrored_places():
    """In a duel the same hero stands on either side."""
    right, left = (Figure("brokmar", 0.5, flipped=flipped, weapon="axe_rune") for flipped in (False, True))
    assert left.emitter("attack") == right.emitter("attack").reflect((1, 0))
    assert left.bounds("attack", 0.5).left == pytest.approx(-right.bounds("attack", 0.5).right, abs=2)


def test_idle_wraps_around_and_a_fall_holds_its_end():
    """Scenes pass a running clock as the progress."""
    figure = Figure("dagrun", SMALL)
    assert look(figure, "idle", 7.5) == look(figure, "idle", 0.5) != look(figure, "idle", 0)
    assert look(figure, "ko", 7.5) == look(figure, "ko", 1)


def test_grey_flash_and_fade_last_for_one_draw_only():
    """The parts are cached and shared, so a look must never be painted on them."""
    figure = Figure("brokmar", SMALL)
    plain = drawn(figure)
    red, green, blue, _ = mean_colour(drawn(figure, grey=True))
    assert red == green == blue
    assert mean_colour(drawn(figure, flash=True))[1] > 1.4 * mean_colour(plain)[1]
    assert pygame.mask.from_surface(drawn(figure, alpha=60), 200).count() < 20
    assert pixels(drawn(figure)) == pixels(plain)


def test_a_pose_has_no_steps():
    """On a 144 Hz screen, a swing of half a second is seventy frames."""
    figure = Figure("brokmar", weapon="axe_rune")
    assert len({tuple(figure.emitter("attack", 0.3 + step / 1000)) for step in range(100)}) == 100


@pytest.mark.parametrize("art_id", ["ilvaran", "troll", "wisp", "ash_queen"])
def test_a_figure_is_measured_truly_without_reading_its_pixels(art_id, monkeypatch):
    """The line-up is arranged before its atlases are decoded, since their size depends on it."""
    with monkeypatch.context() as blind:
        blind.delattr(pygame.image, "load")
        box = Figure(art_id, 0.3).bounds("hurt", 0.2)
    seen = drawn(Figure(art_id, 0.3), "hurt", 0.2).get_bounding_rect(32).move(-FEET[0], -FEET[1])
    assert tuple(box) == pytest.approx(tuple(seen), abs=5)


def test_the_wind_moves_a_cloak_and_leaves_the_face_alone():
    """Whoever held a pose used to be a statue."""
    figure = Figure("brokmar", 0.6)
    one, other = (drawn(figure, "defend", 1, wind=seconds) for seconds in (0.9, 2.7))
    face = pygame.Rect(0, 0, 20, 20).move_to(midtop=figure.head_top("defend", 1) + FEET + (0, 30))
    assert pixels(one) != pixels(other)
    assert pixels(one.subsurface(face)) == pixels(other.subsurface(face))


def test_a_lamp_lights_a_near_figure_in_its_colour_and_not_a_far_one():
    """It is what ties a spell to those who stand by it."""
    figure = Figure("saelith", 0.5)
    plain, near, far = (
        mean_colour(drawn(figure, lamps=[Lamp((x, 150), 300, (255, 0, 0)) for x in xs]))
        for xs in ((), [260], [900])
    )
    assert near[0] > 1.3 * plain[0] and near[1:] == plain[1:] and far == plain


def test_unknown_ids_give_the_shade_an_empty_hand_and_the_idle_pose():
    """A mod may add fighters and gear without drawing them."""
    stranger = Figure("nobody", SMALL, weapon="spoon")
    assert look(stranger, "juggle") == look(Figure("shade", SMALL))
    assert pixels(portrait("nobody", 40)) == pixels(portrait("shade", 40))
    assert not is_held("spoon") and is_held("bow_yew")


def test_a_mods_plain_picture_stands_on_the_ground_and_moves_as_a_whole(mod_figures):
    """One PNG is all that a modder should need, even to replace a built-in figure."""
    picture = pygame.Surface((100, 160), pygame.SRCALPHA)
    picture.fill("red", (20, 10, 60, 120))
    pygame.image.save(picture, mod_figures / "brokmar.png")
    figure = Figure("brokmar")
    assert figure.bounds() == (-30, -120, 60, 120)
    assert figure.chest("attack", figure.impact("attack")).x > 20
    assert figure.bounds("ko", 1).width > figure.bounds("ko", 1).height
    assert portrait("brokmar", 40).get_at((20, 20)).r > 240


@pytest.mark.parametrize("flaw", ["not a picture", "empty picture"])
def test_a_broken_figure_in_a_mod_is_reported_and_becomes_the_shade(mod_figures, caplog, flaw):
    """Bad art must not end a battle."""
    if flaw == "not a picture":
        (mod_figures / "ogre.png").write_text("hello")
    else:
        pygame.image.save(pygame.Surface((8, 8), pygame.SRCALPHA), mod_figures / "ogre.png")
    assert look(Figure("ogre", SMALL)) == look(Figure("shade", SMALL))
    assert portrait("ogre", 40).get_at((20, 20)).a > 240
    assert "ogre" in caplog.text
