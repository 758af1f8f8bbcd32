import pytest
from msgspec.structs import replace

from game.engine import Slot
from game.modes.campaign import party
from game.storage.run import Hero
from game.text.moves import move_facts


def test_gear_is_compared_before_it_is_bought_and_then_put_on(game, visit):
    """Gold is scarce, so nobody should have to buy in order to compare."""
    journey = visit("stall").journey
    game.click("Trade")
    game.hover("Ember Staff")
    attack = journey.fighter("ilvaran").totals().magic_attack
    assert game.sees(f"Magic attack {attack} →".replace(" ", "\xa0"))
    gold = journey.run.gold
    game.press("return", "right", "return", "return")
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
    game.press("return", "right", "return")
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
    game.click("Spend the night")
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


@pytest.mark.parametrize(
    ("stop", "clicks"),
    [
        ("stall", ["Trade", "Ember Staff"]),
        ("stall", ["Pack", "Brokmar"]),
        ("stall", ["Move on"]),
        ("fire", ["Study", "Aero"]),
        ("fire", ["Break camp"]),
        ("ring", ["Walk past"]),
        ("split", ["Go this way"]),
    ],
)
def test_neither_a_click_nor_a_double_press_spends_or_gives_up_anything(game, visit, stop, clicks):
    """None of these can be undone."""
    journey = visit(stop).journey
    heroes = {key: Hero(hero.loadout, 90) for key, hero in journey.run.heroes.items()}
    before = journey.run = replace(journey.run, heroes=heroes, items={"pocion": 1})
    for label in clicks:
        game.click(label)
    assert game.scene_name == "QuestionScene"
    game.press("return")
    assert journey.run == before


def test_study_opens_on_a_new_spell_and_says_what_a_known_one_would_give(game, visit):
    """The camp may list the known one first, and a night buys only one."""
    journey = visit("fire").journey
    stops = journey.content.tables.stops
    stops["fire"] = replace(stops["fire"], spells=("piro", "aero"))
    game.click("Study")
    assert game.scene.menu.selected.label == "Aero"
    game.click("Known")
    assert game.sees("Ilvaran already casts Piro, and would gain no new spell.") and game.sees("Magic attack")
    game.wait(1)
    game.press("return")
    assert journey.run.students == ()


def test_the_shop_says_what_a_staffs_spell_does_and_the_pack_where_an_item_works(game, visit):
    """A name alone cannot be weighed against a price."""
    journey = visit("stall").journey
    game.click("Trade")
    game.hover("Ember Staff")
    assert game.sees(move_facts(journey.content.moves["piro"]))
    game.click("Done")
    game.click("Pack")
    assert game.sees("Not in pits")
