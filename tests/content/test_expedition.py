"""The Expedition's own content, and what `batalla check` says of a mod's."""

import random
from collections import Counter

import pytest
from msgspec import Struct
from msgspec.structs import replace

from game import engine, resources
from game.content import load_content
from game.content.expedition_tables import Perks
from game.content.roads import Speech
from game.engine import Attack, Cast, Element, Fighter, Magic, Physical, Setup, Side, events
from game.modes.campaign.skills import improved
from game.modes.expedition import cards, finds
from game.text.translate import set_language
from tests.samples import write

CONTENT = load_content()
TABLES = CONTENT.tables
RELICS, SKILLS = ([find.id for find in finds.pool(CONTENT, kind)] for kind in ("relic", "skill"))
ELITES = [key for key, trait in TABLES.traits.items() if trait.elite]
MASTERIES = [way.mastery for way in TABLES.ways.values()]
BURDENS = sorted(
    {o.relic for e in TABLES.events.values() for c in e.choices for o in c.outcomes} - {None, *RELICS}
)


def test_there_is_as_much_as_promised():
    """The docs give these counts."""
    rules = [
        t
        for t in map(CONTENT.traits.get, RELICS)
        if t.triggers or any(m.when or m.times for m in t.modifiers)
    ]
    counts = len(RELICS), len(rules), len(SKILLS), len(ELITES), len(TABLES.events), len(TABLES.ways)
    assert all(n >= least for n, least in zip(counts, (60, 45, 30, 12, 20, 8), strict=True)), counts
    bosses = {(band.region, band.enemies[-1]) for band in TABLES.bands.values() if band.kind == "boss"}
    assert list(Counter(region for region, _ in bosses).values()) == [2, 2, 2] and len(TABLES.ranks) == 10
    assert all(TABLES.fighters[boss].boss for _, boss in bosses)


def test_every_way_can_be_mastered_and_its_keepsake_is_one_of_its_relics():
    """Otherwise its unlock would be out of reach."""
    members = Counter(
        finds.way_of(CONTENT, f) for kind in ("relic", "skill") for f in finds.pool(CONTENT, kind)
    )
    for key, way in TABLES.ways.items():
        assert members[key] > CONTENT.expedition.mastery and TABLES.traits[way.keepsake].way == key


def texts(record):
    for field in record.__struct_fields__:
        value = getattr(record, field)
        optional = ("about", "leader", "name") if isinstance(record, Speech) else ("about", "leader")
        if field in ("name", "text", "about", "leader") and (value or field not in optional):
            yield value
        for inner in value if isinstance(value, tuple) else ():
            yield from texts(inner) if isinstance(inner, Struct) else ()


def test_every_word_is_in_both_languages():
    """A missing translation falls back to English without a sound."""
    tables = (TABLES.regions, TABLES.bands, TABLES.events, TABLES.ways, TABLES.ranks)
    records = [CONTENT.expedition, *(entry for table in tables for entry in table.values())]
    records += [TABLES.traits[key] for key in RELICS + ELITES + MASTERIES + BURDENS]
    assert [words for record in records for words in texts(record) if set(words) != {"en", "es"}] == []
    assert all(TABLES.traits[key].about for key in RELICS) and all(e.about for e in TABLES.events.values())


@pytest.mark.parametrize(
    ("folder", "names"),
    [
        ("tokens", [CONTENT.traits[key].look.art for key in RELICS + ELITES] + SKILLS),
        ("events", [entry.art or key for key, entry in TABLES.events.items()]),
        ("figures", sorted({CONTENT.fighter(k).look.art for b in TABLES.bands.values() for k in b.enemies})),
    ],
    ids=["tokens", "events", "figures"],
)
def test_each_has_a_picture_of_its_own(folder, names):
    """A missing one is drawn as a stand-in, and nothing else would tell."""
    paths = {name: resources.find(f"art/{folder}/{name}", ".png", ".webp") for name in names}
    assert [name for name, path in paths.items() if not path] == []
    assert len({path.read_bytes() for path in paths.values()}) == len(names)


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_card_says_what_it_does_in_whole_words(language):
    """They are made from the data, and are all that a draft goes by."""
    set_language(language)
    every = [cards.relic_card(CONTENT, key) for key in RELICS + MASTERIES + BURDENS]
    every += [card for key in SKILLS for card in cards.lesson_cards(CONTENT, key)]
    every += [cards.rank_card(CONTENT, n + 1) for n in range(len(TABLES.ranks))]
    flaws = ("{", "None", " a el ", " de el ", "..", "(1", "_")
    assert [c for c in every if not c.lines or any(flaw in " ".join(c.lines) for flaw in flaws)] == []
    assert len({card.name for card in every}) == len(every)


def test_every_skill_that_a_hero_can_hold_gains_by_study():
    """A night's rest is given up for it."""
    own = [
        key
        for hero in CONTENT.heroes()
        for key in CONTENT.expedition.kits.get(hero, TABLES.fighters[hero].moves)
    ]
    same = [
        key
        for key in SKILLS + own
        if replace(improved(CONTENT, key), look=CONTENT.moves[key].look) == CONTENT.moves[key]
    ]
    assert same == []


def skirmish(dice, relics=(), elite=()):
    """Sides of a test's own numbers, hurt and tired at random, with a few of all the skills."""

    def hero(name):
        moves = tuple(CONTENT.moves[key] for key in dice.sample(SKILLS, 6))
        role = CONTENT.roles[dice.choice(["fulminador", "castigador"])]
        stats = {"strength": 40, "magic": 40, "speed": dice.randint(5, 20), "moves": moves, "role": role}
        return Fighter(
            name, max_hp=200, max_mp=40, hp=dice.randint(30, 200), mp=dice.choice([3, 40, 40]), **stats
        )

    def foe(name):
        moves = (Physical("crush", power=150, windup=True), Magic("hex"))
        stats = {"strength": 25, "magic": 20, "speed": dice.randint(5, 20), "moves": moves, "traits": elite}
        return Fighter(
            name, max_hp=dice.choice([120, 400]), elements=(dice.choice(list(Element)),), stagger=160, **stats
        )

    return Setup(
        "quest", tuple(map(hero, "abc")), tuple(map(foe, "xyz")), tuning=CONTENT.tuning, relics=relics
    )


def turns(setup, dice):
    """Random play against foes that announce their blows: each state, its action and its events."""
    state = engine.start(setup, dice.randrange(999))
    for _turn in range(40):
        if state.outcome:
            return
        heroes = [unit.id for unit in state.side(Side.HEROES) if unit.hp]
        for foe in state.side(Side.ENEMIES):
            if foe.hp and not foe.intent and not foe.staggered:
                aim = dice.choice(heroes)
                state, _ = engine.announce(
                    state, foe, dice.choice([Attack(aim), Cast("crush", aim), Cast("hex", aim)])
                )
        legal = engine.actions(state)
        if state.actor.side is Side.HEROES:
            legal = dice.choice([option.actions for option in engine.options(state) if option.actions])
        action = state.actor.intent if state.actor.intent in legal else dice.choice(legal)
        later, happened = engine.play(state, action, dice.randint(85, 100))
        yield state, action, happened
        state = later


def as_forecast(state, action, happened):
    return happened in [each for _, each in engine.forecast(state, action).outcomes]


def figures(happened):
    return [
        replace(e, factors=()) if hasattr(e, "factors") else e
        for e in happened
        if not isinstance(e, events.Triggered)
    ]


@pytest.mark.parametrize("key", RELICS + MASTERIES + BURDENS + ELITES)
def test_every_relic_and_elite_trait_changes_a_battle_just_as_forecast(key):
    """One that reads well and never fires is a pick thrown away."""
    trait = CONTENT.traits[key]
    if not finds.fights(trait):
        assert TABLES.traits[key].perks != Perks()
        return
    for seed in range(40):
        borne = {"elite" if key in ELITES else "relics": (trait,)}
        without, with_it = (
            turns(skirmish(dice := random.Random(seed), **each), dice) for each in ({}, borne)
        )
        for (plain, _, usual), (state, action, happened) in zip(without, with_it, strict=False):
            opening = [[(u.hp, u.guard, u.statuses) for u in each.units] for each in (plain, state)]
            if figures(usual) != figures(happened) or opening[0] != opening[1]:
                assert as_forecast(state, action, happened)
                return
    pytest.fail("it changed nothing")


def test_every_skill_changes_a_battle_and_is_forecast_exactly_among_any_relics():
    """The mode's promise is that every combination is."""
    used = set()
    for seed in range(40):
        dice = random.Random(seed)
        relics = tuple(CONTENT.traits[key] for key in dice.sample(RELICS + MASTERIES, 8))
        for state, action, happened in turns(skirmish(dice, relics), dice):
            if isinstance(action, Cast) and state.actor.side is Side.HEROES:
                assert as_forecast(state, action, happened)
                effects = (events.Damaged, events.Healed, events.GuardRaised, events.StatusGained)
                used.update(action.what for event in happened if isinstance(event, effects))
    assert used >= set(SKILLS)


def choice(*outcomes, cost=""):
    return f'[events.e]\nchoices = [{{ text = "Go"{cost}, outcomes = [{", ".join(outcomes)}] }}]'


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (choice("{ odds = 60 }", "{ odds = 30 }"), "odds that add up to 90"),
        (choice("{}", cost=", price = 5"), "needs a choice with no price"),
        (choice("{}", cost=", takes_relic = true"), "needs a choice with no price"),
        (choice('{ find = "gear", way = "guard" }'), "'way' does nothing here"),
        (choice('{ find = "relic", fight = true }'), "'find' does nothing here"),
        (choice('{ relic = "whetston" }'), "Did you mean 'whetstone'?"),
        (choice(), "needs at least 1"),
        ('[bands.b]\nregion = "wod"\nenemies = ["orc"]', "Did you mean 'wood'?"),
        ('[bands.b]\nregion = "wood"\nkind = "elit"\nenemies = ["orc"]', "Did you mean 'elite'?"),
        (
            '[regions.r]\n[bands]\na = { region = "r", enemies = ["orc"] }\n'
            'b = { region = "r", kind = "elite", enemies = ["orc"] }',
            "regions.r: needs a band of the kind 'boss'",
        ),
        ('[moves.m]\nway = "guard"', "moves.m.skill"),
        ("[ways.w]", "mastery"),
        ("[ranks.r]\nperks = { prices = -101 }", "out of range"),
    ],
)
def test_check_explains_a_mistake_in_one_line(batalla, tmp_path, text, told):
    """Each would otherwise show only when some run happened to draw it."""
    status, _output, errors = batalla("check", write(tmp_path / "bad.toml", text))
    assert (status, len(errors.splitlines())) == (2, 1) and told in errors
