"""Aldara's timbered houses. Whatever is drawn in `LIT` is a lamp or a lit pane."""

from random import Random

from tools.assets.art.scenery.masonry import arch, filled, ledge, oval, ring, voussoirs
from tools.assets.art.scenery.shapes import box, courses, leaf, line, placed, polygon

LIT, TIMBER, STONE, SHADE = "#ffc860", "#34222c", "#5c5468", "#140c2860"
_PLASTERS = ("#98828a", "#8c8496", "#a08478", "#848c8c")
_ROOFS = ("#6c3840", "#3c4464", "#58384c", "#704838")
_SHUTTERS = ("#305c64", "#7c3438", "#3c4c7c", "#4c6440")


def _window(dice: Random, x: float, y: float, shutter: str) -> str:
    parts = [box(x - 18, y - 25, 36, 50, TIMBER)]
    parts.append(box(x - 14, y - 21, 28, 42, LIT if dice.random() < 0.85 else "#38406c"))
    parts.append(line(f"M{x} {y - 22}v44M{x - 15} {y - 7}h30M{x - 15} {y + 7}h30", TIMBER, 2))
    for left in (x - 32, x + 19):
        parts += [box(left, y - 23, 13, 46, shutter), line(f"M{left} {y - 13}h13m0 26h-13", SHADE, 2)]
    parts.append(ledge(x - 23, y + 24, 46, 8, "#4c3030"))
    if dice.random() < 0.6:
        for tone, count in (("#34543c", 26), (dice.choice(("#c04858", "#c890a8")), 12)):
            for _ in range(count):
                at = x + dice.uniform(-22, 22), y + dice.uniform(18, 28)
                parts.append(leaf(*at, count / 4 + 3, dice.uniform(0, 6.3), tone, 0.6))
    return "".join(parts)


def _tiles(dice: Random, left: float, right: float, eaves: float, ridge: float, fill: str) -> str:
    """A roof seen from its side, in courses that sag."""
    tiles, rows = [box(left + 8, ridge, right - left - 30, eaves - ridge, fill)], int((eaves - ridge) / 12)
    for row in range(rows + 1):
        x, end = left - row % 2 * 8, right - 26 * (row / rows) ** 0.6
        while x < end:
            share = (x - left) / (right - left)
            y = eaves - row * 12 + row * 3 * share * (1 - share) + dice.uniform(-1, 1)
            tile = f"M{x:.0f} {y - 14:.0f}h16v12q-8 8-16 0Z"
            tone = f"#ffc0b0{dice.randrange(20) + row * 2:02x}"
            tiles += [placed(filled(tile, "#140c2880"), 0, 2.4), filled(tile, fill), filled(tile, tone)]
            x += 16
    return "".join(tiles)


def _framing(left: float, right: float, foot: float, top: float, bays: int) -> str:
    pitch, rail = (right - left) / bays, foot - (foot - top) * 0.27
    posts = "".join(f"M{left + pitch * bay:.0f} {foot}V{top}" for bay in range(bays + 1))
    braces = "".join(
        f"M{left + pitch * bay:.0f} {foot}l{pitch / 2:.0f} {rail - foot}l{pitch / 2:.0f} {foot - rail}"
        for bay in range(bays)
    )
    return line(f"{posts}M{left} {top}H{right}", TIMBER, 8) + line(
        f"{braces}M{left} {rail}H{right}", TIMBER, 5
    )


def house(dice: Random, bays: int, storeys: int, wing: int) -> str:
    """A gable that faces the square, with a wing of so many bays to its right. It stands on the origin."""
    kind, half = dice.randrange(4), bays * 40
    plaster, roof, shutter = _PLASTERS[kind], dice.choice(_ROOFS), _SHUTTERS[kind]
    eaves, end = -110 - 96 * storeys, half + wing * 84
    low, stack = eaves + 60, half + wing * 46
    parts = [box(stack, low - 176, 30, 90, STONE), courses(dice, stack, low - 176, 30, 90, (20, 11))]
    parts += [ledge(stack - 4, low - 182, 38, 8, "#484058"), box(0, low, end, -low, plaster)]
    parts += [_framing(half, end, -4, -110, wing), _framing(half, end, -110, low, wing)]
    for y in (-62, -166)[:storeys]:
        parts += [_window(dice, half + 84 * bay + 42, y, shutter) for bay in range(wing)]
    parts += [box(half, low, end - half, 26, SHADE), _tiles(dice, 0, end + 14, low, low - 118, roof)]
    parts.append(polygon([(0, eaves - 60), (half + 50, eaves + 40), (half + 26, 0), (0, 0)], SHADE))
    parts += [box(-half, -110, 2 * half, 110, STONE), courses(dice, -half, -110, 2 * half, 110, (30, 16))]
    door = -half + 42
    parts += [filled(arch(door, 0, 21, 54), "#4c2c28"), line(f"M{door - 7} 0v-73m14 0v73", SHADE, 1.5)]
    parts += [voussoirs(dice, door, -54, 21, 11, 7, "#7c7484"), oval(door, -56, 7, 7, LIT)]
    parts += [_window(dice, -half + 80 * bay + 38, -58, shutter) for bay in range(1, bays)]
    for storey in range(storeys):
        foot, half = -110 - 96 * storey, half + 7
        parts += [box(-half, foot - 96, 2 * half, 96, plaster), _framing(-half, half, foot, foot - 96, bays)]
        parts += [
            box(7 - half, foot, 2 * half - 14, 17, SHADE),
            ledge(-half - 5, foot - 5, 2 * half + 10, 10, TIMBER),
        ]
        parts += [_window(dice, half * ((2 * bay + 1) / bays - 1), foot - 56, shutter) for bay in range(bays)]
    peak, out = eaves - half * 1.3, half + 24
    bow = f"{half * 0.5} {eaves - half * 0.42}"
    slopes = f"M{-out} {eaves + 14}Q-{bow} 0 {peak}Q{bow} {out} {eaves + 14}"
    parts.append(filled(f"{slopes}L{half} {eaves}H{-half}Z", plaster))
    collar = eaves - half * 0.66
    struts = (
        f"M0 {peak}V{collar}M{-half * 0.42} {eaves}V{collar}H{half * 0.42}V{eaves}M{-half} {eaves}H{half}"
    )
    parts += [line(struts, TIMBER, 6), oval(0, eaves - half * 0.33, 14, 14, LIT)]
    parts += [
        ring(0, eaves - half * 0.33, 15, 15, TIMBER, 5),
        line(f"M-14 {eaves - half * 0.33}h28m-14-14v28", TIMBER, 2),
    ]
    parts += [
        placed(line(slopes, SHADE, 20), 0, 15),
        line(slopes, TIMBER, 15),
        placed(line(slopes, roof, 12), 0, -11),
    ]
    return "".join(parts)


def belfry(dice: Random) -> str:
    """The watch tower, whose lamp is the first to be lit."""
    parts = [
        polygon([(-62, 0), (-50, -380), (50, -380), (62, 0)], STONE),
        courses(dice, -52, -380, 104, 380, (30, 17)),
    ]
    parts += [
        polygon([(-62, 0), (-50, -380), (-22, -380), (-26, 0)], SHADE),
        ledge(-60, -250, 120, 9, "#6c6478"),
    ]
    parts += [filled(arch(6, -y, 8, 26), LIT) for y in (160, 290)]
    parts += [box(-58, -470, 116, 90, TIMBER), *(filled(arch(x, -392, 19, 42), LIT) for x in (-25, 25))]
    parts += [filled(f"M{x - 13} -408q4-6 4-18a9 9 0 0 1 18 0q0 12 4 18Z", TIMBER) for x in (-25, 25)]
    parts += [
        ledge(-68, -388, 136, 12, "#4c3030"),
        filled("M-84-462Q-30-500 0-630Q30-500 84-462Z", _ROOFS[1]),
    ]
    parts += [
        filled("M-84-462Q-30-500 0-630Q-8-510-26-462Z", SHADE),
        line("M0-620v-50m-16 22h34l-8-6", TIMBER, 3),
    ]
    return "".join(parts)


def lantern(x: float, y: float, scale: float) -> str:
    """Hung from this point."""
    cage = line("M0 0V9M-7 16L-10 30L-6 41H6L10 30L7 16", TIMBER, 1.8) + filled(
        "M-11 17L0 7L11 17ZM-7 40H7L0 46Z", TIMBER
    )
    return placed(filled("M-7 16L-10 30L-6 41H6L10 30L7 16Z", LIT) + cage, x, y, scale)
