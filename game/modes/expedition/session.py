"""An expedition being played. The window, the terminal and the simulator all drive this."""

from collections.abc import Callable
from datetime import date

from msgspec.structs import replace

from game.content import Content
from game.match import Match
from game.modes.campaign.fights import seeded_match
from game.modes.campaign.obstacles import Denied, Obstacle
from game.modes.campaign.session import CampaignSession
from game.modes.campaign.slots import SaveSlot
from game.modes.expedition import battles, finds, state
from game.storage.expedition import Expedition, Phase
from game.storage.history import History, PastRun
from game.storage.run import Run, RunStage


class ExpeditionSession(CampaignSession):
    """Show what `phase` asks, and answer with `do` and a command of `travel`, `camp`, `merchant` or `events`.

    In `Phase.BATTLE`, call `fight` unless there is a `match` already.
    """

    def __init__(
        self,
        content: Content,
        run: Run,
        slot: SaveSlot | None = None,
        history: History | None = None,
        today: Callable[[], date] = date.today,
    ) -> None:
        super().__init__(content, run, slot)
        self.history, self._today = history, today

    @property
    def expedition(self) -> Expedition:
        return state.of(self.run)

    @property
    def phase(self) -> Phase:
        return self.expedition.phase

    def fight(self, clock: bool = True) -> Match:
        """Call `save` after each action, and `settle` at the end."""
        self.run = battles.begin(self.content, self.run)
        setup = battles.setup(self.content, self.run, state.here(self.run))
        self.match = seeded_match(replace(setup, clock=clock), self.run)
        self.save()
        return self.match

    def settle(self) -> None:
        """Take the battle's result. One that is not over counts as given up, which ends the run."""
        if self.match is None:
            raise Denied(Obstacle.NOT_NOW)
        record, self.match = self.match.record(), None
        if self.history:
            self.history.keep_replay(self.expedition.id, len(self.expedition.route) - 1, record)
        self.do(battles.settle, record)

    def summary(self) -> PastRun:
        """The run as the history keeps it."""
        run, now = self.run, self.expedition
        return PastRun(
            now.id,
            now.plan,
            now.code,
            self._today(),
            now.phase is Phase.WON,
            tuple(run.heroes[key] for key in run.party),
            now.relics,
            tuple(finds.mastered(self.content, run)),
            now.route,
            run.chronicle,
            now.daily,
            now.hinted,
            now.clock,
        )

    def opened_rank(self) -> bool:
        """Whether this run was the win that opened a rank."""
        rank = self.expedition.plan.rank
        first = not any(past.won and past.plan.rank == rank for past in self._earlier())
        opened = self.history and self.history.value.open_rank == rank + 1
        return bool(self.phase is Phase.WON and first and opened and rank < len(self.content.tables.ranks))

    def first_masteries(self) -> list[str]:
        """The ways that this run has mastered, and that no earlier one ended with."""
        known = {way for past in self._earlier() for way in past.mastered}
        return [way for way in finds.mastered(self.content, self.run) if way not in known]

    def _earlier(self) -> list[PastRun]:
        runs = self.history.value.runs if self.history else ()
        return [past for past in runs if past.id != self.expedition.id]

    def save(self, *, wait: bool = True) -> None:
        super().save(wait=wait)
        if wait:
            self.update_history()

    def update_history(self) -> None:
        """It follows from the run, so whatever a crash kept from it is added the next time."""
        if not self.history:
            return
        run, held = self.run, finds.held(self.run)
        found = {kind: [find.id for find in held if find.kind == kind] for kind in ("relic", "skill")}
        self.history.note(
            {
                "relics": found["relic"],
                "skills": found["skill"],
                "ways": finds.mastered(self.content, run),
                "foes": run.chronicle.bestiary,
                "events": [visit.node.event for visit in self.expedition.route if visit.node.event],
            }
        )
        if run.stage is RunStage.ENDED:
            self.history.add(self.summary())
