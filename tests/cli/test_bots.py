import json
import multiprocessing
from pathlib import Path

import pytest

from game import engine
from game.ai import Policy, make_policy, playout
from game.content import load_content
from game.engine import Side, Termination
from game.library import load_replay
from game.match import Match
from game.modes.duel import duel_setup

ANY = "return random.choice(actions(state, unit))"
DUELS = ("simulate", "--rules", "duel", "--enemies", "basic", "--battles", 4)
KINDS = [
    ("--rules", "quest"),
    ("--rules", "duel"),
    ("--rules", "classic"),
    ("--encounter", "troll_bridge"),
    ("--journey",),
    ("--expedition",),
]


@pytest.mark.parametrize("kind", KINDS, ids=" ".join)
def test_bots_play_both_sides_of_every_simulation_alike_in_any_number_of_processes(batalla, bot, kind):
    """A spawned worker has never seen the file, and a first bot draws from `random` and prints."""
    heroes = bot(f"print('hero')\n{ANY}", "año 1/random.py")
    enemies = bot(f"print('enemy')\nyield\n{ANY}", "año 2/random.py")
    words = ("simulate", *kind, "--heroes", heroes, "--enemies", enemies, "--battles", 3, "--json")
    status, alone, printed = batalla(*words, "--jobs", 1)
    assert (status, set(printed.split())) == (0, {"hero", "enemy"})
    assert json.loads(alone)["battles"] == 3
    assert batalla(*words, "--jobs", 2)[:2] == (0, alone)


@pytest.mark.parametrize("kind", KINDS, ids=" ".join)
def test_the_saved_replays_are_the_battles_that_were_counted(batalla, classroom, kind):
    """They must pass the engine's check, and keeping them must not change a figure."""
    words = ("simulate", *kind, "--heroes", "basic", "--battles", 2, "--jobs", 1, "--json")
    _, figures, _ = batalla(*words, "--save-replays", "kept/here")
    assert figures == batalla(*words)[1]
    records = {path: load_replay(path) for path in Path("kept/here").iterdir()}
    ends, counted = [record.last_state() for record in records.values()], json.loads(figures)
    if len(kind) == 1:  # a campaign
        assert sum(end.turn for end in ends) == counted["actions"]
    else:
        assert sum(end.damage_taken for end in ends) / 2 == counted["mean_damage_taken"]
    for path, record in records.items():
        assert record.first_disagreement() is None
        assert ("_victory_" if record.last_state().won else "_defeat_") in path.name


def test_a_second_simulation_neither_replaces_nor_repeats_a_replay(batalla, classroom):
    """A student keeps one folder for the whole afternoon."""
    for seed, count in ((1, 4), (1, 4), (2, 8)):
        batalla(*DUELS, "--heroes", "basic", "--jobs", 1, "--seed", seed, "--save-replays", "kept")
        assert len(list(Path("kept").iterdir())) == count


@pytest.mark.parametrize(("folder", "told"), [("file", "not a folder"), ("file/in", "could not be saved")])
def test_a_folder_that_cannot_take_replays_is_reported(batalla, classroom, folder, told):
    """The second fails in a worker, and an error that cannot be unpickled would hang the pool."""
    Path("file").touch()
    status, _, errors = batalla(*DUELS, "--heroes", "basic", "--jobs", 2, "--save-replays", folder)
    assert status == 2 and told in errors


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("return Attack(unit.id)", ["That only works on a foe.", "Legal actions: Attack(target="]),
        ("return Cast('meteor', unit.id)", ["meteor", "cannot do that here"]),
        ("return Attack(state.side(unit.side.other)[0])", ["Attack(target=<Unit>)", "unit.id"]),
        ("return Defend", ["Defend", "not an action"]),
        ("pass", ["It returned None"]),
        ("yield Defend()", ["It returned None"]),
        ("return state['nobody']", ["line 7, in think", "return state['nobody']", "KeyError: 'nobody'"]),
        ("return self.think(state, unit)", ["RecursionError"]),
        ("sys.exit(0)", ["SystemExit"]),
    ],
)
def test_a_bots_mistake_names_the_bot_the_turn_and_the_cause(batalla, bot, body, told):
    """The lines of the game that lie between are no help to whoever wrote it."""
    status, out, errors = batalla(*DUELS, "--heroes", bot(body), "--jobs", 1)
    assert (status, out) == (2, "")
    assert errors.startswith("bot.py:Bot, battle 001_") and ", turn " in errors
    assert [words for words in told if words not in errors] == []
    assert errors.count('File "') == errors.count('bot.py", line') and len(errors.splitlines()) < 20


@pytest.mark.parametrize("kind", KINDS[3:], ids=" ".join)
def test_a_workers_fault_is_told_in_spanish_and_its_battle_is_kept(batalla, bot, kind):
    """A worker knows no language, and an enemy fails while announcing, out of its turn."""
    late = bot(f"assert state.turn < 2, 'tarde'\n{ANY}")
    words = ("simulate", *kind, "--heroes", "basic", "--enemies", late, "--battles", 2, "--lang", "es")
    status, _, errors = batalla(*words, "--jobs", 2, "--save-replays", "kept")
    assert status == 2 and "bot.py:Bot, batalla 001" in errors and "AssertionError: tarde" in errors
    turns = load_replay(min(Path("kept").glob("001*_unfinished_*"))).last_state().turn
    assert f"turno {turns + 1} (" in errors


def test_a_worker_that_dies_ends_the_simulation(batalla, bot):
    """A pool left to itself would wait for ever."""
    status, _, errors = batalla(*DUELS, "--heroes", bot("os._exit(3)"), "--jobs", 2)
    assert status == 2 and "died" in errors


@pytest.mark.parametrize("command", [(*DUELS, "--heroes"), ("text", "--bot"), ("--bot",)], ids=str)
@pytest.mark.parametrize(
    ("name", "source", "told"),
    [
        ("none.py:Bot", "", "cannot be read"),
        ("b.py", "class Ana: ...", "It has: Ana"),
        ("b.py:Anna", "class Ana: ...", "It has: Ana"),
        ("b.txt:Ana", "", "FILE.py:CLASS"),
        ("b.py:Ana", "class Ana: ...", "game.ai.Policy"),
        ("b.py:Ana", "from game.ai import Policy\nclass Ana(Policy): ...", "think(self, state, unit)"),
        ("b.py:Ana", "from game.ai import Search\nclass Ana(Search):\n def __init__(self): ...", "seed"),
        ("b.py:Ana", "\nclass Ana(", "line 2"),
        ("b.py:Ana", "import no_such_module", "no_such_module"),
    ],
)
def test_a_file_that_holds_no_such_bot_says_what_is_wrong(batalla, classroom, command, name, source, told):
    """Each is a first afternoon's slip, and is caught before any battle or window."""
    Path("b.py").write_text(source)
    status, out, errors = batalla(*command, name)
    assert (status, out) == (2, "") and told in errors and "Traceback" not in errors


def test_a_bot_imports_the_files_beside_it(batalla, bot):
    """Even from another working folder, and in a worker."""
    name = bot("from shared_by_the_class import act\nreturn act()", "class/bot.py")
    Path("class/shared_by_the_class.py").write_text("from game.engine import Defend as act")
    status, out, _ = batalla(*DUELS, "--heroes", name, "--jobs", 2, "--json")
    assert (status, list(json.loads(out)["moves"])) == (0, ["defend"])


def test_no_mod_or_battle_file_runs_code(batalla, classroom, data_dir):
    """People install mods from strangers."""
    mod = data_dir / "mods" / "sly"
    mod.mkdir(parents=True)
    (mod / "mod.toml").write_text('[mod]\nname = "Sly"')
    for path in (mod / "__init__.py", mod / "sly.py", classroom / "sly.py"):
        path.write_text("open('ran', 'w').close()")
    Path("fight.toml").write_text('[battle]\nrules = "sly.py:Sly"\nheroes = ["ysmeda"]\nenemies = ["troll"]')
    assert batalla(*DUELS, "--heroes", "basic", "--jobs", 1)[0] == 0
    assert batalla("run", "fight.toml")[0] == 2
    with pytest.raises(ValueError, match="unknown policy"):
        make_policy("sly.py:Sly")
    assert not Path("ran").exists()
    batalla("run", "fight.toml", "--load", "sly.py")
    assert Path("ran").exists()


def test_a_plain_method_plays_as_its_generator_does_in_a_playout_and_a_match():
    """A program that uses the library has no command line to adapt its bot."""

    class Plain(Policy):
        def think(self, state, unit):
            return engine.actions(state, unit)[1]

    class Pausing(Plain):
        def think(self, state, unit):
            yield
            return super().think(state, unit)

    setup, ends = duel_setup(load_content(), "ysmeda", "caelvir"), []
    for kind in (Plain, Pausing):
        match = Match(setup, 3, controllers={side: kind() for side in Side})
        while not match.state.outcome:
            match.think()
        ends += match.state.units, playout(engine.start(setup, 3), kind(), kind(), 3).units
    assert all(end == ends[0] for end in ends)


def test_a_person_duels_a_bot_in_the_terminal(batalla, bot, data_dir):
    """The second fighter is the bot's, and no process of it is left behind."""
    status, out, _ = batalla("text", "--bot", bot("return Defend()"), "--no-clock", typed="1\n" * 200)
    assert (status, out.splitlines()[-1]) == (0, "Victory")
    assert load_replay(next(data_dir.glob("replays/*"))).last_state().damage_taken == 0
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize(("body", "told"), [("1 / 0", "ZeroDivisionError"), ("os._exit(0)", "ended")])
def test_a_bot_that_fails_in_the_terminal_is_named(batalla, bot, body, told):
    """Its process is not the one that talks."""
    status, _, errors = batalla("text", "--bot", bot(body), typed="1\n" * 9)
    assert status == 2 and errors.startswith("bot.py:Bot, turn ") and told in errors


def test_a_bot_that_stalls_in_the_terminal_loses_on_the_clock(batalla, bot, data_dir, monkeypatch):
    """Against the computer the clock is the player's defeat, so a bot could win by doing nothing."""
    monkeypatch.setattr("game.terminal.clock.monotonic", iter([0, 180]).__next__)
    batalla("text", "--bot", bot("return Defend()"), typed="1\n1\n")  # its fighter is the faster
    outcome = load_replay(next(data_dir.glob("replays/*"))).last_state().outcome
    assert (outcome.winner, outcome.termination) == (Side.HEROES, Termination.CLOCK)


@pytest.mark.parametrize("words", [("text", "--journey"), ("text", "--rules", "quest"), ("bot.py",)])
def test_a_bot_is_refused_where_it_would_not_play(batalla, bot, words):
    """Or the person would think that they had beaten it."""
    assert batalla(*words, "--bot", bot(ANY))[::2] == (2, "--bot goes only with a duel.\n")
