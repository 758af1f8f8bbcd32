"""What can be told of a picture or a sound with no window: whether a mod's is whole, and a tune's length."""

import os
import struct
import wave
import zlib
from pathlib import Path

from game import packs
from game.content.mistakes import ContentError, Problem
from game.content.reading import read_limited, refuse

MAX_PICTURE_SIDE = 4096
MAX_MEDIA_BYTES = 32 * 2**20
_LARGEST_OGG_PAGE = 2**16
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_WAVE_CODECS = (1, 2, 3, 6, 7, 0x11, 0xFFFE)  # PCM, ADPCM, floats, A-law, µ-law, IMA ADPCM, extensible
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
        with packs.open_file(path) as file:
            head, size = file.read(64), file.seek(0, os.SEEK_END)
            file.seek(max(0, size - _LARGEST_OGG_PAGE))
            tail = file.read()
        if head.startswith(b"RIFF"):
            with packs.open_file(path) as file, wave.open(file) as sound:
                return float(sound.getnframes() / sound.getframerate())
        (rate,) = struct.unpack_from("<I", head, head.index(b"\x01vorbis") + 12)
        (samples,) = struct.unpack_from("<q", tail, tail.rindex(b"OggS\0") + 6)
        return float(max(0, samples / rate))
    except (OSError, ValueError, EOFError, RuntimeError, ZeroDivisionError, struct.error, wave.Error):
        return 0


def picture_size(path: Path) -> tuple[int, int]:
    """Of a PNG that has been checked; 0 by 0 if it can no longer be read."""
    try:
        with packs.open_file(path) as file:
            return struct.unpack_from(">II", file.read(24), 16)
    except (OSError, struct.error):
        return 0, 0


def is_playable(path: Path) -> bool:
    """Whether a sound is whole, and in a codec that the mixer has. No sample is decoded."""
    try:
        data = read_limited(path, MAX_MEDIA_BYTES)
        return _pages_hold(data) if data.startswith(b"OggS") else _is_plain_wave(data)
    except (ContentError, IndexError, struct.error):
        return False


def _pages_hold(data: bytes) -> bool:
    """Every Ogg page has its checksum, and the last says that it is the last."""
    at, ended = 0, False
    while data.startswith(b"OggS", at):
        body = at + 27 + data[at + 26]
        page = data[at : body + sum(data[at + 27 : body])]
        if _ogg_checksum(page[:22] + bytes(4) + page[26:]) != page[22:26]:
            return False
        at, ended = at + len(page), bool(page[5] & 4)
    return ended and data.startswith((b"\x01vorbis", b"OpusHead", b"\x7fFLAC"), 27 + data[26])


def _ogg_checksum(page: bytes) -> bytes:
    """zlib's, with the bits of everything in the opposite order and nothing inverted."""
    mirrored = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4).translate(_MIRRORED)


def _is_plain_wave(data: bytes) -> bool:
    codec, channels, rate = struct.unpack_from("<HHI", data, data.find(b"fmt ") + 8)
    has_samples = 0 < data.find(b"data") < len(data) - 8
    return (
        data[8:12] == b"WAVE"
        and b"fmt " in data
        and codec in _WAVE_CODECS
        and channels * rate > 0
        and has_samples
    )


def _chunks_hold(data: bytes) -> bool:
    at, kinds = len(_PNG_SIGNATURE), set()
    while at + 12 <= len(data) and b"IEND" not in kinds:
        end = at + 8 + int.from_bytes(data[at : at + 4])
        if zlib.crc32(data[at + 4 : end]).to_bytes(4) != data[end : end + 4]:
            return False
        kinds.add(data[at + 4 : at + 8])
        at = end + 4
    return kinds >= {b"IDAT", b"IEND"}
