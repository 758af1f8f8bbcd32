"""The game's own road."""

import itertools
import json
from itertools import groupby

import pytest
from msgspec.structs import replace

from game.ai import Search, make_policy
from game.content import ContentError, load_content
from game.content.places import Place
from game.content.roads import StopKind
from game.modes.campaign import party
from game.modes.campaign.fights import play_out
from game.modes.journey import battles, route, tips, travel
from game.modes.journey.autoplay import prepare, walk_to_battle
from game.modes.journey.session import JourneySession
from game.storage.run import RunStage
from tests.modes.journey.trail import content_with, go_to

CONTENT = load_content()
EVERY_STOP = route.every_stop(CONTENT, "main")
FORKS = {stop.id: list(stop.entry.ways) for stop in EVERY_STOP if stop.entry.ways}
WAYS = [dict(zip(FORKS, taken, strict=True)) for taken in itertools.product(*FORKS.values())]


@pytest.mark.parametrize("ways", WAYS, ids=lambda ways: "-".join(ways.values()))
def test_every_way_through_is_the_whole_adventure(ways):
    """No choice at a fork, and no skipped pit, may cut out something that the game promises."""
    stops = [stop for stop in route.route(CONTENT, "main", ways) if not stop.entry.optional]
    entries = [stop.entry for stop in stops]
    assert sum(bool(entry.rules) for entry in entries) >= 18
    assert {entry.rules for entry in entries} >= {"quest", "duel"}
    assert {foe for entry in entries for foe in entry.enemies} == set(route.bestiary(CONTENT))
    assert {*CONTENT.tables.roads["main"].heroes, *(e.joins for e in entries if e.joins)} == {
        *CONTENT.heroes()
    }
    assert {e.earns for e in entries if e.earns} == {k for k, r in CONTENT.tables.roles.items() if r.earned}
    last_of = {stop.chapter_number: stop.entry.kind for stop in stops}
    assert last_of == dict.fromkeys([1, 2, 3], StopKind.BOSS)


def test_a_stop_keeps_the_backdrop_of_the_one_before_unless_it_names_its_own():
    """Both ways of the fork just inside the door must be indoors too."""
    places = {stop.id: Place.named(stop.place).id for stop in route.every_stop(CONTENT, "main")}
    assert [places[key] for key in ("doorkeeper", "pantry", "treasury")] == ["barracks", "keep", "keep"]


def test_no_two_battles_of_the_journey_look_alike_and_each_boss_has_a_lair():
    """An hour on the road must not feel like one long fight in one clearing."""
    fights = [stop for stop in route.every_stop(CONTENT, "main") if stop.entry.rules]
    assert len({stop.place for stop in fights}) == len(fights)
    lairs = [stop.place for stop in fights if stop.entry.kind is StopKind.BOSS]
    assert lairs == ["hollow", "forge", "throne"]


def test_the_road_never_comes_back_to_a_place_nor_stays_long_in_one():
    """The same landmark going by again and again is what gives a looping backdrop away."""
    stops = route.route(CONTENT, "main", {})
    stretches = [(key, len(list(run))) for key, run in groupby(Place.named(stop.place).id for stop in stops)]
    assert len(dict(stretches)) == len(stretches) and max(length for _key, length in stretches) <= 4


def test_every_kind_of_stop_is_on_the_road_and_every_stop_can_be_reached():
    """A stop that no chapter lists is writing that nobody reads."""
    assert {stop.entry.kind for stop in EVERY_STOP} == set(StopKind)
    assert {stop.id for stop in EVERY_STOP} == set(CONTENT.tables.stops)


def test_nobody_speaks_before_joining_and_every_line_is_short_and_in_both_languages():
    """Moving a stop must not put words in the mouth of someone who is not there."""
    road = CONTENT.tables.roads["main"]
    present = {None, *road.heroes}
    for stop in EVERY_STOP:
        present.add(stop.entry.joins)
        for speech in stop.entry.before + stop.entry.after:
            assert speech.who in {*present, *stop.entry.figures}, stop.id
    for speech in (*road.ending, *(s for stop in EVERY_STOP for s in stop.entry.before + stop.entry.after)):
        assert set(speech.text) == {"en", "es"} and max(map(len, speech.text.values())) <= 200


@pytest.mark.parametrize("policy", ["basic", "greedy"])
def test_the_first_three_battles_are_hard_to_lose(policy):
    """The Journey opens in a battle, and a newcomer who only presses Enter must get to the first camp."""
    for seed in range(15):
        journey = JourneySession.start(CONTENT, seed)
        assert journey.stage is RunStage.FIGHTING
        for _ in range(3):
            play_out(journey.match or journey.fight(), make_policy(policy, seed))
            journey.settle()
            assert journey.stage is RunStage.REWARDED
            journey.do(travel.move_on)
            journey.do(travel.arrive)


@pytest.mark.parametrize("seed", range(5))
def test_the_first_five_battles_teach_each_idea_as_it_is_met_even_to_one_who_only_attacks(seed):
    """A tip whose moment never comes teaches nothing."""
    journey, shown = JourneySession.start(CONTENT, seed), []
    for _ in range(5):
        match, seen = journey.match or journey.fight(), set()
        while not match.state.outcome:
            if tip := journey.next_tip():
                assert journey.next_tip() is None
                seen.add(tip.name["en"])
            match.play(make_policy("basic").choose(match.state)) if match.awaits_player else match.advance()
        shown.append(seen - {"Wounds last"})
        journey.settle()
        while len(shown) < 5 and not (journey.stage is RunStage.AT_STOP and journey.stop.entry.rules):
            step = {RunStage.REWARDED: travel.move_on, RunStage.WALKING: travel.arrive}
            journey.do(step.get(journey.stage, travel.finish))
    assert shown == [
        {"Nothing is hidden", "The chain", "Staggered!"},
        {"Enemies show their hand", "Defend", "Three minutes"},
        {"Weaknesses"},
        set(),
        {"Enchantments"},
    ]
    assert len(tips.readable(CONTENT, journey.run)) >= 7


def test_a_party_that_squandered_everything_can_still_finish():
    """No save is unwinnable: the gear that cannot be sold and a camp's rations are enough, with retries."""
    journey, attempts = JourneySession.start(CONTENT, 3), 0
    while journey.stage is not RunStage.ENDED:
        stop = journey.stop.entry
        if journey.stage is RunStage.REWARDED:
            journey.do(travel.move_on)
            journey.run = replace(journey.run, gold=0, bag=())
        elif journey.stage is RunStage.WALKING and stop.optional:
            journey.do(travel.skip)
        elif journey.stage is RunStage.WALKING:
            if stop.kind is StopKind.CAMP:
                journey.run = replace(journey.run, items={})
            journey.do(travel.arrive)
        elif stop.ways:
            journey.do(travel.take_way, next(key for key, way in stop.ways.items() if not way.rich))
        elif not stop.rules:
            journey.do(travel.finish)
        else:
            prepare(journey)
            player = Search(attempts, nodes=400) if attempts > 2 else make_policy("greedy", attempts)
            play_out(journey.match or journey.fight(), player)
            journey.settle()
            attempts = attempts + 1 if journey.stage is RunStage.DEFEATED else 0
            assert attempts < 12, journey.stop.id
    assert all(set(hero.loadout.gear) == {*CONTENT.loadout(k).gear} for k, hero in journey.run.heroes.items())


def test_the_simulated_player_shops_studies_and_wears_what_it_finds(trail):
    """The simulator's figures are about the road only if it prepares as a person would."""
    journey = go_to(JourneySession.start(trail, 1), "stall")
    assert walk_to_battle(journey) and journey.stop.id == "ring"
    loadouts = [hero.loadout for hero in journey.run.heroes.values()]
    assert {"helm_iron", "axe_rune"} <= {key for each in loadouts for key in each.gear}
    assert any(each.spells for each in loadouts)
    assert len(battles.setup(trail, journey.run).heroes) == party.PARTY_SIZE


def test_simulate_counts_whole_journeys_and_says_where_they_end(batalla):
    """Attack, again and again, must not see the ending; and the answer may not depend on the cores."""
    command = ("simulate", "--journey", "--heroes", "basic", "--battles", 3, "--seed", 4, "--json", "--jobs")
    status, output, _ = batalla(*command, 1)
    figures = json.loads(output)
    assert (status, figures["battles"], figures["wins"], sum(figures["ended_at"].values())) == (0, 3, 0, 3)
    assert figures["actions"] > 0 and figures["by"]["toll"]["wins"] == 3
    assert batalla(*command, 2)[1] == output
    assert "The Toll" in batalla(*command[:-2], "--jobs", 1)[1]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ('stops.x = { kind = "boss" }', "stops.x.enemies"),
        ('stops.x = { kind = "champion", enemies = ["orc", "orc"] }', "stops.x.enemies"),
        ('stops.x = { kind = "pit", enemies = ["colossus"] }', "stops.x.enemies[1]"),
        ('stops.x = { kind = "companion", joins = "orc" }', "stops.x.joins"),
        ('stops.x = { kind = "fork", ways = { only = {} } }', "stops.x.ways"),
        ('stops.x = { kind = "fork", ways = { a = {}, b = { stops = ["x"] } } }', "stops.x.ways.b.stops[1]"),
        ('stops.x = { kind = "story", before = [{ who = "nobody", text = "" }] }', "stops.x.before[1].who"),
        ('stops.x = { kind = "story", after = [{ tableau = "no", text = "" }] }', "stops.x.after[1].tableau"),
        ('tableaux.x = { place = "ford", pieces = [{ who = "nobody", x = 0 }] }', "tableaux.x.pieces[1].who"),
        ('chapters.x.stops = ["box", "box"]', "chapters.x.stops[2]"),
    ],
)
def test_a_mistake_in_a_road_is_reported_at_its_field(tmp_path, text, place):
    """Found at load, or the player finds it half an hour in."""
    with pytest.raises(ContentError) as error:
        content_with(tmp_path, text)
    assert [mistake.place for mistake in error.value.mistakes] == [place]
