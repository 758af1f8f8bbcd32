import pytest

from game import packs, resources
from game.content.mods import load_mods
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
