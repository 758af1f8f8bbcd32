"""What must hold on every screen."""

import importlib
import pkgutil
import re
from itertools import combinations

import pytest
from pygame import Rect

import game.ui as ui
from game.resources import ASSETS
from game.ui.input.controls import Control
from game.ui.render import typeset
from game.ui.render.canvas import SCREEN
from game.ui.render.typeset import plain
from game.ui.scene import Scene
from game.ui.screens.common.tabbed import TabbedScene
from tools.checks.monkey import leave
from tools.driving.screens import SCREENS, show
from tools.driving.unpainted import without_scenery

LONGEST_NAME = "Doña Maximiliana Wolfeschlegelsteinhausen del Muro de Ceniza"


def descendants(kind):
    return [each for child in kind.__subclasses__() for each in (child, *descendants(child))]


def install_longest_names(data_dir):
    """A mod that gives every record of the game the longest name allowed."""
    folder = data_dir / "mods" / "names"
    folder.mkdir(parents=True)
    (folder / "mod.toml").write_text(f'[mod]\nname = "{LONGEST_NAME}"\n', encoding="utf-8")
    for path in (ASSETS / "data").rglob("*.toml"):
        text = re.sub(r"(?m)^(name|host) = .*$", rf'\1 = "{LONGEST_NAME}"', path.read_text("utf-8"))
        (folder / path.name).write_text(text, encoding="utf-8")


def misplaced(game):
    """The texts that leave the screen, or lie on one another."""
    # A line's box is a little taller than its letters.
    texts = [(plain(text), box.inflate(-6, -12)) for text, box in game.app.canvas.texts if plain(text)]
    found = [f"off the screen: {text}" for text, box in texts if not Rect(SCREEN).contains(box)]
    pairs = combinations(texts, 2)
    return found + [f"overlap: {one} | {other}" for (one, a), (other, b) in pairs if a.colliderect(b)]


def flaws_of(game):
    """On each page of the screen, in both fonts."""
    game.overflows.clear()
    found = []
    for legible in (False, True):
        game.app.change_settings(legible_font=legible)
        game.frame()
        found += misplaced(game)
        while isinstance(game.scene, TabbedScene):
            game.press(Control.NEXT)
            found += misplaced(game)
            if game.scene.page == 0:
                break
    # No box could hold the longest name. It ends in an ellipsis, and nothing else may.
    cut = (text.replace("\N{NO-BREAK SPACE}", " ") for text in game.overflows)
    return sorted({*found, *(f"cut: {text}" for text in cut if LONGEST_NAME not in text)})


def test_every_scene_is_in_the_list_of_screens():
    """A scene that is left out would escape the checks below, and have no screenshot."""
    for module in pkgutil.walk_packages(ui.__path__, "game.ui."):
        importlib.import_module(module.name)
    ours = [kind for kind in descendants(Scene) if kind.__module__.startswith("game.")]
    final = {kind.__name__ for kind in ours if not set(kind.__subclasses__()) & set(ours)}
    assert final - {screen.scene for screen in SCREENS.values()} == set()


@pytest.mark.parametrize(("language", "long_names"), [("en", False), ("es", False), ("es", True)])
def test_every_screen_holds_its_text_at_the_largest_size_and_can_be_left(
    launch, data_dir, language, long_names
):
    """Spanish runs a fifth longer, the legible font is wider still, and a mod's names have 60 characters."""
    if long_names:
        install_longest_names(data_dir)
    game = launch(language=language, size=(640, 360))
    assert game.app.modded.skipped() == []
    game.app.change_settings(text_size=150)
    flaws = {}
    with without_scenery():
        for name in SCREENS:
            show(game, name)
            if found := flaws_of(game):
                flaws[name] = found
            leave(game, game.right_click)
    assert flaws == {}


def test_no_text_is_under_fourteen_pixels_in_a_window_of_1280_by_800(launch, monkeypatch):
    """That is a handheld's screen, where text that shrinks to fit its box would become a blur."""
    sizes, render = set(), typeset.render
    monkeypatch.setattr(
        typeset, "render", lambda layout, *how: sizes.add(layout.size) or render(layout, *how)
    )
    game, flaws = launch(language="es", size=(1280, 800)), {}
    with without_scenery():
        for name in SCREENS:
            show(game, name)
            if found := flaws_of(game):
                flaws[name] = found
            leave(game, game.right_click)
    assert (min(sizes), flaws) == (14, {})


def test_texts_that_collide_or_leave_the_screen_are_noticed(game):
    """The check above must be able to fail."""
    game.frame()
    for text, corner in (("One", (100, 100)), ("Two", (110, 104)), ("Three", (1890, 500))):
        game.app.canvas.text(text, (corner, (300, 40)))
    assert misplaced(game) == ["off the screen: Three", "overlap: One | Two"]
