"""Bakes the example mod's monster to a plain PNG, as a modder would supply it."""

from pathlib import Path

from tools.art import cutouts
from tools.baking import ROOT, Job

_DRAWING = cutouts.SVG / "bog_toad.svg"
_PICTURE = ROOT / "examples" / "mods" / "bog_toad" / "art" / "figures" / "bog_toad.png"


def _bake() -> list[Path]:
    document = cutouts.Document(_DRAWING)
    document.render(document.groups, (0, 0, 360, 284), 1).save(_PICTURE, optimize=True)
    return [_PICTURE]


def jobs() -> list[Job]:
    return [Job("example/bog_toad", [Path(__file__), _DRAWING, *cutouts.SOURCES], _bake)]
