from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.content import ContentError
from game.storage.files import Fault, StorageError
from game.storage.settings import FILE_NAME, Settings, load_settings, read_settings, save_settings

STORED = Path(__file__).parent / "stored"


def test_settings_come_back_as_they_were_saved(tmp_path):
    """A mod's folder can be called anything, and must not break the file."""
    chosen = Settings(
        language="es", clock=False, disabled_mods=('Ñu "日本" \\\x7f\n🐉',), keys={"hint": ("j",)}
    )
    save_settings(tmp_path, chosen)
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
    with pytest.raises(StorageError) as refusal:
        load_settings(tmp_path)
    assert refusal.value.fault is fault
    assert told in refusal.value.detail


def test_checking_reports_every_mistake_at_once(tmp_path):
    """One run of `batalla check` should be enough."""
    (tmp_path / FILE_NAME).write_text('text_size = 900\nlanguage = "fr"')
    with pytest.raises(ContentError) as refusal:
        read_settings(tmp_path / FILE_NAME)
    assert [mistake.place for mistake in refusal.value.mistakes] == ["text_size", "language"]


@settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.integers(0, 320), st.integers(0, 12), st.binary(max_size=6))
def test_a_mutated_file_loads_or_is_refused(tmp_path, at, cut, inserted):
    """Anything else would stop the game from starting."""
    data = (STORED / FILE_NAME).read_bytes()
    (tmp_path / FILE_NAME).write_bytes(data[:at] + inserted + data[at + cut :])
    try:
        assert 100 <= load_settings(tmp_path).text_size <= 150
    except StorageError as error:
        assert error.path.name == FILE_NAME


def test_the_manual_names_every_setting_and_its_example_loads(tmp_path):
    """People edit the file from that page."""
    manual = (Path(__file__).parents[2] / "docs" / "settings.md").read_text("utf-8")
    assert [name for name in Settings.__struct_fields__[1:-1] if f"`{name}`" not in manual] == []
    (tmp_path / FILE_NAME).write_text(manual.split("```toml")[1].split("```")[0])
    assert load_settings(tmp_path).keys == {"hint": ("j", "f1")}
