"""The player's settings, kept in `settings.toml` for people to read and edit."""

import os
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from game.content.mistakes import ContentError, Problem
from game.content.reading import read_toml, refuse
from game.content.validation import Validator
from game.storage.files import Fault, StorageError, write_bytes
from game.text.mistakes import mistake_text

FORMAT = 1
FILE_NAME = "settings.toml"

Volume = Annotated[int, msgspec.Meta(ge=0, le=100)]
Speed = Literal["normal", "fast", "instant"]


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    format: int = FORMAT
    language: Literal["system", "en", "es"] = "system"
    fullscreen: bool = False
    # 0 by 0 asks for a size that suits the desktop.
    window_width: Annotated[int, msgspec.Meta(ge=0, le=16384)] = 0
    window_height: Annotated[int, msgspec.Meta(ge=0, le=16384)] = 0
    music_volume: Volume = 70
    effects_volume: Volume = 80
    muted: bool = False
    battle_speed: Speed = "normal"
    difficulty: Literal["easy", "normal", "hard"] = "normal"
    clock: bool = True
    text_size: Annotated[int, msgspec.Meta(ge=100, le=150)] = 100
    legible_font: bool = False
    reduced_motion: bool = False
    disabled_mods: tuple[str, ...] = ()
    # Only the commands that were rebound, each with its keys.
    keys: dict[str, tuple[str, ...]] = {}


def load_settings(data_dir: Path) -> Settings:
    """The stored settings, or the defaults on a first run. Raises `StorageError` for a bad file."""
    path = data_dir / FILE_NAME
    if not os.path.exists(path):  # noqa: PTH110 (it never raises)
        return Settings()
    try:
        return read_settings(path)
    except ContentError as error:
        first = error.mistakes[0]
        if first.problem is Problem.NEWER:
            raise StorageError(Fault.NEWER, path) from error
        raise StorageError(Fault.DAMAGED, path, mistake_text(replace(first, file=""))) from error


def read_settings(path: Path) -> Settings:
    """Read a file however an editor saved it. Raises `ContentError` with every mistake."""
    check = Validator(str(path))
    settings = check.read(read_toml(path), Settings)
    if settings and settings.format > FORMAT:
        raise refuse(path, Problem.NEWER, "", FORMAT)
    if check.mistakes or settings is None:
        raise ContentError(check.mistakes)
    keys = {command.lower(): tuple(map(str.lower, names)) for command, names in settings.keys.items()}
    return replace(settings, keys=keys)


def save_settings(data_dir: Path, settings: Settings) -> None:
    values = msgspec.structs.asdict(settings)
    keys = values.pop("keys")
    lines = [f"{name} = {_toml(value)}" for name, value in values.items()]
    lines += ["", "[keys]", *(f"{_toml(command)} = {_toml(names)}" for command, names in keys.items())]
    write_bytes(data_dir / FILE_NAME, "\n".join([*lines, ""]).encode())


def _toml(value: object) -> str:
    # JSON's numbers, booleans, strings and lists are also TOML's, except that TOML forbids a bare DEL.
    return msgspec.json.encode(value).decode().replace("\x7f", "\\u007f")
