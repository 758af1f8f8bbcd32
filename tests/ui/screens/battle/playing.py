"""Battles to put on screen, and a player's shortest ways through them."""

from functools import cache

from game.content import load_content
from game.engine import Side
from game.match import Match
from game.match.record import Turn
from game.modes.arena import arena_setup
from game.modes.battle import battle_setup
from game.modes.duel import duel_setup
from game.ui.screens.battle.scene import BattleScene

content = cache(load_content)
PARTY = ("saelith", "ilvaran", "brokmar")


def encounter(key, party=PARTY):
    return battle_setup(content(), key, [content().loadout(hero, "quest") for hero in party])


def arena(*monsters):
    return arena_setup(content(), [content().loadout(hero, "classic") for hero in PARTY], monsters)


def duel(first="ilvaran", second="dagrun", *, versus=False):
    return duel_setup(content(), first, second, versus=versus)


def show(game, battle, **options):
    """Open a state's, a setup's or a match's battle. `scene.ended` lists the calls of `on_end`."""
    match = battle if isinstance(battle, Match) else Match(getattr(battle, "setup", battle), seed=5)
    ended = []
    scene = BattleScene(game.app, match, ended.append, **options)
    scene.ended = ended
    return game.show(scene)


def begin(game, battle, **options):
    """Open it, and skip to the first menu."""
    scene = show(game, battle, **options)
    if not scene.match.state.turn:
        game.press("return")
    to_menu(game, scene)
    return scene


def to_menu(game, scene):
    game.until(lambda: scene.ready or scene.ended or game.scene is not scene)


def actions_of(scene, side=Side.HEROES):
    steps = scene.match.record().steps()
    return [
        entry.action for before, entry, _ in steps if isinstance(entry, Turn) and before.actor.side is side
    ]
