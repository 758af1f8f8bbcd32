"""Pictures that the story is told over: a place, with figures, props and lights set in it."""

from typing import Annotated, Literal

from msgspec import Meta

from game.content.fields import Art, FighterId, Table
from game.content.roads import Mood

MOST_PIECES = 12

Position = Annotated[int, Meta(ge=-1000, le=3000)]
Size = Annotated[int, Meta(ge=5, le=200)]


class Spot(Table, frozen=True, kw_only=True):
    x: Position  # From the left of a screen that is 1920 wide.
    y: Position = 790  # From its top. The words cover what is below 830.
    size: Size = 85  # In percent.


class Piece(Spot, frozen=True, kw_only=True):
    who: FighterId | None = None  # A fighter, who acts the lines that are theirs. A hero wears today's gear.
    art: Art = ""  # The figure and portrait, with no gear. Without `who`, a bystander.
    prop: Art = ""  # A prop, in place of a figure.
    pose: Art = "stand"  # One of the figure's. Those who `stand` or `sit` gesture as they speak.
    mood: Mood | None = None  # Their face while they listen.
    flipped: bool = False  # Faces left.
    walks_from: Position | None = None  # The `x` from which they walk into place.
    runs: bool = False  # Goes there at about twice the pace.
    fades: Literal["in", "out"] | None = None  # A figure appears or melts away, over the first few seconds.
    glows: bool = False  # What they hold gives light.


class Fire(Spot, frozen=True, kw_only=True):
    flame: bool = False  # Draws a flame there, as well as its light.


class Procession(Table, frozen=True, kw_only=True):
    """Small lights that follow one another along a path."""

    path: Annotated[tuple[Spot, ...], Meta(min_length=2, max_length=24)]  # Each with their size there.
    count: Annotated[int, Meta(ge=1, le=500)] = 20  # How many are on it at once.
    seconds: Annotated[int, Meta(ge=1, le=600)] = 10  # How long each takes.


class TableauEntry(Table, frozen=True, kw_only=True):
    place: Art  # The backdrop, with any words for its light and weather.
    pan: Position = 0  # How far to the right of its middle it is seen from.
    pieces: Annotated[tuple[Piece, ...], Meta(max_length=MOST_PIECES)] = ()  # From back to front.
    fires: Annotated[tuple[Fire, ...], Meta(max_length=8)] = ()  # They light the figures near them.
    processions: Annotated[tuple[Procession, ...], Meta(max_length=6)] = ()  # In front of the pieces.
