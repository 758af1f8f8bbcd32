"""Render every screen and figure to build/screens: `python -m tools.driving.screenshots`."""

import argparse
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from msgspec.structs import replace
from PIL import Image

from game.content import Loadout
from game.engine import Action, Cast
from game.match import Match
from game.text.translate import LANGUAGES
from game.ui import theme
from game.ui.input.controls import Control
from game.ui.screens.battle.scene import BattleScene
from game.ui.timing import TICK
from tools.assets.art.sheet import contact_sheet
from tools.driving import screens
from tools.driving.driver import Driver, go_headless
from tools.driving.ways import battles, journey

ROOT = Path(__file__).parents[2]
_STILL_SIZE, _STILL_BYTES = (1600, 900), 350_000
_FILM_BYTES, _FILM_RATE = 3_000_000, 12
_PARTY = (
    Loadout("saelith", ("bow_moon", "leather"), "fulminador"),
    Loadout("ilvaran", ("staff_ember", "robe_travel", "book_embers"), "fulminador"),
    Loadout("brokmar", ("axe_double", "shield_rune"), "castigador"),
)


@contextmanager
def _launched(language: str = "en", size: tuple[int, int] = (theme.WIDTH, theme.HEIGHT)) -> Iterator[Driver]:
    with tempfile.TemporaryDirectory(prefix="batalla-") as folder:
        game = Driver(Path(folder), language=language, size=size)
        try:
            yield game.title()
        finally:
            game.app.close()


def _photo(game: Driver) -> Image.Image:
    picture = game.picture()
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def _begin(game: Driver, encounter: str, level: int, *foes: str) -> BattleScene:
    content = game.app.content
    entry = content.tables.encounters[encounter]
    entry = replace(entry, enemies=foes, enemy_level=level) if foes else entry
    party = [content.fighter(hero, "quest", level) for hero in _PARTY]
    return battles.open_battle(game, Match(content.setup(entry, party), seed=2))


def _aim(scene: BattleScene, action: Action) -> None:
    assert scene.menu
    scene.menu.point_to(action)
    assert scene.menu.cursor.action == action, f"{scene.match.state.actor.id} cannot play {action}"


def _play(game: Driver, scene: BattleScene, *actions: Action) -> None:
    """The heroes' actions in turn, stopping as the last of them lands."""
    for action in actions:
        game.until(lambda: scene.ready)
        _aim(scene, action)
        game.press(Control.CONFIRM)
    before = [unit.hp for unit in scene.view.stage.shown.units]
    game.until(lambda: [unit.hp for unit in scene.view.stage.shown.units] != before)


def _battle(game: Driver) -> None:
    scene = _begin(game, "troll_bridge", 6, "shaman", "troll", "wight")
    _play(game, scene, Cast("true_shot", "shaman"), Cast("piro", "troll"))
    game.wait(0.1)


def _boss(game: Driver) -> None:
    _play(
        game, _begin(game, "cinder_crown", 10), Cast("gale_arrow", "ash_queen"), Cast("electro", "ash_queen")
    )
    game.wait(0.1)


def _road(game: Driver) -> None:
    journey.walk_up_to(game, "mine_stall")
    game.wait(1)


def _review(game: Driver) -> None:
    battles.review(game, battles.played(battles.encounter(game.app.content, "hollow_throne"), seed=2))
    game.wait(1)


_STILLS: dict[str, Callable[[Driver], None]] = {
    "battle": _battle,
    "boss": _boss,
    "title": lambda game: screens.show(game, "title"),
    "road": _road,
    "party": lambda game: screens.show(game, "party"),
    "review": _review,
}


def _film(game: Driver) -> list[Image.Image]:
    scene, frames = _begin(game, "ash_court", 8, "sapper", "wight", "drake"), []

    def shoot(seconds: float) -> None:
        for _frame in range(round(seconds * _FILM_RATE)):
            for _tick in range(round(1 / _FILM_RATE / TICK)):
                game.app.tick()
            game.app.draw()
            frames.append(_photo(game).reduce(2))

    for action in (Cast("true_shot", "sapper"), Cast("piro", "wight")):
        while not scene.ready:
            shoot(1 / _FILM_RATE)
        _aim(scene, action)
        shoot(0.7)
        game.press(Control.CONFIRM)
    shoot(1.3)
    return frames


def _save_within(limit: int, path: Path, picture: Image.Image, best: int, **options: object) -> None:
    for quality in range(best, 30, -6):
        picture.save(path, None, quality=quality, **options)
        if path.stat().st_size < limit:
            print(f"{path}: {path.stat().st_size // 1000} KB")
            return
    raise SystemExit(f"{path} does not fit in {limit} bytes")


def render_readme(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, arrange in _STILLS.items():
        with _launched() as game:
            arrange(game)
            still = _photo(game).resize(_STILL_SIZE, Image.Resampling.LANCZOS)
        _save_within(_STILL_BYTES, folder / f"{name}.jpg", still, 90, optimize=True, progressive=True)
    with _launched(size=_STILL_SIZE) as game:
        first, *rest = _film(game)
    timing = {"save_all": True, "append_images": rest, "duration": 1000 // _FILM_RATE, "loop": 0}
    _save_within(_FILM_BYTES, folder / "battle.webp", first, 56, **timing)


def render_screens(folder: Path, language: str, text_size: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with _launched(language) as game:
        game.app.change_settings(text_size=text_size)
        pygame.image.save(contact_sheet(), folder / "figures.png")
        for name in screens.SCREENS:
            screens.show(game, name)
            _photo(game).save(folder / f"{name}.jpg", quality=92)
    print(f"{folder}: {len(screens.SCREENS)} screens and figures.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=list(LANGUAGES), default="en")
    parser.add_argument("--text-size", type=int, choices=range(100, 151), metavar="100-150", default=100)
    parser.add_argument("--readme", action="store_true", help="also refresh the pictures in docs/pictures")
    options = parser.parse_args()
    go_headless()
    render_screens(ROOT / "build" / "screens", options.lang, options.text_size)
    if options.readme:
        render_readme(ROOT / "docs" / "pictures")


if __name__ == "__main__":
    main()
