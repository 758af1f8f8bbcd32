"""A short road with one stop of each kind, so that the rules are tested apart from the tuning."""

from game.content import load_content
from game.content.loading import lay_files
from game.engine import CLOCK_MS
from game.modes.journey import autoplay, travel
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
# Laid over the trail: two heroes with talents, and a first battle in which both sides summon.
BUILDS = """
roads.main = { chapters = ["trail"], heroes = ["ana", "bo"], gold = 500, levels = [10, 30] }
stops.thug = { kind = "ambush", enemies = ["caller"], experience = 10, gold = 7 }
stops.ring = { kind = "enemy", enemies = ["imp"] }
stops.duel = { kind = "enemy", enemies = ["imp"], experience = 20 }
stops.friend = { kind = "companion", joins = "cy" }
stops.lord = { kind = "boss", enemies = ["imp"] }
gear.token = { slot = "artifact", traits = ["stout"] }

[traits]
own.triggers = [{ on = "defend", do = [{ heal = 3 }] }]
keen.modifiers = [{ damage_dealt = 110 }]
calm.triggers = [{ on = "defend", do = [{ mp = 2 }] }]
swift.triggers = [{ on = "hit", do = [{ hurt = 1, to = "other" }] }]
stout.modifiers = [{ damage_taken = 90 }]
calls.triggers = [{ on = "battle_start", do = [{ summon = "imp" }] }]
whistles.triggers = [{ on = "battle_start", do = [{ summon = "pup" }] }]

[fighters]
imp = { max_hp = 10, strength = 2 }
pup = { max_hp = 10, strength = 2 }
caller = { max_hp = 90, strength = 2, traits = ["calls"], traits_on = { easy = ["calm"], hard = ["keen"] } }

[fighters.ana]
species = "elf"
max_hp = 99
strength = 20
speed = 9
traits = ["own"]
talents = [["keen", "calm"], ["swift", "stout"]]

[fighters.bo]
species = "dwarf"
max_hp = 99
strength = 20
speed = 8
traits = ["whistles"]
talents = [["keen", "calm"], ["swift", "stout"]]

[fighters.cy]
species = "elf"
max_hp = 99
strength = 20
talents = [["keen", "calm"], ["keen", "swift", "stout"]]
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


def go_to(journey: JourneySession, stop_id, way="rich", *, picking=True):
    """Win, pick and finish everything up to a stop, and arrive there; None goes to the end."""
    while journey.stage is not RunStage.ENDED:
        stop = journey.stop
        if journey.stage is RunStage.WALKING:
            journey.do(travel.arrive)
        elif journey.stage is RunStage.REWARDED:
            journey.do(travel.move_on)
            if picking:
                autoplay.pick_talents(journey)
        elif stop.id == stop_id:
            break
        elif stop.entry.rules:
            win(journey)
        elif stop.entry.ways:
            journey.do(travel.take_way, way)
        else:
            journey.do(travel.finish)
    return journey
