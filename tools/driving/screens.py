"""Every screen of the game, and the way to it. The tests and the screenshots share this list."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.match import Match
from game.storage.expedition import Phase
from game.storage.run import RunStage
from game.text.translate import _
from game.ui.input.controls import Control
from game.ui.screens.replay.review import ReviewScene
from tools.driving.driver import Driver
from tools.driving.ways import battles, expedition, journey, menus, outpost, puzzles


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


_CONFIRM, _DOWN = Control.CONFIRM, Control.DOWN
_QUICK = "Quick play"
_battle = partial(battles.under_way, "queens_guard")
SCREENS = {
    "title": Screen("StartScene", menus.nothing),
    "quick_play": Screen("GroupScene", menus.nothing, (_QUICK,)),
    "quit": Screen("Dialog", menus.nothing, (Control.BACK,)),
    "settings": Screen("SettingsScene", menus.nothing, ("Settings",)),
    "new_key": Screen("KeyPrompt", menus.nothing, ("Settings", "Controls", "Move up")),
    "mod_offer": Screen("Dialog", lambda game: game.drop(menus.EXAMPLE_MOD)),
    "bad_file": Screen("Dialog", lambda game: game.drop(menus.EXAMPLE_MOD / "toad.toml")),
    "crash": Screen("CrashScene", menus.crashed),
    "series": Screen("BattleModeScene", menus.veteran, (_QUICK, "Battle")),
    "series_list": Screen("BattleListScene", menus.veteran, (_QUICK, "Battle", "Choose a battle")),
    "outfit": Screen(
        "OutfitScene", menus.veteran, (_QUICK, "Battle", Control.PARTY, _DOWN, _DOWN, _CONFIRM, _DOWN)
    ),
    "duel": Screen("DuelScene", menus.nothing, (_QUICK, "Duel")),
    "arena": Screen("ArenaScene", menus.nothing, (_QUICK, "Arena")),
    "scores": Screen("ScoresScene", menus.scored, (_QUICK, "Arena", "Best scores")),
    "daily": Screen("DailyScene", menus.nothing, (_QUICK, "Daily Arena")),
    "puzzles": Screen("PuzzlesScene", puzzles.puzzled, (_QUICK, "Puzzles")),
    "puzzle": Screen("PuzzleScene", partial(puzzles.hedgehog, played=1)),
    "puzzle_missed": Screen("MissedScene", partial(puzzles.hedgehog, played=3, solved=False)),
    "puzzle_solved": Screen("SolvedScene", partial(puzzles.hedgehog, played=3)),
    "battle_opening": Screen("BattleScene", battles.opening),
    "battle": Screen("BattleScene", _battle),
    "battle_boss": Screen("BattleScene", partial(battles.under_way, "cinder_crown")),
    "battle_boss_enters": Screen("BattleScene", battles.boss_enters),
    "battle_boss_speaks": Screen("BattleScene", battles.boss_speaks),
    "battle_duel": Screen("BattleScene", battles.duel),
    "battle_bot": Screen("BotDuelScene", battles.bot_thinking),
    "bot_failed": Screen("Dialog", battles.bot_failed),
    "battle_arena": Screen(
        "BattleScene", lambda game: battles.open_battle(game, Match(battles.arena_battle(game.app.content)))
    ),
    "log": Screen("LogScene", _battle, (Control.LOG,)),
    "traits": Screen("TraitSheet", _battle, (Control.PARTY,)),
    "pause": Screen("PauseScene", _battle, (Control.PAUSE,)),
    "guide": Screen("GuideScene", _battle, (Control.PAUSE, "How to play")),
    "victory": Screen("VictoryScene", partial(battles.result, "forest_edge", "greedy")),
    "defeat": Screen("VictoryScene", partial(battles.result, "great_forge", "basic")),
    "replays": Screen("ReplaysScene", menus.recorded, ("Extras", "Replays")),
    "replay": Screen("ReplayScene", battles.replay),
    "reviewing": Screen(
        "ReviewScene", lambda game: game.show(ReviewScene(game.app, battles.blunders(game.app.content)[0]))
    ),
    "review": Screen("ReviewScene", battles.reviewed),
    "review_list": Screen("ReviewScene", battles.reviewed, (Control.NEXT, _DOWN, _DOWN)),
    "better_line": Screen("BetterLineScene", battles.reviewed, ("Show me",)),
    "practice": Screen("BattleScene", battles.reviewed, ("Try from here",)),
    "lesson": Screen("LessonScene", journey.first_lesson),
    "chapter": Screen("ChapterScene", journey.at_stop("pithead_camp", RunStage.WALKING, wait=1.5)),
    "road": Screen("RoadScene", partial(journey.walk_up_to, stop="forest_stall")),
    "ambush": Screen("AmbushScene", partial(journey.walk_up_to, stop="ash_court")),
    "talk": Screen("TalkScene", lambda game: journey.walk_up_to(game, "dagrun").arrive()),
    "preparation": Screen("PreparationScene", journey.at_stop("hollow_throne")),
    "champion": Screen("PreparationScene", journey.at_stop("doorkeeper")),
    "pit": Screen("PreparationScene", journey.at_stop("cart_pit")),
    "spoils": Screen("SpoilsScene", journey.at_stop("great_forge", RunStage.REWARDED, wait=3)),
    "fork": Screen("ForkScene", journey.at_stop("shaft_fork")),
    "camp": Screen("RoadScene", journey.at_stop("ford_camp")),
    "question": Screen("QuestionScene", journey.at_stop("shaft_fork"), (_CONFIRM,)),
    "study": Screen("StudyScene", journey.at_stop("forge_camp"), ("Study",)),
    "shop": Screen("ShopScene", journey.at_stop("last_stall"), (_CONFIRM,)),
    "talent": Screen("TalentPickScene", journey.untrained, (Control.RIGHT,)),
    "builds": Screen("BuildsScene", journey.at_stop("crown_camp"), (*[_DOWN] * 4, _CONFIRM, _DOWN, _CONFIRM)),
    "pack": Screen("PackScene", journey.at_stop("crown_camp"), ("Pack",)),
    "party": Screen(
        "OutfitScene", journey.at_stop("crown_camp"), (Control.PARTY, _DOWN, _DOWN, _CONFIRM, _DOWN)
    ),
    "journal": Screen("JournalScene", journey.at_stop("crown_camp"), (Control.LOG,)),
    "journal_story": Screen("JournalScene", journey.at_stop("crown_camp"), (Control.LOG, Control.LEFT)),
    "opening": Screen("TalkScene", partial(journey.told_after, "toll", 1)),
    "chapter_end": Screen("TalkScene", partial(journey.told_after, "cinder_crown", 1)),
    "epilogue": Screen("EpilogueScene", journey.at_stop(None, RunStage.ENDED, wait=1)),
    "epilogue_village": Screen("EpilogueScene", journey.at_stop(None, RunStage.ENDED), (_CONFIRM,) * 2),
    "ending": Screen("EndingScene", journey.ending),
    "region": Screen("RegionScene", expedition.region),
    "map": Screen("MapScene", expedition.on_the_map),
    "map_boss": Screen("MapScene", expedition.in_phase(Phase.CAMP), ("Map",)),
    "run_build": Screen("BuildScene", expedition.on_the_map, (Control.LOG,)),
    "run_pack": Screen("PackScene", expedition.on_the_map, ("Pack",)),
    "reward": Screen("RewardScene", expedition.in_phase(Phase.REWARD), (Control.LEFT,)),
    "place_skill": Screen("PlacementScene", partial(expedition.placing, "skill")),
    "place_gear": Screen("PlacementScene", partial(expedition.placing, "gear")),
    "mastery": Screen("MasteryScene", expedition.mastery),
    "treasure": Screen("TreasureScene", expedition.treasure),
    "run_camp": Screen("CampScene", expedition.in_phase(Phase.CAMP)),
    "improving": Screen("ImprovingScene", expedition.in_phase(Phase.CAMP), ("Study",)),
    "market": Screen("MarketScene", expedition.in_phase(Phase.MERCHANT)),
    "supplies": Screen("ShopScene", expedition.in_phase(Phase.MERCHANT), ("Buy supplies",)),
    "event": Screen("EventScene", expedition.in_phase(Phase.EVENT)),
    "outcome": Screen("OutcomeScene", expedition.in_phase(Phase.OUTCOME)),
    "homecoming": Screen("HomecomingScene", expedition.in_phase(Phase.WON, 2)),
    "run_won": Screen("RunEndScene", expedition.in_phase(Phase.WON, 2), (_CONFIRM,)),
    "run_lost": Screen("RunEndScene", expedition.abandoned),
    "slots": Screen("SlotsScene", journey.saved, ("Journey",)),
    "outpost": Screen("OutpostScene", outpost.front_page),
    "outpost_run": Screen("OutpostScene", outpost.seasoned),
    "outpost_daily": Screen("OutpostScene", outpost.seasoned, (_DOWN,) * 2),
    "outpost_code": Screen("OutpostScene", outpost.seasoned, (_DOWN,) * 3),
    "outpost_history": Screen("OutpostScene", outpost.seasoned, (Control.UP,) * 2),
    "outpost_finds": Screen("OutpostScene", outpost.seasoned, (Control.UP,)),
    "setting_out": Screen("SettingOutScene", outpost.seasoned, ("New expedition",)),
    "pick_hero": Screen(
        "PickScene", outpost.seasoned, ("New expedition", Control.LEFT, Control.UP, _CONFIRM)
    ),
    "pick_role": Screen("PickScene", outpost.seasoned, ("New expedition", Control.LEFT, _CONFIRM, _DOWN)),
    "pick_keepsake": Screen("PickScene", outpost.seasoned, ("New expedition", "Keepsake", _DOWN)),
    "pick_rank": Screen("PickScene", outpost.last_rank),
    "no_code": Screen("CodeScene", outpost.seasoned, ("Enter a code", "7", "Set out")),
    "code": Screen("CodeScene", outpost.coded),
    "history": Screen("HistoryScene", outpost.seasoned, ("History",)),
    "tries": Screen(
        "TriesScene", outpost.seasoned, ("History", _CONFIRM, Control.RIGHT, Control.RIGHT, _CONFIRM)
    ),
    "post_mortem": Screen("PostMortemScene", outpost.inquest),
    "compendium": Screen("CompendiumScene", outpost.seasoned, ("Compendium",)),
    "outpost_trouble": Screen("OutpostScene", outpost.troubled),
    "mods": Screen("ModsScene", menus.modded, ("Extras", "Mods")),  # last, since it changes the content
}
