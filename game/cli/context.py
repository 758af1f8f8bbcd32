"""What every command starts with: the data folder, the settings, the language and the content."""

import logging
import os
import sys
from functools import cached_property
from pathlib import Path

from game import resources
from game.content import Content
from game.content.mods import Modded, load_mods
from game.content.words import printable
from game.storage.files import StorageError
from game.storage.messages import explain_settings
from game.storage.places import default_data_dir
from game.storage.settings import Settings, SettingsFile
from game.text.mistakes import skipped_text
from game.text.translate import _, language, set_language, system_language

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
        chosen = forced_language or self._settings.language
        set_language(system_language() if chosen == "system" else chosen)
        self.seed = None if seed is None else _read_seed(seed)  # by now its error can be translated
        log.info("data folder %s, language %s", self.data_dir, language())

    @cached_property
    def settings(self) -> Settings:
        """The stored ones, with a warning if any has had to take its default."""
        if os.path.isfile(self.data_dir):  # noqa: PTH113 (it never raises)
            complain(_("{path} is a file, not a folder, so nothing can be kept there.", path=self.data_dir))
        complain(*map(explain_settings, self._settings_faults))
        return self._settings

    @property
    def content(self) -> Content:
        return self.modded.content

    @cached_property
    def modded(self) -> Modded:
        """With the mods that are on; a broken one is skipped with a warning."""
        modded = load_mods(self.data_dir, self.settings.disabled_mods)
        resources.lay_over(modded.folders)
        if modded.content.mods:
            log.info("mods %s", modded.content.mods)
            set_language(language())
        complain(*map(skipped_text, modded.skipped()))
        return modded


def _read_seed(text: str) -> int:
    """Any whole number. The dice use 64 bits of it, which is also what a record can store."""
    try:
        return (int(text) + 2**63) % 2**64 - 2**63
    except ValueError:
        raise UsageError(_("--seed takes a whole number, not '{word}'.", word=text[:60])) from None
