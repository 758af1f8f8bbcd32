"""The player's settings, kept in `settings.toml` for people to read and edit."""

import contextlib
import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from game.content.languages import BUILT_IN, closest
from game.content.mistakes import ContentError, Mistake, Problem
from game.content.reading import MAX_FILE_BYTES, decode_text, parse_toml, read_limited, refuse
from game.content.validation import Validator
from game.storage.files import Fault, StorageError
from game.storage.formats import Format, Raw
from game.storage.ledger import Ledger
from game.text.mistakes import mistake_text

FORMAT = 1
FILE_NAME = "settings.toml"
_STATEMENT = re.compile(r"^(?=.*=|[ \t]*\[)", re.MULTILINE)
_MOST_STATEMENTS = 100

Volume = Annotated[int, msgspec.Meta(ge=0, le=100)]
Renderer = Literal["auto", "gpu", "software"]
Speed = Literal["normal", "fast", "instant"]


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    format: int = FORMAT
    language: Annotated[str, msgspec.Meta(max_length=40)] = "system"  # or a code, which a mod may have added
    fullscreen: bool = False
    # 0 by 0 asks for a size that suits the desktop.
    window_width: Annotated[int, msgspec.Meta(ge=0, le=16384)] = 0
    window_height: Annotated[int, msgspec.Meta(ge=0, le=16384)] = 0
    renderer: Renderer = "auto"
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


SETTINGS = Format(Settings, FORMAT)


class SettingsFile(Ledger[Settings]):
    """A setting that is wrong has its default, and the others hold."""

    backed_up = False  # deleting the file is how people start afresh

    def __init__(self, data_dir: Path, warn: Callable[[StorageError], None]) -> None:
        super().__init__(data_dir / FILE_NAME, SETTINGS, warn)

    def set(self, **changes: object) -> None:
        self.change(lambda old: replace(old, **changes))

    def _decode(self, data: bytes) -> tuple[Settings, StorageError | None]:
        try:
            settings, mistakes = _read(self._path, data)
        except ContentError as error:
            settings, mistakes = Settings(), list(error.mistakes)
        if not mistakes:
            return settings, None
        return settings, StorageError(Fault.DAMAGED, self._path, mistake_text(replace(mistakes[0], file="")))

    def _encode(self, value: Settings) -> bytes:
        import tomli_w

        return tomli_w.dumps(msgspec.to_builtins(value)).encode()


def check_settings(path: Path, languages: Collection[str] = tuple(BUILT_IN)) -> None:
    """Raises `ContentError` with every mistake."""
    try:
        settings, mistakes = _read(path, read_limited(path, MAX_FILE_BYTES))
    except StorageError as error:
        raise refuse(path, Problem.NEWER, "", FORMAT) from error
    if settings.language != "system" and not closest(settings.language, languages):
        choices = ("system", *languages)
        mistakes.append(Mistake(str(path), ("language",), Problem.NOT_ALLOWED, settings.language, choices))
    if mistakes:
        raise ContentError(mistakes)


def _read(path: Path, data: bytes) -> tuple[Settings, list[Mistake]]:
    """As much as is right, however an editor saved it. Raises `StorageError` for a newer version's file."""
    text, check = decode_text(data, path), Validator(str(path))
    try:
        raw = parse_toml(text, path)
    except ContentError as error:
        raw = _sound_statements(text, path)
        check.mistakes += error.mistakes
    raw = {"format": 1} | {name.lower(): value for name, value in raw.items()}
    if type(raw["format"]) is int:  # or else the validator tells of it
        SETTINGS.migrate(raw, path)
    settings = check.read(raw, Settings) or Settings()
    keys = {command.lower(): tuple(map(str.lower, names)) for command, names in settings.keys.items()}
    return replace(settings, language=settings.language.lower(), keys=keys), check.mistakes


def _sound_statements(text: str, path: Path) -> Raw:
    """What a file with a syntax error says without the statements that cannot be parsed."""
    sound, raw = "", {}
    for statement in _STATEMENT.split(text)[:_MOST_STATEMENTS]:
        with contextlib.suppress(ContentError):
            raw = parse_toml(sound + statement, path)
            sound += statement
    return raw
