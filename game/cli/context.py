"""What every command starts with: the data folder, the settings, the language and the content."""

import logging
import os
import sys
from functools import cached_property
from pathlib import Path

from game import resources
from game.content import Content
from game.content.languages import closest, plain_code
from game.content.mods import Modded, installed, load_mods
from game.content.words import printable
from game.storage.files import StorageError
from game.storage.messages import explain_settings
from game.storage.places import default_data_dir
from game.storage.settings import Settings, SettingsFile
from game.text.mistakes import skipped_text, warning_text
from game.text.translate import (
    LANGUAGES,
    _,
    choose_language,
    desktop_languages,
    language,
    languages,
    not_installed,
    set_language,
    system_language,
)

log = logging.getLogger(__name__)


class UsageError(Exception):
    """Its message is shown as it is, and the exit status is 2."""


def complain(*messages: str) -> None:
    for message in messages:
        if sys.stderr:  # a windowed build on Windows has none
            print(printable(message), file=sys.stderr)


class Context:
    def __init__(self, data_dir: Path | None, forced_language: str | None, seed: str | None) -> None:
        self.data_dir = data_dir or default_data_dir()
        self.forced_language = forced_language
        self._settings_faults: list[StorageError] = []
        self._settings = SettingsFile(self.data_dir, self._settings_faults.append).value
        self._wanted = forced_language or self._settings.language
        self._laid: Modded | None = None
        self._speak()
        self.seed = None if seed is None else _read_seed(seed)  # by now its error can be translated
        log.info("data folder %s, language %s", self.data_dir, language())

    @cached_property
    def settings(self) -> Settings:
        """The stored ones, with a warning if any has had to take its default."""
        if os.path.isfile(self.data_dir):  # noqa: PTH113 (it never raises)
            complain(_("{path} is a file, not a folder, so nothing can be kept there.", path=self.data_dir))
        complain(*map(explain_settings, self._settings_faults))
        if not (self.forced_language or choose_language(self._settings.language)):
            complain(not_installed(self._settings.language))
        return self._settings

    @property
    def content(self) -> Content:
        return self.modded.content

    @cached_property
    def modded(self) -> Modded:
        """With the mods that are on; a broken one is skipped with a warning."""
        modded = self._lay_mods(self.settings)
        complain(*map(skipped_text, modded.skipped()))
        return modded

    def languages(self) -> dict[str, str]:
        """With those of the mods, which it loads for that."""
        if installed(self.data_dir):
            self._lay_mods(self._settings)
        return languages()

    def _lay_mods(self, settings: Settings) -> Modded:
        if self._laid is None:
            self._laid = load_mods(self.data_dir, settings.disabled_mods)
            resources.lay_over(self._laid.folders)
            if self._laid.content.mods:
                log.info("mods %s", self._laid.content.mods)
                set_language(self._language())
        return self._laid

    def _language(self) -> str:
        return choose_language(self._wanted) or system_language()

    def _speak(self) -> None:
        first = desktop_languages()[0] if self._wanted == "system" else self._wanted
        if plain_code(first) and not closest(
            first, LANGUAGES
        ):  # only then are the mods worth reading this early
            self.languages()
        set_language(self._language())
        if self.forced_language and not closest(self.forced_language, languages()):
            modded = self._lay_mods(self._settings)  # a file that cannot be read may be the cause
            complain(*map(skipped_text, modded.skipped()))
            complain(*(warning_text(each) for mod in modded.active() for each in mod.files.warnings))
            raise UsageError(f"--lang: {not_installed(self.forced_language)}")


def _read_seed(text: str) -> int:
    """Any whole number. The dice use 64 bits of it, which is also what a record can store."""
    try:
        return (int(text) + 2**63) % 2**64 - 2**63
    except ValueError:
        raise UsageError(_("--seed takes a whole number, not '{word}'.", word=text[:60])) from None
