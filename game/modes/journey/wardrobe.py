"""What the Journey's party can be changed to."""

from game.content import Loadout
from game.engine import Fighter
from game.modes.campaign import party
from game.modes.campaign.wardrobe import CampaignWardrobe
from game.modes.journey import battles
from game.modes.journey.session import JourneySession
from game.storage.run import RunStage


class JourneyWardrobe(CampaignWardrobe):
    """Before a battle, it shows the heroes under that battle's rules."""

    def __init__(self, journey: JourneySession) -> None:
        super().__init__(journey)
        facing = journey.stage is RunStage.AT_STOP and journey.stop.entry.rules
        self.rules = facing or battles.GROWING_RULES

    def fighter(self, loadout: Loadout) -> Fighter:
        run = party.with_loadout(self._session.run, loadout)
        return battles.entrant(self.content, run, loadout.hero, self.rules)
