"""The commands of somebody who makes a mod."""

import json
import shutil
import zipfile

import pytest

from game.content.mods import load_mods
from game.storage.mods import SCHEMA
from tests.samples import EXAMPLE_MOD, files_of, install_example, write


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("name", ["imp", "Mi Araña-2"])
def test_a_new_mod_has_no_warning_and_its_battle_plays(batalla, data_dir, name, language):
    """It is the first thing that a modder sees working."""
    folder = data_dir / "mods" / name
    assert batalla("mod", "new", name, "--lang", language)[0] == 0
    assert batalla("check", folder)[::2] == (0, "")
    assert (folder / SCHEMA.name).read_text("utf-8") == batalla("mod", "schema")[1]
    told = batalla("text", folder / "try.toml", typed="1\n" * 200)[1]
    assert "Victory" in told


def test_two_new_mods_keep_their_own_monsters_and_a_name_is_never_written_over(batalla, data_dir):
    """The second must not cost the work done on the first."""
    batalla("mod", "new", "a")
    batalla("mod", "new", "b")
    assert {"a_beast", "b_beast"} <= load_mods(data_dir).content.tables.fighters.keys()
    edited = write(data_dir / "mods/a/monsters.toml", "# mine")
    status, _output, errors = batalla("mod", "new", "A")
    assert status == 2 and "already there" in errors and edited.read_text() == "# mine"


@pytest.mark.parametrize("name", ["", "../up", "a/b", ".hidden", "m.zip", 'say"', "x" * 41, "end "])
def test_a_name_that_cannot_be_a_mods_folder_is_refused(batalla, data_dir, name):
    """It becomes a path, some ids and a TOML string."""
    status, _output, errors = batalla("mod", "new", name)
    assert status == 2 and "up to 40 letters" in errors and not (data_dir / "mods").exists()


@pytest.mark.parametrize(("where", "word"), [("", "BOG_TOAD"), ("mods", "bog_toad"), ("mods/bog_toad", ".")])
def test_a_packed_mod_holds_its_files_and_lands_outside_the_mods(batalla, data_dir, monkeypatch, where, word):
    """Beside its folder the zip would be a broken twin, and a repository's history must not be shared."""
    write(install_example(data_dir) / ".git/config", "private")
    monkeypatch.chdir(data_dir / where)
    assert batalla("mod", "pack", word)[::2] == (0, "")
    with zipfile.ZipFile(packed := data_dir / "bog_toad.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files_of(EXAMPLE_MOD)
    assert batalla("check", packed)[::2] == (0, "")


def test_a_mod_with_a_mistake_is_not_packed_and_nothing_but_a_zip_is_written(batalla, data_dir, tmp_path):
    """Its maker should hear of it before its players do."""
    folder, kept = install_example(data_dir), write(tmp_path / "notes.txt", "mine")
    for output in (kept, folder / "m.zip"):
        assert "ends in .zip, outside" in batalla("mod", "pack", folder, "--output", output)[2]
    assert "not a mod's folder" in batalla("mod", "pack", kept)[2]
    write(folder / "bad.toml", "items.tea.hel = 1")
    status, _output, errors = batalla("mod", "pack", folder, "--output", tmp_path / "m.zip")
    assert status == 2 and "'heal'" in errors and not (tmp_path / "m.zip").exists()


def test_the_terminal_plays_a_battle_file_alone_and_explains_a_bad_one(batalla, data_dir, tmp_path):
    """A modder with a screen reader has no other way to try a fight."""
    path = shutil.copy(EXAMPLE_MOD / "try.toml", tmp_path)
    status, _output, errors = batalla("text", path)
    assert status == 2 and "nothing here is called 'nuria'" in errors
    install_example(data_dir)
    assert "Granny Toad" in batalla("text", path)[1]
    assert [batalla("text", path, flag)[0] for flag in ("--journey", "--expedition")] == [2, 2]


def test_a_simulated_journey_takes_the_road_that_it_is_given(batalla, data_dir):
    """A new road has to be balanced too."""
    install_example(data_dir)
    words = [
        "simulate",
        "--journey",
        "--heroes",
        "basic",
        "--battles",
        "2",
        "--jobs",
        "1",
        "--json",
        "--road",
    ]
    assert list(json.loads(batalla(*words, "Reeds")[1])["by"]) == ["stepping_stone", "grannys_pond"]
    assert batalla(*words, "weeds") == (2, "", "There is no road 'weeds'. Try: main, reeds.\n")
    assert "goes with --journey" in batalla("simulate", "--rules", "duel", "--road", "reeds")[2]


def test_check_takes_the_name_of_an_installed_mod(batalla, data_dir):
    """`mod new` and `mod pack` take the name, so it is what a modder types between them."""
    batalla("mod", "new", "moth")
    status, output, _ = batalla("check", "moth")
    assert status == 0 and f"{data_dir / 'mods' / 'moth'}: no mistakes." in output
