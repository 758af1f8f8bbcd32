"""The Journey's save slots."""

from collections.abc import Callable
from pathlib import Path

from game.content import Content
from game.content.roads import StopKind
from game.modes.campaign.slots import SaveSlot
from game.modes.journey import fitting, route, travel
from game.storage import places
from game.storage.run import Run, RunStage
from game.storage.saves import Save

_WITHOUT_CHOICE = (StopKind.CHEST, StopKind.COMPANION, StopKind.STORY)


class JourneySlot(SaveSlot):
    campaign = places.JOURNEY

    def check_whole(self, save: Save) -> None:
        fitting.check_whole(save.run, save.battle)

    def missing(self, content: Content, run: Run) -> list[str]:
        return fitting.missing(content, run)

    def fit(self, content: Content, run: Run) -> Run | None:
        return fitting.fit(content, run)


def read_slots(data_dir: Path, content: Content, warn: Callable[[str], object]) -> list[SaveSlot]:
    return [JourneySlot(data_dir, number, content, warn) for number in range(1, places.SLOTS + 1)]


def unasked_steps(content: Content, run: Run) -> list[Run]:
    """The runs on the way from this one to the next choice. Reaching the end is always worth saving."""
    steps = []
    while run.stage is not RunStage.ENDED:
        steps.append(run)
        if run.stage is RunStage.WALKING:
            run = travel.arrive(content, run)
        elif run.stage is RunStage.REWARDED:
            run = travel.move_on(content, run)
        elif run.stage is RunStage.AT_STOP and route.current(content, run).entry.kind in _WITHOUT_CHOICE:
            run = travel.finish(content, run)
        else:
            break
    return steps
