"""Mistakes in a road that no single field shows."""

from game.content.catalogue import Content
from game.content.mistakes import Problem, Where
from game.content.roads import StopEntry, StopKind
from game.content.tables import Tables
from game.content.validation import Validator
from game.engine.rules import RULE_SETS


def check_roads(own: Tables, content: Content, check: Validator) -> None:
    for key, road in own.roads.items():
        for n, hero in enumerate(road.heroes):
            _check_hero(hero, content, check, ("roads", key, "heroes", n))
        for name, ids in (("heroes", road.heroes), ("chapters", road.chapters)):
            _check_once(ids, check, ("roads", key, name))
    for key, chapter in own.chapters.items():
        _check_once(chapter.stops, check, ("chapters", key, "stops"))
    for key, stop in own.stops.items():
        if stop.rules:
            _check_foes(stop, stop.rules, content, check, ("stops", key, "enemies"))
        if stop.joins:
            _check_hero(stop.joins, content, check, ("stops", key, "joins"))
        if stop.kind is StopKind.FORK:
            _check_fork(stop, content, check, ("stops", key, "ways"))


def _check_once(ids: tuple[str, ...], check: Validator, where: Where) -> None:
    seen = set()
    for n, key in enumerate(ids):
        if key in seen:
            check.note((*where, n), Problem.REPEATED, key)
        seen.add(key)


def _check_hero(key: str, content: Content, check: Validator, where: Where) -> None:
    if key in content.tables.fighters and key not in (heroes := content.heroes()):
        check.note(where, Problem.NOT_ALLOWED, key, heroes)


def _check_foes(stop: StopEntry, rules: str, content: Content, check: Validator, where: Where) -> None:
    if not stop.enemies and not any(mistake.where[:3] == where for mistake in check.mistakes):
        check.note(where, Problem.TOO_FEW, 0, [1])
    if len(stop.enemies) > (most := RULE_SETS[rules].max_enemies):
        check.note(where, Problem.TOO_MANY, len(stop.enemies), [most])
    for n, key in enumerate(stop.enemies):
        if (entry := content.tables.fighters.get(key)) and not getattr(entry, rules, entry):
            check.note((*where, n), Problem.NOT_ALLOWED, key, content.appearing(rules))


def _check_fork(stop: StopEntry, content: Content, check: Validator, where: Where) -> None:
    if len(stop.ways) < 2:
        check.note(where, Problem.TOO_FEW, len(stop.ways), [2])
    stops = content.tables.stops
    for name, way in stop.ways.items():
        for n, key in enumerate(way.stops):
            if key in stops and stops[key].kind is StopKind.FORK:
                others = [other for other, entry in stops.items() if entry.kind is not StopKind.FORK]
                check.note((*where, name, "stops", n), Problem.NOT_ALLOWED, key, others)
