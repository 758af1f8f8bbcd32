"""The window and the terminal are one Expedition: the same choices leave the same files."""

from msgspec.structs import replace

from game.ai import make_policy
from game.match.record import Time
from game.modes.expedition import advice, cards, events, state, travel, words
from game.storage import replays
from game.storage.expedition import Phase, Site
from game.text.translate import say
from game.ui.screens.expedition.play import play_expedition
from tests.modes.expedition import glen
from tests.ui.screens.expedition.wayfaring import PAUSE, click, outpost, press
from tests.ui.screens.test_same_game import SEED, in_terminal, stored, words_for

# Each plays one screen of the window, and gives the terminal's lines for the same choices.


def take(game, spot):
    game.scene.spots.focus = spot
    press(game, "return")


def fork(game, session):
    """To a kind of stop not yet seen, if there is one."""
    seen, content = [visit.node.site for visit in session.expedition.route], session.content
    node = min(state.ahead(session.run), key=lambda node: seen.count(node.site))
    take(game, node)
    game.until(lambda: session.phase is not Phase.MAP)
    return [f"{words.stop_title(content, node)}.", "Fight" if session.phase is Phase.BATTLE else "Go there"]


def battle(game, session):
    scene, ambush = game.scene, state.here(session.run).site is Site.EVENT
    while True:
        game.until(lambda: game.scene is not scene or scene.ready)
        if game.scene is not scene:
            return ["Fight"] * ambush + list(words_for(scene.match.record()))
        scene.menu.point_to(make_policy("basic").choose(scene.match.state))
        game.press("return")


def acquire(game, session, find):
    content, run = session.content, session.run
    who, _facts = cards.placement_text(content, run, find, advice.best_placement(content, run, find))
    take(game, find)
    if game.scene_name == "PlacementScene":
        press(game, "return")
    elif game.scene_name == "Dialog":
        click(game, "Buy it")
    return [f"{cards.find_name(content, find)} (", who]


def reward(game, session):
    if (turn := len(session.expedition.route) % 4) < len(offers := travel.offers(session.run)):
        return acquire(game, session, offers[turn])
    click(game, "Take none")
    return ["Take none", "Take none"]


def merchant(game, session):
    if not session.expedition.route[-1].finds:
        return acquire(game, session, session.expedition.stock[-session.expedition.region])
    click(game, "Move on")
    return ["Move on", "Move on"]


def camp(game, session):
    studies = session.expedition.region == 1
    take(game, "study" if studies else "rest")
    return ["Study" if studies else "Rest"]


def lesson(game, _session):
    press(game, "return")
    return [""]  # the first line


def event(game, session):
    choices = events.choices(session.content, session.run)
    number = next(n for n in range(len(choices)) if not session.refusal(events.choose, n))
    take(game, ("choice", number))
    return [say(choices[number].entry.text)]


def go_on(game, _session):
    press(game, "return")
    return []


SCREENS = {
    "MapScene": fork,
    "BattleScene": battle,
    "RewardScene": reward,
    "MarketScene": merchant,
    "CampScene": camp,
    "ImprovingScene": lesson,
    "EventScene": event,
}


def kept(folder, content):
    """The save, the history and its replays, less the time, which passes differently in the two."""

    def timeless(record):
        return replace(record, chronicle=replace(record.chronicle, battle_ms=0))

    there = glen.outpost(folder, content)
    records = {path.relative_to(folder): replays.load(path) for path in folder.glob("expeditions/*/*")}
    return (
        timeless(there.slots[0].save.run),
        replace(there.history.value, runs=tuple(map(timeless, there.history.value.runs))),
        {
            path: (r.setup, r.seed, [e for e in r.entries if not isinstance(e, Time)])
            for path, r in records.items()
        },
        stored(folder)[1],
    )


def test_the_same_choices_leave_the_same_save_history_and_replays(launch, capsys, monkeypatch, tmp_path):
    """A code's results compare only if it does not matter where the run was played."""
    window, terminal = tmp_path / "window", tmp_path / "terminal"
    glen.install_giants(window)
    glen.install_giants(terminal)
    monkeypatch.setattr("secrets.token_hex", lambda _size: "abc")
    game = launch(window, seed=SEED, size=(480, 270))
    game.app.change_settings(battle_speed="instant")
    start, lines, seen = outpost(game), ["New expedition", "Set out"], set()
    session = start.begin(start.suggested())
    play_expedition(game.title().app, session)
    for _screen in range(200):
        game.wait(PAUSE)
        if session.phase is Phase.WON:
            break
        seen.add(game.scene_name)
        lines += SCREENS.get(game.scene_name, go_on)(game, session)
    assert session.phase is Phase.WON and seen >= set(SCREENS)
    launch(tmp_path / "elsewhere")  # which closes the first

    in_terminal(capsys, monkeypatch, terminal, ["--expedition"], lines)
    assert kept(window, session.content) == kept(terminal, session.content)
    assert len(kept(window, session.content)[2]) == session.run.chronicle.victories
