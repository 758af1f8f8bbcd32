from datetime import date

from game.content import Loadout, load_content
from game.engine import Slot
from game.modes import arena, daily, offers
from game.modes.offers import Allowance
from game.storage.profile import ProfileFile


def test_winning_opens_the_next_battle_and_earns_its_role():
    """This is the whole of Battle mode's progress."""
    content = load_content()
    first, second, *_ = battles = content.sequence()
    assert (
        offers.open_battles(content, ProfileFile()),
        offers.open_battles(content, ProfileFile(won=(first,))),
    ) == (
        [first],
        [first, second],
    )
    assert offers.next_battle(content, battles[-1]) is None
    assert offers.roles_on_offer(content, ProfileFile()) == ["fulminador", "castigador"]
    assert len(offers.roles_on_offer(content, ProfileFile(won=tuple(battles)))) == 5


def test_only_wizards_are_offered_books_and_nobody_a_monsters_claws():
    """Limits by species apply where the player equips."""
    content = load_content()
    assert offers.gear_on_offer(content, "ilvaran", Slot.BOOK)
    assert not offers.gear_on_offer(content, "brokmar", Slot.BOOK, level=99)
    assert "venom_fangs" not in offers.gear_on_offer(content, "brokmar", Slot.WEAPON, level=99)


def test_a_remembered_loadout_loses_what_is_gone_or_not_yet_earned():
    """Going back to an early battle, or removing a mod, must leave a legal party."""
    content = load_content()
    fitted = offers.fit(
        content, Loadout("brokmar", ("from_a_mod", "hammer_forge"), "protector"), Allowance("quest", 1)
    )
    assert fitted == Loadout("brokmar", ("axe_bearded",), "castigador")


def test_the_arena_draws_one_to_three_monsters():
    """The rules ask for exactly that range."""
    assert {len(arena.draw_monsters(load_content(), seed)) for seed in range(60)} == {1, 2, 3}


def test_the_daily_arena_depends_on_the_date_alone():
    """With no server, that is what makes scores comparable."""
    today, again, tomorrow = (daily.daily_match(date(2027, 1, day)).record() for day in (1, 1, 2))
    assert today == again and today.seed != tomorrow.seed


def test_a_streak_survives_until_the_end_of_the_day_that_is_missed():
    """It must not read 0 each morning."""
    won = {date(2026, 12, 31), date(2027, 1, 1), date(2026, 12, 29)}
    assert [daily.streak(won, date(2027, 1, day)) for day in (1, 2, 3)] == [2, 2, 0]
