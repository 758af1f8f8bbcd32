import pygame
import pytest
from game.ui.render.figures.cache import PASSING, PICTURES

from game import resources
from game.ui.render.figures import Figure, gear_picture, portrait, turning
from game.ui.render.picture import SurfaceCache, weight

ART = resources.ASSETS / "art"
FIGURES = sorted(path.stem for path in (ART / "figures").glob("*.json"))
GEAR = sorted(path.stem for path in (ART / "gear").glob("*.json"))
FIGHTERS = [art_id for art_id in FIGURES if art_id != "merchant"]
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
    return pixels(figure.picture(pose, progress)[0])


def drawn(figure, *moment, **looks):
    canvas = pygame.Surface((400, 300), pygame.SRCALPHA)
    figure.draw(canvas, FEET, *moment, **looks)
    return canvas


def mean_colour(surface):
    return pygame.transform.average_color(surface, surface.get_bounding_rect(), True)


@pytest.fixture
def mod_figures(tmp_path):
    folder = tmp_path / "art" / "figures"
    folder.mkdir(parents=True)
    resources.lay_over([tmp_path])
    yield folder
    resources.lay_over([])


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
    picture, corner = figure.picture("cast", figure.impact("cast"))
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
    assert mean_colour(drawn(figure, flash=(0, 90, 0)))[1] > mean_colour(plain)[1] + 60
    assert drawn(figure, alpha=100).get_bounding_rect(120).size == (0, 0)
    assert pixels(drawn(figure)) == pixels(plain)


def test_a_held_pose_sharpens_to_the_best_quality():
    """Rough rotations keep a new pose cheap, but must not stay on screen."""
    figure = Figure("ilvaran", 0.61)
    rough = pixels(drawn(figure, "ko", 1, hurried=True))
    turning.finish_orders()
    drawn(figure, "ko", 1, hurried=True)  # in case the thread was too busy for the first orders
    turning.finish_orders()
    assert rough != pixels(drawn(figure, "ko", 1, hurried=True)) == pixels(drawn(figure, "ko", 1))


def test_a_giant_in_a_hurry_reaches_its_new_pose_within_a_few_draws():
    """Turning it whole would take several frames' time, but it must not be left standing."""
    figure = Figure("troll", 1.03)
    standing = pixels(drawn(figure))
    frames = [pixels(drawn(figure, "ko", 0.8, hurried=True)) for _ in range(4)]
    assert frames[0] == standing != frames[-1]


def test_a_figure_that_is_measured_and_made_again_is_decoded_once(monkeypatch):
    """Menus and the road do that with everyone they show, and decoding is most of their loading."""
    Figure("drake", SMALL).bounds()
    monkeypatch.delattr(pygame.image, "load")
    assert Figure("drake", 0.3).has_pose("attack")


def test_a_kept_moment_looks_like_its_parts():
    """A flinch is swapped for one picture in the middle of a battle."""
    figure = Figure("ilvaran", 0.43)
    parts = drawn(figure, "hurt", 0.2)
    list(figure.keep("hurt", 0.2))
    assert not figure.parts("hurt", 0.2)
    assert pixels(drawn(figure, "hurt", 0.2).premul_alpha()) == pixels(parts.premul_alpha())


def test_unknown_ids_give_the_shade_an_empty_hand_and_the_idle_pose():
    """A mod may add fighters and gear without drawing them."""
    stranger = Figure("nobody", SMALL, weapon="spoon")
    assert look(stranger, "juggle") == look(Figure("shade", SMALL))
    assert pixels(portrait("nobody", 40)) == pixels(portrait("shade", 40))
    assert gear_picture("spoon", 40) is None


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


def test_the_cache_forgets_the_least_recently_used_picture():
    """Idle parts are used every frame and must outlive the rotations of a passing attack."""
    cache = SurfaceCache(megabytes=1)
    cache.limit_bytes = 2 * weight(pygame.Surface((10, 10), pygame.SRCALPHA))
    for key in ["idle", "attack", "idle", "hurt"]:
        cache.fetch(key, lambda: pygame.Surface((10, 10), pygame.SRCALPHA))
    assert [cache.get(key) is not None for key in ["idle", "attack", "hurt"]] == [True, False, True]


def test_a_figure_keeps_drawing_within_a_tiny_cache(monkeypatch):
    """Memory stays flat over a long session only if nothing depends on staying cached."""
    figure = Figure("saelith", 0.31, weapon="bow_moon")
    for cache in (PICTURES, PASSING):
        monkeypatch.setattr(cache, "limit_bytes", 50_000)
    for step in range(20):
        assert drawn(figure, "attack", step / 20).get_bounding_rect().height > 120
        assert max(PICTURES.bytes, PASSING.bytes) <= 50_000
