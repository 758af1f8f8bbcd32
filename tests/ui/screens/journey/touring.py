"""Ways to get about the Journey's screens."""

from functools import partial

from game.ai import make_policy
from game.engine import CLOCK_MS
from game.modes.campaign.fights import play_out
from game.modes.journey import autoplay, travel
from game.modes.journey.session import JourneySession
from game.modes.journey.slots import read_slots
from game.storage.run import RunStage
from game.ui.screens.journey.screens import JourneyScreens
from game.ui.screens.journey.talent_pick import QUIET
from tests.modes.journey.trail import TRAIL


def install(data_dir, *texts):
    """Put the short road in place of the real one, as a mod. Call it before launching."""
    folder = data_dir / "mods" / "trail"
    folder.mkdir(parents=True)
    (folder / "mod.toml").write_text('format = 1\n[mod]\nname = "Trail"\n', encoding="utf-8")
    for number, text in enumerate((TRAIL, *texts)):
        (folder / f"trail{number}.toml").write_text(text, encoding="utf-8")


def slots(game):
    return read_slots(game.app.data_dir, game.app.content, partial(game.app.notify, warning=True))


def new_journey(game, slot=0):
    return JourneySession.start(game.app.content, 1, slots(game)[slot])


def show(game, journey):
    screens = JourneyScreens(game.app, journey)
    screens.carry_on()
    game.frame()
    return screens


def trip_of(game):
    return game.app.stack.scenes[1].screens


def outplay(match, seed):
    """The foes play at random, so that no test of a screen hangs on the balance."""
    play_out(match, make_policy("greedy", seed), make_policy("random", seed))


def fast_forward(journey, stop_id):
    """Along the real road, to just short of a stop; with None, to the end."""
    while journey.stage is not RunStage.ENDED and journey.run.at != stop_id:
        entry = journey.stop.entry
        if journey.stage is RunStage.WALKING:
            journey.do(travel.arrive)
            autoplay.prepare(journey)
        elif journey.stage is RunStage.REWARDED:
            journey.do(travel.move_on)
            autoplay.pick_talents(journey)
        elif entry.rules:
            outplay(journey.match or journey.fight(), journey.run.chronicle.defeats)
            journey.settle()
        elif entry.ways:
            journey.do(travel.take_way, list(entry.ways)[-1])
        else:
            journey.do(travel.finish)
    return journey


def think(game):
    """A talent is not picked by presses that come in a run."""
    if game.scene_name == "TalentPickScene":
        game.wait(QUIET + 0.05)


def enter_until(game, condition, presses=60):
    """Press Enter, whenever the screen takes it."""
    for _press in range(presses):
        if condition():
            return
        game.wait(0.35)
        think(game)
        if not condition():
            game.press("return")
    raise AssertionError(f"stuck in {game.scene_name}: {game.texts()}")


def enter_until_scene(game, name):
    enter_until(game, lambda: game.scene_name == name)


def lose_battle(game):
    enter_until(game, lambda: getattr(game.scene, "ready", False))
    game.scene.match.elapse(CLOCK_MS)
    game.until(lambda: game.scene_name == "VictoryScene")
