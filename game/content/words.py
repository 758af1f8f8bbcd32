"""Words from a file are only ever text."""

import re

# Control characters, lone surrogates, and the marks that reorder or break a line.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Without anything that a terminal or a font would obey instead of showing."""
    return _UNPRINTABLE.sub(" ", text)
