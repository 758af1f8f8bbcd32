"""Checks on a mod's pictures and sounds that need no window."""

import struct
import zlib
from pathlib import Path

from game.content.mistakes import Problem
from game.content.reading import read_limited, refuse

MAX_PICTURE_SIDE = 4096
MAX_MEDIA_BYTES = 32 * 2**20
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def check_picture(path: Path) -> None:
    """Raises `ContentError` unless it is a whole PNG of a usable size. No pixel is unpacked."""
    data = read_limited(path, MAX_MEDIA_BYTES)
    if (
        path.suffix.lower() != ".png"
        or not data.startswith(_PNG_SIGNATURE + b"\0\0\0\rIHDR")
        or len(data) < 33
    ):
        raise refuse(path, Problem.BAD_MEDIA, "", ".png")
    width, height = struct.unpack_from(">II", data, 16)
    if max(width, height) > MAX_PICTURE_SIDE:
        raise refuse(path, Problem.PICTURE_TOO_BIG, f"{width}×{height}", MAX_PICTURE_SIDE)
    if not (width and height and _chunks_hold(data)):
        raise refuse(path, Problem.BAD_MEDIA, "", ".png")


def check_audio(path: Path) -> None:
    if not read_limited(path, MAX_MEDIA_BYTES).startswith(
        {".ogg": b"OggS", ".wav": b"RIFF"}.get(path.suffix.lower(), ())
    ):
        raise refuse(path, Problem.BAD_MEDIA, "", ".ogg", ".wav")


def _chunks_hold(data: bytes) -> bool:
    at, kinds = len(_PNG_SIGNATURE), set()
    while at + 12 <= len(data) and b"IEND" not in kinds:
        end = at + 8 + int.from_bytes(data[at : at + 4])
        if zlib.crc32(data[at + 4 : end]).to_bytes(4) != data[end : end + 4]:
            return False
        kinds.add(data[at + 4 : at + 8])
        at = end + 4
    return kinds >= {b"IDAT", b"IEND"}
