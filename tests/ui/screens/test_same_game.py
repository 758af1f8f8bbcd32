"""The window and the terminal are one game: the same choices leave the same files."""

import io
import json
import re
from datetime import date
from types import SimpleNamespace

import pytest

from game import engine
from game.ai import make_policy
from game.cli import main
from game.match.record import Time, Turn
from game.storage import replays
from game.text.lines import action_name, name_of
from game.text.terms import group_name
from tests.ui.screens.fights import win

SEED = 3


@pytest.fixture(autouse=True)
def today(monkeypatch):
    """The date, as a list of one that a test can change."""
    day = [date(2027, 3, 1)]
    monkeypatch.setattr("game.modes.player.date", SimpleNamespace(today=lambda: day[0]))
    return day


class Typist(io.StringIO):
    """Answers each menu with the number of the line that begins with the next of its words."""

    def __init__(self, capsys, words):
        super().__init__()
        self._capsys, self._words = capsys, iter(words)

    def readline(self):
        self.menu = re.findall(r"^(\d+)\. (.*)", self._capsys.readouterr().out, re.M)
        wanted = next(self._words, None)
        if wanted is None:
            return ""
        numbers = [number for number, line in self.menu if line.startswith(wanted)]
        assert numbers, f"no line begins with {wanted!r}: {self.menu}"
        return numbers[0] + "\n"


def in_terminal(capsys, monkeypatch, folder, mode, words):
    monkeypatch.setattr("sys.stdin", typist := Typist(capsys, words))
    assert main(["text", "--lang", "en", "--seed", str(SEED), "--data-dir", str(folder), *mode]) == 0
    return typist


def fight_in_window(game):
    """Plays `greedy`'s choices through the menu."""
    game.app.change_settings(battle_speed="instant")
    game.click("Fight")
    scene = game.scene
    while True:
        game.until(lambda: game.scene is not scene or scene.ready)
        if game.scene is not scene:
            return scene.match.record()
        scene.menu.point_to(make_policy("greedy").choose(scene.match.state))
        game.press("return")


def words_for(record):
    """The terminal's lines for the same actions."""
    for state, entry, _ in record.steps():
        if isinstance(entry, Turn) and state.actor.side is engine.Side.HEROES:
            option = next(each for each in engine.options(state) if entry.action in each.actions)
            if option.command.subject:
                yield group_name(option.command.group)
            yield action_name(state.actor, entry.action)
            if len(option.actions) > 1:
                name = name_of(state, entry.action.target)
                yield f"{name}:", f"{name} is covered"


def stored(folder):
    """All but the settings and the time, which passes differently in the two."""
    files = {path.name: re.sub(r'"ms":\d+', '"ms":0', path.read_text()) for path in folder.glob("*.json")}
    files.pop("replays.json", None)  # only the names of the replays, which hold the time
    records = map(replays.load, replays.newest_first(folder))
    battles = [
        (r.setup, r.seed, r.enemy_seed, [e for e in r.entries if not isinstance(e, Time)]) for r in records
    ]
    return {name: json.loads(text) for name, text in files.items()}, battles


@pytest.mark.parametrize(
    ("title", "mode", "weapon", "files"),
    [
        ("Battle", ["--rules", "quest"], "Nothing", {"profile.json"}),
        ("Arena", ["--rules", "classic"], "Storm Staff", {"profile.json", "scores.json"}),
        ("Daily Arena", ["--daily"], None, {"scores.json"}),
    ],
)
def test_the_same_choices_leave_the_same_files(
    launch, capsys, monkeypatch, tmp_path, title, mode, weapon, files
):
    """The Arena once offered its better gear in the window alone, for one table of scores."""
    game = launch(tmp_path / "window", seed=SEED).title()
    game.choose(title)
    dressing = []
    if weapon:
        game.click("Heroes and gear")
        game.hover("Weapon")
        game.click(next(box for text, box in game.app.canvas.texts if text == weapon and box.x > 1000))
        game.click("Done")
        dressing = ["Change heroes", "Ilvaran", "Weapon", weapon, "Back", "Back"]
    record = fight_in_window(game)
    assert record.last_state().won
    in_terminal(capsys, monkeypatch, tmp_path / "terminal", mode, [*dressing, "Fight", *words_for(record)])
    assert stored(tmp_path / "window") == stored(tmp_path / "terminal")
    assert set(stored(tmp_path / "window")[0]) == files


def test_the_same_duel_leaves_the_same_replay(launch, capsys, monkeypatch, tmp_path):
    """A duel stores nothing else."""
    game = launch(tmp_path / "window", seed=SEED).title()
    game.choose("Duel")
    record = fight_in_window(game)
    names = [name_of(record.last_state(), each.id) for each in record.setup.heroes + record.setup.enemies]
    words = [*names, "The computer", *words_for(record)]
    in_terminal(capsys, monkeypatch, tmp_path / "terminal", ["--rules", "duel"], words)
    assert stored(tmp_path / "window") == stored(tmp_path / "terminal") != ({}, [])


def test_a_win_is_kept_even_if_the_window_closes_during_its_last_blow(launch):
    """It was stored only once the result screen opened."""
    game = launch().title()
    game.choose("Battle")
    first = game.scene.session.encounter
    game.click("Fight")
    scene = game.scene
    while not scene.match.state.outcome:
        game.until(lambda: scene.ready)
        scene.menu.point_to(make_policy("greedy").choose(scene.match.state))
        game.press("return")
    assert game.scene is scene
    game = launch().title()
    game.choose("Battle")
    assert game.scene.session.encounter != first


def test_hint_marks_the_match_in_both_front_ends(game, batalla, data_dir):
    """The window works a hint out before it is asked for, and that alone must not count."""
    game.title().choose("Arena")
    game.click("Fight")
    game.until(lambda: game.scene.ready)
    game.wait(1)
    assert not game.scene.match.hinted
    game.press("h")
    game.until(lambda: game.scene.match.hinted)
    batalla("text", "--rules", "classic", "--seed", SEED, typed="1\nhint\n1\n1\n")
    assert replays.load(replays.newest_first(data_dir)[0]).hinted


def test_the_daily_screen_turns_to_the_new_day_by_itself(game, today):
    """Nobody presses anything at midnight."""
    game.title().choose("Daily Arena")
    foes = game.scene.state.setup.enemies
    today[0] = date(2027, 3, 2)
    game.wait(0.1)
    assert game.sees("2027-03-02") and game.scene.state.setup.enemies != foes


def test_study_after_a_win_opens_the_wizards_page(game):
    """It would be missed at the foot of the list of gear."""
    game.title().choose("Battle")
    win(game)
    game.click("Study")
    game.click("Hielo")
    game.click("Done")
    assert "hielo" in [move.id for move in game.scene.state["ilvaran"].fighter.known_moves()]
