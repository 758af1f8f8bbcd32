import sys
import textwrap

import pytest

from game import plugins
from game.engine.rules import BUILT_IN, RULE_SETS

_HEAD = """\
import os, random, sys, time
from game.ai import Policy
from game.engine import *

class Bot(Policy):
    def think(self, state, unit):
"""


@pytest.fixture
def classroom(tmp_path, monkeypatch):
    """An empty working folder. What its files load or register is forgotten afterwards."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    plugins.preload([])
    for key in set(RULE_SETS) - BUILT_IN:
        del RULE_SETS[key]


@pytest.fixture
def bot(classroom):
    """Writes a bot whose `think` has this body, from line 7 on; gives its name for the command line."""

    def write(body, file="bot.py"):
        (classroom / file).parent.mkdir(exist_ok=True)
        (classroom / file).write_text(_HEAD + textwrap.indent(body, 8 * " ") + "\n", "utf-8")
        return f"{file}:Bot"

    return write
