"""Bakes each figure's SVG and TOML into an atlas, a rig and a portrait. The format is in docs/art.md."""

import tomllib
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import msgspec

from game.ui.render.figures.rig import BODY, DEFAULT, Cutout, Rig
from tools.assets.art import cutouts, posing
from tools.assets.art.cutouts import Document
from tools.assets.baking import ASSETS, Job

BAKED = ASSETS / "art" / "figures"
PORTRAIT_SIDE = 256
ZOOM = 1.5  # a pixel of the atlas to a pixel of the screen, under the closest camera at 1440p
QUALITY = 76


def jobs() -> list[Job]:
    code = [Path(__file__), Path(posing.__file__), *cutouts.SOURCES]
    return [
        Job(f"figures/{svg.stem}", [svg, *_pose_files(svg), *code], partial(bake, svg))
        for svg in sorted((cutouts.SVG / "figures").glob("*.svg"))
    ]


def bake(svg: Path) -> Iterator[Path]:
    tables = [tomllib.loads(path.read_text("utf-8")) for path in _pose_files(svg)]
    poses, stances = (
        {name: each for table in tables for name, each in table.get(part, {}).items()}
        for part in ("poses", "stances")
    )
    own, document = tables[-1], Document(svg)
    atlas, rig_path = BAKED / f"{svg.stem}.webp", BAKED / f"{svg.stem}.json"
    layers = _cut_layers(document, atlas)
    fields = {"feet": own["feet"], "chest": own["chest"], "face": own["portrait"], "emitter": own["emitter"]}
    rig = msgspec.convert({**fields, "layers": msgspec.to_builtins(layers), "poses": {}, "zoom": ZOOM}, Rig)
    rig.poses.update(posing.build_poses(poses, stances, layers, rig.feet))
    rig_path.write_bytes(msgspec.json.encode(rig) + b"\n")
    yield from (atlas, rig_path)
    yield from _bake_portraits(document, rig, svg.stem)


def _pose_files(svg: Path) -> list[Path]:
    """The pose library that the figure borrows from, if any, then its own file."""
    own = svg.with_suffix(".toml")
    # A line search, so that one half-written file does not stop the other figures from baking.
    lines = own.read_text("utf-8").splitlines() if own.is_file() else []
    borrowed = [tomllib.loads(line)["poses_from"] for line in lines if line.startswith("poses_from")]
    return [*(cutouts.SVG / "poses" / f"{name}.toml" for name in borrowed), own]


def _cut_layers(document: Document, atlas: Path) -> list[Cutout]:
    layers: dict[str, Cutout] = {}
    pieces = {}
    for group in document.groups:
        name, _, variant = group.attrib["id"].partition("--")
        if name not in layers:
            fields: dict[str, object] = {
                "name": name,
                "pivot": cutouts.numbers(group.attrib["data-pivot"]),
                "drawings": {},
                "parent": group.get("data-parent", BODY),
                "holds": group.get("data-holds"),
            }
            layers[name] = msgspec.convert(fields, Cutout)
        if piece := document.cut(group, layers[name].pivot, ZOOM):
            pieces[name, variant] = piece
    for (name, variant), drawing in zip(
        pieces, cutouts.pack(list(pieces.values()), atlas, QUALITY), strict=True
    ):
        layers[name].drawings[variant] = drawing
    return list(layers.values())


def _bake_portraits(document: Document, rig: Rig, art_id: str) -> Iterator[Path]:
    groups = {group.attrib["id"]: group for group in document.groups}
    x, y, radius = rig.face
    for phase, variant in ((1, DEFAULT), (2, "phase2")):
        if not any(variant in layer.drawings for layer in rig.layers):
            continue
        shown = [groups.get(f"{layer.name}--{variant}", groups.get(layer.name)) for layer in rig.layers]
        # Filters are cut off at the edge of the picture, so it is drawn with a margin and trimmed.
        box = (x - 1.5 * radius, y - 1.5 * radius, 3 * radius, 3 * radius)
        image = document.render([each for each in shown if each is not None], box, PORTRAIT_SIDE / 2 / radius)
        margin = PORTRAIT_SIDE // 4
        path = BAKED / f"{art_id}.face{phase}.webp"
        cutouts.save(image.crop((margin, margin, margin + PORTRAIT_SIDE, margin + PORTRAIT_SIDE)), path)
        yield path
