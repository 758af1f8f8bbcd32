import errno
import os
import subprocess
import sys

import pytest

from game import __version__
from tests.samples import CASES, ROOT, write


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["simulat"], "Did you mean 'simulate'?"),
        (["simulat", "--rules", "duel"], "Did you mean 'simulate'?"),
        (["replay", ROOT / "pyproject.toml"], "is not a replay"),
        (["text", "--seed", "1.5", "--lang", "es"], "número entero"),
        (["simulate", "--journey", "--battles", "0" * 11 + "1" * 20], "from 1 to"),
        (["text", "--rules", "chess"], "'chess'"),
        (["run"], "FILE"),
        (["run", "nowhere.toml"], "nowhere.toml: cannot be read"),
        (["replay", "nowhere.replay"], "nowhere.replay could not be read"),
        (["text", "--seed", "many"], "'many'"),
    ],
)
def test_bad_usage_gets_one_line_and_status_two(batalla, words, told):
    """Scripts rely on the status, and people on the line."""
    status, output, errors = batalla(*words)
    assert (status, output, len(errors.splitlines())) == (2, "", 1)
    assert told in errors


def test_a_data_folder_that_is_a_file_is_named_and_the_command_goes_on(batalla, data_dir):
    """Every later failure to save would otherwise blame a full disk."""
    write(data_dir, "")
    status, output, errors = batalla("run", CASES[0])
    assert status == 0 and output and f"{data_dir} is a file, not a folder" in errors


@pytest.mark.parametrize(("code", "lines"), [(errno.ENOSPC, 1), (errno.EPIPE, 0)])
def test_output_that_cannot_be_written_ends_the_command_without_a_traceback(
    batalla, monkeypatch, code, lines
):
    """A full disk deserves a word; a reader that left, as `head` does, needs none."""

    def fail(_text):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(sys.stdout, "write", fail)
        status, _output, errors = batalla("run", CASES[0])
    assert (status, len(errors.splitlines())) == (1, lines)


def python_m_game(*words, **environment):
    """With no display and no language but what is given."""
    dropped = ("LANGUAGE", "LC_", "SDL_", "DISPLAY", "WAYLAND_", "XDG_RUNTIME")
    env = {key: value for key, value in os.environ.items() if not key.startswith(dropped)} | environment
    command = [sys.executable, "-m", "game", *map(str, words)]
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8", timeout=60)


def test_the_module_runs_and_knows_its_version(data_dir):
    """It is the way in that needs nothing on the PATH."""
    assert python_m_game("--version", "--data-dir", data_dir).stdout == f"batalla {__version__}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other desktops always have a display")
def test_with_no_display_it_points_to_the_terminal_in_the_systems_language(data_dir):
    """SDL would otherwise run an invisible window for ever."""
    result = python_m_game("--data-dir", data_dir, LANG="es_AR.UTF-8")
    assert result.returncode == 2
    assert "ejecuta: batalla text" in result.stderr
