"""The settings in force: kept in their file, with the language and the keys that they ask for."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from game.storage.files import StorageError
from game.storage.messages import explain_settings
from game.storage.settings import SettingsFile
from game.text.translate import _, choose_language, language, set_language, system_language
from game.ui.input import keys
from game.ui.input.reader import Input


class Preferences:
    """A `forced_language`, from the command line, holds until another is chosen."""

    def __init__(self, data_dir: Path, forced_language: str | None, warn: Callable[[str], object]) -> None:
        self._forced_language, self._warn = forced_language, warn
        self._faults: list[StorageError] = []
        self._file = SettingsFile(data_dir, self._faults.append)
        self.settings = self._file.value
        self.apply_language()
        self._tell_faults()

    def change(self, **changes: object) -> bool:
        """Returns whether anything is different."""
        settings = replace(self.settings, **changes)
        if "language" in changes:
            self._forced_language = None
        elif settings == self.settings:
            return False
        self.settings = settings
        self.store(**changes)
        return True

    def store(self, **changes: object) -> None:
        self._file.set(**changes)
        self._tell_faults()

    def language(self) -> str:
        """The setting outlives its mod's being off."""
        return choose_language(self._forced_language or self.settings.language) or system_language()

    def apply_language(self) -> None:
        if (code := self.language()) != language():
            set_language(code)

    def bind_keys(self, reader: Input) -> None:
        """All of them or, after a slip in the file, all but the one at fault."""
        rebound = self.settings.keys
        try:
            reader.bindings = keys.bindings(rebound)
        except ValueError as error:
            told = _("The default keys are in use ({reason}).", reason=error)
            for slip in reversed(list(rebound)) if len(rebound) > 1 else ():
                with contextlib.suppress(ValueError):
                    reader.bindings = keys.bindings({name: rebound[name] for name in rebound if name != slip})
                    told = _("The keys of “{name}” were left out ({reason}).", name=slip, reason=error)
                    break
            self._warn(told)

    def _tell_faults(self) -> None:
        """Not as they happen, because the first comes before the language is known."""
        while self._faults:
            self._warn(explain_settings(self._faults.pop(0)))
