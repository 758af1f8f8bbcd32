"""Draw baked figures in their poses: `python -m tools.assets.art.sheet [ID ...] -o sheet.png`.

With ids, every key of every pose is shown; without, one moment of each pose of every figure.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.render.figures import Figure
from game.ui.render.figures.figure import AT_EASE
from game.ui.render.figures.library import load_figure
from game.ui.render.figures.stills import cut_round, face_of, gear_picture, picture_of
from tools.assets.art import figures, gear

FIGHTING = ("idle", "weary", "windup", "attack", "cast", "defend", "hurt", "stagger", "ko", "victory")
POSES = (*FIGHTING, "walk", *AT_EASE)
HELD_AT_THE_END = ("windup", "defend", "stagger", "ko", "victory")
USUAL_GEAR = {
    "ilvaran": ("staff_ember", None),
    "ysmeda": ("staff_frost", None),
    "saelith": ("bow_yew", None),
    "caelvir": ("sword_leaf", None),
    "brokmar": ("axe_double", "shield_rune"),
    "dagrun": ("hammer_forge", None),
}
WIDTH, GAP, CAPTION = 2000, 14, 26
SKY, GROUND, TEXT = "#5c5078", "#3a5c5c", "#f4ead2"


class Cell(NamedTuple):
    caption: str
    picture: Surface
    top: int  # from the ground line


def figure_cells(
    art_id: str,
    scale: float,
    poses: Sequence[str] = POSES,
    *,
    every_key: bool = False,
    held: tuple[str | None, str | None] | None = None,
    phase: int = 1,
) -> list[Cell]:
    weapon, shield = held or USUAL_GEAR.get(art_id, (None, None))
    figure = Figure(art_id, scale, weapon=weapon, shield=shield, phase=phase)
    written = load_figure(art_id).description.poses
    face = cut_round(face_of(art_id, phase), round(220 * scale))
    cells = [Cell(art_id, face, -face.height)]
    for name in filter(figure.has_pose, poses):
        pose = written.get(f"{name}:{figure.grip}", written[name])
        moments = [1.0 if name in HELD_AT_THE_END else pose.impact]
        if every_key:
            at_rest = pose.keys[0].moves
            moments = [key.at for key in pose.keys[1:] if key.moves != at_rest] or [0]
        elif name == "hurt":
            moments = [pose.keys[:2][-1].at]
        for moment in [0.0] if name == "idle" else moments:
            caption = f"{name} {moment:g}" if every_key else name
            cells.append(Cell(caption, picture_of(figure, name, moment), figure.bounds(name, moment).top))
    return cells


def lay_out(groups: Sequence[Sequence[Cell]]) -> Surface:
    """Each group starts a row, and wraps when the row is full."""
    rows: list[list[tuple[int, Cell]]] = []
    for group in groups:
        x = WIDTH
        for cell in group:
            if x + cell.picture.width > WIDTH:
                rows.append([])
                x = GAP
            rows[-1].append((x, cell))
            x += max(cell.picture.width, 80) + GAP
    heights = [GAP + max(-cell.top for _, cell in row) for row in rows]
    sheet = Surface((WIDTH, sum(heights) + CAPTION * len(rows)))
    sheet.fill(SKY)
    pygame.font.init()
    font, ground = pygame.Font(None, 22), -CAPTION
    for row, height in zip(rows, heights, strict=True):
        ground += CAPTION + height
        sheet.fill(GROUND, (0, ground, WIDTH, CAPTION))
        for x, cell in row:
            sheet.blit(cell.picture, (x, ground + cell.top))
            sheet.blit(font.render(cell.caption, True, TEXT), (x, ground + 8))
    return sheet


def contact_sheet() -> Surface:
    """Every figure in every pose, then all held gear."""
    groups = [figure_cells(path.stem, 0.36) for path in sorted(figures.BAKED.glob("*.json"))]
    pictures = {path.stem: gear_picture(path.stem, 200) for path in sorted(gear.BAKED.glob("*.json"))}
    return lay_out([*groups, [Cell(name, each, -each.height) for name, each in pictures.items()]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*")
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--scale", type=float, default=0.7)
    parser.add_argument("--poses", nargs="+", choices=POSES, default=POSES)
    parser.add_argument("--phase", type=int, default=1)
    parser.add_argument("--weapon", help="a gear id, or none")
    parser.add_argument("--shield")
    options = parser.parse_args()
    for art_id in options.ids:
        if not (figures.BAKED / f"{art_id}.json").is_file():
            parser.error(f"{art_id} is not baked; try python -m tools.assets.bake figures/{art_id}")
    held = (options.weapon, options.shield) if options.weapon or options.shield else None
    groups = [
        figure_cells(art_id, options.scale, options.poses, every_key=True, held=held, phase=options.phase)
        for art_id in options.ids
    ]
    pygame.image.save(lay_out(groups) if groups else contact_sheet(), options.output)


if __name__ == "__main__":
    main()
