"""Ways to get about the small Expedition of `glen.toml`."""

import functools
import random
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from game.ai import Difficulty, make_policy
from game.content import Content
from game.content.loading import lay_files
from game.content.mods import load_mods
from game.content.tables import Tables
from game.modes.campaign.fights import play_out
from game.modes.expedition import camp, events, finds, merchant, state, travel
from game.modes.expedition.outpost import Outpost
from game.modes.expedition.session import ExpeditionSession
from game.modes.player import Player
from game.modes.seeds import Seeds
from game.resources import ASSETS
from game.storage.expedition import Phase, Plan
from tests.samples import write

FILE = Path(__file__).with_name("glen.toml")
GLEN = lay_files(Content(Tables()), [ASSETS / "data" / "species.toml", FILE])
PLAN = Plan(1, 0, ("ana", "bo", "cy"), ("striker", "striker", "keeper"), "bun")
TODAY = date(2027, 3, 1)
OVER = (Phase.WON, Phase.LOST)
# For the game's own content: the first keepsake wins every battle, whatever the numbers.
GIANTS = """
[traits.giant]
name = "Giant's Bread"
modifiers = [{ damage_dealt = 10000 }, { damage_taken = 1 }]
perks = { max_hp = 1000 }
[expedition]
keepsake = "giant"
gold = 5000
items = { pocion = 2 }
supplies = { pocion = 2 }
ending = [{ text = "All is quiet." }]
"""


def install_giants(data_dir):
    write(data_dir / "mods" / "giants" / "giants.toml", GIANTS)
    assert load_mods(data_dir).content.mods == ("giants",)


def modded(folder, text, name="mod"):
    return Content(lay_files(GLEN, [write(folder / f"{name}.toml", text)]).tables, (name,))


def outpost(data_dir, content=GLEN, warn=print, today=TODAY):
    return Outpost(Player(content, data_dir, Seeds(1), Difficulty.NORMAL, True, warn, lambda: today), warn)


def unsaved(content=GLEN, **plan):
    return ExpeditionSession(content, travel.set_out(content, replace(PLAN, **plan)))


def commands(session):
    """Each that the phase allows, with its arguments. None is a battle's."""
    content, run = session.content, session.run

    def taking(command, offers):
        return [(command, find, place) for find in offers for place in finds.placements(content, run, find)]

    lessons = [(camp.improve, *each) for each in state.unimproved(run)]
    every = {
        Phase.MAP: lambda: [(travel.go, node.id) for node in state.ahead(run)],
        Phase.REWARD: lambda: [*taking(travel.pick, travel.offers(run)), (travel.pass_over,)],
        Phase.CAMP: lambda: [(camp.rest,), *lessons[:1]],
        Phase.LESSON: lambda: lessons,
        Phase.MERCHANT: lambda: [
            *taking(merchant.buy_find, session.expedition.stock)[:3],
            *((merchant.buy, ware.thing) for ware in merchant.supplies(content, run)),
            (merchant.leave,),
        ],
        Phase.EVENT: lambda: [(events.choose, n) for n in range(len(events.choices(content, run)))],
        Phase.OUTCOME: lambda: [(events.go_on,)],
    }
    return [each for each in every[session.phase]() if not session.refusal(*each)]


def win(session):
    play_out(session.match or session.fight(), make_policy("basic"), make_policy("basic"))
    session.settle()


def step(session, luck=0):
    """The choice follows from the run and `luck`, so that a reloaded session makes the same one."""
    if session.phase is Phase.BATTLE:
        win(session)
        return
    run, allowed = session.run, commands(session)
    dice = random.Random(f"{luck} {run.seed} {run.at} {run.gold} {len(allowed)}")
    session.do(*allowed[int(dice.random() * len(allowed))])


def walk(session, luck=0):
    """Yields the session before each step, and at the end."""
    for _step in range(300):
        yield session
        if session.phase in OVER:
            return
        step(session, luck)
    raise AssertionError(f"stuck in {session.phase}")


def finish(session, luck=0):
    *_, last = walk(session, luck)
    return last


@functools.cache
def moments(content=GLEN, seeds=range(12)):
    """Every run between two steps, over several whole expeditions."""
    return [each.run for seed in seeds for each in walk(unsaved(content, seed=seed, rank=seed % 3), seed)]


def at(phase, content=GLEN):
    """A fresh session for each moment of that phase."""
    found = [ExpeditionSession(content, run) for run in moments(content) if state.of(run).phase is phase]
    assert found
    return found
