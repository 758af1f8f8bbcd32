"""TOML files to the engine's records, with every mistake reported."""

from game.content.battle_file import BattleFile, load_battle
from game.content.catalogue import Content, Loadout
from game.content.loading import load_content
from game.content.mistakes import ContentError

__all__ = ["BattleFile", "Content", "ContentError", "Loadout", "load_battle", "load_content"]
