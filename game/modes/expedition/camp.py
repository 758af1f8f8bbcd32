"""A camp: rest, or study and improve a skill."""

from msgspec.structs import replace

from game.content import Content
from game.modes.campaign.obstacles import Obstacle, require
from game.modes.campaign.perks import perks_of
from game.modes.expedition import state
from game.storage.expedition import Phase
from game.storage.run import Run


def rest_percent(content: Content, run: Run) -> int:
    return max(0, min(100, content.expedition.rest + perks_of(content, run).rest))


def lessons(content: Content, run: Run) -> int:
    """The skills that a night's study improves."""
    return min(1 + perks_of(content, run).lessons, len(state.unimproved(run)))


def rest(content: Content, run: Run) -> Run:
    state.require_phase(run, Phase.CAMP)
    return state.onward(content, state.mended(content, run, rest_percent(content, run)))


def improve(content: Content, run: Run, hero_id: str, skill: str) -> Run:
    """In a lesson, or at a camp, where the first skill improved gives up the night's rest."""
    if state.of(run).phase is Phase.CAMP:
        run = state.changed(run, phase=Phase.LESSON, lessons=lessons(content, run))
    state.require_phase(run, Phase.LESSON)
    require((hero_id, skill) in state.unimproved(run), Obstacle.UNKNOWN)
    hero = replace(run.heroes[hero_id], improved=(*run.heroes[hero_id].improved, skill))
    run = replace(run, heroes={**run.heroes, hero_id: hero})
    return state.onward(content, state.changed(run, lessons=state.of(run).lessons - 1))
