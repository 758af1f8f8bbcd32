"""Bakes the example mod's figures to plain PNGs, as a modder would supply them."""

from pathlib import Path

from PIL import Image

from tools.assets.art import cutouts
from tools.assets.baking import ROOT, Job

_DRAWING = cutouts.SVG / "bog_toad.svg"
_FIGURES = ROOT / "examples" / "mods" / "bog_toad" / "art" / "figures"
_INKS = {
    "#": "241820", "d": "5c3828", "f": "8a5636", "l": "b07a48", "c": "f0d8a8", "s": "c8a47c",
    "g": "2c5c54", "t": "449078", "r": "c84838", "q": "842c34", "w": "ffffff", "y": "e0b04c",
    "p": "a8844c", "m": "d8e4e8", "n": "8898ac",
}  # fmt: skip
_OTTER = """
.................................#...
................................#m#..
................................#m#..
...............................#mmn#.
..............#######..........#mmn#.
.........###.#llllllf##........#mmn#.
........#lff#llllffffff#......#mmmnn#
........#fdflllfffffffff#.....#m#m#n#
........#fdfffffff#wffff###....##y##.
.........#ffffffff##fflll###....#r#..
.........#dfffffff##fcccc###....#rr#.
.........#dffffffffccccccc#.....#p#r#
.........#dfffffcccccscscc#.....#p##.
.........#ddfffccccccccc##......#p#..
..........#ddffcccc#####c#......#p#..
..........#dddfsccccccss#.......#p#..
......##..##ddssscccss##........#p#..
....##rr##qrrrrrrrrrrrr#........#p#..
..##rrrrrqqqrrrrrrrrrq#.........#p#..
.#rrrqq##q#qqqqrrrrqq#t#........#p#..
..#qq##.#tttggqqqqqccgtt##.....##p#..
...##..#ttttggggccccccgffl######llf#.
.......#tlltgggcccccccgffffllllffff#.
......#lllf#ttgccccccc#ddfffffffddd#.
......#lfff#ttgccccccc###dddddd##p#..
......#fffd#ttgccccccs#..######.#p#..
......#fffd#tggccccccs#.........#p#..
......#fffd#gggcccccss#.........#p#..
......#dffl#ppppppyypp#.........#p#..
.......#dfl#ddddddyydd#.........#p#..
.......####ffffccccccs#.........#p#..
.......#dfffffffcccccs#.........#p#..
##.....#dflllfffccccss#.........#p#..
#l#...##dlllffffsccssf#.........#p#..
#ll###f#dfffffffdsssdff#........#p#..
#fflllf#dfffffffd###dff#........#p#..
.#fffffd#dfffffd#.#dfff#........#p#..
.#dffffd#ddfffd#..#dffd#........#p#..
..#ddddd##ddff#...#ddf#.........#p#..
...#####.#dfff###.#ddf###.......#p#..
.........#ddfflll##dddffl#......#p#..
.........#################......###..
"""


def _bake() -> list[Path]:
    document = cutouts.Document(_DRAWING)
    document.render(document.groups, (0, 0, 360, 284), 1).save(_FIGURES / "bog_toad.png", optimize=True)
    rows = _OTTER.split()
    pixels = b"".join(bytes.fromhex(f"{_INKS[ink]}ff" if ink in _INKS else "00" * 4) for ink in "".join(rows))
    Image.frombytes("RGBA", (len(rows[0]), len(rows)), pixels).save(_FIGURES / "nuria.png", optimize=True)
    return [_FIGURES / "bog_toad.png", _FIGURES / "nuria.png"]


def jobs() -> list[Job]:
    return [Job("example/bog_toad", [Path(__file__), _DRAWING, *cutouts.SOURCES], _bake)]
