"""`batalla check PATH`: every mistake in a mod, a battle file, a content file or the settings."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game import packs
from game.cli.context import Context
from game.content import Content, ContentError, load_battle
from game.content.loading import has_battle, lay_files
from game.content.mods import installed, load_mods, mod_id, read_mod
from game.content.reading import read_toml
from game.content.words import printable
from game.match.scripted import run_script
from game.review.puzzles.catalogue import prove_puzzles
from game.storage import settings
from game.text.translate import _


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help=_("a mod's folder, or a TOML file"))


def run(args: Namespace, context: Context) -> int:
    path: Path = args.path
    if os.path.isdir(path) or packs.is_zip(path):  # noqa: PTH112 (it never raises)
        base = _beneath(path, context)
        content, mod = read_mod(path, base, battles=True)
        if mod.mistakes:
            raise ContentError(mod.mistakes)
        prove_puzzles(content, base, path)
    elif path.name.lower() == settings.FILE_NAME:
        settings.check_settings(path)
    elif has_battle(read_toml(path)):
        list(run_script(load_battle(path, context.content)))  # a roll off the die shows only in play
    else:
        prove_puzzles(lay_files(context.content, [path]), context.content, path)
    print(printable(_("{path}: no mistakes.", path=path)))
    return 0


def _beneath(folder: Path, context: Context) -> Content:
    """What the mod would be laid over: the game, and the mods that come before it by name."""
    name = mod_id(folder.resolve()).casefold()
    later = [mod_id(each) for each in installed(context.data_dir) if mod_id(each).casefold() >= name]
    return load_mods(context.data_dir, [*later, *context.settings.disabled_mods]).content
