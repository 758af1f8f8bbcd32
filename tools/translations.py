"""List interface texts that lack Spanish, and Spanish that is unused, doubled or loses a placeholder.

`python -m tools.translations` exits with 1 if there are any; `--template FILE` writes a `.pot` file.
"""

import argparse
import re
import sys
from pathlib import Path

import polib
from babel.messages.extract import extract_from_dir

ROOT = Path(__file__).resolve().parent.parent
Key = tuple[str | None, str]


def used_texts() -> dict[Key, tuple[str, str]]:
    """Each (context, English) in the source, with its plural if any and where it first stands."""
    found: dict[Key, tuple[str, str]] = {}
    for file, line, message, _comments, context in extract_from_dir(ROOT / "game"):
        one, many = (message, "") if isinstance(message, str) else message[:2]
        found.setdefault((context, one), (many, f"game/{file}:{line}"))
    return found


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
            elif any(_placeholders(form) != _placeholders(entry.msgid) for form in forms):
                told.append(f"placeholders differ in {path.name}: {entry.msgid!r}")
            homes.setdefault(key, path.name)
    return told + [f"missing, {place}: {key[1]!r}" for key, (_, place) in used.items() if key not in homes]


def write_template(path: Path) -> None:
    template = polib.POFile()
    template.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    for (context, one), (many, _place) in used_texts().items():
        plural = {"msgid_plural": many, "msgstr_plural": {0: "", 1: ""}} if many else {}
        template.append(polib.POEntry(msgctxt=context, msgid=one, **plural))
    template.save(str(path))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--template", type=Path)
    if template := parser.parse_args().template:
        write_template(template)
        return 0
    found = faults()
    print("\n".join(found) or "Every text is translated.")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
