"""The ways to the Expedition's front page."""

from game.modes.expedition import post_mortem
from game.modes.expedition.outpost import Outpost
from game.text.translate import _
from game.ui.input.controls import Control
from game.ui.screens.expedition.post_mortem import PostMortemScene
from tools.driving.driver import Driver
from tools.driving.seasoned import season


def front_page(game: Driver) -> None:
    game.click(_("Expedition"))


def seasoned(game: Driver) -> None:
    season(game.app.player)
    front_page(game)


def inquest(game: Driver) -> None:
    season(game.app.player)
    history = Outpost(game.app.player, print).history
    lost = next(past for past in history.value.runs if not post_mortem.obstacle(history, past))
    scene = game.show(PostMortemScene(game.app, post_mortem.Inquest(game.app.content, history, lost)))
    while not scene.found:
        game.frame()


def troubled(game: Driver) -> None:
    season(game.app.player)
    Outpost(game.app.player, print).slots[0].path.write_bytes(b"")
    front_page(game)
    game.hover(_("Slot {n}", n=1))


def coded(game: Driver) -> None:
    seasoned(game)
    game.click(_("Enter a code"))
    code = Outpost(game.app.player, print).history.value.runs[0].code
    game.press(*code.replace("-", "").lower())


def last_rank(game: Driver) -> None:
    seasoned(game)
    game.click(_("New expedition"))
    game.press(Control.UP, Control.CONFIRM, Control.PAGE_DOWN)
