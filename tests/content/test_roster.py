from collections import Counter

import pytest
from msgspec.structs import replace

from game import engine, resources
from game.ai import Difficulty, make_policy, opponent, playout
from game.content import load_content
from game.content.schema import Species
from game.engine import Slot
from game.engine.rules import RULE_SETS
from game.modes.offers import gear_on_offer

CONTENT = load_content()
TABLES = CONTENT.tables
BATTLES = [TABLES.encounters[key] for key in CONTENT.sequence()]


def test_the_roster_is_as_large_as_promised():
    """The docs give these counts."""
    species = Counter(TABLES.fighters[key].species for key in CONTENT.heroes())
    assert species == {Species.WIZARD: 2, Species.ELF: 2, Species.DWARF: 2}
    met = Counter(TABLES.fighters[key].boss for key in {key for each in BATTLES for key in each.enemies})
    assert met == {False: 12 + 3, True: 3}  # each boss has an escort
    assert sum(Species.MONSTER not in piece.species for piece in TABLES.gear.values()) >= 24
    assert len(TABLES.moves) >= 20
    assert len(TABLES.scrolls) >= 8


@pytest.mark.parametrize("table", ["fighters", "gear", "moves", "scrolls", "items", "roles"])
def test_every_record_is_named_and_explained_in_both_languages(table):
    """A missing translation falls back to English without a sound."""
    for key, entry in getattr(TABLES, table).items():
        shapes = (*getattr(entry, "phases", ()), *(getattr(entry, rules, None) for rules in RULE_SETS))
        for words in (entry.name, entry.about, *(shape.about for shape in shapes if shape and shape.about)):
            assert set(words) == {"en", "es"}, key
        assert entry.about["en"] != entry.about["es"], key


def test_every_hero_plays_under_every_rule_set():
    """The duel formula also needs levels of 10 at most, or elements stop mattering."""
    assert len({tuple(CONTENT.heroes(rules)) for rules in RULE_SETS}) == 1
    assert all(CONTENT.entry(key, "duel").level <= 10 for key in CONTENT.appearing("duel"))


def test_each_region_ends_with_a_boss_that_changes_phase():
    """Battle mode rises to a climax three times."""
    bosses = [battle for battle in BATTLES if TABLES.fighters[battle.enemies[-1]].phases]
    assert bosses == BATTLES[3::4]
    assert [battle.place for battle in bosses] == ["hollow", "forge", "throne"]
    assert [battle.level for battle in BATTLES] == sorted(battle.level for battle in BATTLES)


def test_every_fighter_has_a_trait_and_most_gear_changes_a_rule():
    """Bare numbers ask for no thought."""
    assert [key for key, entry in TABLES.fighters.items() if not entry.traits] == []
    wearable = [piece for piece in TABLES.gear.values() if Species.MONSTER not in piece.species]
    assert 2 * sum(bool(piece.traits or piece.element) for piece in wearable) >= len(wearable)


@pytest.mark.parametrize("battle", BATTLES[3::4], ids=lambda battle: battle.place)
def test_no_blow_skips_a_bosss_phase(battle):
    """One stagger used to take a whole phase away, and the boss's best move with it."""
    setup = CONTENT.setup(battle)
    giant = replace(setup.heroes[0], strength=100_000, speed=999)
    state = engine.start(replace(setup, heroes=(giant,)))
    boss = engine.play(state, engine.Attack(battle.enemies[-1]), 100)[0][battle.enemies[-1]]
    assert (boss.phase, boss.hp) == (1, boss.max_hp // 2)


def test_a_summoned_escort_is_as_gentle_on_easy_as_the_first():
    """It is not in the line-up, which is where the difficulty is applied."""
    state = engine.start(CONTENT.at_difficulty(CONTENT.setup(BATTLES[3]), "easy"))
    assert state.book.fighters["spiderling"].traits == state["spiderling"].fighter.traits
    assert "half_hearted" in [trait.id for trait in state["spiderling"].traits]


def test_every_earned_role_can_be_earned():
    """Otherwise it would stay locked for ever."""
    earned = {key for key, role in TABLES.roles.items() if role.earned}
    assert {battle.earns for battle in BATTLES if battle.earns} == earned
    assert len(earned) == 3


@pytest.mark.parametrize("hero", CONTENT.heroes())
def test_there_is_gear_to_choose_before_the_first_battle(hero):
    """The first party screen would otherwise have nothing on it."""
    assert all(len(gear_on_offer(CONTENT, hero, slot)) >= 2 for slot in (Slot.WEAPON, Slot.ARMOR))


@pytest.mark.parametrize("difficulty", Difficulty)
def test_plain_attacks_win_the_first_battle(difficulty):
    """A new player who only presses Enter has to reach a victory."""
    for seed in range(40):
        state = engine.start(CONTENT.at_difficulty(CONTENT.setup(BATTLES[0]), difficulty), seed)
        end = playout(state, make_policy("basic"), opponent(difficulty, state.rules, seed), seed)
        assert end.outcome.victory


def test_each_talent_has_an_icon_that_no_other_trait_wears():
    """Under a hero's feet, the icon is all that tells one from another."""
    wearers = Counter(trait.look.art for trait in CONTENT.traits.values())
    talents = {key for hero in CONTENT.heroes() for pick in TABLES.fighters[hero].talents for key in pick}
    icons = [CONTENT.traits[key].look.art for key in talents]
    assert len(icons) > 40
    assert [
        icon for icon in icons if wearers[icon] > 1 or not resources.find(f"art/icons/{icon}", ".png")
    ] == []
