"""Bakes a token of each weapon and shield, from the picture that a hero holds."""

from functools import partial
from pathlib import Path

import pygame

from game.ui.render.figures.stills import gear_picture
from tools.assets.art import cutouts, gear, tokens
from tools.assets.baking import Job

_MARGIN = 10
_HALO = (255, 226, 170)


def jobs() -> list[Job]:
    return [
        Job(f"gear_tokens/{rig.stem}", [*_files(rig.stem), Path(__file__)], partial(bake, rig.stem))
        for rig in sorted(gear.BAKED.glob("*.json"))
    ]


def bake(gear_id: str) -> list[Path]:
    from PIL import Image, ImageEnhance, ImageFilter

    held = gear_picture(gear_id, tokens.SIDE - 2 * _MARGIN)
    piece = Image.new("RGBA", (tokens.SIDE, tokens.SIDE))
    corner = ((tokens.SIDE - held.width) // 2, (tokens.SIDE - held.height) // 2)
    piece.paste(Image.frombytes("RGBA", held.size, pygame.image.tobytes(held, "RGBA")), corner)
    # A thin, dark haft would be lost on a dark tile without more light, on it and behind it.
    spread = piece.getchannel("A").filter(ImageFilter.MaxFilter(7)).filter(ImageFilter.GaussianBlur(4))
    token = Image.new("RGBA", piece.size, _HALO)
    token.putalpha(spread.point([level * 2 // 3 for level in range(256)]))
    token.alpha_composite(ImageEnhance.Brightness(piece).enhance(1.25))
    path = tokens.BAKED / f"{gear_id}.webp"
    cutouts.save(token, path)
    return [path]


def _files(gear_id: str) -> list[Path]:
    return sorted(gear.BAKED.glob(f"{gear_id}.*"))
