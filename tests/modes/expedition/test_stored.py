"""Real files of the first version. The content may have been rebalanced or renamed since."""

import shutil

import pytest

from game.content import load_content
from game.modes.expedition import compendium, words
from game.storage import places
from game.storage.expedition import Phase
from game.storage.run import RunStage
from tests.modes.expedition.glen import finish, outpost
from tests.samples import STORED


def opened(data_dir, name):
    path = places.save_path(data_dir, 1, places.EXPEDITION)
    path.parent.mkdir(parents=True)
    shutil.copy(STORED / name, path)
    start = outpost(data_dir, load_content(), pytest.fail)
    session = start.resume(start.slots[0], start.slots[0].save or start.slots[0].offer)
    assert path.read_bytes() == (STORED / name).read_bytes()
    return session


def test_a_stored_run_on_the_map_goes_on_to_an_end(data_dir):
    """An update must not cost anyone their run."""
    session = opened(data_dir, "expedition-map-2.json")
    assert (session.phase, session.expedition.region, len(session.expedition.route)) == (Phase.MAP, 1, 8)
    assert finish(session).stage is RunStage.ENDED and len(session.expedition.route) > 8


def test_a_stored_battle_goes_on_at_its_turn(data_dir):
    """Its record carries its own numbers."""
    session = opened(data_dir, "expedition-battle-2.json")
    assert session.match.state.turn >= 4 and session.match.awaits_player
    assert session.match.record().first_disagreement() is None
    assert finish(session).stage is RunStage.ENDED


def test_a_stored_history_keeps_its_win_its_rank_and_its_finds(data_dir):
    """It holds all that a player has unlocked."""
    data_dir.mkdir()
    shutil.copy(STORED / "expeditions-1.json", data_dir / "expeditions.json")
    start = outpost(data_dir, load_content(), pytest.fail)
    (past,) = start.history.value.runs
    assert start.open_rank() == 1 and "Won: 13 battles won, 3131 damage" in words.line_to_share(
        start.content, past
    )
    found = {page.id: page.found for page in compendium.pages(start.content, start.history.value)}
    assert all(found[key] for key in ("relics", "skills", "foes", "events"))
