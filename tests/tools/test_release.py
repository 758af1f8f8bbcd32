import configparser
import os
import subprocess
import sys

import pytest

from game import __version__
from game.cli.usage import COMMANDS
from tools import release, start
from tools.releasing import HOST, ROOT, ReleaseError, archive, bundle, licences, require, smoke

on_linux = pytest.mark.skipif(HOST != "linux", reason="about Linux")


@pytest.fixture
def folder(tmp_path):
    made = tmp_path / "José Ñu 日本 100% $x's" / "Batalla"
    (made / "_internal").mkdir(parents=True)
    (made / "Batalla").write_bytes(b'#!/bin/sh\ntouch "$0.ran"\n')
    (made / "Batalla").chmod(0o755)
    return made


@pytest.mark.parametrize("platform", ["linux", "windows", "macos"])
def test_an_archive_is_named_for_its_version_and_platform_and_unpacks_to_one_folder(
    folder, tmp_path, platform
):
    """Unpacking must not scatter files over the player's Downloads."""
    made = archive.pack(folder, archive.path(platform, tmp_path / "dist"))
    assert made.name.startswith(f"Batalla-{__version__}-{platform}-")
    assert (made.suffix == ".zip") == (platform == "windows")
    game = archive.unpack(made, tmp_path / "out")
    assert list((tmp_path / "out").iterdir()) == [game]
    assert (game / "Batalla").read_bytes() == (folder / "Batalla").read_bytes()
    assert platform == "windows" or os.access(game / "Batalla", os.X_OK)


def test_an_archive_over_the_limit_is_refused_and_removed(folder, tmp_path):
    """One left in dist/ could be published by mistake."""
    with pytest.raises(ReleaseError, match="over the limit"):
        archive.pack(folder, tmp_path / "big.zip", largest=10)
    assert not (tmp_path / "big.zip").exists()


def test_every_missing_program_is_named_at_once(monkeypatch, tmp_path):
    """Finding them one slow build at a time would waste an afternoon."""
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ReleaseError, match=r"(?s)wine is missing.*micromamba is missing"):
        require("wine", "micromamba")


def test_a_platform_that_cannot_be_built_here_is_refused_in_words(capsys):
    """PyInstaller would quietly build for the host, under the wrong name."""
    assert release.main(["linux" if HOST == "macos" else "macos"]) == 1
    assert f"cannot be built or run on {HOST}" in capsys.readouterr().err


def test_the_release_script_starts_with_bare_python_from_any_folder(tmp_path):
    """It sets up its own tools, so it must not need them in order to start."""
    done = subprocess.run(
        [sys.executable, "-S", ROOT / "tools/release.py", "--help"], cwd=tmp_path, capture_output=True
    )
    assert b"--smoke" in done.stdout


def test_every_command_is_frozen():
    """They are imported by name, where PyInstaller cannot see them."""
    assert {f"game.cli.{name}" for name in [*COMMANDS, "play"]} <= set(bundle.game_modules())


def test_system_libraries_stay_out_and_the_games_own_stay_in():
    """An old libstdc++ in the bundle stops a newer desktop's graphics driver from loading."""
    names = [
        "libstdc++.so.6",
        "pygame\\freesansbold.ttf",
        "UCRTBASE.dll",
        "SDL2.dll",
        "game/assets/fonts/body.ttf",
    ]
    assert list(filter(bundle.is_shipped, names)) == names[3:]


def test_a_furnished_folder_has_the_licences_of_just_the_packages_in_it(folder):
    """Shipping someone's code without its licence breaks that licence."""
    bundle.furnish(folder, ["game.cli", "rich.table", "pygame", "json"], "windows")
    packages = {path.parent.name.split("-")[0] for path in folder.glob("licenses/packages/*/*")}
    assert packages == {"rich", "pygame", "pyinstaller"}
    assert (folder / "VERSION.txt").read_text().strip() == __version__
    for pattern in ("batalla.ico", "licenses/python-*/*", "licenses/fonts/OFL*", "examples/mods/*/mod.toml"):
        assert list(folder.glob(pattern)), pattern


def test_a_library_with_no_known_licence_stops_the_release(folder):
    """A new wheel may bring a new codec without anyone noticing."""
    for name in ("libSDL2-2-50d19f93.0.so.0.3200.10", "VCRUNTIME140.dll", "base.cpython-311.so"):
        (folder / "_internal" / name).touch()
    licences.check(folder)
    (folder / "_internal" / "libavif.so.16").touch()
    with pytest.raises(ReleaseError, match=r"known for libavif\.so\.16\."):
        licences.check(folder)


def test_every_known_library_has_its_notice():
    """A name in the table is worth nothing without the text."""
    assert set(licences.LIBRARIES.values()) <= {path.stem for path in licences.NOTICES.iterdir()}


@on_linux
def test_the_menu_entry_points_at_the_folder_wherever_it_is(folder, tmp_path):
    """Quotes, $ and % in a folder's name all mean something in a desktop entry."""
    bundle.furnish(folder, [], "linux")
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([folder / "add-to-menu.sh"], env=environment, check=True)
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(tmp_path / "applications/batalla.desktop", encoding="utf-8")
    entry = parser["Desktop Entry"]
    subprocess.run(entry["Exec"].split(), cwd=entry["Path"], check=True)
    assert (folder / "Batalla.ran").exists()
    assert entry["Icon"] == str(folder / "batalla.png")


@pytest.mark.parametrize("check", smoke.CHECKS)
def test_each_smoke_check_fails_on_a_game_that_does_nothing(check, tmp_path):
    """A check that cannot fail would pass a broken release."""
    idle = [sys.executable, "-S", "-c", "pass"]
    assert not smoke.passes(check, smoke.Install(idle, idle, dict(os.environ), tmp_path))


@pytest.mark.skipif(sys.platform == "win32", reason="breaks the environment as Unix lays it out")
@pytest.mark.parametrize("upgrade", ["replaces", "removes"])
def test_start_makes_the_environment_anew_after_an_upgrade_of_python(tmp_path, monkeypatch, upgrade):
    """Its stamp still matches, but the packages are in the old version's folder, or the link is dead."""
    folder, made = tmp_path / ".venv", []

    def step(command, advice):
        if "venv" in command:  # for real, but for pip, which is slow
            subprocess.run([*command, "--without-pip"], check=True)
            made.append(command)

    monkeypatch.setattr(start, "_step", step)
    (tmp_path / "pyproject.toml").touch()
    python = start.prepare("", tmp_path)
    start.prepare("", tmp_path)
    assert len(made) == 1
    if upgrade == "replaces":
        next(folder.glob("lib/python3*")).rename(folder / "lib" / "python3.0")
    else:
        python.unlink()
        python.symlink_to(tmp_path / "gone")
    start.prepare("", tmp_path)
    start.prepare("", tmp_path)
    assert len(made) == 2 and python.exists() and not (folder / "lib" / "python3.0").exists()


def test_start_installs_again_only_when_the_project_or_the_extra_changes(tmp_path, monkeypatch):
    """Playing must not need the internet twice, and a new dependency must not be missed."""
    commands = []
    monkeypatch.setattr(start, "_step", lambda command, advice: commands.append(command))
    monkeypatch.setattr(subprocess, "run", lambda command, **_: subprocess.CompletedProcess(command, 0))
    for python in ("bin/python", "Scripts/python.exe"):
        (tmp_path / ".venv" / python).parent.mkdir(parents=True)
        (tmp_path / ".venv" / python).touch()
    for project, extra in [("one", ""), ("one", ""), ("one", "dev"), ("one", ""), ("two", "")]:
        (tmp_path / "pyproject.toml").write_text(project)
        start.prepare(extra, tmp_path)
    assert [str(command[-1]) for command in commands] == [str(tmp_path), f"{tmp_path}[dev]", str(tmp_path)]
