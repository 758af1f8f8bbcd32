"""A short road with one stop of each kind, so that the rules are tested apart from the tuning."""

from game.content import load_content
from game.content.loading import lay_files
from game.engine import CLOCK_MS
from game.modes.journey import travel
from game.modes.journey.session import JourneySession
from game.storage.run import RunStage
from tests.builders import finished

TRAIL = """
[roads.main]
chapters = ["trail"]
heroes = ["saelith", "ilvaran", "brokmar"]
gold = 500
items = { pocion = 2, panacea = 1 }
levels = [10, 30]

[chapters.trail]
art = "mines"
stops = ["thug", "stall", "fire", "ring", "duel", "split", "friend", "lord"]

[stops]
thug = { kind = "ambush", enemies = ["orc"], vigor = 150, experience = 10, gold = 7, loot = ["helm_iron"] }
stall = { kind = "merchant", stock = ["staff_ember", "axe_rune"], supplies = { pocion = 1 } }
fire = { kind = "camp", items = { pocion = 3 }, spells = ["aero", "hielo", "piro"] }
ring = { kind = "pit", enemies = ["wolf"], vigor = 1, loot = ["axe_double"], scrolls = ["fireball"] }
duel = { kind = "champion", enemies = ["orc"], host = "Gruk", vigor = 30, experience = 20, gold = 5 }
split = { kind = "fork", ways = { safe = {}, rich = { rich = true, stops = ["box"] } } }
box = { kind = "chest", gold = 100 }
friend = { kind = "companion", joins = "caelvir", earns = "sanador" }
lord = { kind = "boss", enemies = ["hollow_king"], vigor = 1 }
"""


def content_with(folder, *texts):
    """The game's content under the trail, and under each further text in turn."""
    content = load_content()
    for n, text in enumerate((TRAIL, *texts)):
        path = folder / f"trail{n}.toml"
        path.write_text(text, encoding="utf-8")
        content = lay_files(content, [path])
    return content


def win(journey):
    finished(journey.match or journey.fight())
    journey.settle()
    assert journey.stage is RunStage.REWARDED


def lose(journey):
    (journey.match or journey.fight()).elapse(CLOCK_MS)
    journey.settle()


def go_to(journey: JourneySession, stop_id, way="rich"):
    """Win and finish everything up to a stop, and arrive there; None goes to the end."""
    while journey.stage is not RunStage.ENDED:
        stop = journey.stop
        if journey.stage is RunStage.WALKING:
            journey.do(travel.arrive)
        elif journey.stage is RunStage.REWARDED:
            journey.do(travel.move_on)
        elif stop.id == stop_id:
            break
        elif stop.entry.rules:
            win(journey)
        elif stop.entry.ways:
            journey.do(travel.take_way, way)
        else:
            journey.do(travel.finish)
    return journey
