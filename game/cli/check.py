"""`batalla check PATH`: every mistake in a mod, a battle file, a content file or the settings."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.check_words import review_words
from game.cli.context import Context, complain
from game.content import ContentError, load_battle
from game.content.loading import has_battle, lay_files
from game.content.mistakes import Mistake
from game.content.mod_warnings import warnings_of, warnings_of_file
from game.content.mods import Mod, is_mod, try_mod
from game.content.reading import read_toml
from game.content.translations import read_all, read_translation
from game.content.words import printable
from game.match.scripted import run_script
from game.packs import plain_name
from game.review.puzzles.catalogue import prove_puzzles
from game.storage import mods, settings
from game.text.mistakes import warning_text
from game.text.translate import _, ngettext


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "path", type=Path, metavar="PATH", help=_("a mod's folder or zip, or a TOML or .po file")
    )


def run(args: Namespace, context: Context) -> int:
    path: Path = args.path
    if not os.path.exists(path) and len(path.parts) == 1 and not path.suffix:  # noqa: PTH110 (never raises)
        path = mods.namesake(path, context.data_dir) or path
    warnings: list[Mistake] = []
    progress: list[str] = []
    if is_mod(path):
        mod, warnings = check_mod(path, context)
        parsed, translations = mod.files.records | mod.files.battles, read_all(mod.files.named.items())
        progress, more = review_words(parsed, translations, mod.content)
        warnings += more
    elif path.suffix.lower() in (".po", ".pot"):
        file = read_translation(path, _as_in_a_mod(path))
        progress, more = review_words({}, [file], context.content)
        warnings = [*file.warnings, *more]
    elif path.name.lower() == settings.FILE_NAME:
        settings.check_settings(path, context.languages())
    else:
        if has_battle(raw := read_toml(path)):
            list(run_script(load_battle(path, context.content)))  # a roll off the die shows only in play
        else:
            prove_puzzles(lay_files(context.content, [path]), context.content, path)
        warnings = warnings_of_file(path, raw, context.content, context.modded.active())
        warnings += review_words({path: raw}, [], context.content)[1]
    complain(*map(warning_text, warnings))
    for line in progress:
        print(line)
    told = ngettext(
        "{path}: no mistakes, {n} warning.", "{path}: no mistakes, {n} warnings.", len(warnings), path=path
    )
    print(printable(told if warnings else _("{path}: no mistakes.", path=path)))
    return 0


def _as_in_a_mod(path: Path) -> str:
    """From its `locale` folder on, if it is in one; the folders above a mod say nothing of a language."""
    parts = [plain_name(part) for part in path.absolute().parts[-4:]]
    return "/".join(parts[parts.index("locale") :] if "locale" in parts else parts[-1:])


def check_mod(path: Path, context: Context) -> tuple[Mod, list[Mistake]]:
    """The mod and its warnings. Raises `ContentError`."""
    mod, under = try_mod(path, context.data_dir, context.settings.disabled_mods)
    if mod.mistakes:
        raise ContentError(mod.mistakes)
    prove_puzzles(mod.content, mod.beneath, path)
    return mod, warnings_of(mod, under)
