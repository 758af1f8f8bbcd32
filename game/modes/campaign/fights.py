"""A campaign's battles: foes cut to size, dice that follow from the run, and the tally of what happened."""

import zlib
from collections.abc import Callable, Mapping

from msgspec.structs import replace

from game.ai import Difficulty, Policy
from game.engine import PACE_MS, Fighter, Setup, Side, State, events
from game.engine.dice import mix
from game.engine.turn_loop import Watcher
from game.match import Match, Record
from game.storage.run import Chronicle, Run


def in_every_phase(foe: Fighter, change: Callable[[Fighter], Fighter]) -> Fighter:
    phases = tuple(replace(phase, fighter=change(phase.fighter)) for phase in foe.phases)
    return replace(change(foe), phases=phases)


def scaled(foe: Fighter, vigor: int, might: int) -> Fighter:
    """With those percents of its max HP, and of its strength and magic."""
    return in_every_phase(
        foe,
        lambda shape: replace(
            shape,
            max_hp=max(1, shape.max_hp * vigor // 100),
            strength=shape.strength * might // 100,
            magic=shape.magic * might // 100,
        ),
    )


def seeded_match(setup: Setup, run: Run, difficulty: Difficulty = Difficulty.NORMAL) -> Match:
    """The dice follow from the run, so quitting changes none of them; a defeat brings new ones."""
    seed = mix(run.seed, zlib.crc32(run.at.encode()), run.chronicle.defeats)
    return Match(setup, seed >> 16, difficulty, enemy_seed=mix(seed) >> 16)


def chronicled(old: Chronicle, record: Record, state: State) -> Chronicle:
    happened = [event for entry in record.entries for event in entry.events]
    foes = {unit.id for unit in state.side(Side.ENEMIES)}
    hits = [event.amount for event in happened if isinstance(event, events.Damaged) and event.unit in foes]
    return replace(
        old,
        victories=old.victories + state.won,
        defeats=old.defeats + (not state.won),
        turns=old.turns + state.turn,
        battle_ms=old.battle_ms + state.elapsed_ms,
        damage_taken=old.damage_taken + state.damage_taken,
        staggers=old.staggers + sum(isinstance(event, events.Staggered) for event in happened),
        best_hit=max([old.best_hit, *hits]),
    )


def play_out(
    match: Match,
    heroes: Policy,
    enemies: Policy | None = None,
    pace: Mapping[Side, int] = PACE_MS,
    watch: Watcher | None = None,
) -> None:
    """To the end, which needs the clock to be on. `watch` sees the heroes' actions."""
    if enemies:
        match.computer = enemies
    while not (state := match.state).outcome:
        if match.awaits_player:
            action = heroes.choose(state)
            if watch:
                watch(state, action)
            match.play(action)
        else:
            match.advance()
        if match.state.turn != state.turn:  # announcing an intent takes no time
            match.elapse(pace[state.actor.side], state.actor.side)
