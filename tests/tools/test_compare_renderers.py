import subprocess
import sys

import pygame
import pytest

from tests.samples import ROOT
from tools.checks.compare_renderers import _MOST_DIFFERENCE, NO_GPU, difference


def test_both_back_ends_draw_the_same_screens():
    """Between them these have text, figures, effects, scrolling scenery, cloth, lamps, clips and a blur."""
    screens = ("title", "battle", "pause", "ambush", "camp", "victory")
    command = [sys.executable, "-m", "tools.checks.compare_renderers", *screens]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if done.returncode == NO_GPU:
        pytest.skip("there is no OpenGL here")
    assert done.returncode == 0 and "blow_3" in done.stdout, done.stdout + done.stderr


def test_the_comparison_notices_one_missing_icon():
    """A mean over the whole picture would not."""
    plain = pygame.Surface((1280, 720))
    marked = plain.copy()
    marked.fill("gold", (610, 310, 20, 20))
    assert difference(plain, marked) > _MOST_DIFFERENCE
