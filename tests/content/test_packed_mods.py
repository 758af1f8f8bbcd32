import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import packs, resources
from game.content.mod_warnings import warnings_of
from game.content.mods import load_mods
from game.text.mistakes import mistake_text, skipped_text
from tests.mutation import QUICK
from tests.samples import EXAMPLE_MOD, files_of, pack

CLEAN = files_of(EXAMPLE_MOD)
TOAD = "art/figures/bog_toad.png"


def renamed(change):
    return {change(name): data for name, data in CLEAN.items()}


PACKINGS = {
    "clean": CLEAN,
    "one folder too many": renamed(lambda name: f"bog_toad/{name}"),
    "two folders and a note": renamed(lambda name: f"toad-main/bog_toad/{name}") | {"README.txt": "Hello"},
    "from a Mac": renamed(lambda name: f"bog_toad/{name}")
    | {"__MACOSX/bog_toad/._toad.toml": b"\0\5\x16\7", "bog_toad/.DS_Store": b"\0"},
    "with a spare jpg": CLEAN | {"art/figures/bog_toad.jpg": b"\xff\xd8"},
    "in capitals": renamed(str.upper),
    "in title case": renamed(str.title),
}


@pytest.mark.parametrize("name", ["bog_toad", "bog_toad.zip", "bog_toad.ZIP"])
@pytest.mark.parametrize("packing", PACKINGS)
def test_a_mod_works_however_it_was_packed(batalla, data_dir, tmp_path, packing, name):
    """A mod that half works, with its monster and without its picture, is the hardest kind to mend."""
    pack(tmp_path / "clean" / "mods" / "bog_toad", CLEAN)
    mod = pack(data_dir / "mods" / name, PACKINGS[packing])
    assert batalla("check", mod) == (0, f"{mod}: no mistakes.\n", "")
    modded = load_mods(data_dir)
    assert modded.content.tables == load_mods(tmp_path / "clean").content.tables
    assert modded.content.mods == ("bog_toad",)
    resources.lay_over(modded.folders)
    with packs.open_file(resources.find("art/figures/bog_toad", ".png")) as picture:
        assert picture.read() == CLEAN[TOAD]


def test_a_zip_from_an_old_windows_tool_or_a_mac_keeps_its_names(data_dir):
    """One parts folders with backslashes; the other writes ñ as two characters, in unmarked UTF-8."""
    path = pack(data_dir / "mods/m.zip", {"art\\figures\\aran..a.png": CLEAN[TOAD]})
    path.write_bytes(path.read_bytes().replace(b"aran..a", "aran\u0303a".encode()))
    resources.lay_over(load_mods(data_dir).folders)
    assert packs.zip_of(resources.find("art/figures/araña", ".png")) == path


def with_byte(data, after, offset, value):
    at = data.rindex(after) + offset
    return data[:at] + bytes([value]) + data[at + 1 :]


@pytest.mark.parametrize(
    ("files", "damage", "told"),
    [
        ({"m.toml": "#" * (3 * 2**20)}, bytes, "the limit is 2 MB"),
        ({f"{n}.toml": "#" * 2**20 for n in range(9)}, bytes, "the limit is 8 MB"),
        ({"notes": "-"}, lambda data: with_byte(data, b"PK\1\2", 27, 0x40), "the limit is 256 MB"),
        ({f"{n}.txt": "" for n in range(2001)}, bytes, "the limit is 2000"),
        ({"a/" * 9 + "m.toml": ""}, bytes, "the limit is 8 levels"),
        ({"../m.toml": ""}, bytes, "only the files in its own folder"),
        ({"C:/m.toml": ""}, bytes, "only the files in its own folder"),
        ({"m.toml": ""}, lambda data: with_byte(data, b"PK\1\2", 41, 0xA1), "is a link"),
        ({"m.toml": ""}, lambda data: with_byte(data, b"PK\1\2", 8, 1), "has a password"),
        ({"m.toml": ""}, lambda data: with_byte(data, b"PK\1\2", 10, 14), "rare kind of compression"),
        ({"m.toml": "#" * 9999}, lambda data: with_byte(data, b"PK\1\2", 25, 0), "damaged or cut short"),
        (CLEAN, lambda data: data[:-200], "damaged or cut short"),
        (CLEAN, lambda data: b"Rar!", "is no zip"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_zip_has_the_limits_of_a_folder_counted_unpacked(batalla, data_dir, files, damage, told):
    """A small download must not fill the memory, reach outside itself or end in a traceback."""
    path = pack(data_dir / "mods/m.zip", files)
    path.write_bytes(damage(path.read_bytes()))
    status, _output, errors = batalla("check", path)
    assert status == 2 and told in errors and load_mods(data_dir).skipped()


def test_a_folder_is_used_in_place_of_its_own_zip(data_dir):
    """Its maker goes on editing the folder, and would not see why nothing changed."""
    pack(data_dir / "mods/m.zip", {"m.toml": "items.tea.heal = 1"})
    pack(data_dir / "mods/m", {"m.toml": "items.tea.heal = 2"})
    modded = load_mods(data_dir)
    assert modded.content.items["tea"].heal == 2 and "also installed as 'm'" in skipped_text(
        *modded.skipped()
    )


@settings(QUICK, max_examples=150)
@given(data=st.data())
def test_a_mutated_zip_is_skipped_or_loads(data_dir, data):
    """Downloads are cut short and corrupted, in the index as well as in the files."""
    path = pack(
        data_dir / "mods/m.zip", {"m/m.toml": "items.tea.heal = 2", "m/audio/effects/hit.wav": "RIFF"}
    )
    packed = bytearray(path.read_bytes())
    for at, byte in data.draw(
        st.dictionaries(st.integers(0, len(packed) - 1), st.integers(0, 255), max_size=3)
    ).items():
        packed[at] = byte
    path.write_bytes(packed)
    (mod,) = load_mods(data_dir).mods
    assert "m.zip" in skipped_text(mod) if mod.mistakes else mod.content.mods == ("m",)
    assert all(map(mistake_text, warnings_of(mod)))
