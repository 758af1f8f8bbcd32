"""Where expeditions begin: the runs under way, a new one, a friend's, the day's, and those that are past."""

import secrets
from collections.abc import Callable
from datetime import date

from game.content import Content, load_content
from game.match import Match
from game.modes.campaign.obstacles import Obstacle, require
from game.modes.campaign.slots import latest
from game.modes.expedition import codes, plans, state, travel
from game.modes.expedition.session import ExpeditionSession
from game.modes.expedition.slots import ExpeditionSlot
from game.modes.player import Player
from game.storage import places
from game.storage.expedition import Plan
from game.storage.history import History, PastRun
from game.storage.run import Run, RunStage
from game.storage.saves import Save


class Outpost:
    """It reads the slots when it is made, so make another after playing."""

    def __init__(self, player: Player, warn: Callable[[str], object]) -> None:
        self.player, self.content = player, player.content
        self.history = History(player.data_dir, player.warn)
        self.slots = [
            ExpeditionSlot(player.data_dir, number, player.content, warn)
            for number in range(1, places.SLOTS + 1)
        ]
        for slot in self.slots:
            if slot.save and slot.save.run.stage is RunStage.ENDED:
                self._session(slot.save.run, slot).update_history()

    @property
    def occupied(self) -> list[ExpeditionSlot]:
        """Those that hold an unfinished run, a spare, or a file that cannot be played as it is."""
        return [slot for slot in self.slots if not _is_free(slot)]

    @property
    def has_room(self) -> bool:
        return len(self.occupied) < len(self.slots)

    def latest(self) -> ExpeditionSlot | None:
        """The run to continue."""
        return latest(self.slots)

    def open_rank(self) -> int:
        return plans.open_rank(self.content, self.history.value)

    def keepsakes(self) -> list[str | None]:
        """Those that are open."""
        return plans.open_keepsakes(self.content, self.history.value)

    def suggested(self) -> Plan:
        """With a fresh seed. Change its party, rank or keepsake, and `begin` it."""
        return plans.suggested(self.content, self.history.value, self.player.seeds.dice())

    def begin(self, plan: Plan) -> ExpeditionSession:
        """Raises `Denied`."""
        require(plan.rank <= self.open_rank() and plan.keepsake in self.keepsakes(), Obstacle.LOCKED)
        return self._begin(self.content, plan)

    def begin_code(self, code: str) -> ExpeditionSession:
        """A friend's run needs nothing unlocked. Raises `BadCode` or `Denied`."""
        return self._begin(self.content, codes.plan_of(self.content, code))

    def under_way(self, code: str) -> ExpeditionSlot | None:
        """The slot that holds an unfinished run of that code. Raises `BadCode`."""
        plan = codes.plan_of(self.content, code)
        return latest([slot for slot in self.slots if slot.save and state.of(slot.save.run).plan == plan])

    def begin_again(self, past: PastRun) -> ExpeditionSession:
        """Raises `BadCode` or `Denied`."""
        return self.begin_daily() if past.daily == self.player.today() else self.begin_code(past.code)

    @property
    def daily_content(self) -> Content:
        """It leaves mods out."""
        return load_content()

    def daily_plan(self) -> Plan:
        return plans.daily_plan(self.daily_content, self.player.today())

    def daily_slot(self) -> ExpeditionSlot | None:
        """Where today's is under way."""
        day = self.player.today()
        return latest([slot for slot in self.slots if slot.save and state.of(slot.save.run).daily == day])

    def daily_runs(self) -> list[PastRun]:
        """Every try at today's, the best first."""
        day = self.player.today()
        return sorted((past for past in self.history.value.runs if past.daily == day), key=standing)

    def begin_daily(self) -> ExpeditionSession:
        """Today's; if it is under way, that run. Raises `Denied`."""
        if slot := self.daily_slot():
            return self.resume(slot)
        return self._begin(self.daily_content, self.daily_plan(), self.player.today())

    def resume(self, slot: ExpeditionSlot, save: Save | None = None) -> ExpeditionSession:
        """At the same turn, with the same dice and offers. `save` may be the slot's `offer`."""
        save = save or slot.save
        require(save, Obstacle.UNKNOWN)
        assert save
        session = self._session(save.run, slot)
        session.match = Match.resume(save.battle) if save.battle else None
        slot.opened_at([save.run], save.battle)
        if session.match and session.match.state.outcome:
            session.settle()
        return session

    def abandon(self, slot: ExpeditionSlot) -> None:
        """Once the player has confirmed. A run that can be played goes into the history as lost.

        Raises `StorageError`.
        """
        if slot.save and slot.save.run.stage is not RunStage.ENDED:
            session = self.resume(slot)
            if session.match:
                session.settle()
            elif session.stage is not RunStage.ENDED:
                session.do(travel.abandon)
        else:
            slot.delete()

    def runs_of(self, code: str) -> list[PastRun]:
        """Every try at one run, the best first."""
        return sorted((past for past in self.history.value.runs if past.code == code), key=standing)

    def _begin(self, content: Content, plan: Plan, daily: date | None = None) -> ExpeditionSession:
        require(self.has_room, Obstacle.NO_ROOM)
        run = travel.set_out(content, plan, secrets.token_hex(6), daily)
        session = self._session(run, next(filter(_is_free, self.slots)))
        session.save()
        return session

    def _session(self, run: Run, slot: ExpeditionSlot) -> ExpeditionSession:
        unmodded = state.of(run).daily and not slot.missing(load_content(), run)
        content = load_content() if unmodded else self.content
        return ExpeditionSession(content, run, slot, self.history, self.player.today)


def standing(past: PastRun) -> tuple[bool, int, int]:
    """Lower is better: a win, then going further, then taking less damage."""
    return not past.won, -len(past.route), past.chronicle.damage_taken


def _is_free(slot: ExpeditionSlot) -> bool:
    finished = slot.save and slot.save.run.stage is RunStage.ENDED
    return bool(slot.empty or finished) and not slot.spare
