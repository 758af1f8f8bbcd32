"""The data folder of someone who has been on a few expeditions."""

import tempfile
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from game.ai import Difficulty, make_policy
from game.content import Content
from game.modes.campaign.fights import play_out
from game.modes.expedition import plans
from game.modes.expedition.autoplay import Autoplayer
from game.modes.expedition.outpost import Outpost
from game.modes.expedition.session import ExpeditionSession
from game.modes.player import Player
from game.modes.seeds import Seeds
from game.storage import places
from tools.driving.waypoints import walk_over


def season(player: Player) -> None:
    """A win, a defeat at the same code, today's Daily abandoned, and one run under way, in slot 1."""
    for campaign, _number, path in places.every_save(player.data_dir):
        if campaign == places.EXPEDITION:
            for old in path.parent.glob(f"{path.stem}.*"):
                old.unlink()
    for name, data in _files(player.content).items():
        (player.data_dir / name).parent.mkdir(parents=True, exist_ok=True)
        (player.data_dir / name).write_bytes(data)


def win_battles(session: ExpeditionSession, most: int = 1000) -> None:
    """And stop before the next."""
    while Autoplayer(session).play_to_battle() and session.run.chronicle.victories < most:
        walk_over(session)
        session.settle()


@cache
def _files(content: Content) -> dict[Path, bytes]:
    with tempfile.TemporaryDirectory(prefix="batalla-") as folder:
        player = Player(content, Path(folder), Seeds(1), Difficulty.NORMAL, True, print)
        plan = plans.drawn_plan(content, 1)
        outpost = Outpost(player, print)
        outpost.begin_daily()
        outpost.abandon(outpost.slots[0])
        plan = replace(plan, keepsake=outpost.keepsakes()[0])
        lost = Outpost(player, print).begin(plan)
        win_battles(lost, 2)
        while Autoplayer(lost).play_to_battle():
            play_out(lost.fight(), make_policy("random"))
            lost.settle()
        win_battles(Outpost(player, print).begin(plan))
        outpost = Outpost(player, print)
        win_battles(outpost.begin(outpost.suggested()), 3)
        outpost.history.note({"events": list(content.tables.events)[::2]})  # the pilot passes them by
        paths = [path for path in player.data_dir.rglob("*") if path.is_file()]
        return {path.relative_to(folder): path.read_bytes() for path in paths}
