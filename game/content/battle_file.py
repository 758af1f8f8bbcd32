"""A battle file: content with a `[battle]` table, and perhaps a script."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.content.catalogue import Content
from game.content.loading import load_content, read_files
from game.content.mistakes import ContentError, Problem, Where
from game.content.schema import BattleTable, Expectation
from game.content.script import parse_step
from game.content.validation import Names, Validator
from game.engine import Action, Setup
from game.engine.opening import unit_ids

_MOST_TWINS = 999


class Step(Struct, frozen=True):
    """An action by an actor, or else a wait."""

    expect: Expectation
    actor: str = ""
    action: Action | None = None
    roll: int | None = None
    wait_ms: int = 0


class BattleFile(Struct, frozen=True):
    path: Path
    setup: Setup
    seed: int
    script: tuple[Step, ...]


def load_battle(path: str | Path, base: Content | None = None) -> BattleFile:
    """Read a battle file over `base`, by default the game's own content. Raises `ContentError`."""
    path = Path(path)
    content, mistakes = read_files(base or load_content(), [path])
    check = Validator(str(path))
    battle = content.tables.battle
    if battle is None and not mistakes:
        check.note(("battle",), Problem.MISSING_FIELD, "[battle]")
    # With a misspelt fighter in the line-up, each of its steps would only repeat that mistake.
    lineup_read = not any(m.where[:2] in (("battle", "heroes"), ("battle", "enemies")) for m in mistakes)
    script = _script(battle, content, check) if battle and lineup_read else ()
    if mistakes or check.mistakes or battle is None:
        raise ContentError(mistakes + check.mistakes)
    return BattleFile(path, content.setup(battle), battle.seed, script)


def _script(battle: BattleTable, content: Content, check: Validator) -> tuple[Step, ...]:
    tables = content.tables
    present = Names(unit_ids(battle.heroes + battle.enemies) + _newcomers(content, battle))
    # Naming a real fighter who is elsewhere is an illegal action; naming nobody is a mistake in the file.
    fighters = Names([*tables.fighters, *present.exact])
    castable, items = Names([*tables.moves, *tables.scrolls]), Names(tables.items)
    steps = []
    for n, step in enumerate(battle.script):
        where = ("battle", "script", n)
        expect = _with_known_ids(step.expect, present, check, (*where, "expect"))
        if step.do is None and step.wait is not None:
            steps.append(Step(expect, wait_ms=round(step.wait * 1000)))
        elif step.do is None or step.wait is not None:
            check.note(where, Problem.BAD_STEP, step.do or "")
        elif parsed := parse_step(step.do, fighters, castable, items, check, (*where, "do")):
            steps.append(Step(expect, *parsed, step.roll))
    return tuple(steps)


def _newcomers(content: Content, battle: BattleTable) -> list[str]:
    """The ids that the summoned could take in a script of this length."""
    tables = content.tables
    deeds = [deed for move in tables.moves.values() for deed in move.do + move.after]
    for trait in (*tables.traits.values(), *tables.statuses.values()):
        deeds += [deed for trigger in trait.triggers for deed in trigger.do]
    most = min(_MOST_TWINS, 8 + 4 * len(battle.script))
    summoned = dict.fromkeys(deed.summon for deed in deeds if deed.summon)
    return [twin for key in summoned for twin in (key, *(f"{key}_{n}" for n in range(2, most + 1)))]


def _with_known_ids(expect: Expectation, present: Names, check: Validator, where: Where) -> Expectation:
    def known(word: str, field: str) -> str:
        if (name := present.find(word)) is None:
            check.note((*where, field), Problem.UNKNOWN_ID, word, present.exact)
        return name or word

    return replace(
        expect,
        hp=expect.hp and {known(word, "hp"): value for word, value in expect.hp.items()},
        mp=expect.mp and {known(word, "mp"): value for word, value in expect.mp.items()},
        next=expect.next and known(expect.next, "next"),
    )
