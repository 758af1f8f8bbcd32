"""Mods as a player meets them in the window."""

import pygame
import pytest

from game.storage.profile import Profile
from tools.bench.content import write_copies

MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)


def paint(path, size, color):
    path.parent.mkdir(parents=True, exist_ok=True)
    picture = pygame.Surface(size)
    picture.fill(color)
    pygame.image.save(picture, path)


def test_a_mods_figure_and_place_show_in_a_battle(launch, data_dir, tmp_path):
    """A picture that loads but is never drawn would pass every test of the loader."""
    mod = data_dir / "mods" / "slab"
    paint(mod / "art" / "figures" / "slab.png", (200, 300), MAGENTA)
    paint(mod / "art" / "places" / "lagoon.png", (320, 180), CYAN)
    (mod / "slab.toml").write_text("[fighters.slab]\nmax_hp = 500\n", encoding="utf-8")
    battle = tmp_path / "try.toml"
    lineup = 'rules = "quest"\nheroes = ["saelith"]\nenemies = ["slab"]\nplace = "lagoon"\n'
    battle.write_text(f"[battle]\n{lineup}", encoding="utf-8")
    game = launch().title(battle)
    game.until(lambda: game.scene.ready)
    game.wait(1)
    picture = game.picture()
    assert picture.get_at(game.pixel(game.scene.view.stage.rect("slab")))[:3] == pytest.approx(
        MAGENTA, abs=30
    )
    assert picture.get_at(game.pixel((960, 300)))[:3] == pytest.approx(CYAN, abs=30)


@pytest.mark.parametrize(
    ("labels", "keys", "least"),
    [
        (["Battle", "Choose a battle"], [], 120),
        (["Battle", "Heroes and gear"], ["return"], 50),
        (["Battle", "Heroes and gear"], ["down", "down", "return"], 30),
        (["Duel"], [], 100),
    ],
)
def test_menus_scroll_through_ten_times_the_content(launch, data_dir, labels, keys, least):
    """The last battle, hero, weapon or duellist must be within reach, and no row may leave the screen."""
    write_copies(data_dir / "mods" / "tenfold", 9)
    game = launch(size=(640, 360))
    Profile(data_dir, pytest.fail).win(game.app.content.sequence()[-1])
    game.title()
    for label in labels:
        game.choose(label)
    game.press(*keys)
    if labels == ["Duel"]:
        game.hover((200, 400))
    menu = game.scene.spots.focus
    assert len(menu.rows) >= least
    for key, end in (("pageup", 0), ("pagedown", len(menu.rows) - 1)):
        game.press(*[key] * (len(menu.rows) // 5))
        assert menu.index == end
        assert game.sees(menu.rows[end].label)
        assert all(0 <= box.top < box.bottom <= 1080 for _text, box in game.app.canvas.texts)
