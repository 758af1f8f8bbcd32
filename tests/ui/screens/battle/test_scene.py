"""The battle screen, played with real input events."""

import pytest
from msgspec.structs import replace

from game import ai
from game.content.roads import Spotlight
from game.engine import Attack, Defend, Side, Termination
from game.match import Match
from game.storage import replays
from game.text.hints import hint_text
from game.ui.input.controls import Control
from game.ui.screens.battle.hud.layout import MENU
from game.ui.screens.battle.hud.turns import _SLIDE
from game.ui.screens.battle.lesson import Lesson
from tests.builders import duel as duel_state
from tests.builders import fighter, quest
from tests.ui.screens.battle.playing import actions_of, arena, begin, duel, encounter, show, to_menu

BATTLES = {
    "quest": lambda: encounter("forest_edge"),
    "classic": lambda: arena("orc"),
    "duel": duel,
    "two people": lambda: duel(versus=True),
}


def sparring(**rest):
    return quest([fighter("ana", strength=10)], [fighter("orc", 500, strength=20)], **rest)


def play_out(game, scene, turn):
    game.app.change_settings(battle_speed="instant", difficulty="easy")
    while not scene.ended:
        turn()
        to_menu(game, scene)
    assert scene.match.state.outcome.termination is Termination.KNOCKOUT
    assert actions_of(scene)


@pytest.mark.parametrize("name", BATTLES)
def test_enter_alone_plays_a_battle_to_its_result(launch, name):
    """A newcomer who knows one key must reach the end."""
    game = launch(size=(640, 360))
    play_out(game, show(game, BATTLES[name]()), lambda: game.press("return"))


@pytest.mark.parametrize("name", BATTLES)
def test_the_mouse_alone_plays_a_battle_to_its_result(launch, name):
    """Clicking a foe's figure aims, and clicking it again strikes."""
    game = launch(size=(640, 360))
    scene = show(game, BATTLES[name]())

    def click_a_foe():
        state = scene.match.state
        foe = next(unit for unit in state.side(state.actor.side.other) if unit.alive)
        game.click(scene.view.stage.rect(foe.id))

    play_out(game, scene, click_a_foe)


def test_a_pad_works_the_menu(game):
    """It sends the same commands as the keys."""
    scene = begin(game, sparring())
    game.pad(Control.DOWN, Control.CONFIRM)
    assert actions_of(scene) == [Defend()]


def test_the_opening_presents_the_foes_and_the_order_with_the_clock_held(game):
    """Reading a monster's trait must cost no time."""
    setup = encounter("forest_edge")
    scene = show(game, setup)
    game.wait(4)
    assert all(game.sees(foe.look.about["en"]) for foe in setup.enemies)
    assert all(game.sees(hero.look.name["en"]) for hero in setup.heroes)
    assert scene.match.state.elapsed_ms == 0
    to_menu(game, scene)


def test_right_click_steps_back_and_pauses_at_the_root(game):
    """The mouse needs no key to undo a step."""
    scene = begin(game, encounter("forest_edge"))
    game.click("Item")
    assert scene.menu.cursor.listing
    game.right_click()
    assert not scene.menu.cursor.listing
    game.right_click()
    assert game.scene_name == "PauseScene"


def test_the_clock_counts_real_time_and_ends_the_battle(game):
    """With the menu still open, and `on_end` called once."""
    scene = begin(game, sparring())
    before = scene.match.state.elapsed_ms
    game.wait(3)
    assert scene.match.state.elapsed_ms - before == pytest.approx(3000, abs=20)
    scene.match.elapse(scene.match.state.remaining_ms - 500)
    game.wait(5)
    assert [match.state.outcome.termination for match in scene.ended] == [Termination.CLOCK]
    assert scene.menu is None


def test_the_clock_waits_while_the_player_inspects(game):
    """Stepping through explanations by key is slow, and learning must not lose the battle."""
    scene = begin(game, sparring())
    game.press("i")
    before = scene.match.state.elapsed_ms
    game.wait(3)
    assert scene.match.state.elapsed_ms == before
    game.press("escape")
    game.wait(1)
    assert scene.match.state.elapsed_ms > before


def test_attack_stays_under_the_pointer_from_hero_to_hero(game):
    """A dwarf's six options once made a taller menu, so the same click spent his MP on a skill."""
    setup = encounter("forest_edge")
    scene = begin(game, replace(setup, inventory=setup.inventory[:1]))
    places = {}
    while len(places) < len(setup.heroes):
        places[scene.match.state.actor.id] = scene.menu.box
        game.click("Defend")
        to_menu(game, scene)
    assert all(box == MENU for box in places.values())


def test_an_animation_is_charged_to_the_side_that_acted(game):
    """Between two people it decides who loses on time, though the turn has already passed."""
    scene = begin(game, duel_state([fighter("ana")], [fighter("bo")], versus=True))
    game.press("return")
    game.until(lambda: not scene.view.stage.busy)
    first, second = scene.match.state.clock
    assert first > 500
    assert second < 50


def test_a_clock_that_is_off_says_so(game):
    """A frozen 3:00 would look broken."""
    begin(game, sparring(clock=False))
    assert game.sees("No clock")
    assert not game.sees("3:00")


def test_the_hint_moves_the_cursor_to_the_choice_of_search_and_says_why(game):
    """One more press then takes it."""
    scene = begin(game, encounter("forest_edge"))
    state = scene.menu.cursor.state
    hint = ai.finish(ai.hint(state))
    game.press("h")
    game.until(lambda: scene.view.advice == hint_text(state, hint))
    assert game.sees(hint_text(state, hint))
    game.press("return")
    assert actions_of(scene) == [hint.action]


@pytest.mark.parametrize("part", [*Spotlight, None])
def test_a_tip_holds_the_clock_until_it_is_dismissed(game, part):
    """The press that closes it chooses nothing."""
    scene = begin(game, sparring(), tips=lambda state: Lesson("Look here", "Read this.", part))
    game.wait(5)
    assert game.sees("Read this.")
    assert scene.match.state.elapsed_ms < 100
    game.press("return")
    assert (game.scene, actions_of(scene)) == (scene, [])


def test_the_turn_strip_finishes_sliding_under_a_tip(game):
    """Frozen half way, its last portrait lay under the clock for as long as the tip showed."""
    lessons = [Lesson("Look here", "Read this."), None]
    scene = begin(game, sparring(), tips=lambda state: lessons.pop())
    game.press("return")
    to_menu(game, scene)
    assert game.scene_name == "LessonScene"  # its first frame keeps the picture of the battle
    assert scene.view._strip._since == _SLIDE


def test_a_battle_that_saves_itself_says_so_on_the_way_out(game):
    """A bare Leave reads as giving up, and a player would not dare to press it."""
    scene = begin(game, sparring(), on_change=lambda match: None)
    game.press("escape")
    game.click("Save and leave")
    assert scene not in game.app.stack.scenes


def test_every_action_and_every_pause_is_reported_for_saving(game):
    """The Journey resumes at the same turn."""
    turns = []
    scene = begin(game, sparring(), on_change=lambda match: turns.append(match.state.turn))
    game.press("return")
    to_menu(game, scene)
    game.press("escape")
    assert turns == [1, 2, 2]


@pytest.mark.parametrize("press", [lambda game: game.press("down"), lambda game: game.click("Defend")])
def test_a_resumed_battle_holds_its_clock_until_the_first_press(game, press):
    """A player who comes back has to read the board first."""
    match = Match(sparring().setup)
    while not (match.state.turn and match.awaits_player):
        match.play(Attack("orc")) if match.awaits_player else match.advance()
    show(game, match)
    game.wait(1)
    assert match.state.elapsed_ms == 0 and game.sees("The clock waits")
    press(game)
    game.wait(0.5)
    assert match.state.elapsed_ms > 0 and not game.sees("The clock waits")


def test_news_does_not_follow_the_player_to_another_screen(game):
    """It would seem to speak of that screen. A warning stays, since it must be read."""
    begin(game, sparring())
    game.app.notify("The disk is full.", warning=True)
    game.press("r")
    game.wait(0.1)
    assert game.sees("no action to repeat")
    game.press("l")
    assert not game.sees("no action to repeat") and game.sees("The disk is full.")


def test_a_resumed_battle_skips_the_opening_and_keeps_its_log(game):
    """Continue must feel like never having left."""
    first = begin(game, sparring())
    game.press("return")
    to_menu(game, first)
    resumed = show(game, Match.resume(first.match.record()))
    game.until(lambda: resumed.ready, 0.5)
    game.press("l")
    assert game.sees("Ana attacks Orc. Orc takes 10 damage.")


def test_the_log_scrolls_back_to_the_first_turn(game):
    """It opens on the newest."""
    match = Match(quest([fighter("ana")], [fighter("orc")]).setup)
    while match.state.turn < 60:
        match.play(Attack("orc")) if match.awaits_player else match.advance()
    show(game, match)
    game.press("l")
    assert "Round 30" in game.texts()
    assert "Round 1" not in game.texts()
    game.wheel(-100)
    assert "Round 1" in game.texts()


@pytest.mark.parametrize(("strength", "presses", "kept"), [(10, 0, 0), (10, 1, 1), (500, 1, 1)])
def test_one_replay_is_kept_unless_nothing_was_played(game, strength, presses, kept):
    """Whether the battle is finished or left."""
    scene = begin(game, quest([fighter("ana", strength=strength)], [fighter("orc", 500)]))
    game.press(*["return"] * presses)
    to_menu(game, scene)
    game.app.pop()
    assert len(replays.newest_first(game.app.data_dir)) == kept


def test_a_replay_that_cannot_be_saved_is_a_warning(game):
    """The result must still be shown."""
    game.app.data_dir.mkdir(exist_ok=True)
    replays.folder(game.app.data_dir).write_text("in the way")
    scene = begin(game, quest([fighter("ana", strength=500)], [fighter("orc")]))
    game.press("return")
    game.until(lambda: scene.ended)
    assert game.sees(".replay")


def test_the_replay_for_a_crash_report_opens(game, tmp_path):
    """A report that cannot be watched helps nobody."""
    scene = begin(game, sparring())
    game.press("return")
    (path := tmp_path / "battle.replay").write_bytes(scene.replay())
    assert replays.load(path) == scene.match.record()


def test_a_boss_has_its_own_music(game):
    """It is read from the foes, not from the battle's name."""
    plain = sparring().setup
    grand = replace(plain, enemies=(replace(plain.enemies[0], boss=True),))
    for setup, tune in ((plain, "battle"), (grand, "boss")):
        show(game, setup)
        game.frame()
        assert game.app.audio.tune == tune


def test_the_second_person_chooses_for_the_other_side(game):
    """Nobody may play their turn for them."""
    scene = begin(game, duel_state([fighter("ana")], [fighter("bo")], versus=True))
    game.press("return")
    to_menu(game, scene)
    game.press("down", "return")
    assert (actions_of(scene), actions_of(scene, Side.ENEMIES)) == ([Attack("bo")], [Defend()])
