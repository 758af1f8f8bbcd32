"""Static cuts of the game's typefaces.

SDL_ttf can choose neither a variable font's weight nor an OpenType feature, so the bold weight of Cinzel
and the lining figures of Alegreya Sans are fixed here.
"""

import shutil
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from tools.assets.baking import ASSETS, Job

# Our name: (package, file in it, weight to cut from a variable font).
CUTS = {
    "title": ("fontpkg_cinzel", "Cinzel[wght].ttf", 700),
    "display": ("fontpkg_cinzel", "Cinzel[wght].ttf", 900),
    "body": ("fontpkg_alegreya_sans", "AlegreyaSans-Medium.ttf", None),
    "bold": ("fontpkg_alegreya_sans", "AlegreyaSans-Bold.ttf", None),
    "legible": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Regular.ttf", None),
    "legible_bold": ("fontpkg_atkinson_hyperlegible", "AtkinsonHyperlegible-Bold.ttf", None),
}


def _cut(source: Path, weight: int | None, target: Path) -> None:
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    font = TTFont(source, recalcTimestamp=False)
    if weight:
        font = instantiateVariableFont(font, {"wght": weight})
    features = font["GSUB"].table
    lining: dict[str, str] = {}
    for record in features.FeatureList.FeatureRecord:
        if record.FeatureTag == "lnum":
            for index in record.Feature.LookupListIndex:
                for table in features.LookupList.Lookup[index].SubTable:
                    lining |= getattr(table, "ExtSubTable", table).mapping
    for table in font["cmap"].tables:
        table.cmap = {code: lining.get(glyph, glyph) for code, glyph in table.cmap.items()}
    # Alegreya's spaces are cut for print, and words run together on a small window.
    advance, bearing = font["hmtx"]["space"]
    font["hmtx"]["space"] = (max(advance, round(font["head"].unitsPerEm * 0.24)), bearing)
    font.save(target)


def _bake() -> Iterator[Path]:
    folder = ASSETS / "fonts"
    folder.mkdir(exist_ok=True)
    for name, (package, file, weight) in CUTS.items():
        root = import_module(package).ROOT
        _cut(root / "files" / file, weight, folder / f"{name}.ttf")
        yield folder / f"{name}.ttf"
        yield shutil.copyfile(root / "LICENSE", folder / f"OFL-{package.removeprefix('fontpkg_')}.txt")


def jobs() -> list[Job]:
    return [Job("fonts", [Path(__file__).resolve()], _bake)]
