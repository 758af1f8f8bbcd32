"""Events. Everything that a choice could bring is settled beforehand, and only which of them is a die."""

from typing import NamedTuple

from msgspec.structs import replace

from game.content import Content
from game.content.expedition_tables import ChoiceTable, EventEntry, OutcomeTable
from game.modes.campaign import party, trade
from game.modes.campaign.obstacles import Obstacle, require
from game.modes.expedition import finds, state
from game.modes.expedition.lots import by_odds, drawn
from game.storage.expedition import Find, Phase
from game.storage.run import Run


class Prospect(NamedTuple):
    """One thing that a choice could bring."""

    outcome: OutcomeTable
    find: Find | None


class Choice(NamedTuple):
    entry: ChoiceTable
    relic_lost: str | None
    prospects: list[Prospect]


def current(content: Content, run: Run) -> EventEntry:
    return content.tables.events[state.here(run).event or ""]


def choices(content: Content, run: Run) -> list[Choice]:
    found = []
    for n, entry in enumerate(current(content, run).choices):
        relics = [key for key in state.of(run).relics if content.tables.traits[key].relic]
        lost = next(iter(drawn(relics, run.seed, run.at, n)), None) if entry.takes_relic else None
        prospects = [Prospect(each, _find(content, run, each, n)) for each in entry.outcomes]
        found.append(Choice(entry, lost, prospects))
    return found


def choose(content: Content, run: Run, index: int) -> Run:
    """What came of it is then in `outcome`, until `go_on`."""
    state.require_phase(run, Phase.EVENT)
    every = choices(content, run)
    require(0 <= index < len(every), Obstacle.UNKNOWN)
    entry, lost, prospects = every[index]
    require(lost or not entry.takes_relic, Obstacle.NO_RELIC)
    drew = by_odds(dict(enumerate(each.odds for each in entry.outcomes)), run.seed, run.at, "odds", index)
    (came, find), before = prospects[drew], state.of(run)
    run = trade.paid(run, entry.price)
    run = state.changed(
        replace(run, gold=run.gold + came.gold, items=party.added(run.items, came.items)),
        phase=Phase.OUTCOME,
        outcome=(index, drew),
        relics=tuple(key for key in before.relics if key != lost),
        max_hp=before.max_hp + came.max_hp,
        rewards=((find,),) if find else (),
        lessons=came.lessons,
    )
    if came.relic and came.relic not in state.of(run).relics:
        run = finds.take(content, run, Find("relic", came.relic), finds.Placement())
    return state.mended(content, run, came.hp)


def outcome(content: Content, run: Run) -> Prospect:
    (index, drew), rewards = state.of(run).outcome or (0, 0), state.of(run).rewards
    return Prospect(current(content, run).choices[index].outcomes[drew], rewards[0][0] if rewards else None)


def go_on(content: Content, run: Run) -> Run:
    state.require_phase(run, Phase.OUTCOME)
    if outcome(content, run).outcome.fight:
        return state.changed(run, phase=Phase.BATTLE)
    return state.onward(content, run)


def _find(content: Content, run: Run, came: OutcomeTable, index: int) -> Find | None:
    given = [Find("relic", came.relic)] if came.relic else []
    kinds = [came.find] if came.find else []
    return next(iter(finds.draw(content, run, kinds, "event", index, besides=given, way=came.way)), None)
