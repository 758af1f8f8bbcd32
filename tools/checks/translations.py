"""List interface texts that lack Spanish, and Spanish that is unused, doubled or loses a placeholder.

`python -m tools.checks.translations` exits with 1 if there are any. `batalla template` relies on there being
none.
"""

import ast
import itertools
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import polib

from game.content.languages import Key

ROOT = Path(__file__).resolve().parents[2]
_ARGUMENTS = {"_": 1, "N_": 1, "pgettext": 2, "ngettext": 2}  # how many of each function's are texts


def used_texts(folder: Path = ROOT / "game") -> dict[Key, tuple[str, str]]:
    """Each (context, English) in the source, with its plural if any and where it first stands."""
    found: dict[Key, tuple[str, str]] = {}
    for path in sorted(folder.rglob("*.py")):
        # The tree, since a tokenizer takes a call inside an f-string for part of the string.
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call):
                for key, many in _texts_of(node):
                    found.setdefault(key, (many, f"{path.relative_to(folder.parent)}:{node.lineno}"))
    return found


def _texts_of(call: ast.Call) -> Iterator[tuple[Key, str]]:
    name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
    for words in itertools.product(*map(_literals, call.args[: _ARGUMENTS.get(name or "", 0)])):
        match name, words:
            case "_" | "N_", (english,):
                yield (None, english), ""
            case "pgettext", (context, english):
                yield (context, english), ""
            case "ngettext", (one, many):
                yield (None, one), many


def _literals(node: ast.expr) -> list[str]:
    """The texts that an argument can be, as in `_("Won" if won else "Lost")`."""
    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.IfExp(body=one, orelse=other):
            return _literals(one) + _literals(other)
        case ast.JoinedStr():  # no translation can match it, so it is reported as missing
            return [ast.unparse(node)]
    return []


def _placeholders(text: str) -> set[str]:
    return set(re.findall(r"\{(\w+)\}", text)) - {"n"}  # a singular may spell its number out


def faults(language: str = "es") -> list[str]:
    used = used_texts()
    told: list[str] = []
    homes: dict[Key, str] = {}
    for path in sorted((ROOT / "assets" / "locale" / language).glob("*.po")):
        for entry in polib.pofile(str(path)).translated_entries():
            key = (entry.msgctxt, entry.msgid)
            forms = entry.msgstr_plural.values() or [entry.msgstr]
            if key in homes:
                told.append(f"doubled in {homes[key]} and {path.name}: {entry.msgid!r}")
            elif key not in used:
                told.append(f"unused in {path.name}: {entry.msgid!r}")
            elif entry.msgid_plural != used[key][0]:
                told.append(f"plural differs in {path.name}: {entry.msgid!r}")
            elif any(_placeholders(form) != _placeholders(entry.msgid) for form in forms):
                told.append(f"placeholders differ in {path.name}: {entry.msgid!r}")
            homes.setdefault(key, path.name)
    return told + [f"missing, {place}: {key[1]!r}" for key, (_, place) in used.items() if key not in homes]


def main() -> int:
    found = faults()
    print("\n".join(found) or "Every text is translated.")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
