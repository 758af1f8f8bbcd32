"""A run being played."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from game.content import Content
from game.engine import Fighter
from game.match import Match
from game.modes.campaign import party
from game.modes.campaign.obstacles import Denied, Obstacle
from game.modes.campaign.slots import SaveSlot
from game.storage.run import Run, RunStage

P = ParamSpec("P")
RunChange = Callable[Concatenate[Content, Run, P], Run]


class CampaignSession:
    """Holds the run and its battle, and saves after every command. Without a slot it saves nothing."""

    def __init__(self, content: Content, run: Run, slot: SaveSlot | None = None) -> None:
        self.content = content
        self.run = run
        self.slot = slot
        self.match: Match | None = None  # while the stage is FIGHTING

    @property
    def stage(self) -> RunStage:
        return self.run.stage

    @property
    def level(self) -> int:
        return party.level(self.content, self.run)

    def fighter(self, hero_id: str) -> Fighter:
        return party.fighter(self.content, self.run, hero_id)

    def do(self, command: RunChange[P], *args: P.args, **kwargs: P.kwargs) -> None:
        """Such as `do(party.set_role, "saelith", "sanador")`. Raises `Denied`, having changed nothing."""
        self.run = command(self.content, self.run, *args, **kwargs)
        self.save()

    def refusal(self, command: RunChange[P], *args: P.args, **kwargs: P.kwargs) -> Obstacle | None:
        """Why `do` would refuse, or None."""
        try:
            command(self.content, self.run, *args, **kwargs)
        except Denied as refused:
            return refused.reason
        return None

    def save(self, *, wait: bool = True) -> None:
        """Never raises: a fault goes to the slot's `warn`, and play goes on. See `SaveSlot.write`."""
        if self.slot:
            self.slot.write(self.run, self.match.record() if self.match else None, wait=wait)
