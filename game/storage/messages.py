"""Storage faults told to the player."""

from game.content.words import printable
from game.storage.files import Fault, StorageError
from game.text.translate import N_, _

_SENTENCES = {
    Fault.DAMAGED: N_("{file} is damaged."),
    Fault.NEWER: N_("{file} comes from a newer version of Batalla."),
    Fault.OTHER_RULES: N_("{file} needs a rule set that is not loaded. Name its file with --load."),
    Fault.UNREADABLE: N_("{file} could not be read."),
    Fault.UNWRITABLE: N_("{file} could not be saved. The disk may be full or the folder read-only."),
}


def explain(error: StorageError, *, detail: bool = True) -> str:
    """The detail comes from the system or a decoder, and is seldom in the player's language."""
    sentence = _(_SENTENCES[error.fault], file=error.path.name)
    return printable(f"{sentence} ({error.detail})" if detail and error.detail else sentence)


def explain_settings(error: StorageError) -> str:
    """The same, with what it means for the settings in use."""
    if error.fault is Fault.UNWRITABLE:
        return explain(error)
    if error.fault is Fault.DAMAGED:
        return explain(error) + " " + _("What could not be read has its default.")
    return explain(error) + " " + _("The default settings are in use.")
