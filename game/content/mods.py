"""Mods: folders laid out like `assets/`. They run no code and reach nothing outside themselves."""

import os
from collections.abc import Callable, Collection
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.content.battle_file import load_battle
from game.content.catalogue import Content
from game.content.loading import has_battle, load_content, parse_files, read_parsed
from game.content.media import check_audio, check_picture
from game.content.mistakes import ContentError, Mistake, Problem
from game.content.reading import refuse
from game.content.schema import ModTable
from game.engine import RULE_SETS

MAX_FILES = 2000
MAX_DEPTH = 8
MAX_MOD_BYTES = 256 * 2**20
MAX_TEXT_BYTES = 8 * 2**20
# Kinds that the game cannot load are listed too, so that a modder is told instead of seeing nothing.
_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
_SOUNDS = (".ogg", ".wav", ".mp3", ".flac")


class Mod(Struct, frozen=True):
    folder: Path
    info: ModTable
    mistakes: tuple[Mistake, ...]
    enabled: bool = True

    @property
    def id(self) -> str:
        return mod_id(self.folder)

    @property
    def active(self) -> bool:
        return self.enabled and not self.mistakes


class Modded(Struct, frozen=True):
    content: Content
    mods: tuple[Mod, ...]

    @property
    def folders(self) -> list[Path]:
        """Of the mods in effect, for `resources.lay_over`."""
        return [mod.folder for mod in self.mods if mod.active]

    def skipped(self) -> list[Mod]:
        """Turned on, but broken."""
        return [mod for mod in self.mods if mod.enabled and mod.mistakes]


def mod_id(folder: Path) -> str:
    """Its name, in a form that can be stored and shown even if its bytes are not UTF-8."""
    return folder.name.encode(errors="backslashreplace").decode()


def mods_folder(data_dir: Path) -> Path:
    return data_dir / "mods"


def installed(data_dir: Path) -> list[Path]:
    """In the order they are laid: by name, so a later one wins and may build on an earlier one."""
    try:
        folders = [each for each in mods_folder(data_dir).iterdir() if each.is_dir() and each.name[0] != "."]
    except OSError:
        return []
    return sorted(folders, key=lambda folder: folder.name.casefold())


def load_mods(data_dir: Path, disabled: Collection[str] = ()) -> Modded:
    """The game's content under every sound mod that is on."""
    content, mods = load_content(), []
    for folder in installed(data_dir):
        laid, mod = read_mod(folder, content)
        mods.append(replace(mod, enabled=mod.id not in disabled))
        if mods[-1].active:
            content = laid
    return Modded(content, tuple(mods))


def read_mod(folder: Path, base: Content, *, battles: bool = False) -> tuple[Content, Mod]:
    """Battle files in a mod add nothing to the game; with `battles` they are checked too."""
    try:
        paths, mistakes = _files(folder)
    except ContentError as error:
        return base, Mod(folder, ModTable(name=mod_id(folder)), error.mistakes)
    parsed, unparsed = parse_files([path for path in paths if path.suffix.lower() == ".toml"])
    battle_files = [path for path, raw in parsed.items() if has_battle(raw)]
    content, misread = read_parsed(base, {path: raw for path, raw in parsed.items() if not has_battle(raw)})
    mistakes += unparsed + misread
    info = content.tables.mod or ModTable()
    content = Content(replace(content.tables, mod=None), (*base.mods, mod_id(folder)))

    checks = [(path, check) for path in paths if (check := _check_for(path.relative_to(folder)))]
    if battles and not mistakes:
        checks += [(path, lambda path: load_battle(path, content)) for path in battle_files]
    for path, check in checks:
        try:
            check(path)
        except ContentError as error:
            mistakes += error.mistakes
    if not (parsed or checks or mistakes):
        mistakes += refuse(folder, Problem.EMPTY_MOD).mistakes
    for rules in RULE_SETS:
        if not (content.heroes(rules) and content.monsters(rules)):
            mistakes += refuse(folder, Problem.NEEDED, rules).mistakes
    return content, Mod(folder, replace(info, name=info.name or mod_id(folder)), tuple(mistakes))


def _check_for(inner: Path) -> Callable[[Path], object] | None:
    area, suffix = inner.parts[0], inner.suffix.lower()
    if area == "locale" and suffix == ".po":
        from game.content.translations import read_translations

        return read_translations
    if area == "art" and suffix in _PICTURES:
        return check_picture
    return check_audio if area == "audio" and suffix in _SOUNDS else None


def _files(folder: Path) -> tuple[list[Path], list[Mistake]]:
    """Its files, and the links among them. Raises `ContentError` as soon as a limit is passed."""
    paths: list[Path] = []
    links: list[Mistake] = []
    seen = size = text_size = 0
    pending = [(folder, 0)]
    try:
        while pending:
            here, depth = pending.pop()
            if depth > MAX_DEPTH:
                raise refuse(here, Problem.TOO_DEEP, "", MAX_DEPTH)
            for entry in os.scandir(here):
                if (seen := seen + 1) > MAX_FILES:
                    raise refuse(folder, Problem.TOO_MANY, f"{MAX_FILES}+", MAX_FILES)
                path = Path(entry.path)
                if entry.name.startswith("."):  # such as .git, or the files that macOS leaves
                    continue
                if entry.is_symlink():
                    links += refuse(path, Problem.OUTSIDE).mistakes
                elif entry.is_dir():
                    pending.append((path, depth + 1))
                else:
                    paths.append(path)
                    size += entry.stat().st_size
                    text_size += entry.stat().st_size * (path.suffix.lower() in (".toml", ".po"))
    except OSError as error:
        raise refuse(folder, Problem.UNREADABLE, error.strerror or "") from error
    for total, limit in ((size, MAX_MOD_BYTES), (text_size, MAX_TEXT_BYTES)):
        if total > limit:
            raise refuse(folder, Problem.TOO_BIG, "", limit // 2**20)
    return sorted(paths), links
