"""Number keys, and the key that sets up the last action again."""

import random

import pygame
import pytest
from msgspec.structs import replace

from game.engine import Attack, Cast, Defend, Element, Enchant, Item, Magic, Status, Use
from game.match import Match
from game.ui.input.controls import Control
from tests.builders import classic, fighter, quest
from tests.ui.screens.battle.playing import actions_of, begin, to_menu

SPELLS = (
    *(Magic(element.value, element=element, mp=4) for element in Element),
    Enchant("bio", status=Status.BIO),
)
ULTRA = Item("ultrapocion", heal=100)


def skirmish(*, mp=99, bat=900, allies=()):
    """The menu is Attack, Magic, Enchant, Item, Defend."""
    hero = fighter("ana", strength=10, magic=10, max_mp=mp, moves=SPELLS)
    return quest([hero, *allies], [fighter("orc", 900), fighter("bat", bat)], inventory=((ULTRA, 9),))


def number_of(scene, target):
    boxes = scene.view.plate_boxes()
    return str(1 + sorted(boxes, key=lambda key: boxes[key].x).index(target))


def test_any_spell_takes_three_presses_and_two_to_repeat(game):
    """The clock runs while the player walks through menus."""
    scene = begin(game, skirmish())
    assert {"1", "2", "3", "4", "5"} <= set(game.texts())
    game.press("2", "4", "return")
    to_menu(game, scene)
    assert game.sees(f"Again: {SPELLS[3].id}")
    game.press("r", "return")
    assert actions_of(scene) == [Cast(SPELLS[3].id, "orc")] * 2


def test_a_number_aims_and_leaves_the_rest_to_confirm(game):
    """Or the same key would choose in one menu and spend the turn in another."""
    scene = begin(game, skirmish())
    game.press("kp_1", "kp_9", *["kp_" + number_of(scene, "bat")] * 2, mod=pygame.KMOD_NUM)
    assert (actions_of(scene), scene.view.preview.forecast.action) == ([], Attack("bat"))
    assert game.sees("Enter to confirm")
    game.press("return")
    assert actions_of(scene) == [Attack("bat")]


def test_a_row_that_needs_no_target_is_shown_before_it_is_taken(game):
    """Defend is one key away from a slip of the finger."""
    scene = begin(game, skirmish())
    game.press("5", "5")
    assert (actions_of(scene), game.sees("Enter to confirm")) == ([], True)
    game.press("return")
    assert actions_of(scene) == [Defend()]


def test_whatever_is_pressed_the_action_taken_is_the_one_that_was_forecast(launch):
    """Even two keys inside one frame."""
    game, dice = launch(size=(640, 360)), random.Random(3)
    game.app.change_settings(battle_speed="instant")
    scene = begin(game, skirmish(allies=[fighter("bo")]))
    for _pair in range(90):
        for key in dice.sample(["1", "2", "3", "4", "5", "r", "return", "left"], 2):
            game.post_key(pygame.KEYDOWN, key)
            game.post_key(pygame.KEYUP, key)
        for _press in range(2):
            shown, before = scene.view.preview, len(actions_of(scene))
            game.turn_loop()
            assert actions_of(scene)[before:] in ([], [shown and shown.forecast and shown.forecast.action])
        to_menu(game, scene)
    assert len(actions_of(scene)) > 15


@pytest.mark.parametrize("keys", [("r", "return"), ("4", "1"), ("4",), ("1",), ("return",)])
def test_no_hasty_tapping_spends_a_second_item(launch, keys):
    """An item is taken only by Confirm, and is never the action to repeat."""
    game = launch(size=(640, 360))
    game.app.change_settings(battle_speed="instant")
    scene = begin(game, skirmish())
    game.press("4", "1", "return")
    for _tap in range(6):
        to_menu(game, scene)
        game.press(*keys)
    assert actions_of(scene)[0] == Use("ultrapocion", "ana")
    assert scene.match.state.inventory == {"ultrapocion": 8}


def test_the_menu_of_a_hero_who_cannot_attack_does_not_open_on_an_item(game):
    """Unarmed, the first row that can be used is the inventory."""
    scene = begin(game, classic([fighter("ana")], [fighter("orc", weapon=1)], inventory=((ULTRA, 2),)))
    game.press("return")
    assert actions_of(scene) == [Defend()]


def test_again_works_in_a_resumed_battle_and_finds_a_new_target_for_a_fallen_one(game):
    """It is read from the record, which is all that a save holds."""
    scene = begin(game, skirmish(bat=5))
    game.press("2", "2", "return")
    resumed = begin(game, Match.resume(scene.match.record()))
    game.pad(Control.PARTY, Control.CONFIRM)
    assert actions_of(resumed) == [Cast(SPELLS[1].id, "bat"), Cast(SPELLS[1].id, "orc")]


def test_again_does_not_enchant_the_same_foe_twice(game):
    """The same spell is wanted, on someone who will feel it."""
    scene = begin(game, skirmish())
    for keys in (("3", "1", "return"), ("r", "return")):
        game.press(*keys)
        to_menu(game, scene)
    assert actions_of(scene) == [Cast("bio", "orc"), Cast("bio", "bat")]


def test_again_says_why_when_it_cannot(game):
    """Silence would leave the next Confirm to take whatever the cursor is on, unexplained."""
    scene = begin(game, replace(skirmish(mp=4).setup, clock=False))
    game.press("r")
    assert game.sees("no action to repeat yet")
    game.press("2", "1", "return")
    to_menu(game, scene)
    game.press("r")
    assert game.sees("Not enough MP.") and not scene.menu.cursor.aiming
