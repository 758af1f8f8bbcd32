"""The ways to battles, their results and their reviews."""

import time
from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from game.ai import finish, make_policy
from game.ai.bots import Bot
from game.content import Content
from game.engine import Setup
from game.match import Match, Record
from game.modes.arena import arena_setup
from game.modes.campaign.fights import play_out
from game.modes.duel import duel_setup
from game.review import Review, Reviewer
from game.text.translate import _
from game.ui.input.controls import Control
from game.ui.screens.battle.fight import fight
from game.ui.screens.battle.scene import BattleScene
from game.ui.screens.duel import DuelScene
from game.ui.screens.replay.review import ReviewScene
from game.ui.screens.replay.viewer import ReplayScene
from tools.driving.driver import Driver, Exhibition


def encounter(content: Content, key: str) -> Setup:
    return content.setup(content.tables.encounters[key])


def arena_battle(content: Content) -> Setup:
    party = [content.loadout(hero, "classic") for hero in content.first_party("classic")]
    return arena_setup(content, party, ("beetle", "wight", "sapper"))


def open_battle(game: Driver, match: Match) -> BattleScene:
    """At its first menu."""
    fight(game.app, Exhibition(game.app, match))
    scene = game.scene
    assert isinstance(scene, BattleScene)
    game.frame()
    game.until(lambda: scene.ready or game.scene is not scene)
    return scene


def played(setup: Setup, policy: str = "greedy", seed: int = 1) -> Match:
    match = Match(setup, seed)
    play_out(match, make_policy(policy, seed))
    return match


def opening(game: Driver) -> None:
    fight(game.app, Exhibition(game.app, Match(encounter(game.app.content, "marsh_lights"))))
    game.wait(0.9)


def boss_enters(game: Driver) -> None:
    fight(game.app, Exhibition(game.app, Match(encounter(game.app.content, "cinder_crown"))))
    game.wait(2.6)


def frail_boss(content: Content, key: str) -> Setup:
    """That battle's boss alone, and so weak that a blow or two ends each phase."""
    setup = encounter(content, key)
    boss = setup.enemies[-1]
    phases = tuple(replace(phase, fighter=replace(phase.fighter, max_hp=20)) for phase in boss.phases)
    return replace(setup, enemies=(replace(boss, max_hp=20, phases=phases),))


def boss_speaks(game: Driver, key: str = "hollow_throne") -> BattleScene:
    """As it begins the line of its second phase."""
    scene = open_battle(game, Match(frail_boss(game.app.content, key)))
    while not scene.view.stage.ceremony:
        game.press(Control.CONFIRM)
        game.until(lambda: scene.ready or scene.view.stage.ceremony)
    return scene


def under_way(key: str, game: Driver) -> None:
    record = played(encounter(game.app.content, key)).record()
    open_battle(game, Match.resume(record, len(record.entries) * 2 // 5))


def duel(game: Driver) -> None:
    open_battle(game, Match(duel_setup(game.app.content, "ysmeda", "caelvir", versus=True)))


def duel_a_bot(game: Driver, body: str) -> BattleScene:
    """As `batalla --bot` starts it, with this for its `think`. The bot moves first."""
    file = game.app.data_dir / "bully.py"
    file.parent.mkdir(parents=True, exist_ok=True)
    head = "from game.ai import Policy\nfrom game.engine import Defend\nclass Bully(Policy):"
    file.write_text(f"{head}\n  def think(self, state, unit):\n    {body}\n")
    game.app.bot = Bot(file, "Bully")
    lineup = game.title().scene
    assert isinstance(lineup, DuelScene)
    lineup.session.chosen = ["ilvaran", "saelith"]
    game.click(_("Fight"))
    scene = next(each for each in game.app.stack.scenes if isinstance(each, BattleScene))
    if game.scene is scene:  # a quick bot may have failed already
        game.press(Control.CONFIRM)
    return scene


def wait_for_the_bot(game: Driver, done: Callable[[], object]) -> None:
    """Its process takes real time, which ticks do not."""
    while not done():
        assert game.scene_name == "BotDuelScene", game.texts()
        time.sleep(0.02)
        game.app.tick()
    game.frame()


def bot_thinking(game: Driver) -> None:
    duel_a_bot(game, "__import__('time').sleep(600)")
    game.app.bot = None
    game.wait(1)


def bot_failed(game: Driver) -> None:
    scene = duel_a_bot(game, "return state.side(unit.side)[3]")
    game.app.bot = None
    wait_for_the_bot(game, lambda: game.scene is not scene)


def result(key: str, policy: str, game: Driver) -> None:
    open_battle(game, played(encounter(game.app.content, key), policy))
    game.wait(3)


def replay(game: Driver) -> None:
    record = played(encounter(game.app.content, "outer_wall")).record()
    game.show(ReplayScene(game.app, record, len(record.entries) // 3))


@cache
def blunders(content: Content) -> tuple[Record, Review]:
    record = played(encounter(content, "forest_edge"), "random").record()
    return record, finish(Reviewer(record).review())


def review(game: Driver, match: Match) -> None:
    scene = game.show(ReviewScene(game.app, match.record()))
    while not scene.review:
        game.frame()


def reviewed(game: Driver) -> None:
    game.show(ReviewScene(game.app, *blunders(game.app.content)))
