"""A run's plan as a short code that can be read aloud and typed in.

It is one number in Crockford's base 32. From its low end: a check, the version of the rules that draw a run,
a fingerprint of the content, and then the plan.
"""

import functools
import zlib

import msgspec

from game.content import Content
from game.modes.campaign.party import PARTY_SIZE
from game.modes.expedition.plans import SEEDS, every_keepsake
from game.storage.expedition import Plan
from game.text.translate import _

# Raise it with any change to code that makes the same plan give another run.
VERSION = 1
_VERSIONS, _CHECKS, _FINGERPRINTS = 2**4, 2**12, 2**14
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
SHORTEST, LONGEST, GROUP = 15, 60, 5
_DECIDING = (
    "fighters", "gear", "moves", "traits", "statuses", "items", "roles", "tuning", "species",
    "regions", "bands", "events", "ways", "ranks", "expedition",
)  # fmt: skip
_ONLY_SHOWN = frozenset(
    {"name", "about", "art", "icon", "text", "place", "ending", "ceremony", "says", "duel", "classic"}
    | {"leader", "leader_art"}
)


class BadCode(Exception):
    """Its text tells the player why."""


def code_of(content: Content, plan: Plan) -> str:
    heroes, roles, keepsakes = content.heroes(), list(content.roles), every_keepsake(content)
    fields = [
        (VERSION, _VERSIONS),
        (_fingerprint(content), _FINGERPRINTS),
        (plan.seed, SEEDS),
        (plan.rank, len(content.tables.ranks) + 1),
        (keepsakes.index(plan.keepsake), len(keepsakes)),
    ]
    for hero, role in zip(plan.heroes, plan.roles, strict=True):
        fields += (roles.index(role), len(roles)), (heroes.index(hero) + 1, len(heroes) + 1)
    number = 0
    for value, base in reversed(fields):
        number = number * base + value
    number, digits = number * _CHECKS + _check(number), ""
    while number or len(digits) < SHORTEST:
        number, digit = divmod(number, len(DIGITS))
        digits += DIGITS[digit]
    return grouped(digits)


def digits_of(text: str) -> str:
    """What of a typed text could be part of a code."""
    return "".join(filter(str.isalnum, text[: 4 * LONGEST])).upper().translate(_LOOKALIKES)


def grouped(digits: str) -> str:
    return "-".join(digits[n : n + GROUP] for n in range(0, len(digits), GROUP))


def plan_of(content: Content, code: str) -> Plan:
    """Case, spaces and dashes do not matter, and a shared line may be pasted whole. Raises `BadCode`."""
    number = _number(code)

    def take(base: int) -> int:
        nonlocal number
        number, value = divmod(number, base)
        return value

    if take(_VERSIONS) != VERSION:
        raise BadCode(_("This code is from another version of Batalla, so it would not give the same run."))
    if take(_FINGERPRINTS) != _fingerprint(content):
        raise BadCode(
            _(
                "This code was made with other content (other mods, or another version of Batalla), "
                "so it would not give the same run."
            )
        )
    every_hero, every_role, keepsakes = content.heroes(), list(content.roles), every_keepsake(content)
    seed, rank, keepsake = take(SEEDS), take(len(content.tables.ranks) + 1), keepsakes[take(len(keepsakes))]
    members = [(take(len(every_role)), take(len(every_hero) + 1)) for _ in range(PARTY_SIZE)]
    party = {every_hero[hero - 1]: every_role[role] for role, hero in members if hero}
    if number or not party:
        raise _mistyped()
    return Plan(seed, rank, tuple(party), tuple(party.values()), keepsake)


def _number(code: str) -> int:
    """Without its check."""
    for word in (code, *code[:1000].split()):
        digits = digits_of(word)
        if SHORTEST <= len(digits) <= LONGEST and set(digits) <= set(DIGITS):
            whole = sum(DIGITS.index(digit) * len(DIGITS) ** n for n, digit in enumerate(digits))
            number, check = divmod(whole, _CHECKS)
            if check == _check(number):
                return number
    raise _mistyped()


def _mistyped() -> BadCode:
    return BadCode(_("That is not a run's code. Check it for a missing or mistyped character."))


def _check(number: int) -> int:
    return zlib.crc32(str(number).encode()) % _CHECKS


@functools.lru_cache(maxsize=4)
def _fingerprint(content: Content) -> int:
    """Of all that decides a run. Words and pictures are left out, so a translation changes no code."""
    tables = [getattr(content.tables, name) for name in _DECIDING]
    return zlib.crc32(msgspec.json.encode(_deciding(tables))) % _FINGERPRINTS


def _deciding(value: object) -> object:
    if isinstance(value, msgspec.Struct):
        return [_deciding(getattr(value, key)) for key in value.__struct_fields__ if key not in _ONLY_SHOWN]
    if isinstance(value, dict):
        return [(key, _deciding(inner)) for key, inner in value.items()]
    return list(map(_deciding, value)) if isinstance(value, (list, tuple)) else value
