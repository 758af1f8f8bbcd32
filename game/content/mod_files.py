"""A mod's files, listed, parsed and checked as far as that can be done without the game's content."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game import packs
from game.content.loading import Parsed, has_battle, parse_files
from game.content.media import check_audio, check_picture
from game.content.mistakes import ContentError, Mistake, Problem
from game.content.reading import refuse, unreadable
from game.content.schema import ModTable
from game.content.translations import read_translation
from game.content.validation import Validator

MAX_FILES = 2000
MAX_DEPTH = 8
MAX_MOD_BYTES = 256 * 2**20
MAX_TEXT_BYTES = 8 * 2**20


class ModFiles(Struct, frozen=True):
    path: Path  # the folder or the zip
    info: ModTable
    mistakes: tuple[Mistake, ...] = ()
    warnings: tuple[Mistake, ...] = ()
    named: dict[str, Path] = {}  # by plain name, such as `art/figures/toad.png`
    records: Parsed = {}
    battles: Parsed = {}  # they add nothing to the game


def mod_id(path: Path) -> str:
    """Its name, zipped or not, in a form that can be stored and shown even if its bytes are not UTF-8."""
    return (path.stem if packs.is_zip(path) else path.name).encode(errors="backslashreplace").decode()


def unread(path: Path) -> ModFiles:
    return ModFiles(path, ModTable(name=mod_id(path)))


def open_mod(path: Path) -> ModFiles:
    try:
        with packs.held_open(path):
            return _read(path)
    except OSError as error:
        return replace(unread(path), mistakes=unreadable(path, error).mistakes)
    except ContentError as error:
        return replace(unread(path), mistakes=error.mistakes)


def _read(mod: Path) -> ModFiles:
    found = _listing(mod)
    paths = sorted(entry.path for entry in found if not (entry.is_folder or entry.leads_out))
    named = packs.by_name(mod, found)
    parsed, mistakes = parse_files([path for path in paths if path.suffix.lower() == ".toml"])
    mistakes += [Mistake(str(entry.path), (), Problem.OUTSIDE) for entry in found if entry.leads_out]
    checks = [(path, check) for name, path in named.items() if (check := _check_for(name))]
    warnings: list[Mistake] = []
    for path, check in checks:
        try:
            check(path)
        except ContentError as error:
            # Its folder was once passed over if it lay deeper or had capitals, and such mods must still load.
            (mistakes if path.relative_to(mod).parts[0] in packs.AREAS else warnings).extend(error.mistakes)
    if not (parsed or checks or mistakes):
        mistakes += refuse(mod, Problem.EMPTY_MOD).mistakes
    records = {path: raw for path, raw in parsed.items() if not has_battle(raw)}
    battles = {path: raw for path, raw in parsed.items() if has_battle(raw)}
    return ModFiles(mod, _info(mod, records), tuple(mistakes), tuple(warnings), named, records, battles)


def _info(mod: Path, records: Parsed) -> ModTable:
    """Its mistakes are noted when the files are read as content."""
    tables = [table for raw in records.values() for name, table in raw.items() if name.lower() == "mod"]
    info = Validator("").read(tables[-1] if tables else {}, ModTable) or ModTable()
    return replace(info, name=info.name or mod_id(mod))


def _check_for(name: str) -> Callable[[Path], object] | None:
    if name.endswith(".po"):
        return lambda path: read_translation(path, name)
    if name.startswith("art/") and name.endswith(".png"):
        return check_picture
    return check_audio if name.startswith("audio/") and name.endswith((".ogg", ".wav")) else None


def _listing(mod: Path) -> list[packs.Entry]:
    """Raises `ContentError` as soon as a limit is passed."""
    found: list[packs.Entry] = []
    for entry in packs.entries(mod):
        found.append(entry)
        if len(found) > MAX_FILES:
            raise refuse(mod, Problem.TOO_MANY, f"{MAX_FILES}+", MAX_FILES)
        if len(entry.path.relative_to(mod).parts) - (not entry.is_folder) > MAX_DEPTH:
            raise refuse(entry.path, Problem.TOO_DEEP, "", MAX_DEPTH)
    texts = [entry for entry in found if entry.path.suffix.lower() in (".toml", ".po")]
    for counted, limit in ((found, MAX_MOD_BYTES), (texts, MAX_TEXT_BYTES)):
        if sum(entry.size for entry in counted) > limit:
            raise refuse(mod, Problem.TOO_BIG, "", limit // 2**20)
    return found
