"""Mods: folders or zips laid out like `assets/`. They run no code and reach nothing outside themselves."""

from collections.abc import Callable, Collection
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game import packs
from game.content.battle_file import load_battle
from game.content.catalogue import Content
from game.content.loading import has_battle, load_content, parse_files, read_parsed
from game.content.media import check_audio, check_picture
from game.content.mistakes import ContentError, Mistake, Problem
from game.content.reading import refuse, unreadable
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
    """Its name, zipped or not, in a form that can be stored and shown even if its bytes are not UTF-8."""
    return (folder.stem if packs.is_zip(folder) else folder.name).encode(errors="backslashreplace").decode()


def mods_folder(data_dir: Path) -> Path:
    return data_dir / "mods"


def installed(data_dir: Path) -> list[Path]:
    """In the order they are laid: by name, so a later one wins and may build on an earlier one."""
    try:
        folders = [each for each in mods_folder(data_dir).iterdir() if _is_mod(each)]
    except OSError:
        return []
    return sorted(folders, key=lambda folder: (mod_id(folder).casefold(), folder.name))


def _is_mod(path: Path) -> bool:
    return (path.is_dir() or packs.is_zip(path)) and not packs.is_litter(path.name)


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
        with packs.held_open(folder):
            return _read_mod(folder, base, battles)
    except OSError as error:
        mistakes = unreadable(folder, error).mistakes
    except ContentError as error:
        mistakes = error.mistakes
    return base, Mod(folder, ModTable(name=mod_id(folder)), mistakes)


def _read_mod(folder: Path, base: Content, battles: bool) -> tuple[Content, Mod]:
    files, mistakes = _files(folder)
    parsed, unparsed = parse_files([path for name, path in files.items() if name.endswith(".toml")])
    battle_files = [path for path, raw in parsed.items() if has_battle(raw)]
    content, misread = read_parsed(base, {path: raw for path, raw in parsed.items() if not has_battle(raw)})
    mistakes += unparsed + misread
    info = content.tables.mod or ModTable()
    content = Content(replace(content.tables, mod=None), (*base.mods, mod_id(folder)))

    checks = [(path, check) for name, path in files.items() if (check := _check_for(Path(name)))]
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
    area, suffix = inner.parts[0], inner.suffix
    if area == "locale" and suffix == ".po":
        from game.content.translations import read_translations

        return read_translations
    if area == "art" and suffix in _PICTURES:
        return check_picture
    return check_audio if area == "audio" and suffix in _SOUNDS else None


def _files(folder: Path) -> tuple[dict[str, Path], list[Mistake]]:
    """Its files by plain name, and the links among them. Raises `ContentError` at a limit."""
    found: list[packs.Entry] = []
    for entry in packs.entries(folder):
        found.append(entry)
        if len(found) > MAX_FILES:
            raise refuse(folder, Problem.TOO_MANY, f"{MAX_FILES}+", MAX_FILES)
        if len(entry.path.relative_to(folder).parts) - (not entry.is_folder) > MAX_DEPTH:
            raise refuse(entry.path, Problem.TOO_DEEP, "", MAX_DEPTH)
    texts = [entry for entry in found if entry.path.suffix.lower() in (".toml", ".po")]
    for counted, limit in ((found, MAX_MOD_BYTES), (texts, MAX_TEXT_BYTES)):
        if sum(entry.size for entry in counted) > limit:
            raise refuse(folder, Problem.TOO_BIG, "", limit // 2**20)
    links = [Mistake(str(entry.path), (), Problem.OUTSIDE) for entry in found if entry.leads_out]
    return packs.by_name(folder, found), links
