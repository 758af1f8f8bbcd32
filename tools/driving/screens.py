"""Every screen of the game, and the way to it. The tests and the screenshots share this list."""

import shutil
import time
from collections.abc import Callable, Iterable
from datetime import date
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.ai import finish, make_policy
from game.ai.bots import Bot
from game.content import Content
from game.engine import Action, Setup
from game.match import Match, Record
from game.modes.arena import arena_setup, score_of
from game.modes.campaign.fights import play_out
from game.modes.duel import duel_setup
from game.modes.expedition import finds, post_mortem, travel
from game.modes.expedition.outpost import Outpost
from game.modes.expedition.session import ExpeditionSession
from game.modes.journey.session import JourneySession
from game.modes.journey.slots import read_slots
from game.review import Review, Reviewer
from game.review.puzzles.solver import Solver
from game.storage import replays
from game.storage.expedition import Phase
from game.storage.profile import Profile
from game.storage.puzzles import Progress
from game.storage.run import RunStage
from game.storage.scores import Scores
from game.text.translate import _
from game.ui.input.controls import Control
from game.ui.screens.battle.fight import fight
from game.ui.screens.battle.scene import BattleScene
from game.ui.screens.crash import CrashScene, report_crash
from game.ui.screens.duel import DuelScene
from game.ui.screens.expedition.mastery import MasteryScene
from game.ui.screens.expedition.play import ExpeditionScreens
from game.ui.screens.expedition.post_mortem import PostMortemScene
from game.ui.screens.expedition.tales import TreasureScene
from game.ui.screens.journey.screens import JourneyScreens
from game.ui.screens.journey.talk import TalkScene
from game.ui.screens.puzzles.browser import PuzzlesScene
from game.ui.screens.puzzles.play import PuzzleScene
from game.ui.screens.replay.review import ReviewScene
from game.ui.screens.replay.viewer import ReplayScene
from tools.driving.driver import Driver, Exhibition
from tools.driving.seasoned import season
from tools.driving.waypoints import expedition_waypoints, waypoints

EXAMPLE_MOD = Path(__file__).parents[2] / "examples" / "mods" / "bog_toad"
_DAY = date(2026, 3, 21)
_waypoints, _expedition = cache(waypoints), cache(expedition_waypoints)


class Screen(NamedTuple):
    scene: str  # the name of its class
    reach: Callable[[Driver], object]
    # Then keys to press and labels to click, in English.
    steps: tuple[Control | str, ...] = ()


def show(game: Driver, name: str) -> None:
    screen = SCREENS[name]
    game.title().wait(0.5)  # for its heroes to appear
    screen.reach(game)
    game.frame()
    for step in screen.steps:
        game.press(step) if isinstance(step, Control) else game.click(_(step))
    for _frame in range(4):  # lists fill in a frame at a time
        game.wait(0.1)
    assert game.scene_name == screen.scene, f"{name} shows {game.scene_name}"


# Battles.


def encounter(content: Content, key: str) -> Setup:
    return content.setup(content.tables.encounters[key])


def _arena(content: Content) -> Setup:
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


def _opening(game: Driver) -> None:
    fight(game.app, Exhibition(game.app, Match(encounter(game.app.content, "marsh_lights"))))
    game.wait(0.9)


def _boss_enters(game: Driver) -> None:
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


def _under_way(key: str, game: Driver) -> None:
    record = played(encounter(game.app.content, key)).record()
    open_battle(game, Match.resume(record, len(record.entries) * 2 // 5))


def _duel(game: Driver) -> None:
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


def _bot_thinking(game: Driver) -> None:
    duel_a_bot(game, "__import__('time').sleep(600)")
    game.app.bot = None
    game.wait(1)


def _bot_failed(game: Driver) -> None:
    scene = duel_a_bot(game, "return state.side(unit.side)[3]")
    game.app.bot = None
    wait_for_the_bot(game, lambda: game.scene is not scene)


def _result(key: str, policy: str, game: Driver) -> None:
    open_battle(game, played(encounter(game.app.content, key), policy))
    game.wait(3)


def _replay(game: Driver) -> None:
    record = played(encounter(game.app.content, "outer_wall")).record()
    game.show(ReplayScene(game.app, record, len(record.entries) // 3))


@cache
def _blunders(content: Content) -> tuple[Record, Review]:
    record = played(encounter(content, "forest_edge"), "random").record()
    return record, finish(Reviewer(record).review())


def review(game: Driver, match: Match) -> None:
    scene = game.show(ReviewScene(game.app, match.record()))
    while not scene.review:
        game.frame()


def _reviewed(game: Driver) -> None:
    game.show(ReviewScene(game.app, *_blunders(game.app.content)))


# Menus, with something to list.


def _veteran(game: Driver) -> None:
    profile = Profile(game.app.data_dir, game.app.warn)
    for key in game.app.content.sequence()[:-2]:
        profile.win(key)


def _scored(game: Driver) -> None:
    scores = Scores(game.app.data_dir, game.app.warn)
    for seed in range(3):
        match = played(_arena(game.app.content), seed=seed)
        match.hinted = seed == 1
        if score := score_of(match, _DAY):
            scores.add_arena("+".join(sorted(foe.id for foe in match.setup.enemies)), score)


def _recorded(game: Driver) -> None:
    for key in ("forest_edge", "hollow_throne", "mine_gate", "ash_court"):
        replays.save(game.app.data_dir, played(encounter(game.app.content, key)).record())


def _modded(game: Driver) -> None:
    shutil.copytree(EXAMPLE_MOD, game.app.data_dir / "mods" / EXAMPLE_MOD.name, dirs_exist_ok=True)
    game.app.reload_content()


def _crashed(game: Driver) -> None:
    game.show(CrashScene(game.app, report_crash(ValueError("example"), [], game.app.data_dir)))


def _nothing(game: Driver) -> None:
    pass


# The Journey.


def _journey_at(game: Driver, stop: str | None, stage: RunStage) -> JourneyScreens:
    """With no stop, at the end of the road."""
    content = game.app.content
    run = next(run for run in _waypoints(content) if run.stage is stage and stop in (None, run.at))
    screens = JourneyScreens(game.app, JourneySession(content, run))
    screens.carry_on()
    game.frame()
    return screens


def _at(stop: str | None, stage: RunStage = RunStage.AT_STOP, wait: float = 0) -> Callable[[Driver], None]:
    def reach(game: Driver) -> None:
        screens = _journey_at(game, stop, stage)
        if stage is RunStage.AT_STOP:
            screens.engage()
        game.wait(wait)

    return reach


def walk_up_to(game: Driver, stop: str) -> JourneyScreens:
    screens = _journey_at(game, stop, RunStage.WALKING)
    screens.world.walk(screens.world.goal - screens.world.x)
    screens.world.jump_to(screens.world.x)
    return screens


def _told_after(stop: str, line: int, game: Driver) -> None:
    screens = _journey_at(game, stop, RunStage.REWARDED)
    screens.show(TalkScene(screens, screens.journey.stop.entry.after[line:], screens.carry_on))
    game.wait(1)


def _untrained(game: Driver) -> None:
    screens = _journey_at(game, "ford_camp", RunStage.AT_STOP)
    screens.journey.run = replace(screens.journey.run, experience=400)
    screens.carry_on()


def _saved(game: Driver) -> None:
    runs = _waypoints(game.app.content)
    first, second, _third = read_slots(game.app.data_dir, game.app.content, print)
    first.write(runs[len(runs) // 2], None)
    for run in runs[-9:-7]:
        second.write(run, None)
    second.path.write_bytes(b"")  # damaged, with a backup to offer


def _first_lesson(game: Driver) -> None:
    JourneyScreens(game.app, JourneySession.start(game.app.content, 1)).carry_on()
    game.until(lambda: game.scene_name == "LessonScene")


def _ending(game: Driver) -> None:
    _journey_at(game, None, RunStage.ENDED)
    game.press(Control.BACK)
    game.wait(2)


# Puzzles.


def open_puzzle(game: Driver, key: str) -> PuzzleScene:
    """At its first menu."""
    game.show(PuzzlesScene(game.app)).play(key)
    scene = game.scene
    assert isinstance(scene, PuzzleScene)
    game.until(lambda: scene.ready)
    return scene


def play_line(game: Driver, scene: PuzzleScene, actions: Iterable[Action]) -> None:
    """Through the menu, skipping the animations."""
    for action in actions:
        assert scene.menu
        scene.menu.point_to(action)
        game.press(_CONFIRM, _CONFIRM)
        game.until(lambda: scene.ready or game.scene is not scene)


def _puzzle(game: Driver, *, played: int = 0, solved: bool = True) -> None:
    scene = open_puzzle(game, "the_hedgehog")
    solver = Solver(scene.attempt.now)
    line = (solved and finish(solver.solution())) or solver.greedy_line()
    play_line(game, scene, [choice.action for choice in line[:played]])
    game.wait(2)


def _puzzled(game: Driver) -> None:
    progress = Progress(game.app.data_dir, game.app.warn)
    for n, key in enumerate(list(game.app.content.tables.puzzles)[:14]):
        progress.solve(key, int(n % 4 == 3))


# An expedition under way.


def _run_in(game: Driver, phase: Phase) -> ExpeditionScreens:
    """Past the middle of a run, when there is a build to show."""
    content = game.app.content
    runs = [run for run in _expedition(content) if run.expedition and run.expedition.phase is phase]
    return ExpeditionScreens(game.app, ExpeditionSession(content, runs[len(runs) * 3 // 5]))


def _in(phase: Phase, wait: float = 0.6) -> Callable[[Driver], None]:
    def reach(game: Driver) -> None:
        _run_in(game, phase).carry_on()
        game.wait(wait)

    return reach


def _region(game: Driver) -> None:
    content = game.app.content
    ExpeditionScreens(game.app, ExpeditionSession(content, _expedition(content)[0])).carry_on()
    game.wait(1.5)


def _map(game: Driver) -> None:
    _run_in(game, Phase.MAP).show()


def _placing(kind: finds.Kind, game: Driver) -> None:
    screens = _run_in(game, Phase.REWARD)
    screens.carry_on()
    screens.place(finds.draw(game.app.content, screens.session.run, [kind])[0], lambda _placement: None)


def _treasure(game: Driver) -> None:
    screens = _run_in(game, Phase.REWARD)
    screens.show(TreasureScene(screens))


def _mastery(game: Driver) -> None:
    screens = _run_in(game, Phase.WON)
    way = finds.way_counts(game.app.content, screens.session.run).most_common(1)[0][0]
    screens.show(MasteryScene(screens, way))
    game.wait(2)


def _abandoned(game: Driver) -> None:
    _run_in(game, Phase.MAP).do(travel.abandon)
    game.wait(2)


# The Expedition's front page.


def _outpost(game: Driver) -> None:
    game.click(_("Expedition"))


def _seasoned(game: Driver) -> None:
    season(game.app.player)
    _outpost(game)


def _post_mortem(game: Driver) -> None:
    season(game.app.player)
    history = Outpost(game.app.player, print).history
    lost = next(past for past in history.value.runs if not post_mortem.obstacle(history, past))
    scene = game.show(PostMortemScene(game.app, post_mortem.Inquest(game.app.content, history, lost)))
    while not scene.found:
        game.frame()


def _troubled(game: Driver) -> None:
    season(game.app.player)
    Outpost(game.app.player, print).slots[0].path.write_bytes(b"")
    _outpost(game)
    game.hover(_("Slot {n}", n=1))


def _coded(game: Driver) -> None:
    _seasoned(game)
    game.click(_("Enter a code"))
    code = Outpost(game.app.player, print).history.value.runs[0].code
    game.press(*code.replace("-", "").lower())


def _last_rank(game: Driver) -> None:
    _seasoned(game)
    game.click(_("New expedition"))
    game.press(Control.UP, Control.CONFIRM, Control.PAGE_DOWN)


_CONFIRM, _DOWN = Control.CONFIRM, Control.DOWN
_QUICK = "Quick play"
_battle = partial(_under_way, "queens_guard")
SCREENS = {
    "title": Screen("StartScene", _nothing),
    "quick_play": Screen("GroupScene", _nothing, (_QUICK,)),
    "quit": Screen("Dialog", _nothing, (Control.BACK,)),
    "settings": Screen("SettingsScene", _nothing, ("Settings",)),
    "new_key": Screen("KeyPrompt", _nothing, ("Settings", "Controls", "Move up")),
    "mod_offer": Screen("Dialog", lambda game: game.drop(EXAMPLE_MOD)),
    "bad_file": Screen("Dialog", lambda game: game.drop(EXAMPLE_MOD / "toad.toml")),
    "crash": Screen("CrashScene", _crashed),
    "series": Screen("BattleModeScene", _veteran, (_QUICK, "Battle")),
    "series_list": Screen("BattleListScene", _veteran, (_QUICK, "Battle", "Choose a battle")),
    "outfit": Screen(
        "OutfitScene", _veteran, (_QUICK, "Battle", Control.PARTY, _DOWN, _DOWN, _CONFIRM, _DOWN)
    ),
    "duel": Screen("DuelScene", _nothing, (_QUICK, "Duel")),
    "arena": Screen("ArenaScene", _nothing, (_QUICK, "Arena")),
    "scores": Screen("ScoresScene", _scored, (_QUICK, "Arena", "Best scores")),
    "daily": Screen("DailyScene", _nothing, (_QUICK, "Daily Arena")),
    "puzzles": Screen("PuzzlesScene", _puzzled, (_QUICK, "Puzzles")),
    "puzzle": Screen("PuzzleScene", partial(_puzzle, played=1)),
    "puzzle_missed": Screen("MissedScene", partial(_puzzle, played=3, solved=False)),
    "puzzle_solved": Screen("SolvedScene", partial(_puzzle, played=3)),
    "battle_opening": Screen("BattleScene", _opening),
    "battle": Screen("BattleScene", _battle),
    "battle_boss": Screen("BattleScene", partial(_under_way, "cinder_crown")),
    "battle_boss_enters": Screen("BattleScene", _boss_enters),
    "battle_boss_speaks": Screen("BattleScene", boss_speaks),
    "battle_duel": Screen("BattleScene", _duel),
    "battle_bot": Screen("BotDuelScene", _bot_thinking),
    "bot_failed": Screen("Dialog", _bot_failed),
    "battle_arena": Screen("BattleScene", lambda game: open_battle(game, Match(_arena(game.app.content)))),
    "log": Screen("LogScene", _battle, (Control.LOG,)),
    "traits": Screen("TraitSheet", _battle, (Control.PARTY,)),
    "pause": Screen("PauseScene", _battle, (Control.PAUSE,)),
    "guide": Screen("GuideScene", _battle, (Control.PAUSE, "How to play")),
    "victory": Screen("VictoryScene", partial(_result, "forest_edge", "greedy")),
    "defeat": Screen("VictoryScene", partial(_result, "great_forge", "basic")),
    "replays": Screen("ReplaysScene", _recorded, ("Extras", "Replays")),
    "replay": Screen("ReplayScene", _replay),
    "reviewing": Screen(
        "ReviewScene", lambda game: game.show(ReviewScene(game.app, _blunders(game.app.content)[0]))
    ),
    "review": Screen("ReviewScene", _reviewed),
    "review_list": Screen("ReviewScene", _reviewed, (Control.NEXT, _DOWN, _DOWN)),
    "better_line": Screen("BetterLineScene", _reviewed, ("Show me",)),
    "practice": Screen("BattleScene", _reviewed, ("Try from here",)),
    "lesson": Screen("LessonScene", _first_lesson),
    "chapter": Screen("ChapterScene", _at("pithead_camp", RunStage.WALKING, wait=1.5)),
    "road": Screen("RoadScene", partial(walk_up_to, stop="forest_stall")),
    "ambush": Screen("AmbushScene", partial(walk_up_to, stop="ash_court")),
    "talk": Screen("TalkScene", lambda game: walk_up_to(game, "dagrun").arrive()),
    "preparation": Screen("PreparationScene", _at("hollow_throne")),
    "champion": Screen("PreparationScene", _at("doorkeeper")),
    "pit": Screen("PreparationScene", _at("cart_pit")),
    "spoils": Screen("SpoilsScene", _at("great_forge", RunStage.REWARDED, wait=3)),
    "fork": Screen("ForkScene", _at("shaft_fork")),
    "camp": Screen("RoadScene", _at("ford_camp")),
    "question": Screen("QuestionScene", _at("shaft_fork"), (_CONFIRM,)),
    "study": Screen("StudyScene", _at("forge_camp"), ("Study",)),
    "shop": Screen("ShopScene", _at("last_stall"), (_CONFIRM,)),
    "talent": Screen("TalentPickScene", _untrained, (Control.RIGHT,)),
    "builds": Screen("BuildsScene", _at("crown_camp"), (*[_DOWN] * 4, _CONFIRM, _DOWN, _CONFIRM)),
    "pack": Screen("PackScene", _at("crown_camp"), ("Pack",)),
    "party": Screen("OutfitScene", _at("crown_camp"), (Control.PARTY, _DOWN, _DOWN, _CONFIRM, _DOWN)),
    "journal": Screen("JournalScene", _at("crown_camp"), (Control.LOG,)),
    "journal_story": Screen("JournalScene", _at("crown_camp"), (Control.LOG, Control.LEFT)),
    "opening": Screen("TalkScene", partial(_told_after, "toll", 1)),
    "chapter_end": Screen("TalkScene", partial(_told_after, "cinder_crown", 1)),
    "epilogue": Screen("EpilogueScene", _at(None, RunStage.ENDED, wait=1)),
    "epilogue_village": Screen("EpilogueScene", _at(None, RunStage.ENDED), (_CONFIRM,) * 2),
    "ending": Screen("EndingScene", _ending),
    "region": Screen("RegionScene", _region),
    "map": Screen("MapScene", _map),
    "map_boss": Screen("MapScene", _in(Phase.CAMP), ("Map",)),
    "run_build": Screen("BuildScene", _map, (Control.LOG,)),
    "run_pack": Screen("PackScene", _map, ("Pack",)),
    "reward": Screen("RewardScene", _in(Phase.REWARD), (Control.LEFT,)),
    "place_skill": Screen("PlacementScene", partial(_placing, "skill")),
    "place_gear": Screen("PlacementScene", partial(_placing, "gear")),
    "mastery": Screen("MasteryScene", _mastery),
    "treasure": Screen("TreasureScene", _treasure),
    "run_camp": Screen("CampScene", _in(Phase.CAMP)),
    "improving": Screen("ImprovingScene", _in(Phase.CAMP), ("Study",)),
    "market": Screen("MarketScene", _in(Phase.MERCHANT)),
    "supplies": Screen("ShopScene", _in(Phase.MERCHANT), ("Buy supplies",)),
    "event": Screen("EventScene", _in(Phase.EVENT)),
    "outcome": Screen("OutcomeScene", _in(Phase.OUTCOME)),
    "homecoming": Screen("HomecomingScene", _in(Phase.WON, 2)),
    "run_won": Screen("RunEndScene", _in(Phase.WON, 2), (_CONFIRM,)),
    "run_lost": Screen("RunEndScene", _abandoned),
    "slots": Screen("SlotsScene", _saved, ("Journey",)),
    "outpost": Screen("OutpostScene", _outpost),
    "outpost_run": Screen("OutpostScene", _seasoned),
    "outpost_daily": Screen("OutpostScene", _seasoned, (_DOWN,) * 2),
    "outpost_code": Screen("OutpostScene", _seasoned, (_DOWN,) * 3),
    "outpost_history": Screen("OutpostScene", _seasoned, (Control.UP,) * 2),
    "outpost_finds": Screen("OutpostScene", _seasoned, (Control.UP,)),
    "setting_out": Screen("SettingOutScene", _seasoned, ("New expedition",)),
    "pick_hero": Screen("PickScene", _seasoned, ("New expedition", Control.LEFT, Control.UP, _CONFIRM)),
    "pick_role": Screen("PickScene", _seasoned, ("New expedition", Control.LEFT, _CONFIRM, _DOWN)),
    "pick_keepsake": Screen("PickScene", _seasoned, ("New expedition", "Keepsake", _DOWN)),
    "pick_rank": Screen("PickScene", _last_rank),
    "no_code": Screen("CodeScene", _seasoned, ("Enter a code", "7", "Set out")),
    "code": Screen("CodeScene", _coded),
    "history": Screen("HistoryScene", _seasoned, ("History",)),
    "tries": Screen("TriesScene", _seasoned, ("History", _CONFIRM, Control.RIGHT, Control.RIGHT, _CONFIRM)),
    "post_mortem": Screen("PostMortemScene", _post_mortem),
    "compendium": Screen("CompendiumScene", _seasoned, ("Compendium",)),
    "outpost_trouble": Screen("OutpostScene", _troubled),
    "mods": Screen("ModsScene", _modded, ("Extras", "Mods")),  # last, since it changes the content
}
