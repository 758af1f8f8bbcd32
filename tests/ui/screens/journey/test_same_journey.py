"""The window and the terminal are one Journey: the same choices leave the same files."""

from msgspec.structs import replace

from game.ai import make_policy
from game.modes.journey import talents
from game.modes.journey.slots import read_slots
from game.storage import replays
from game.storage.run import RunStage
from game.text.traits import trait_name
from tests.ui.screens.journey.touring import enter_until, enter_until_scene, install, think, trip_of
from tests.ui.screens.test_same_game import SEED, in_terminal, stored, words_for


def win(game):
    """Plays `greedy`'s choices through the menu, and gives the terminal's words for them and for the tips."""
    scene, tipped = game.scene, []
    while not scene.match.state.outcome:
        game.until(lambda: game.scene is not scene or scene.ready)
        if game.scene_name == "LessonScene":
            enter_until(game, lambda: game.scene is scene)
            tipped.append(len(scene.match.record().entries))
        elif game.scene is scene:
            scene.menu.point_to(make_policy("greedy").choose(scene.match.state))
            game.press("return")
    game.until(lambda: game.scene_name == "VictoryScene")
    record = scene.match.record()
    assert record.last_state().won
    words = list(words_for(record))
    for entries in reversed(tipped):
        words.insert(len(list(words_for(replace(record, entries=record.entries[:entries])))), "Go on")
    return words


def reach(game, stop_id):
    journey = trip_of(game).journey
    enter_until(game, lambda: (journey.run.at, journey.stage) == (stop_id, RunStage.AT_STOP))
    game.wait(0.1)


def pick(game, *places):
    """Clicks those of the talents on offer, and gives their names."""
    enter_until_scene(game, "TalentPickScene")
    names = []
    for place in places:
        think(game)
        names.append(trait_name(game.app.content.traits[game.scene.tier.offered[place]]))
        game.click(names[-1])
    return names


def click(game, *labels):
    for label in labels:
        game.click(label)


def saved(content, folder):
    """The run, less the time in battle, which passes differently in the two."""

    def timeless(run):
        return run and replace(run, chronicle=replace(run.chronicle, battle_ms=0), camp=timeless(run.camp))

    return [slot.save and timeless(slot.save.run) for slot in read_slots(folder, content, print)]


def test_the_same_choices_leave_the_same_saves_and_replays(launch, capsys, monkeypatch, tmp_path):
    """One seed once gave two sets of dice, and sending a champion left two different parties."""
    window, terminal = tmp_path / "window", tmp_path / "terminal"
    install(window)
    install(terminal)
    game = launch(window, seed=SEED, size=(480, 270))
    game.app.change_settings(battle_speed="instant")
    game.title().press("return")
    words = win(game)

    words += pick(game, 1, 0, 1)

    reach(game, "stall")
    click(
        game, "Trade", "Ember Staff", "Buy it", "Ilvaran", "Sell", "Iron Helm", "Sell it", "Done", "Move on"
    )
    words += ["Trade", "Buy", "Ember Staff", "Buy it", "Back", "Back"]
    words += ["Change heroes", "Ilvaran", "Weapon", "Ember Staff", "Back", "Back"]
    words += ["Trade", "Sell", "Iron Helm", "Sell it", "Back", "Back", "Move on"]

    reach(game, "fire")
    (saelith, *_rest) = talents.retrainable(game.app.content, trip_of(game).journey.run)
    other = trait_name(game.app.content.traits[saelith.offered[0]])
    click(game, "Retrain talents", "Level 2", other, "Pay for it", "Done")
    words += ["Retrain talents", "Saelith", "Level 2", other, "Pay for it", "Back"]
    click(game, "Study", "Hielo", "Spend the night", "Done", "Break camp")
    words += ["Study", "Ilvaran, Hielo", "Spend the night", "Break camp"]

    reach(game, "ring")
    game.click("Fight")
    words += ["Enter the pit", *win(game)]

    reach(game, "duel")
    click(game, "Send another hero", "Fight")
    words += ["Send another hero", "Ilvaran", "Accept the duel", *win(game)]

    words += pick(game, 0, 1, 1)

    reach(game, "split")
    game.press("right", "return")
    game.click("Take this way")
    words += ["rich", "Take this way"]

    words += pick(game, 1, 0)  # the companion's two levels

    reach(game, "lord")
    game.click("Fight")
    words += ["Fight", *win(game)]
    enter_until_scene(game, "EndingScene")
    content = game.app.content
    launch(tmp_path / "elsewhere")  # which closes the first

    in_terminal(capsys, monkeypatch, terminal, ["--journey"], words)
    assert saved(content, window) == saved(content, terminal)
    assert saved(content, window)[0].stage is RunStage.ENDED
    assert stored(window)[1] == stored(terminal)[1] and len(replays.newest_first(window)) == 4
