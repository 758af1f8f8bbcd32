"""Numbered menus, answered a line at a time."""

import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from game.text.translate import _

T = TypeVar("T")
Lines = Sequence[tuple[str, T] | None]  # None leaves a number unused, so that the others keep theirs
MenuLine = tuple[str, Callable[[], object]]


class Left(Exception):
    """The player quit, or the input ended."""


class Word(NamedTuple):
    """Something that can be typed at a menu instead of a number. The menu is then asked again."""

    spellings: tuple[str, ...]  # every language's at once, so that none has to be guessed
    about: str
    act: Callable[[], object]


def read_answer() -> str:
    print("> ", end="", flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer:
        raise Left
    if not sys.stdin.isatty():
        print()  # nothing echoes a piped answer's line break
    return answer.strip().lower()


def choose(question: str, choices: Sequence[tuple[str, T]], words: Sequence[Word] = ()) -> T:
    """The value of the chosen line. A wrong answer asks again. Raises `Left`."""
    return _ask(question, choices, words, back=False)[0]


def choose_or_back(question: str, choices: Lines[T], words: Sequence[Word] = ()) -> T | None:
    """The same, with 0 to go back."""
    return next(iter(_ask(question, choices, words, back=True)), None)


def browse(question: str, entries: Sequence[MenuLine]) -> None:
    """A long list is read out once, and then each number tells of its entry, until 0."""
    shown = False
    while chosen := _ask(question, entries, (), back=True, shown=shown):
        chosen[0]()
        print(_("Type another number, r for the list, or 0 to go back."))
        shown = True


def _ask(question: str, choices: Lines[T], words: Sequence[Word], back: bool, shown: bool = False) -> list[T]:
    numbers = {str(number): choice for number, choice in enumerate(choices, 1) if choice}

    def show() -> None:
        print(question)
        for number, (label, _value) in numbers.items():
            print(f"{number}. {label}")
        if back:
            print("0.", _("Back"))

    def explain() -> None:
        print(_("Type a number and press Enter. You can also type:"))
        for word in known:
            print(word.about)

    known = [
        *words,
        Word(("r", "repeat", "repetir"), _("r or repeat: the menu again."), show),
        Word(("?", "h", "help", "a", "ayuda"), _("h or help: this list."), explain),
        Word(("q", "quit", "exit", "salir"), _("q or quit: leave the game."), _leave),
    ]
    if not shown:
        show()
    while (answer := read_answer().rstrip(".")) not in numbers:
        if back and answer == "0":
            return []
        if word := next((word for word in known if answer in word.spellings), None):
            word.act()
        elif answer in map(str, range(1, len(choices) + 1)):
            print(_("That number is not on the list now."))
        else:
            print(_("Type a number from 1 to {n}, or help.", n=max(map(int, numbers), default=1)))
    return [numbers[answer][1]]


def _leave() -> None:
    raise Left
