from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.content import ContentError
from game.storage.files import Fault
from game.storage.settings import FILE_NAME, Settings, SettingsFile, check_settings

STORED = Path(__file__).parent / "stored"


def load_settings(folder, warn=pytest.fail):
    return SettingsFile(folder, warn).value


def test_settings_come_back_as_they_were_saved(tmp_path):
    """A mod's folder can be called anything, and must not break the file."""
    chosen = Settings(
        language="es", clock=False, disabled_mods=('Ñu "日本" \\\x7f\n🐉',), keys={"hint": ("j",)}
    )
    SettingsFile(tmp_path, pytest.fail).change(lambda _old: chosen)
    assert load_settings(tmp_path) == chosen


def test_a_file_of_format_1_still_opens():
    """Players keep their settings across versions."""
    stored = load_settings(STORED)
    assert (stored.language, stored.text_size, stored.keys) == ("es", 125, {"hint": ("j",)})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_edited_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    """Notepad chooses the encoding, and people choose the letter case."""
    text = 'Battle_Speed = "FAST"\r\ndisabled_mods = ["dragón"]\r\n[Keys]\r\nHINT = ["J"]\r\n'
    (tmp_path / FILE_NAME).write_bytes(text.encode(encoding))
    assert load_settings(tmp_path) == Settings(
        battle_speed="fast", disabled_mods=("dragón",), keys={"hint": ("j",)}
    )


@pytest.mark.parametrize(
    ("text", "fault", "told"),
    [
        ("text_size = 900", Fault.DAMAGED, "100 to 150"),
        ("fulscreen = true", Fault.DAMAGED, "'fullscreen'"),
        ("clock = ", Fault.DAMAGED, "syntax"),
        ("format = 2\nwarp = 9", Fault.NEWER, ""),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, fault, told):
    """The player must be able to mend it."""
    (tmp_path / FILE_NAME).write_text(text)
    faults = []
    assert load_settings(tmp_path, faults.append) == Settings()
    assert [error.fault for error in faults] == [fault]
    assert told in faults[0].detail


@pytest.mark.parametrize(
    "slip",
    ["text_size = 900", "fulscreen = true", "text_size = huge", 'format = "1"', "muted = [true", 'a = "b'],
)
def test_one_bad_setting_leaves_the_others_and_the_file_is_kept_once_it_changes(tmp_path, slip):
    """A slip of the finger must not cost the language, the mods and the keys."""
    text = f'language = "es"\n{slip}\ndisabled_mods = [\n  "a",\n]\n[keys]\nhint = ["j"]\n'
    (tmp_path / FILE_NAME).write_text(text)
    faults = []
    stored = SettingsFile(tmp_path, faults.append)
    assert stored.value == Settings(language="es", disabled_mods=("a",), keys={"hint": ("j",)})
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]
    stored.set(clock=False)
    assert load_settings(tmp_path) == stored.value and len(faults) == 1
    assert (tmp_path / "settings.toml.damaged-1").read_text() == text


def test_two_copies_of_the_game_keep_each_others_settings(tmp_path):
    """The one that is closed last must not undo what was chosen in the other."""
    one, other = SettingsFile(tmp_path, pytest.fail), SettingsFile(tmp_path, pytest.fail)
    one.set(language="es")
    other.set(muted=True)
    assert load_settings(tmp_path) == Settings(language="es", muted=True)


def test_the_settings_of_a_newer_version_are_never_overwritten(tmp_path):
    """Trying an older build must not cost the player their keys."""
    (tmp_path / FILE_NAME).write_text("format = 9")
    stored = SettingsFile(tmp_path, lambda _error: None)
    stored.set(muted=True)
    assert stored.value.muted and (tmp_path / FILE_NAME).read_text() == "format = 9"


def test_checking_reports_every_mistake_at_once(tmp_path):
    """One run of `batalla check` should be enough."""
    (tmp_path / FILE_NAME).write_text('text_size = 900\nlanguage = "fr"')
    with pytest.raises(ContentError) as refusal:
        check_settings(tmp_path / FILE_NAME)
    assert [mistake.place for mistake in refusal.value.mistakes] == ["text_size", "language"]


@settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.integers(0, 320), st.integers(0, 12), st.binary(max_size=6))
def test_a_mutated_file_loads_or_is_refused(tmp_path, at, cut, inserted):
    """Anything else would stop the game from starting."""
    data = (STORED / FILE_NAME).read_bytes()
    (tmp_path / FILE_NAME).write_bytes(data[:at] + inserted + data[at + cut :])
    faults = []
    assert 100 <= load_settings(tmp_path, faults.append).text_size <= 150
    assert all(error.path.name == FILE_NAME for error in faults)


def test_the_manual_names_every_setting_and_its_example_loads(tmp_path):
    """People edit the file from that page."""
    manual = (Path(__file__).parents[2] / "docs" / "settings.md").read_text("utf-8")
    assert [name for name in Settings.__struct_fields__[1:-1] if f"`{name}`" not in manual] == []
    (tmp_path / FILE_NAME).write_text(manual.split("```toml")[1].split("```")[0])
    assert load_settings(tmp_path).keys == {"hint": ("j", "f1")}
