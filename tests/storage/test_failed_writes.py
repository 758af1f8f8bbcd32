import json
import os
import time

import pytest

from game.storage import files, replays
from game.storage.files import StorageError
from game.storage.profile import Profile
from game.storage.settings import SettingsFile
from tests.samples import STORED
from tests.storage.disk import fill_the_disk


def won_on_disk(data_dir):
    return json.loads((data_dir / "profile.json").read_bytes())["won"]


def test_a_write_that_fails_once_is_tried_again_at_once(data_dir, monkeypatch):
    """A virus scanner's glance at the file is not worth a warning."""
    fill_the_disk(monkeypatch, writes=1)
    Profile(data_dir, pytest.fail).win("first")
    assert won_on_disk(data_dir) == ["first"]


def test_what_could_not_be_written_joins_what_another_copy_wrote_meanwhile(data_dir, monkeypatch):
    """Neither the waiting win nor the other copy's may bury the other."""
    faults = []
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        profile = Profile(data_dir, faults.append)
        profile.win("first")
        profile.win("second")
    files.write_bytes(data_dir / "profile.json", b'{"format": 1, "won": ["theirs"]}')
    Profile(data_dir, pytest.fail).win("third")
    assert won_on_disk(data_dir) == ["theirs", "first", "second", "third"] and len(faults) == 1


def test_everything_that_waits_is_written_on_the_way_out(batalla, data_dir, monkeypatch):
    """The player may free some space and then just leave."""
    record, faults = replays.load(STORED / "battle-1.replay"), []
    with monkeypatch.context() as patch:
        fill_the_disk(patch)
        Profile(data_dir, faults.append).win("first")
        SettingsFile(data_dir, faults.append).set(muted=True)
        with pytest.raises(StorageError):
            replays.save(data_dir, record)
    batalla("text", typed="quit\n")
    assert won_on_disk(data_dir) == ["first"] and "muted = true" in (data_dir / "settings.toml").read_text()
    assert [replays.load(path) for path in replays.newest_first(data_dir)] == [record]


def test_a_write_clears_the_temporary_files_of_a_killed_game_and_no_others(tmp_path):
    """They would pile up for ever, but another copy may be writing its own right now."""
    ages = {".scores.json.abcd1234.tmp": 3600, ".a.replay.abcd1234.tmp": -3600}
    kept = {".scores.json.efgh5678.tmp": 0, ".notes.tmp": 3600}
    for name, age in (ages | kept).items():
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (time.time() - age,) * 2)
    files.write_bytes(tmp_path / "profile.json", b"{}")
    assert {path.name for path in tmp_path.iterdir()} == {*kept, "profile.json"}


def test_a_file_too_big_to_be_read_back_never_replaces_one_that_can(tmp_path, monkeypatch):
    """A warning now is better than a damaged save later."""
    monkeypatch.setattr(files, "MAX_BYTES", 4)
    files.write_bytes(tmp_path / "a.json", b"good")
    with pytest.raises(StorageError):
        files.write_bytes(tmp_path / "a.json", b"large")
    assert files.read_bytes(tmp_path / "a.json") == b"good"
