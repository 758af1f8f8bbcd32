import os

import pytest

from game.storage import replays
from game.ui.input.controls import Control
from game.ui.screens.replay.browser import ReplaysScene
from tests.review.battles import even_duel, rat_hunt, smashed


def stock(game, *records):
    """The first is the newest. Bytes stand for a damaged file."""
    paths = [replays.folder(game.app.data_dir) / f"{n}.replay" for n in range(len(records))]
    paths[0].parent.mkdir(parents=True, exist_ok=True)
    for n, (path, record) in enumerate(zip(paths, records, strict=True)):
        path.write_bytes(record if isinstance(record, bytes) else replays.encode(record))
        os.utime(path, (1_700_000_000 - n,) * 2)
    return paths


def browse(game):
    scene = game.show(ReplaysScene(game.app))
    for _row in range(8):
        game.frame()
    return scene


def test_the_title_leads_to_an_empty_list_that_says_what_will_be_there(game):
    """A first visit should explain itself, and say where files go."""
    game.title().choose("Replays")
    assert game.sees("No replays yet") and game.sees("drop it on this window")
    assert any(text.endswith("replays") for text in game.texts())
    game.press("return", "h", "c", "down", "escape")
    assert game.scene_name == "GroupScene"


def test_rows_show_result_and_date_and_open_the_viewer_or_the_review(game):
    """The selected row, not the newest, is the one that opens."""
    stock(game, rat_hunt(), smashed())
    browse(game)
    assert game.find("Victory").y < game.find("Defeat").y and game.sees("2023-11-1")
    game.pad(Control.DOWN, Control.CONFIRM)
    assert (game.scene_name, game.scene.record) == ("ReplayScene", smashed())
    game.right_click()
    game.click("Review")
    assert (game.scene_name, game.scene.record) == ("ReviewScene", smashed())


def test_a_long_list_reads_one_file_to_a_frame_and_only_those_in_view(game, monkeypatch):
    """Reading them all at once would freeze the window for seconds."""
    read, load = [], replays.load
    monkeypatch.setattr(replays, "load", lambda path: read.append(path.name) or load(path))
    stock(game, *[rat_hunt()] * 250)
    game.show(ReplaysScene(game.app))
    game.frame()
    assert read == ["0.replay"] and game.sees("All (250)")
    game.press("up")
    for _row in range(12):
        game.frame()
    assert "249.replay" in read and len(read) <= 10


def test_pinning_renames_the_file_and_fills_the_pinned_tab(game):
    """The pin is what keeps a replay from being cleared."""
    stock(game, rat_hunt(), smashed())
    browse(game)
    game.press("down", "c", "tab")
    assert [replays.is_pinned(path) for path in replays.newest_first(game.app.data_dir)] == [False, True]
    assert game.sees("Defeat") and not game.sees("Victory")
    game.click("Unpin")
    assert game.sees("Nothing is pinned")


def test_a_damaged_or_vanished_file_says_so(game):
    """Another copy of the game may clear a file while it is listed."""
    _, gone = stock(game, b"junk", rat_hunt())
    browser = browse(game)
    assert game.sees("Damaged") and game.sees("0.replay is damaged.")
    gone.unlink()
    game.press("down", "return")
    assert game.sees("This replay cannot be opened")
    game.press("return")
    assert game.scene is browser and game.sees("All (1)")


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_list_and_the_viewer_fit_in_the_largest_text(launch, language):
    """Rows have fixed columns, which long words could outgrow."""
    game = launch(language=language)
    game.app.change_settings(text_size=150, legible_font=True)
    stock(game, even_duel(versus=True), b"junk", rat_hunt(stop=True))
    browse(game)
    game.press("down", "down", "down", "return", "pagedown", "pageup")
    assert game.scene_name == "ReplayScene" and not game.overflows
