"""The files that a new mod starts with."""

import re

from game.storage.mods import SCHEMA
from game.text.translate import _


def skeleton(name: str) -> dict[str, str]:
    """Its ids begin with its name, so that two new mods do not replace each other's records."""
    key = re.sub(r"\W+", "_", name.lower())
    quote = "" if key.isascii() else '"'  # as TOML asks of a table's name
    picture = f"art/figures/{key}_beast.png"
    about = _("A monster and its battle.")
    copy_note = _("A copy of the game's wolf, with these changes.")
    art_note = _("For a figure of its own, add {path}, facing right.", path=picture)
    beast = _("Cinder Wolf")
    its_bite = _("Its bite burns.")
    bite = _("Burning Bite")
    battle_note = _("It is offered after the first battle of Battle mode.")
    try_note = _("A battle file, to try things out. It adds nothing to the game.")
    files = {
        "mod.toml": f"""
[mod]
name = "{name}"
about = "{about}"
author = ""
version = "0.1"
requires = []
""",
        "monsters.toml": f"""
# {copy_note}
# {art_note}
[fighters.{quote}{key}_beast{quote}]
extends = "wolf"
name = "{beast}"
about = "{its_bite}"
max_hp = 220
elements = ["fire"]
add.moves = ["{key}_bite"]
tactics = [{{ do = "attack" }}, {{ do = "{key}_bite", target = "weakest" }}]

[moves.{quote}{key}_bite{quote}]
name = "{bite}"
element = "fire"
power = 130

# {battle_note}
[encounters.{quote}{key}_battle{quote}]
name = "{name}"
sequence = 1
place = "forest--dusk"
enemies = ["{key}_beast", "{key}_beast"]
""",
        "try.toml": f"""
# {try_note}
[battle]
rules = "quest"
heroes = ["ilvaran", "saelith", "brokmar"]
enemies = ["{key}_beast"]
""",
    }
    return {file: f"#:schema ./{SCHEMA.name}\nformat = 1\n{text}" for file, text in files.items()}
