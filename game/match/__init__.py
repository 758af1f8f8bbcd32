"""A battle being played, and its record."""

from game.match.live import Match
from game.match.record import Intent, Record, Time, Turn

__all__ = ["Intent", "Match", "Record", "Time", "Turn"]
