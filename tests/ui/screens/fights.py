"""Ways to get to the end of a battle, for the tests of the screens around it."""

from msgspec.structs import replace

from game.ai import make_policy
from game.engine.state import CLOCK_MS
from game.match import Match
from game.text.translate import _


def enter_until_result(game):
    """Play with nothing but Enter."""
    game.app.change_settings(battle_speed="instant")
    for _press in range(600):
        game.until(lambda: getattr(game.scene, "ready", True), 5, must=False)
        if game.scene_name == "VictoryScene":
            return
        game.press("return")
    raise AssertionError(f"no result: {game.texts()}")


def played(match):
    """The match, played to its end with no window."""
    heroes = make_policy("greedy", 1)
    while not match.state.outcome:
        match.play(heroes.choose(match.state)) if match.awaits_player else match.advance()
    return match


def win(game):
    """Click Fight, and hand the battle screen a match that is already won."""
    game.click(_("Fight"))
    match = game.scene.match
    frail = tuple(replace(foe, max_hp=1, resistance=0, phases=()) for foe in match.setup.enemies)
    won = played(Match(replace(match.setup, enemies=frail), match.seed))
    assert won.state.outcome.victory
    vars(match).update(vars(won))  # in place, since several parts of the screen hold it
    game.press("return")
    game.until(lambda: game.scene_name == "VictoryScene")
    game.press("return")


def lose_on_time(game):
    game.click(_("Fight"))
    game.press("return")
    game.scene.match.elapse(CLOCK_MS - 500)
    game.until(lambda: game.scene_name == "VictoryScene")
