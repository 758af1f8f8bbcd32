"""What can be told of a picture or a sound with no window: whether a mod's is whole, and a tune's length."""

import os
import struct
import wave
import zlib
from pathlib import Path

from game.content.mistakes import Problem
from game.content.reading import read_limited, refuse

MAX_PICTURE_SIDE = 4096
MAX_MEDIA_BYTES = 32 * 2**20
_LARGEST_OGG_PAGE = 2**16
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


def playing_time(path: Path) -> float:
    """The seconds of an Ogg Vorbis or WAV file, from its headers alone; 0 if they do not tell."""
    try:
        with path.open("rb") as file:
            head, size = file.read(64), file.seek(0, os.SEEK_END)
            file.seek(max(0, size - _LARGEST_OGG_PAGE))
            tail = file.read()
        if head.startswith(b"RIFF"):
            with wave.open(os.fspath(path)) as sound:
                return float(sound.getnframes() / sound.getframerate())
        (rate,) = struct.unpack_from("<I", head, head.index(b"\x01vorbis") + 12)
        (samples,) = struct.unpack_from("<q", tail, tail.rindex(b"OggS\0") + 6)
        return float(max(0, samples / rate))
    except (OSError, ValueError, EOFError, RuntimeError, ZeroDivisionError, struct.error, wave.Error):
        return 0


def _chunks_hold(data: bytes) -> bool:
    at, kinds = len(_PNG_SIGNATURE), set()
    while at + 12 <= len(data) and b"IEND" not in kinds:
        end = at + 8 + int.from_bytes(data[at : at + 4])
        if zlib.crc32(data[at + 4 : end]).to_bytes(4) != data[end : end + 4]:
            return False
        kinds.add(data[at + 4 : at + 8])
        at = end + 4
    return kinds >= {b"IDAT", b"IEND"}
