import shutil

import pygame
import pytest
from msgspec.structs import replace

from game.modes.expedition import codes, plans, state, travel, words
from game.modes.expedition.outpost import Outpost
from game.storage.history import History
from game.text.translate import _
from game.ui.input.controls import DIRECTIONS, Control
from game.ui.spots import nearest
from game.ui.widgets.grid import Grid
from tests.ui.test_screens import misplaced
from tools.bench.content import write_copies
from tools.driving.screens import show
from tools.driving.seasoned import season
from tools.driving.unpainted import without_scenery


@pytest.fixture
def game(launch):
    with without_scenery():
        yield launch(size=(640, 360))


def outpost_of(game):
    return Outpost(game.app.player, pytest.fail)


def under_way(game):
    return state.of(outpost_of(game).latest().save.run)


def front_page(game, *labels):
    game.title().click("Expedition")
    for label in labels:
        game.click(label)


def friends_code(game):
    """Of a run that this player has not unlocked."""
    plan = plans.drawn_plan(game.app.content, 5, rank=3)
    return plan, codes.code_of(game.app.content, plan)


def pad_to(game, key):
    """By the shortest way that the D-pad has."""
    boxes = {spot.key: spot.box for spot in game.scene.spots._spots if spot.key}
    ways = {game.scene.spots.focus: ()}
    while key not in ways:
        before = len(ways)
        for at, way in list(ways.items()):
            others = [other for other in boxes if other != at]
            for step in DIRECTIONS:
                if (found := nearest(boxes[at], [boxes[other] for other in others], step)) is not None:
                    ways.setdefault(others[found], (*way, step))
        assert len(ways) > before, f"{key} is out of reach"
    game.pad(*ways[key])


def test_a_first_visit_says_what_the_mode_is_and_enter_alone_sets_out(game):
    """Nobody should have to choose anything to try it."""
    game.title().press("down", "return")
    assert game.sees("one defeat ends the run")
    game.press("return", "return")
    assert under_way(game).plan.heroes == tuple(game.app.content.first_party())
    assert "SettingOutScene" not in [type(scene).__name__ for scene in game.app.stack.scenes]


def test_the_party_that_is_chosen_is_the_one_that_sets_out(game):
    """A hero who is picked twice changes places instead of going twice."""
    front_page(game, "New expedition", "Ilvaran", "Dagrun", "Saelith", "Brokmar", "Ravager", "Medic")
    chosen = game.scene.plan
    assert chosen.heroes == ("dagrun", "brokmar", "saelith") and "sanador" in chosen.roles
    game.click("Set out")
    assert under_way(game).plan == chosen


@pytest.mark.parametrize(("panel", "told"), [("Keepsake", "To unlock it"), ("Rank 0", "Win at rank 0")])
def test_a_locked_choice_says_how_to_open_it_and_cannot_be_taken(game, panel, told):
    """It is in sight so that there is something to play for."""
    front_page(game, "New expedition")
    before = game.scene.plan
    game.click(panel)
    game.press("down", "return")
    assert game.scene_name == "PickScene" and game.sees(told)
    game.press("escape")
    assert game.scene.plan == before


def test_an_unlocked_keepsake_and_a_lower_rank_can_be_taken(game):
    """The highest open rank is only a suggestion."""
    history = History(game.app.data_dir, pytest.fail)
    way, entry = next(iter(game.app.content.tables.ways.items()))
    history.note({"ways": [way]})
    history.change(lambda old: replace(old, open_rank=4))
    front_page(game, "New expedition", "Keepsake")
    game.press("down", "return")
    game.click("Rank 4")
    game.press("up", "return")
    game.click("Set out")
    assert (under_way(game).plan.keepsake, under_way(game).plan.rank) == (entry.keepsake, 3)


def test_abandoning_asks_first_and_puts_the_run_in_the_history(game):
    """It cannot be undone."""
    outpost_of(game).begin_daily()
    front_page(game, "Abandon")
    game.press("return")
    assert outpost_of(game).latest()
    game.click("Abandon")
    game.press("right", "return")
    assert not outpost_of(game).latest() and game.sees("1 expedition")
    game.hover("Daily Expedition")
    assert game.sees("Today's best: Abandoned")


def test_with_every_slot_in_use_a_new_run_is_refused_and_the_daily_goes_on(game):
    """No run is ever overwritten."""
    daily = outpost_of(game).begin_daily().expedition.id
    for _run in range(2):
        outpost_of(game).begin(outpost_of(game).suggested())
    front_page(game, "New expedition")
    assert game.scene_name == "OutpostScene" and game.sees("Three expeditions are under way")
    game.click("Daily Expedition")
    assert game.scene_name != "OutpostScene" and outpost_of(game).daily_slot().save.run.expedition.id == daily


def test_a_damaged_run_is_explained_and_its_backup_played(game):
    """Half an hour must survive a bad disk."""
    session = outpost_of(game).begin_daily()
    session.do(travel.go, state.ahead(session.run)[0].id)
    session.slot.path.write_bytes(b"{")
    game.title().press("return")
    assert game.sees("The file has been kept.")
    game.click("Load the backup")
    assert game.scene_name != "OutpostScene"


def test_a_spare_changes_places_with_the_run_in_its_slot(game):
    """It is what a second copy of the game left when no slot was free."""
    first, second = (outpost_of(game).begin(outpost_of(game).suggested()) for _run in range(2))
    second.slot.path.rename(first.slot.path.with_suffix(".spare-1.json"))
    front_page(game, "Take the slot back", "Change places")
    assert game.sees(second.expedition.code) and outpost_of(game).slots[0].spare.save.run == first.run


def test_a_typed_code_is_previewed_and_begun_and_its_letters_work_no_command(game):
    """M mutes, S and W move, Backspace leaves and Space confirms everywhere else."""
    plan, code = friends_code(game)
    front_page(game, "Enter a code")
    game.press("m", "s", "w", "backspace", "space")
    assert game.scene.digits == "MS" and not game.app.settings.muted
    game.press("delete", *["minus" if sign == "-" else sign for sign in code.lower()])
    assert game.sees("The code is good.") and game.sees("Rank 3")
    game.press("return")
    assert under_way(game).plan == plan
    game.press("m")
    assert game.app.settings.muted


def test_a_code_is_typed_by_the_signs_on_the_keys(game):
    """A French keyboard has A where Q is, and a Russian one no Latin letters at all."""
    front_page(game, "Enter a code")
    for key, sign in (("q", "a"), ("1", "&"), ("m", ","), ("f", "\N{CYRILLIC SMALL LETTER A}")):
        game.press(key, sign=sign)
    game.press("kp_7", mod=pygame.KMOD_NUM)
    assert game.scene.digits == "A1F7"


@pytest.mark.parametrize("device", ["mouse", "pad"])
def test_a_code_can_be_entered_without_a_keyboard(game, device):
    """On a sofa or a handheld there is none."""
    plan, code = friends_code(game)
    front_page(game, "Enter a code")
    for digit in codes.digits_of(code):
        if device == "pad":
            pad_to(game, ("key", digit))
            game.pad(Control.CONFIRM)
        else:
            game.click([box for text, box in game.app.canvas.texts if text == digit][-1])
    game.pad(Control.CONFIRM) if device == "pad" else game.click("Set out")
    assert under_way(game).plan == plan


@pytest.mark.parametrize("text", ["hello", "7" * 15, "x" * 5000, "ñ日本\n\x07" * 5], ids=len)
def test_a_bad_code_says_so_and_begins_nothing(game, text):
    """The clipboard may hold anything."""
    front_page(game, "Enter a code")
    pygame.scrap.put_text(text)
    game.press("v", mod=pygame.KMOD_LCTRL)
    assert game.sees("That is not a run's code.") and not game.overflows
    game.click("Set out")
    assert game.scene_name == "CodeScene" and not outpost_of(game).latest()


def test_a_line_copied_from_the_history_can_be_pasted_whole(game):
    """That is what a friend receives."""
    season(game.app.player)
    front_page(game, "History", "Copy result")
    past = game.scene.selected
    assert pygame.scrap.get_text() == words.line_to_share(game.app.content, past)
    front_page(game, "Enter a code", "Paste")
    assert game.sees("Your best: Won")
    game.press("return")
    assert under_way(game).plan == past.plan


def test_tries_at_one_code_are_compared_and_a_past_run_is_played_again(game):
    """The comparison leads to each try's own route."""
    season(game.app.player)
    front_page(game, "History", "Compare tries (2)")
    game.press("down", "return")
    past = game.scene.selected
    assert not past.won and game.sees("Fell at")
    game.press("return", "return")
    assert under_way(game).code == past.code


def test_a_lost_run_is_told_which_battle_and_choice_cost_it(game):
    """It is the one question that a player has after half an hour, and a won run does not raise it."""
    season(game.app.player)
    front_page(game, "History", "What cost the run")
    assert game.scene_name == "HistoryScene"
    front_page(game, "History", "Compare tries (2)")
    game.press("down", "return")
    game.click("What cost the run")
    scene = game.scene
    while not scene.found:
        game.frame()
    game.frame()
    assert game.sees(f"on turn {scene.found.slip.moment.number}.") and game.sees("Battle ")
    game.click("Review this battle")
    assert game.scene_name == "ReviewScene"


def test_a_battle_of_the_history_is_watched_and_reviewed_or_said_to_be_gone(game):
    """Old runs lose their replays."""
    season(game.app.player)
    front_page(game, "History")
    history = game.scene
    for label, scene in (("Watch", "ReplayScene"), ("Review", "ReviewScene")):
        history.spots.focus = ("visit", 0)
        game.press("return")
        game.click(label)
        assert game.scene_name == scene
        game.app.pop_to(history)
        game.frame()
    shutil.rmtree(game.app.data_dir / "expeditions")
    game.press("return")
    assert game.sees("replay is gone")


def test_the_compendium_keeps_what_is_unfound_to_itself(game):
    """A silhouette that gave its name away would leave nothing to find."""
    front_page(game, "Compendium")
    game.press("tab")
    entry = game.scene.selected
    assert game.sees("Not found yet") and not game.sees(entry.card.name)
    History(game.app.data_dir, pytest.fail).note({"relics": [entry.id]})
    front_page(game, "Compendium")
    game.press("tab")
    assert game.sees(entry.card.name) and game.sees(entry.card.lines[0]) and game.sees("Relics 1/")


def test_a_grid_scrolls_to_the_last_of_a_thousand(game):
    """Mods can add to every page."""
    grid, box, drawn = Grid(game.app, 1000, "grid"), pygame.Rect(0, 0, 1100, 700), {}
    for _page in range(16):
        drawn.clear()
        grid.draw(game.app.canvas, box, lambda _canvas, cell, index: drawn.update({index: cell}))
        grid.handle(Control.PAGE_DOWN)
    assert grid.index == 999 and 999 in drawn and all(map(box.contains, drawn.values()))


@pytest.mark.parametrize(("language", "legible"), [("en", False), ("es", True)])
def test_every_choice_and_every_card_holds_its_text_at_the_largest_size(game, language, legible):
    """The list of screens shows only the first of each."""
    game.app.change_settings(language=language, text_size=150, legible_font=legible)
    flaws = set()

    def walk(key, steps):
        for _step in range(steps):
            game.press(key)
            flaws.update(misplaced(game))

    for name in ("pick_hero", "pick_role", "pick_keepsake", "pick_rank"):
        show(game, name)
        options, setting_out = game.scene._question.options, game.app.stack.scenes[-2]
        walk("down", len(options))
        game.press("escape")
        for option in options:
            setting_out.change(option.plan)
            walk("p", 1)
    show(game, "compendium")
    every = {page.id: [entry.id for entry in page.entries] for page in game.scene.pages}
    History(game.app.data_dir, pytest.fail).note(every)
    game.title().click(_("Expedition"))
    game.click(_("Compendium"))
    for entries in every.values():
        walk("right", len(entries))
        game.press("tab")
    assert flaws | game.overflows == set()


def test_every_screen_of_the_front_page_takes_ten_times_the_content(launch, data_dir):
    """Its lists of keepsakes, ranks and finds then run to hundreds."""
    write_copies(data_dir / "mods" / "tenfold", 9)
    game = launch(size=(640, 360))
    assert game.app.modded.skipped() == []
    with without_scenery():
        for labels in (["New expedition", "Keepsake"], ["New expedition", "Rank 0"], ["Compendium"]):
            front_page(game, *labels)
            game.press("pagedown", "tab", "pagedown")
            assert misplaced(game) == []
    assert game.scene.selected != game.scene.pages[1].entries[0]
