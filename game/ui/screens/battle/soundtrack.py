"""Which tune a battle has: its boss's, or else its place's."""

from game.content import Content
from game.content.places import Place
from game.content.schema import PlaceEntry
from game.engine import Side, State
from game.engine.records import Ceremony


def tunes_of(content: Content, state: State, usual: str = "") -> tuple[str, str]:
    """The tune that it began with, and the one for now. They differ in a boss's last phase.

    `usual` stands in for the place's.
    """
    for unit in state.side(Side.ENEMIES):
        if unit.fighter.boss:
            ceremony = unit.fighter.look.ceremony or Ceremony()
            first = ceremony.music or "boss"
            last = ceremony.last_music or ("boss_last" if first == "boss" else first)
            return first, last if 0 < unit.phase == len(unit.forms) - 1 else first
    tune = usual or content.tables.places.get(Place.named(state.setup.look.art).id, PlaceEntry()).music
    return tune, tune
