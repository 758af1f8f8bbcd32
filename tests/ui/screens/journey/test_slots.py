import pytest

from game.modes.journey.session import JourneySession
from game.storage.saves import SAVE
from game.text.translate import _
from game.ui.screens.crash import report_crash
from tests.modes.journey.trail import go_to
from tests.storage.disk import files_in
from tests.ui.screens.journey.touring import enter_until, new_journey, slots, trip_of

DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "newer": lambda data: data.replace(b'"format":%d' % SAVE.number, b'"format":99', 1),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_explained_kept_and_its_backup_offered(game, damage):
    """An hour of play must survive a bad disk or a newer version."""
    path = go_to(new_journey(game), "fire").slot.path
    broken = DAMAGE[damage](path.read_bytes())
    path.write_bytes(broken)
    game.title().click("Continue journey")
    assert game.sees("The file has been kept.")
    game.click("Load the backup")
    assert trip_of(game).journey.run.at == "fire"
    game.app.to_title()
    assert broken in [file.read_bytes() for file in path.parent.iterdir()]


def test_a_save_that_needs_a_mod_says_so_and_stays_intact(game):
    """Turning the mod on again must bring it back."""
    path = go_to(new_journey(game), "fire").slot.path
    saved = path.read_bytes()
    game.app.change_settings(disabled_mods=("trail",))
    game.app.reload_content()
    game.title().click("Continue journey")
    assert game.sees("needs a mod") and path.read_bytes() == saved


def test_continue_starts_on_the_slot_played_last_and_a_new_journey_spares_it(game):
    """One Enter from the title is all it takes to go on."""
    go_to(new_journey(game, 0), "stall")
    go_to(new_journey(game, 2), "fire")
    game.title().press("return")
    assert trip_of(game).journey.run.at == "fire"
    game.title().click("Journey")
    game.click("New journey")
    assert [slot.save.run.at for slot in slots(game)] == ["stall", "thug", "fire"]


def test_deleting_asks_first_and_takes_the_backup_too(game):
    """Otherwise the old journey would be offered in place of a later one."""
    path = go_to(new_journey(game), "fire").slot.path
    game.press("return")
    game.click("Delete")
    game.press("return")
    assert path.exists()
    game.click("Delete")
    game.press("right", "return")
    assert list(path.parent.iterdir()) == [] and game.texts().count("New journey") == 3


def test_a_crash_saves_the_battle_to_the_millisecond(game):
    """The report tells the player that their progress is saved."""
    game.press("return")
    enter_until(game, lambda: getattr(game.scene, "ready", False))
    game.wait(3)
    report_crash(RuntimeError("test"), game.app.stack.scenes, game.app.data_dir)
    assert slots(game)[0].save.battle.last_state().remaining_ms == game.scene.match.state.remaining_ms


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_slot_can_be_taken_back_from_another_copy_and_nothing_overflows(game, language):
    """With every slot in use, the journey that came second waits beside the first."""
    for number in range(3):
        new_journey(game, number)
    first, second = (
        JourneySession.resume(game.app.content, s.save, s) for s in (slots(game)[0], slots(game)[0])
    )
    go_to(first, "duel")
    go_to(second, "stall")
    game.app.change_settings(language=language, text_size=150)
    game.press("return")
    assert not game.overflows
    game.click(_("Take the slot back"))
    assert not game.overflows
    game.click(_("Change places"))
    game.press("return")
    assert trip_of(game).journey.run.at == "stall" and slots(game)[0].spare.save.run.at == "duel"


def test_opening_pausing_and_closing_a_battle_writes_nothing(game):
    """A second window that only looks must leave the first one's slot alone."""
    new_journey(game)
    before = files_in(game.app.data_dir)
    game.press("return", "return")
    game.wait(4)
    game.app.scene.lose_focus()
    for scene in game.app.stack.scenes:
        scene.save()
    assert trip_of(game).journey.match.state.elapsed_ms
    game.app.to_title()
    assert files_in(game.app.data_dir) == before


def test_a_finished_journey_is_not_continued_and_its_slot_leads_to_the_expedition(game):
    """Whoever has seen the ending needs to be shown what there is still to play."""
    go_to(new_journey(game), None)
    assert not game.title().sees("Continue")
    game.click("Journey")
    game.click("Expedition")
    assert game.scene_name == "OutpostScene"
