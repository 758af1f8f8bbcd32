"""The commands, the flags that they share, and argparse in the player's language."""

import argparse
import os
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.cli.context import UsageError
from game.content.mistakes import nearest
from game.text.translate import N_, _, languages

COMMANDS = {
    "text": N_("play in the terminal, in plain lines"),
    "run": N_("play the script of a battle file"),
    "simulate": N_("play many battles with no window, and report on them"),
    "check": N_("report every mistake in a mod, a battle file or the settings"),
    "mod": N_("start a mod, or pack one to share it"),
    "template": N_("write every line of the game into a file, for a translator"),
    "puzzles": N_("prove every puzzle, and count its lines and solutions"),
    "replay": N_("tell a replay in words and check it against the engine"),
}
# argparse passes its own words through gettext, but Python ships no translations of them.
_ARGPARSE_WORDS = {
    N_("usage: "),
    N_("options"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("unrecognized arguments: %s"),
    N_("the following arguments are required: %s"),
    N_("one of the arguments %s is required"),
    N_("not allowed with argument %s"),
    N_("expected one argument"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
}


class HelpFormatter(argparse.RawDescriptionHelpFormatter):
    def _get_help_string(self, action: argparse.Action) -> str:
        """A translator's `%` is only a sign."""
        return (action.help or "").replace("%", "%%")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(
            _("{command}: {message}. See '{command} --help'.", command=self.prog, message=message)
        )


def common_flags() -> argparse.ArgumentParser:
    parser = _Parser("batalla", add_help=False, allow_abbrev=False)
    codes = ",".join(languages())  # no `choices`: the mods, which may add some, are not known yet
    parser.add_argument("--lang", metavar=f"{{{codes}}}", type=str.lower, help=_("the language"))
    parser.add_argument("--seed", metavar="N", help=_("repeat the same dice"))
    parser.add_argument(
        "--data-dir", type=Path, metavar="DIR", help=_("where settings, saves, mods/ and replays/ are kept")
    )
    parser.add_argument(
        "--load",
        type=Path,
        action="append",
        default=[],
        metavar="FILE.py",
        help=_("run this Python file first, such as one that registers a rule set"),
    )
    parser.add_argument("--verbose", action="store_true", help=_("log to standard error"))
    return parser


def require_file(word: str) -> None:
    """For a first word that is no command: if it is no file either, it may be a mistyped command."""
    if not os.path.exists(word):  # noqa: PTH110 (it never raises)
        hints = (_("Did you mean '{name}'?", name=name) for name in nearest(word, COMMANDS))
        raise UsageError(" ".join([_("There is no command or file called '{name}'.", name=word), *hints]))


def make_parser(command: str | None) -> argparse.ArgumentParser:
    vars(argparse)["_"] = lambda words: _(words) if words in _ARGPARSE_WORDS else words
    parser = _Parser(
        f"batalla {command or ''}".strip(),
        description=_(COMMANDS[command]) if command else _("A turn-based battle game that hides nothing."),
        parents=[common_flags()],
        formatter_class=HelpFormatter,
        allow_abbrev=False,
    )
    if command is None:
        parser.add_argument(
            "--version", action="version", version=f"batalla {__version__}", help=_("show the version")
        )
        lines = (f"  {name:10}{_(about)}" for name, about in COMMANDS.items())
        parser.epilog = "\n".join([_("commands (each has its own --help):"), *lines])
    return parser
