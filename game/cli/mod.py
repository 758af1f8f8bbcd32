"""`batalla mod new|pack|schema`: starting a mod, and sharing it."""

import os
import re
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.check import check_mod
from game.cli.context import Context, UsageError, complain
from game.cli.skeleton import skeleton
from game.cli.usage import HelpFormatter
from game.content.mods import mods_folder
from game.content.words import printable
from game.storage import files, mods
from game.text.mistakes import warning_text
from game.text.translate import _

_NAME = re.compile(r"[^\W_]([\w -]{0,38}\w)?")


def add_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, title=_("actions"))

    def action(name: str, act: object, about: str) -> ArgumentParser:
        added = actions.add_parser(
            name, help=about, description=about, allow_abbrev=False, formatter_class=HelpFormatter
        )
        added.set_defaults(act=act)
        return added

    action("new", _new, _("write a small working mod in the mods folder")).add_argument(
        "name", metavar="NAME"
    )
    packing = action("pack", _pack, _("check a mod, and zip it to be shared"))
    packing.add_argument("mod", type=Path, metavar="MOD", help=_("a folder, or the name of an installed mod"))
    packing.add_argument("--output", type=Path, metavar="FILE.zip", help=_("where to write the zip"))
    action("schema", _schema, _("print the JSON Schema, which describes every table and field"))


def run(args: Namespace, context: Context) -> int:
    args.act(args, context)
    return 0


def _new(args: Namespace, context: Context) -> None:
    if not _NAME.fullmatch(args.name):
        raise UsageError(_("A mod's name is up to 40 letters, digits, spaces, _ and -."))
    folder = mods_folder(context.data_dir) / args.name
    if taken := mods.namesake(folder, context.data_dir):
        raise UsageError(_("{path} is already there. Choose another name.", path=taken))
    for name, text in skeleton(args.name).items():
        files.write_bytes(folder / name, text.encode())
    files.write_bytes(folder / mods.SCHEMA.name, mods.SCHEMA.read_bytes())
    (folder / "art" / "figures").mkdir(parents=True, exist_ok=True)
    print(printable(_("Wrote {path}. It is on, and adds a monster and a battle. Next:", path=folder)))
    print(printable(f'  batalla check "{folder}"'), printable(f'  batalla "{folder / "try.toml"}"'), sep="\n")


def _pack(args: Namespace, context: Context) -> None:
    named = args.mod if os.path.exists(args.mod) else mods.namesake(args.mod, context.data_dir)  # noqa: PTH110
    if not (named and os.path.isdir(named)):  # noqa: PTH112 (neither ever raises)
        raise UsageError(_("'{name}' is not a mod's folder.", name=args.mod))
    mod, warnings = check_mod(named, context)
    # Inside the mod or beside it, the zip would be read as a part of it or as its twin.
    read = [mod.path.resolve(), mods_folder(context.data_dir).resolve()]
    outside = (each for each in (Path.cwd(), *Path.cwd().parents) if not any(map(each.is_relative_to, read)))
    to: Path = args.output or next(outside, Path.cwd()) / f"{mod.path.name}.zip"
    if to.suffix.lower() != ".zip" or to.resolve().is_relative_to(read[0]):
        raise UsageError(_("--output takes a name that ends in .zip, outside the mod."))
    mods.pack(mod.path, to)
    complain(*map(warning_text, warnings))
    print(printable(_("Wrote {path}. To install it, drop it on the game's window.", path=to)))


def _schema(_args: Namespace, _context: Context) -> None:
    print(mods.SCHEMA.read_text("utf-8"), end="")
