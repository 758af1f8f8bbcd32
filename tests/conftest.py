import io

import pytest

from game import resources
from game.cli import main
from game.text.translate import set_language


@pytest.fixture(autouse=True)
def plain_english_and_no_mods():
    yield
    resources.lay_over([])
    set_language("en")


@pytest.fixture
def data_dir(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def batalla(capsys, monkeypatch, data_dir):
    """Run the command line in English on a scratch data folder; gives (status, output, errors)."""

    def run(*words, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        status = main(["--lang", "en", "--data-dir", str(data_dir), *map(str, words)])
        return status, *capsys.readouterr()

    return run
