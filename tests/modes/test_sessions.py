"""What each short mode offers, rewards, scores and saves."""

import json
from dataclasses import replace
from datetime import date

import pytest

from game.ai import Difficulty
from game.content import load_content
from game.content.loading import lay_files
from game.match import Match
from game.modes.arena import ArenaSession, score_text
from game.modes.battle import BattleSession
from game.modes.daily import DailySession, daily_match
from game.modes.player import Player
from game.modes.seeds import Seeds
from game.modes.session import PracticeSession
from game.modes.wardrobe import shelves
from tests.builders import finished
from tests.samples import write

MONDAY, TUESDAY = date(2027, 3, 1), date(2027, 3, 2)


@pytest.fixture
def player(data_dir):
    return Player(load_content(), data_dir, Seeds(1), Difficulty.EASY, False, pytest.fail, lambda: MONDAY)


def modded(player, tmp_path, text):
    return replace(player, content=lay_files(load_content(), [write(tmp_path / "mod.toml", text)]))


def win(session, *, hinted=False):
    match = session.begin()
    match.hinted = hinted
    assert finished(match, "search").state.won
    return [note.text for note in session.settle(match)]


def opened(player):
    return {rung.id for rung in BattleSession(player).series() if not rung.locked}


def test_all_four_potions_are_in_the_pack_of_every_battle():
    """The specification lists them as what a party starts with."""
    content = load_content()
    for key in content.sequence():
        assert {"pocion", "ultrapocion", "panacea", "cola_de_fenix"} <= {
            *content.tables.encounters[key].inventory
        }


def test_after_the_first_win_a_wizard_studies_a_spell_and_casts_it(player):
    """It must reach the battle and outlast the game, and a dwarf has no book to write in."""
    session = BattleSession(player)
    assert not any(shelf.study for shelf in shelves(session.wardrobe, 0))
    assert "Each wizard can study a new spell." in win(session)
    session.choose(session.following)
    page = shelves(session.wardrobe, 0)[-1]
    assert [offer.name for offer in page.offers] == ["Nothing", "Hielo", "Aero", "Anticoraza"]
    session.wardrobe.change(0, page.offers[1].loadout)
    assert "hielo" in [move.id for move in BattleSession(player).setup().heroes[0].known_moves()]
    assert not any(shelf.study for shelf in shelves(session.wardrobe, 2))


def test_changing_one_hero_for_an_early_battle_leaves_the_others_study_alone(player):
    """They are shown without it there, and that must not be what is remembered."""
    session = BattleSession(player)
    first = session.encounter
    win(session)
    session.choose(session.following)
    session.wardrobe.change(0, shelves(session.wardrobe, 0)[-1].offers[1].loadout)
    session.choose(first)
    session.wardrobe.change(2, shelves(session.wardrobe, 2)[1].offers[0].loadout)
    assert BattleSession(player).wardrobe.party()[0].spells == ("hielo",)


@pytest.mark.parametrize(
    "mod",
    [
        '[encounters.extra]\nsequence = 2\nenemies = ["orc"]',
        '[encounters.dusk_pack]\nsequence = 1\nenemies = ["orc"]',
        '[encounters.dusk_pack]\nenemies = ["orc"]',
        '[encounters.marsh_lights]\nsequence = 99\nenemies = ["orc"]',
    ],
)
def test_no_mod_closes_a_battle_or_takes_back_a_role(player, tmp_path, mod):
    """The profile is as the first release wrote it, with the wins alone."""
    write(player.data_dir / "profile.json", '{"format": 1, "won": ["forest_edge", "dusk_pack"]}')
    with_mod = modded(player, tmp_path, mod)
    assert opened(player) & {*with_mod.content.sequence()} <= opened(with_mod)
    assert "sanador" in BattleSession(with_mod).wardrobe.roles()


def test_what_a_mods_battle_earned_outlasts_the_mod(player, tmp_path):
    """Its win opened one of the game's own battles, and gave one of the game's own roles."""
    mod = (
        '[encounters.forest_edge]\nenemies = ["orc"]\n[encounters.pond]\nsequence = 1\nenemies = ["spider"]\n'
    )
    win(BattleSession(modded(player, tmp_path, mod + 'level = 5\nearns = "protector"')))
    assert "dusk_pack" in opened(player) and "protector" in BattleSession(player).wardrobe.roles()


@pytest.mark.parametrize("session", [BattleSession, ArenaSession])
@pytest.mark.parametrize("party", [["ghost"], ["ilvaran", "ilvaran"], [], ["orc"]])
def test_unknown_names_in_the_profile_leave_a_legal_party(player, session, party):
    """Mods come and go, and people edit files."""
    odd = {"hero": "ghost", "gear": ["nothing"], "role": "king", "spells": ["meteor"]}
    by_rules = {"parties": party, "loadouts": {"ilvaran": odd}}
    stored = {key: dict.fromkeys(("quest", "classic", "chess"), value) for key, value in by_rules.items()}
    write(player.data_dir / "profile.json", json.dumps({"format": 1, "won": ["nowhere"], **stored}))
    heroes = [hero.id for hero in session(player).begin().setup.heroes]
    assert heroes[0] == "ilvaran" and len(set(heroes)) == len(heroes)


def test_a_score_made_with_hint_is_marked_in_the_table_and_in_the_dailys_line(player):
    """Friends compare them."""
    arena, daily = ArenaSession(player), DailySession(player)
    for session in (arena, daily):
        win(session, hinted=True)
    assert score_text(arena.best).endswith("(no clock) (with Hint)")
    assert DailySession(player).line_to_share(MONDAY).endswith("(no clock) (with Hint)")


@pytest.mark.parametrize("in_practice", [False, True])
def test_a_hint_in_a_daily_that_was_left_marks_the_rest_of_that_day_only(player, in_practice):
    """The dice are the same on every try, so its advice can be followed after a restart."""
    first = DailySession(player).begin()
    (PracticeSession(player, first.record(), 0).begin() if in_practice else first).hinted = True
    for day in (MONDAY, TUESDAY):
        session = DailySession(replace(player, today=lambda day=day: day))
        assert win(session)[0] == "Your best today!"
        assert session.line_to_share(day).endswith("(with Hint)") == (day == MONDAY)


def test_a_daily_won_before_any_hint_stays_unmarked(player):
    """It was earned alone, and the same result with help does not replace it."""
    session = DailySession(player)
    win(session)
    win(session, hinted=True)
    assert not DailySession(player).best(MONDAY).hinted


def test_the_mark_of_a_hint_survives_saving_the_battle():
    """Or quitting and going on would wipe it."""
    match = daily_match(MONDAY)
    match.hinted = True
    assert Match.resume(match.record()).hinted


def test_past_midnight_the_daily_offers_the_new_fight_and_credits_each_to_its_own_day(player):
    """A window may be left open all night, even in the middle of a fight."""
    calendar = [MONDAY]
    session = DailySession(replace(player, today=lambda: calendar[-1]))
    late = session.begin()
    calendar.append(TUESDAY)
    session.settle(finished(late, "search"))
    assert session.best(MONDAY) and not session.best(TUESDAY)
    assert session.begin().record() == daily_match(TUESDAY, clock=False).record()
