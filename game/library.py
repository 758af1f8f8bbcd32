"""The game's files, for a program that uses it as a library: mods and replays."""

from pathlib import Path

from game.content import Content, ContentError, load_content
from game.content.mod_files import open_mod
from game.content.mods import Mod, lay
from game.match import Record
from game.storage import replays
from game.storage.files import Fault, StorageError

__all__ = ["Fault", "StorageError", "load_mods", "load_replay", "save_replay"]


def load_mods(*mods: str | Path) -> Content:
    """The game's content with these mods laid over it, in order. Raises `ContentError`."""
    content, under = load_content(), list[Mod]()
    for path in mods:
        mod = lay(open_mod(Path(path)), content, under)
        if mod.mistakes:
            raise ContentError(mod.mistakes)
        content, under = mod.content, [*under, mod]
    return content


def save_replay(record: Record, path: str | Path) -> None:
    """Write a file that the game can show. Raises `StorageError`."""
    replays.write(Path(path), record)


def load_replay(path: str | Path) -> Record:
    """From this version of the game or an older one. Raises `StorageError`."""
    return replays.load(Path(path))
