import pytest

from game.engine import Slot
from game.text.traits import trait_name, trait_text
from game.text.translate import say


def open_outfit(game, mode):
    game.title().choose(mode)
    game.click("Heroes and gear")
    return game.scene.wardrobe


def test_totals_show_before_and_after_and_change_only_when_taken(game):
    """Looking at a piece must not equip it."""
    wardrobe = open_outfit(game, "Battle")
    hero = wardrobe.fighter(wardrobe.party()[0])
    lost = hero.wearing(Slot.WEAPON).attack
    game.hover("Weapon")
    nothing = next(box for text, box in game.app.canvas.texts if text == "Nothing" and box.x > 1000)
    game.hover(nothing)
    assert {str(hero.totals().attack), str(hero.totals().attack - lost), f"−{lost}"} <= set(game.texts())
    assert wardrobe.fighter(wardrobe.party()[0]) == hero
    game.click(nothing)
    game.click("Done")
    assert game.scene.state[hero.id].totals.attack == hero.totals().attack - lost


def test_a_hero_and_a_role_chosen_by_keyboard_are_remembered(launch):
    """Nobody wants to dress the party again each time the game starts."""
    game = launch()
    wardrobe = open_outfit(game, "Battle")
    game.press("tab", "return", "down", "down", "return", "down", "return", "down", "return")
    chosen = wardrobe.party()[1]
    assert chosen.hero not in wardrobe.content.first_party()
    assert chosen.role != wardrobe.content.loadout(chosen.hero).role
    assert open_outfit(launch(), "Battle").party()[1] == chosen


def test_choosing_a_hero_already_in_the_party_swaps_their_places(game):
    """One hero cannot stand in two places."""
    wardrobe = open_outfit(game, "Arena")
    first, second, third = (each.hero for each in wardrobe.party())
    game.click(say(wardrobe.content.tables.fighters[second].name))
    assert [each.hero for each in wardrobe.party()] == [second, first, third]


@pytest.mark.parametrize(
    ("shelf", "reason"), [("Role", "yet to be earned"), ("Weapon", "On offer from level")]
)
def test_what_is_not_earned_yet_is_shown_with_the_reason_and_refused(game, shelf, reason):
    """Seeing what is to come is part of the pull of the series."""
    wardrobe = open_outfit(game, "Battle")
    before = list(wardrobe.party())
    game.click(shelf)
    game.press("up", "return")
    assert game.sees(reason)
    assert wardrobe.party() == before


@pytest.mark.parametrize(("mode", "told"), [("Battle", True), ("Arena", False)])
def test_a_trait_is_described_only_where_the_rules_have_traits(game, mode, told):
    """In the Arena it would be a promise that nothing keeps."""
    wardrobe = open_outfit(game, mode)
    signature = game.app.content.fighter(wardrobe.party()[0].hero).traits[0]
    assert game.sees(trait_text(signature)) is told
    game.click("Done")
    assert game.sees(trait_name(signature)) is told
