"""Mods: folders or zips laid out like `assets/`. They run no code and reach nothing outside themselves."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game import packs
from game.content.battle_file import load_battle
from game.content.catalogue import Content
from game.content.loading import load_content, read_parsed
from game.content.mistakes import ContentError, Mistake, Problem
from game.content.mod_files import ModFiles, mod_id, open_mod, unread
from game.content.schema import ModTable
from game.engine import RULE_SETS


class Mod(Struct, frozen=True):
    files: ModFiles
    mistakes: tuple[Mistake, ...]
    beneath: Content  # what it was laid over
    content: Content  # with it; safe to play only if it has no mistakes
    enabled: bool = True

    @property
    def path(self) -> Path:
        return self.files.path

    @property
    def id(self) -> str:
        return mod_id(self.path)

    @property
    def info(self) -> ModTable:
        return self.files.info

    @property
    def active(self) -> bool:
        return self.enabled and not self.mistakes


class Modded(Struct, frozen=True):
    content: Content
    mods: tuple[Mod, ...]  # in the order that they were laid; then, unread, those that are off

    @property
    def folders(self) -> list[Path]:
        """Or zips, of the mods in effect, for `resources.lay_over`."""
        return [mod.path for mod in self.active()]

    def active(self) -> list[Mod]:
        return [mod for mod in self.mods if mod.active]

    def skipped(self) -> list[Mod]:
        """Turned on, but broken."""
        return [mod for mod in self.mods if mod.enabled and mod.mistakes]

    def all_read(self) -> list[Mod]:
        """By name, with each that is off read as if it came last."""
        mods = [
            mod if mod.enabled else replace(lay(open_mod(mod.path), self.content, self.mods), enabled=False)
            for mod in self.mods
        ]
        return sorted(mods, key=lambda mod: _by_name(mod.path))


def mods_folder(data_dir: Path) -> Path:
    return data_dir / "mods"


def is_mod(path: Path) -> bool:
    """By its kind alone. Never raises."""
    return os.path.isdir(path) or packs.is_zip(path)  # noqa: PTH112


def installed(data_dir: Path) -> list[Path]:
    try:
        found = [each for each in mods_folder(data_dir).iterdir() if not packs.is_litter(each.name)]
    except OSError:
        return []
    return sorted(filter(is_mod, found), key=_by_name)


def load_mods(data_dir: Path, disabled: Collection[str] = ()) -> Modded:
    """The game's content under every sound mod that is on."""
    paths = installed(data_dir)
    mods = list(_laid([path for path in paths if mod_id(path) not in disabled]))
    content = next((mod.content for mod in reversed(mods) if mod.active), load_content())
    off = [Mod(unread(path), (), content, content, False) for path in paths if mod_id(path) in disabled]
    return Modded(content, (*mods, *off))


def try_mod(path: Path, data_dir: Path, disabled: Collection[str] = ()) -> tuple[Mod, list[Mod]]:
    """As it would be laid if it were installed, with its battle files checked too; and the mods under it."""
    path = path.resolve() if path.name in ("", "..") else path
    name = mod_id(path).casefold()
    others = [each for each in installed(data_dir) if mod_id(each).casefold() != name]
    under: list[Mod] = []
    for mod in _laid(
        sorted([path, *(each for each in others if mod_id(each) not in disabled)], key=_by_name)
    ):
        if mod.path == path:
            break
        under += [mod] if mod.active else []
    for battle in () if mod.mistakes else mod.files.battles:
        try:
            load_battle(battle, mod.content)
        except ContentError as error:
            mod = replace(mod, mistakes=mod.mistakes + error.mistakes)
    return mod, under


def lay(files: ModFiles, base: Content, under: Sequence[Mod] = ()) -> Mod:
    if unmet := tuple(_unmet(files, under)):  # every reference to what is missing would be blamed too
        return Mod(files, unmet, base, base)
    pictured = [Path(name).stem for name in files.named if name.startswith("art/") and name.endswith(".png")]
    laid, misread = read_parsed(base, files.records, pictured)
    tables, name = replace(laid.tables, mod=None), mod_id(files.path)
    content = Content(tables, (*base.mods, name), base.recordless + (name,) * (tables == base.tables))
    emptied = [
        Mistake(str(files.path), (), Problem.NEEDED, rules)
        for rules in RULE_SETS
        if not (content.heroes(rules) and content.monsters(rules))
    ]
    return Mod(files, (*files.mistakes, *misread, *emptied), base, content)


def _laid(paths: Sequence[Path]) -> Iterator[Mod]:
    """One after another, each over the sound ones before it."""
    content, mods = load_content(), list[Mod]()
    for files in _in_order([open_mod(path) for path in paths]):
        if twin := next((mod for mod in mods if mod.id == mod_id(files.path)), None):
            mistake = Mistake(str(files.path), (), Problem.INSTALLED_TWICE, twin.path.name)
            mods.append(Mod(files, (mistake,), content, content))
        else:
            mods.append(lay(files, content, mods))
        content = mods[-1].content if mods[-1].active else content
        yield mods[-1]


def _in_order(waiting: list[ModFiles]) -> Iterator[ModFiles]:
    """As they come, except that each waits for those that it requires. A circle of them is left to fail."""
    while waiting:
        names = {mod_id(files.path).casefold() for files in waiting}
        free = (each for each in waiting if names.isdisjoint(map(str.casefold, each.info.requires)))
        files = next(free, waiting[0])
        waiting = [each for each in waiting if each is not files]
        yield files


def _unmet(files: ModFiles, under: Sequence[Mod]) -> Iterator[Mistake]:
    versions = {mod.id.casefold(): mod.info.version for mod in under if mod.active}
    for name, least in files.info.least_versions.items():
        if (version := versions.get(name.casefold())) is None:
            yield Mistake(str(files.path), (), Problem.NEEDS_MOD, name)
        elif _numbers(version) < _numbers(least):
            yield Mistake(str(files.path), (), Problem.NEEDS_NEWER_MOD, name, (least, version or "?"))


def _numbers(version: str) -> list[int]:
    """`1.10` comes after `1.9`, and `2.0` is `2`."""
    numbers = [int(digits) for digits in re.findall(r"\d+", version)]
    while numbers and not numbers[-1]:
        numbers.pop()
    return numbers


def _by_name(path: Path) -> tuple[str, str]:
    """A folder comes before its own zip."""
    return mod_id(path).casefold(), path.name
