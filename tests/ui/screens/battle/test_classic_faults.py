"""Faults that players have met in games of this kind, each played out on the battle screen."""

import pygame
import pytest
from msgspec.structs import replace

from game.engine import CLOCK_MS, Attack, Item, Side, Status, Use
from game.engine.events import Damaged
from game.match import Match
from game.match.record import Time, Turn
from tests.builders import fighter, quest
from tests.ui.screens.battle.playing import actions_of, begin, encounter, show, to_menu

POTION = Item("pocion", heal=30)
ULTRA = Item("ultrapocion", heal=100)
PHOENIX = Item("cola_de_fenix", revive=50)


def skirmish(*heroes, **rest):
    heroes = heroes or [fighter("ana", strength=10)]
    return quest(heroes, [fighter("orc", 500, strength=4), fighter("bat", 500, strength=4)], **rest)


def fallen(name):
    return replace(fighter(name), hp=0)


def test_a_poisoned_hero_on_one_hp_who_lands_the_last_blow_wins_once(game):
    """The drain must not follow the winning blow, nor leave the next battle deaf."""
    dying = replace(fighter("ana", strength=50, starts_with=(Status.BIO,)), hp=1)
    scene = begin(game, quest([dying], [fighter("orc", 10)]))
    game.press("return")
    game.wait(6)
    assert [match.state.outcome.victory for match in scene.ended] == [True]

    following = begin(game, skirmish())
    game.press("return", "return")
    assert actions_of(following) == [Attack("orc")]


def test_a_potion_aimed_at_the_fallen_is_refused_with_the_reason(game):
    """The mistake must cost neither the item nor the turn."""
    party = fighter("ana"), fallen("bo"), fighter("cy")
    scene = begin(game, skirmish(*party, inventory=((POTION, 1),)))
    game.click("pocion")
    game.click("Bo")
    assert game.sees("Only a revive can reach the fallen.")
    assert (scene.match.state.turn, scene.match.state.inventory) == (0, {"pocion": 1})


def test_a_revived_hero_has_hp_colour_and_one_place_in_the_order(game):
    """A revive that only half works leaves a grey or a doubled hero."""
    scene = begin(game, skirmish(fighter("ana"), fallen("bo"), inventory=((PHOENIX, 1),)))

    def places():
        return sum(tip.title == "Bo" and tip.box.bottom < 130 for tip in scene.spots.tips)

    def face_colour():
        portrait = next(tip.box for tip in scene.spots.tips if tip.title == "Bo" and tip.box.top > 870)
        canvas = game.app.canvas
        return pygame.transform.average_color(canvas.backend.surface, canvas.px(portrait.inflate(-24, -24)))

    grey = face_colour()
    assert (places(), game.sees("KO")) == (0, True)
    game.click("cola_de_fenix")
    to_menu(game, scene)
    game.wait(1)
    assert (places(), "KO" in game.texts(), game.sees("50/100")) == (1, False, True)
    assert face_colour() != grey


def test_a_feeble_blow_is_forecast_as_nothing_and_heals_nobody(game):
    """Defence above attack must not turn into healing."""
    wall = replace(fighter("orc", defense=50), hp=60)
    scene = begin(game, quest([fighter("ana", strength=5)], [wall]))
    texts = game.texts()
    assert texts[texts.index("damage") - 1] == "0"
    game.press("return")
    to_menu(game, scene)
    assert (actions_of(scene), scene.match.state["orc"].hp) == ([Attack("orc")], 60)


@pytest.mark.parametrize("way", ["escape", "p", "l", "focus"])
def test_the_clock_stands_still_while_the_player_is_away(game, way):
    """Ten seconds left must still be ten after a minute of pause, log or lost focus."""
    scene = begin(game, skirmish())
    scene.match.elapse(scene.match.state.remaining_ms - 10_000)
    if way == "focus":
        game.focus(False)
        game.wait(30)
        game.focus(True)
    else:
        game.press(way)
    game.wait(60)
    assert game.scene is not scene
    game.press("escape")
    assert game.scene is scene
    assert game.sees("0:10")


def test_a_held_confirm_fires_once_even_across_a_change_of_window(game):
    """The release is never seen, and the key must not go on choosing."""
    scene = begin(game, skirmish())
    game.hold("return")
    game.wait(2)
    game.focus(False)
    game.focus(True)
    game.wait(2)
    assert (game.scene_name, scene.match.state.turn) == ("PauseScene", 0)


def test_keys_pressed_during_an_animation_choose_nothing(game):
    """They may skip it, but the next menu opens untouched."""
    scene = begin(game, skirmish(fighter("ana"), fighter("bo")))
    game.press("return", "return")
    assert scene.view.stage.busy
    game.press("down", "right", "return", "return", "return")
    game.wait(1)
    assert len(actions_of(scene)) == 1
    assert (scene.menu.cursor.heading, scene.menu.cursor.aiming) == (0, False)


def test_enter_and_left_in_one_frame_hit_the_target_that_was_shown(game):
    """Input acts on what was drawn."""
    scene = begin(game, skirmish())
    game.press("return", "right")
    shown = scene.view.stage.targets
    game.press_together("return", "left")
    assert shown == ("bat",)
    assert actions_of(scene) == [Attack("bat")]


def test_hasty_enters_after_a_rare_item_spend_no_second_one(game):
    """The cursor must not stay on the item."""
    scene = begin(game, skirmish(inventory=((ULTRA, 3),)))
    game.press("down", "return")
    for _tap in range(60):
        game.press("return")
    played = actions_of(scene)
    assert played[0] == Use("ultrapocion", "ana")
    assert len(played) > 2
    assert scene.match.state.inventory == {"ultrapocion": 2}


def test_at_instant_speed_the_menu_is_back_within_half_a_second(game):
    """Slow battles bore, and every foe's turn comes in between."""
    game.app.change_settings(battle_speed="instant")
    scene = show(game, skirmish())
    game.until(lambda: scene.ready, 0.5)
    game.press("return", "return")
    game.until(lambda: scene.ready, 0.5)
    assert scene.match.state.turn == 3


def test_the_same_choices_give_the_same_events_at_any_speed(launch):
    """Speed is only how a battle is shown."""

    def events(speed):
        game = launch()
        game.app.change_settings(battle_speed=speed)
        scene = begin(game, Match(encounter("forest_edge"), seed=9))
        for _turn in range(4):
            game.press("return", "return")
            to_menu(game, scene)
        entries = scene.match.record().entries
        return [event for entry in entries if not isinstance(entry, Time) for event in entry.events]

    slow = events("normal")
    assert sum(isinstance(event, Damaged) for event in slow) >= 4
    assert events("instant") == slow


def test_a_pad_may_come_and_go_while_targeting(game):
    """Plugging one in must neither crash the game nor move the aim."""
    scene = begin(game, skirmish())
    game.press("return", "right")
    game.plug()
    game.plug(False)
    game.press("return")
    assert actions_of(scene) == [Attack("bat")]


def test_an_action_confirmed_in_time_counts_though_its_animation_runs_over(game):
    """The last blow must not be lost to the clock while it is in the air."""
    scene = begin(game, quest([fighter("ana", strength=50)], [fighter("orc", 10)]))
    scene.match.elapse(CLOCK_MS - scene.match.state.elapsed_ms - 100, Side.HEROES)
    game.press("return")
    game.until(lambda: scene.ended)
    assert scene.match.state.outcome.victory
    assert isinstance(scene.match.record().entries[-1], Turn)
