from msgspec.structs import replace

from game.content.roads import StopKind
from game.engine import CLOCK_MS
from game.match import Match
from game.modes.journey import autoplay, battles, camp, questions, talents, travel
from game.modes.journey.options import way_back
from game.modes.journey.session import JourneySession
from game.storage.run import RunStage
from game.ui import theme
from game.ui.screens.battle.victory import VictoryScene
from game.ui.screens.common.asking import QuestionScene
from game.ui.screens.common.goods import PackScene
from game.ui.screens.journey.builds import BuildsScene
from game.ui.screens.journey.ending import EndingScene
from game.ui.screens.journey.journal import JournalScene
from game.ui.screens.journey.screens import JourneyScreens
from game.ui.screens.journey.slots import SlotsScene
from game.ui.screens.journey.spoils import Booty
from game.ui.screens.journey.study import StudyScene
from game.ui.screens.journey.talent_pick import TalentPickScene
from game.ui.screens.journey.talk import TalkScene
from tests.ui.screens.journey.touring import new_journey, slots


def look(game, scene):
    """Draw one scene alone, without the frames that lead to it."""
    canvas = game.app.canvas
    canvas.begin()
    scene.draw(canvas)
    game.overflows.update(canvas.overflows)
    screen = (0, 0, theme.WIDTH, theme.HEIGHT)
    assert [text for text, box in canvas.texts if box.clamp(screen) != box] == []


def browse(game, scene, pages, *menus):
    for scene.page in range(pages):
        look(game, scene)
        for menu in menus:
            for index in range(len(menu.rows)):
                menu.index = index
                look(game, scene)


def tour_stop(game, journey):
    app, entry = game.app, journey.stop.entry
    screens = JourneyScreens(app, journey)
    look(game, screens.road)
    for speech in (*entry.before, *entry.after):
        look(game, TalkScene(screens, [speech], print))
    journey.do(travel.arrive)
    if entry.rules or entry.ways:
        screens.engage()
        look(game, app.scene)
    elif entry.kind is StopKind.MERCHANT:
        browse(game, shop := screens.shop(), 2, shop.menu)
    elif entry.kind is StopKind.CAMP:
        browse(game, study := StudyScene(app, journey), len(study.wizards))
        for wizard in camp.students(app.content, journey.run):
            for spell in camp.lessons(app.content, journey.run, wizard):
                look(
                    game,
                    QuestionScene(app, questions.studying(app.content, journey.run, wizard, spell), print),
                )
        look(game, screens.road)
    for option in (*journey.options(), way_back(app.content, journey.run)):
        if option.question:
            look(game, QuestionScene(app, option.question, print))
    match = Match(battles.setup(app.content, journey.run)) if entry.rules else None
    journey.run = travel.reward(journey.content, journey.run)
    if match:
        match.elapse(CLOCK_MS)  # any outcome will do, since it is the spoils that are looked at
        booty = Booty(app, journey)
        result = VictoryScene(app, match, booty.rows, reward=booty)
        result.enter()
        look(game, result)
    autoplay.pick_talents(journey)
    if not entry.ways:
        screens.carry_on()
        game.app.tick()
        look(game, app.scene)


def test_no_text_on_the_whole_road_is_cut_short_at_the_largest_size(launch):
    """Every stop, speech, ware, reward, talent and monster, in the longer language and the wider font."""
    game = launch(language="es", size=(640, 360))
    app = game.app
    app.change_settings(text_size=150, legible_font=True, battle_speed="instant")
    journey = JourneySession(app.content, travel.set_out(app.content, "main", 1))
    while journey.stage is not RunStage.ENDED:
        before, ways = journey.run, list(journey.stop.entry.ways)
        tour_stop(game, JourneySession(app.content, before))
        arrived = travel.arrive(app.content, before)
        passed = (
            travel.take_way(app.content, arrived, ways[-1]) if ways else travel.reward(app.content, arrived)
        )
        journey.run = travel.move_on(app.content, passed)
    learner = JourneySession(app.content, replace(journey.run, stage=RunStage.WALKING))
    while due := learner.talents_due():
        look(game, TalentPickScene(app, learner, print))
        learner.do(talents.pick, due[0].hero, due[0].level, due[0].offered[-1])
    browse(game, builds := BuildsScene(app, learner), len(builds.heroes), builds.menu)
    chronicle = replace(journey.run.chronicle, bestiary=tuple(app.content.monsters()))
    journey.run = replace(journey.run, chronicle=chronicle)
    browse(game, pack := PackScene(app, journey), 3, pack.menu)
    browse(game, journal := JournalScene(app, journey), 2, journal.monsters, journal.tips)
    journey.slot = slots(game)[0]
    journey.save()
    new_journey(game, 1).slot.path.write_bytes(b"")
    look(game, SlotsScene(app))
    look(game, EndingScene(app, journey))
    assert game.overflows == set()
