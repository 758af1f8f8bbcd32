"""Bakes the figures of `svg/leaders/`: another figure's source, dyed, with more drawn on its layers."""

import re
import tempfile
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import msgspec
from pygame import Color

from game.ui.render.figures.rig import Rig
from tools.assets.art import cutouts, figures
from tools.assets.baking import Job

_INKS = ("170d21", "1c1040")
_LEVELS = (20, 70, 130, 255)  # the brightness that each of a dye's four colours stands for
_COLOUR = re.compile(r"(?:(?<=#)|(?<=#g)|(?<=#g[0-9a-f]{6}-))[0-9a-f]{6}\b")


def jobs() -> list[Job]:
    usual = {job.name: job.sources for job in figures.jobs()}
    return [
        Job(
            f"leaders/{svg.stem}",
            [svg, Path(__file__), *usual[f"figures/{_like(svg).stem}"]],
            partial(bake, svg),
        )
        for svg in sorted((cutouts.SVG / "leaders").glob("*.svg"))
    ]


def bake(svg: Path) -> Iterator[Path]:
    own, like = ElementTree.parse(svg).getroot(), _like(svg)
    dyed = partial(_dyed, own.findall("{*}dye"))
    root = ElementTree.fromstring(_COLOUR.sub(dyed, like.read_text("utf-8")))
    root.extend(own.findall("{*}defs"))
    for addition in own.findall("{*}g"):
        _add(addition, root)
    with tempfile.TemporaryDirectory() as folder:
        whole = Path(folder) / svg.name
        ElementTree.ElementTree(root).write(whole, "utf-8")
        whole.with_suffix(".toml").write_bytes(like.with_suffix(".toml").read_bytes())
        yield from figures.bake(whole)
    path = figures.BAKED / f"{svg.stem}.json"
    rig = msgspec.json.decode(path.read_bytes(), type=Rig)
    path.write_bytes(
        msgspec.json.encode(msgspec.structs.replace(rig, size=float(own.attrib["data-size"]))) + b"\n"
    )


def _like(svg: Path) -> Path:
    return cutouts.SVG / "figures" / f"{ElementTree.parse(svg).getroot().attrib['data-like']}.svg"


def _add(addition: Element, root: Element) -> None:
    pattern = addition.get("data-over") or addition.attrib["data-under"]
    layers = [layer for layer in root.findall("{*}g") if fnmatchcase(layer.attrib["id"], pattern)]
    if not layers:
        raise ValueError(f"no layer is named {pattern}")
    for layer in layers:
        layer.insert(len(layer) if "data-over" in addition.attrib else 0, addition)


def _dyed(dyes: list[Element], found: re.Match[str]) -> str:
    colour = Color(f"#{found[0]}")
    hue, saturation, *_ = colour.hsva
    for dye in dyes if found[0] not in _INKS else ():
        (first, last), (least, most) = (cutouts.numbers(dye.attrib[name]) for name in ("hue", "saturation"))
        if (hue - first) % 360 <= (last - first) % 360 and least <= saturation <= most:
            level, ramp = max(_LEVELS[0], colour.grayscale().r), dye.attrib["to"].split()
            step = sum(level > each for each in _LEVELS[1:])
            share = (level - _LEVELS[step]) / (_LEVELS[step + 1] - _LEVELS[step])
            return bytes(Color(ramp[step]).lerp(ramp[step + 1], share))[:3].hex()
    return found[0]
