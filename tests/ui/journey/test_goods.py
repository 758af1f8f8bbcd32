from msgspec.structs import replace

from game.engine import Slot
from game.modes.journey import party
from game.storage.run import Hero


def test_gear_is_compared_before_it_is_bought_and_then_put_on(game, visit):
    """Gold is scarce, so nobody should have to buy in order to compare."""
    journey = visit("stall").journey
    game.click("Trade")
    game.hover("Ember Staff")
    attack = journey.fighter("ilvaran").totals().magic_attack
    assert game.sees(f"Magic attack {attack} →".replace(" ", "\xa0"))
    gold = journey.run.gold
    game.press("return", "return")
    assert journey.run.gold == gold - journey.content.tables.gear["staff_ember"].price
    assert party.worn(journey.content, journey.run, "ilvaran", Slot.WEAPON) == "staff_ember"


def test_tapping_enter_through_a_merchant_spends_nothing(game, visit):
    """The taps were meant for the greeting."""
    journey = visit("stall").journey
    gold = journey.run.gold
    game.press("return", "return", "return")
    assert (journey.run.gold, journey.run.at) == (gold, "fire")


def test_selling_asks_first(game, visit):
    """A merchant does not sell it back."""
    journey = visit("stall").journey
    game.click("Trade")
    game.click("Sell")
    game.click("Iron Helm")
    game.press("return")
    assert journey.run.bag == ("helm_iron",)
    game.click("Iron Helm")
    game.press("right", "return")
    assert journey.run.bag == ()


def test_a_potion_goes_to_the_wounded_and_is_refused_for_the_whole(game, visit):
    """The cursor starts on someone whom it would help."""
    journey = visit("stall").journey
    heroes = {key: Hero(hero.loadout, 90 * (key == "brokmar")) for key, hero in journey.run.heroes.items()}
    journey.run = replace(journey.run, heroes=heroes, items={"pocion": 2})
    game.click("Pack")
    game.click("Saelith")
    assert journey.run.items["pocion"] == 2
    game.click("Potion")
    game.press("return")
    assert journey.run.items["pocion"] == 1 and journey.run.heroes["brokmar"].wounds < 90


def test_the_party_screen_equips_removes_and_swaps_in_the_reserve(game, visit):
    """Each change must reach the run, where the bag is kept straight."""
    journey = visit("lord").journey
    game.press("c")
    game.click("Helm")
    game.click("Iron Helm")
    assert "helm_iron" in journey.run.heroes["saelith"].loadout.gear
    game.click("Weapon")
    game.press("down", "return")
    assert "bow_yew" in journey.run.bag
    game.click("Hero")
    game.click("Caelvir")
    assert journey.run.party == ("caelvir", "ilvaran", "brokmar")


def test_a_wizard_writes_one_spell_a_night_and_the_book_grows(game, visit):
    """The gain is shown before the choice, which cannot be taken back."""
    journey = visit("fire").journey
    attack = journey.fighter("ilvaran").totals().magic_attack
    spells = len(journey.fighter("ilvaran").wearing(Slot.BOOK).spells)
    game.click("Study")
    shown = game.texts()
    game.click("Aero")
    grown = journey.fighter("ilvaran").totals().magic_attack
    assert grown > attack and str(grown) in shown and game.sees(f"{spells + 1} spells")
    game.click("Hielo")
    assert journey.run.heroes["ilvaran"].loadout.spells == ("aero",)


def test_a_spell_that_the_wizard_already_casts_is_marked(game, visit):
    """A night is too dear to spend, unwarned, on no new spell."""
    visit("fire")
    game.click("Study")
    marks = {row.label: row.detail for row in game.scene.menu.rows}
    assert (marks["Piro"], marks["Aero"]) == ("Known", "")
