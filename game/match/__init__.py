"""A battle being played, and its record."""

from game.match.live import Match
from game.match.record import Record

__all__ = ["Match", "Record"]
