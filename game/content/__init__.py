"""TOML files to the engine's records, with every mistake reported."""

from game.content.battle_file import BattleFile, Step, load_battle
from game.content.catalogue import Content, Loadout
from game.content.expedition_tables import ExpeditionTable
from game.content.loading import load_content
from game.content.mistakes import ContentError, Mistake, Problem
from game.content.schema import Expectation, FighterEntry, Lineup, SpeciesEntry
from game.content.tables import Tables

__all__ = [
    "BattleFile",
    "Content",
    "ContentError",
    "Expectation",
    "ExpeditionTable",
    "FighterEntry",
    "Lineup",
    "Loadout",
    "Mistake",
    "Problem",
    "SpeciesEntry",
    "Step",
    "Tables",
    "load_battle",
    "load_content",
]
