"""What can be done where the run stands. Both front ends list these, and add none of their own."""

from enum import Enum, auto
from typing import NamedTuple

from game.content import Content
from game.content.roads import StopKind
from game.modes.journey import camp, questions, words
from game.modes.journey.questions import Question
from game.modes.journey.route import current
from game.storage.run import Run, RunStage
from game.text.translate import _, say

_TRIES_AT_A_PIT = 3  # after these, walking past comes first, so that an optional fight holds nobody up


class Errand(Enum):
    # These open a battle or a screen.
    FIGHT = auto()
    PICK_CHAMPION = auto()
    STUDY = auto()
    TRADE = auto()
    # These only move the run on: see `JourneySession.take`.
    MOVE_ON = auto()
    TAKE_WAY = auto()
    WALK_PAST = auto()
    PREPARE = auto()
    GO_BACK = auto()


class RoadOption(NamedTuple):
    errand: Errand
    label: str
    icon: str
    question: Question | None = None  # to ask first
    way: str = ""


def on_offer(content: Content, run: Run, *, defeats: int, browsed: bool) -> list[RoadOption]:
    """The likeliest first, given the defeats at this stop and whether its wares or spells have been seen."""
    if run.stage is RunStage.REWARDED:
        return [RoadOption(Errand.MOVE_ON, _("Continue"), "journey")]
    if run.stage is RunStage.DEFEATED:
        again = [
            RoadOption(Errand.FIGHT, _("Retry"), "replay"),
            RoadOption(Errand.PREPARE, _("Change the line-up"), "party"),
        ]
        past = _way_past(content, run)
        return [*(past + again if defeats >= _TRIES_AT_A_PIT else again + past), way_back(content, run)]
    return _at_stop(content, run, browsed) if run.stage is RunStage.AT_STOP else []


def way_back(content: Content, run: Run) -> RoadOption:
    """It is on offer everywhere outside a battle."""
    question = questions.going_back(content, run)
    return RoadOption(Errand.GO_BACK, question.title, "camp", question)


def _at_stop(content: Content, run: Run, browsed: bool) -> list[RoadOption]:
    stop = current(content, run).entry
    if stop.rules:
        fight = [RoadOption(Errand.FIGHT, words.kind_verb(stop.kind), "duel")]
        if stop.kind is StopKind.CHAMPION:
            fight.append(RoadOption(Errand.PICK_CHAMPION, _("Send another hero"), "duel"))
        return fight + _way_past(content, run)
    if stop.kind is StopKind.FORK:
        return [
            RoadOption(Errand.TAKE_WAY, say(way.name) or key, "fork", questions.taking_way(key, way), key)
            for key, way in stop.ways.items()
        ]
    if stop.kind is StopKind.MERCHANT:
        trade = RoadOption(Errand.TRADE, words.kind_verb(stop.kind), "shop")
        leave = RoadOption(
            Errand.MOVE_ON, _("Move on"), "journey", None if browsed else questions.leaving_wares()
        )
        return [leave, trade] if browsed else [trade, leave]
    if stop.kind is StopKind.CAMP:
        waiting = camp.students(content, run)
        study = [RoadOption(Errand.STUDY, _("Study"), "book")] if camp.wizards(content, run) else []
        question = questions.leaving_lessons(content, run) if waiting else None
        leave = RoadOption(Errand.MOVE_ON, _("Break camp"), "journey", question)
        return [*study, leave] if waiting and not browsed else [leave, *study]
    return [RoadOption(Errand.MOVE_ON, words.kind_verb(stop.kind), words.kind_icon(stop.kind))]


def _way_past(content: Content, run: Run) -> list[RoadOption]:
    if not current(content, run).entry.optional:
        return []
    return [RoadOption(Errand.WALK_PAST, _("Walk past"), "journey", questions.walking_past(content, run))]
