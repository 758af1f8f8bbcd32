"""Chance as a pure function of the seed, kept outside the state: no reload re-rolls and no policy peeks."""

from functools import lru_cache

_MASK = 2**64 - 1


def mix(*numbers: int) -> int:
    """Hash integers to 64 bits (the SplitMix64 finaliser), the same on every platform and Python."""
    value = 0
    for number in numbers:
        value = scramble(value + number)
    return value


def scramble(number: int) -> int:
    """`mix` of one number."""
    value = (number + 0x9E3779B97F4A7C15) & _MASK
    value = ((value ^ value >> 30) * 0xBF58476D1CE4E5B9) & _MASK
    value = ((value ^ value >> 27) * 0x94D049BB133111EB) & _MASK
    return value ^ value >> 31


def throw(die: range, seed: int, turn: int) -> int:
    return die[scramble(_mixed(seed) + turn) % len(die)]  # the same as `mix(seed, turn)`


_mixed = lru_cache(maxsize=8)(scramble)
