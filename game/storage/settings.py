"""The player's settings, kept in `settings.toml` for people to read and edit."""

import tomllib
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game.storage.files import Fault, StorageError, read_bytes, write_bytes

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
    if not path.exists():
        return Settings()
    try:
        table = tomllib.loads(read_bytes(path).decode("utf-8-sig"))
        if isinstance(version := table.get("format"), int) and version > FORMAT:
            raise StorageError(Fault.NEWER, path)
        return msgspec.convert(table, Settings)
    except (ValueError, msgspec.ValidationError) as error:
        raise StorageError(Fault.DAMAGED, path, str(error)) from error


def save_settings(data_dir: Path, settings: Settings) -> None:
    values = msgspec.structs.asdict(settings)
    keys = values.pop("keys")
    lines = [f"{name} = {_toml(value)}" for name, value in values.items()]
    lines += ["", "[keys]", *(f"{_toml(command)} = {_toml(names)}" for command, names in keys.items())]
    write_bytes(data_dir / FILE_NAME, "\n".join([*lines, ""]).encode())


def _toml(value: object) -> str:
    # JSON's numbers, booleans, strings and lists are also TOML's, except that TOML forbids a bare DEL.
    return msgspec.json.encode(value).decode().replace("\x7f", "\\u007f")
