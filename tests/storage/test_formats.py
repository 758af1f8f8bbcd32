import gzip
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from msgspec import Struct

from game.storage import replays, saves, settings
from game.storage.files import Fault, StorageError
from game.storage.formats import Format
from game.storage.profile import Profile
from game.storage.scores import Scores
from tests.samples import STORED
from tests.storage.disk import files_in


class Purse(Struct):
    format: int
    coins: dict[str, int]


def rename_money(raw):
    raw["gold"] = raw.pop("money")


def gold_into_coins(raw):
    raw["coins"] = {"gold": raw.pop("gold")}


PURSE = Format(Purse, 3, {1: rename_money, 2: gold_into_coins})


@pytest.mark.parametrize(
    "text", ['{"format": 1, "money": 7}', '{"format": 2, "gold": 7}', '{"format": 3, "coins": {"gold": 7}}']
)
def test_a_file_of_any_age_goes_through_the_migrations_after_its_own_format(text):
    """A player may skip several versions."""
    assert PURSE.decode(text.encode(), Path()) == Purse(3, {"gold": 7})


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ('{"format": 4}', Fault.NEWER),
        ('{"format": 1}', Fault.DAMAGED),
        ('{"format": 2, "gold": "x"}', Fault.DAMAGED),
        ('{"format": "1"}', Fault.DAMAGED),
        ("[1]", Fault.DAMAGED),
    ],
)
def test_a_file_that_cannot_be_migrated_is_a_fault_and_no_traceback(text, fault):
    """A migration meets data that nothing has checked yet."""
    with pytest.raises(StorageError) as refusal:
        PURSE.decode(text.encode(), Path())
    assert refusal.value.fault is fault


def test_a_format_cannot_be_raised_without_its_migration():
    """The slip would otherwise show only on a player's old file."""
    with pytest.raises(ValueError, match="one migration for each format"):
        Format(Purse, 3, {1: rename_money})


def raised(form, *migrations, **parts):
    more = dict(enumerate(migrations, form.number))
    return replace(form, number=form.number + len(more), migrations={**form.migrations, **more}, parts=parts)


def test_real_saves_replays_and_settings_are_read_through_their_migrations(monkeypatch):
    """A battle inside a save has a format of its own, and takes the same steps as a replay."""
    record = raised(
        replays.RECORD, lambda raw: raw.update(seed=20), lambda raw: raw.update(seed=raw["seed"] + 1)
    )
    monkeypatch.setattr(replays, "RECORD", record)
    monkeypatch.setattr(
        saves, "SAVE", raised(saves.SAVE, lambda raw: raw["run"].update(gold=9), battle=record)
    )
    monkeypatch.setattr(
        settings, "SETTINGS", raised(settings.SETTINGS, lambda raw: raw.update(text_size=101))
    )
    for module in (replays, saves):
        monkeypatch.setattr(module, "check_sound", lambda _record: None)  # the seed is no longer the battle's
    save = saves.decode((STORED / "journey-1.json").read_bytes(), Path())
    assert (save.run.gold, save.battle.seed, save.battle.format) == (9, 21, record.number)
    assert replays.load(STORED / "battle-1.replay").seed == 21
    assert settings.SettingsFile(STORED, pytest.fail).value.text_size == 101


def test_a_save_whose_battle_is_from_a_newer_version_says_so():
    """It would otherwise be played without whatever the newer battle holds."""
    raw = json.loads((STORED / "journey-1.json").read_bytes())
    raw["battle"]["format"] = 99
    with pytest.raises(StorageError) as refusal:
        saves.decode(json.dumps(raw).encode(), Path())
    assert refusal.value.fault is Fault.NEWER


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_every_json_file_reads_the_same_after_an_editor_has_saved_it(tmp_path, encoding):
    """Notepad adds a BOM, and PowerShell's redirection writes UTF-16."""

    def resaved(data):
        return data.decode().encode(encoding)

    for name, ledger in (("profile", Profile), ("scores", Scores)):
        path = Path(shutil.copy(STORED / f"{name}-1.json", tmp_path / f"{name}.json"))
        plain = ledger(tmp_path, pytest.fail).value
        path.write_bytes(resaved(path.read_bytes()))
        assert ledger(tmp_path, pytest.fail).value == plain
    save, replay = (STORED / "journey-1.json").read_bytes(), STORED / "battle-1.replay"
    assert saves.decode(resaved(save), Path()) == saves.decode(save, Path())
    (tmp_path / "r.replay").write_bytes(gzip.compress(resaved(gzip.decompress(replay.read_bytes()))))
    assert replays.load(tmp_path / "r.replay") == replays.load(replay)


@pytest.mark.parametrize(("name", "ledger"), [("profile", Profile), ("scores", Scores)])
def test_a_ledger_with_only_its_backup_left_opens_whole_and_writes_nothing(tmp_path, name, ledger):
    """Starting empty would bury the backup at the next win."""
    path = Path(shutil.copy(STORED / f"{name}-1.json", tmp_path / f"{name}.json"))
    whole = ledger(tmp_path, pytest.fail).value
    path.rename(tmp_path / f"{name}.json.bak")
    before = files_in(tmp_path)
    assert ledger(tmp_path, pytest.fail).value == whole and files_in(tmp_path) == before
