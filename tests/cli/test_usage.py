import os
import subprocess
import sys

import pytest

from game import __version__
from tests.samples import ROOT


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["simulat"], "Did you mean 'simulate'?"),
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
