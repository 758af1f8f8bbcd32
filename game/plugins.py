"""Python files that the user names on the command line: bots and rule sets.

Nothing else in the game runs a file. No mod, save, replay or setting can lead here.
"""

import logging
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from enum import Enum, auto
from pathlib import Path
from types import ModuleType

from game.engine import Refusal, Words

log = logging.getLogger(__name__)
_MOST_FRAMES = 6
_modules: dict[Path, ModuleType] = {}
preloaded: list[Path] = []  # the files of `--load`, which every further process needs too


class Trouble(Enum):
    UNREADABLE = auto()
    NO_CLASS = auto()
    NO_POLICY = auto()
    NO_SEED = auto()
    RAISED = auto()
    BROKE = auto()
    NO_ACTION = auto()
    NO_ID = auto()
    ILLEGAL = auto()
    DIED = auto()


class PluginError(Exception):
    """A fault of the user's code. It holds no sentence, since a worker does not know the user's language."""

    # Whoever knows them fills these in as it passes.
    turn: tuple[int, Words] | None = None  # its number, and the fighter's name
    battle: str = ""

    def __init__(
        self,
        culprit: str,
        trouble: Trouble,
        detail: str = "",
        choices: tuple[str, ...] = (),
        refusal: Refusal | None = None,
    ) -> None:
        super().__init__(culprit, trouble, detail, choices, refusal)  # so that it pickles
        self.culprit, self.trouble, self.detail = culprit, trouble, detail
        self.choices, self.refusal = choices, refusal


def load(path: Path) -> ModuleType:
    """Run a file, once in each process. It can import the files beside it. Raises `PluginError`."""
    place = path.absolute()
    if place not in _modules:
        try:
            source = place.read_bytes()
        except OSError as error:
            raise PluginError(str(path), Trouble.UNREADABLE, error.strerror or "") from error
        # A name of its own, or a bot in `random.py` would take the place of Python's.
        module = ModuleType(f"batalla_plugin_{len(_modules)}")
        module.__file__ = str(place)
        sys.modules[module.__name__] = module
        if str(place.parent) not in sys.path:
            sys.path.append(str(place.parent))
        with running(str(path)):
            exec(compile(source, place, "exec"), vars(module))
        _modules[place] = module
    return _modules[place]


def preload(paths: Sequence[Path]) -> None:
    preloaded[:] = paths
    for path in paths:
        load(path)


@contextmanager
def running(culprit: str) -> Iterator[None]:
    """Around a call to the user's code. What that prints goes to standard error, clear of any JSON."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        raise PluginError(culprit, Trouble.RAISED, _report(error)) from error


@contextmanager
def blaming(*expected: type[Exception]) -> Iterator[None]:
    """Around our own code, which a rule set of the user's may break from inside or by what it returns."""
    try:
        yield
    except Exception as error:
        if not preloaded or isinstance(error, (PluginError, *expected)):
            raise
        log.info("the whole traceback", exc_info=True)
        raise PluginError(", ".join(map(str, preloaded)), Trouble.BROKE, _report(error)) from error


def _report(error: BaseException) -> str:
    """As Python would tell it, with only the user's own lines."""
    theirs = [
        traceback.FrameSummary(frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in {"game", *sys.stdlib_module_names}
    ]
    lines = traceback.format_list(theirs[-_MOST_FRAMES:]) + traceback.format_exception_only(error)
    return "".join(lines).rstrip()
