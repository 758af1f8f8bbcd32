import itertools
import json

import pytest

from game import engine
from game.engine import Attack, Cast, Defend
from game.engine.thinking import finish
from game.review.puzzles.solver import Solver, TooBig
from tests.review.puzzles.positions import opened, puzzle_file

KNIGHT, OGRE = '{ who = "knight" }', '{ who = "ogre" }'


@pytest.fixture
def solutions(tmp_path):
    def solved(*parts):
        proof = finish(Solver(opened(tmp_path, *parts)).prove())
        return [[action for _, action in line] for line in proof.solutions]

    return solved


def test_lines_are_counted_until_the_round_is_settled(tmp_path):
    """Heave wins at once, so it is one line; Attack and Defend each leave the page two choices."""
    start = opened(
        tmp_path,
        "win",
        '{ who = "knight", moves = ["heave"] }, { who = "page" }',
        '{ who = "ogre", hp = 60 }',
    )
    proof = finish(Solver(start).prove())
    assert proof == (5, ((("knight", Cast("heave", "ogre")),),), True)


@pytest.mark.parametrize(
    ("hp", "works"), [(21, [[Defend()]]), (20, []), (41, [[Attack("ogre")], [Defend()]])]
)
def test_losing_nobody_means_on_the_highest_roll_too(solutions, hp, works):
    """The ogre deals 34 to 40, and half of that to a guard."""
    assert solutions("survive", f'{{ who = "knight", hp = {hp} }}', OGRE) == works


@pytest.mark.parametrize(("hp", "works"), [(64, [[Attack("ogre")]]), (65, [])])
def test_a_win_that_needs_a_high_roll_is_no_solution(solutions, hp, works):
    """The mirror gives back 34 to 40: a solver that tried only the hardest blows would accept 65 to 70."""
    assert solutions("win", KNIGHT, f'{{ who = "ogre", hp = {hp} }}', 'relics = ["mirror"]') == works


def test_a_line_that_fails_only_on_middling_rolls_is_no_solution(tmp_path):
    """Low rolls leave him standing and high ones set off a trait that saves him; the ends prove nothing."""
    more = """first = "page"
    [traits.rally]
    triggers = [{ on = "is_hit", when = [{ hp_below = 3 }], do = [{ heal = 50 }] }]
    [statuses.ache]
    harmful = true
    triggers = [{ on = "turn_end", do = [{ hurt = 5 }] }]"""
    heroes = '{ who = "knight", hp = 41, traits = ["rally"], statuses = { ache = 1 } }, { who = "page" }'
    start = opened(tmp_path, "survive", heroes, OGRE, more)
    solver = Solver(start)
    line, end = next(solver.lines())
    assert end.reached and solver.on_lowest_rolls(line).reached
    assert finish(solver.upset(line)).state["knight"].hp == 0
    assert line not in finish(solver.prove()).solutions


def test_a_wind_up_is_stopped_by_a_stagger_or_a_knockout_and_not_by_a_guard(solutions):
    """Outliving the blow is another goal."""
    ogre = '{{ who = "ogre", intent = "crush", wound_up = true, chain = {}, hp = {} }}'
    hero = '{ who = "knight", role = "breaker" }'
    assert solutions("stop", hero, ogre.format(130, 100)) == [[Attack("ogre")]]
    assert solutions("stop", hero, ogre.format(100, 30)) == [[Attack("ogre")]]
    assert solutions("stop", hero, ogre.format(129, 100)) == []


def test_the_round_wraps_round_to_those_faster_than_the_first(solutions):
    """The page opens, the ogre strikes, and the knight still has his turn; nobody has two."""
    heroes = KNIGHT + ', { who = "page" }'
    assert solutions("win", heroes, '{ who = "ogre", hp = 40 }', 'first = "page"') == [[Attack("ogre")] * 2]
    assert solutions("win", heroes, '{ who = "ogre", hp = 41 }', 'first = "page"') == []


def test_poison_can_take_a_hero_after_the_last_foe_has_moved(solutions):
    """The round is not called safe while it still has a drain in it."""
    heroes = '{ who = "knight", hp = 20, stacks = { rot = 2 } }, { who = "page" }'
    more = 'first = "page"\ninventory = { panacea = 1 }'
    found = solutions("survive", heroes, '{ who = "ogre", target = "page" }', more)
    assert found
    assert all(engine.Use("panacea", "knight") in line for line in found)


def test_a_newcomer_with_no_intent_is_feared_at_its_worst(solutions):
    """Its first choice would be the knight, who can take it; the page cannot."""
    heroes = KNIGHT + ', { who = "page", hp = 5 }'
    assert solutions("survive", heroes, '{ who = "ogre", traits = ["caller"] }') == [[Defend(), Defend()]]


def test_the_solver_agrees_with_playing_every_roll_by_hand(tmp_path):
    """Two foes, a mirror and a guard: 256 ways for the dice, tried through the engine's public calls."""
    heroes = '{ who = "knight", hp = 62 }, { who = "page", hp = 60 }'
    foes = '{ who = "ogre", hp = 44 }, { who = "ogre", hp = 47, target = "page" }'
    start = opened(tmp_path, "win", heroes, foes, 'relics = ["mirror"]')

    def wins(first, second, rolls):
        state = engine.play(engine.play(start.state, first, 100)[0], second, 100)[0]
        for roll in rolls:
            if not state.outcome and state.round == 1:
                state = engine.play(state, engine.actions(state)[0], roll)[0]
        return state.won

    menu = engine.actions(start.state)
    dice = list(itertools.product(range(85, 101), repeat=2))
    expected = [pair for pair in itertools.product(menu, menu) if all(wins(*pair, rolls) for rolls in dice)]
    found = [tuple(action for _, action in line) for line in finish(Solver(start).prove()).solutions]
    assert found == expected == [(Attack("ogre_2"), Attack("ogre"))]
    assert any(end.reached and line not in found for line, end in Solver(start).lines())


def test_the_position_is_as_written(tmp_path):
    """No trait of the opening fires, and what the record says reaches the engine."""
    hero = '{ who = "knight", hp = 7, mp = 3, guard = true, traits = ["sparks"], charges = { sparks = 2 } }'
    foe = '{ who = "wisp", hp = 9, chain = 120, held = true, rage = 5'
    foe += ", stacks = { rot = 3 }, statuses = { rot = 1 } }"
    state = opened(tmp_path, "win", hero, foe, 'relics = ["tinderbox"]').state
    knight, wisp = state["knight"], state["wisp"]
    assert (knight.hp, knight.mp, knight.guard, knight.charges) == (7, 3, True, {"trait.sparks": 2})
    assert (wisp.hp, wisp.chain, wisp.held, wisp.rage) == (9, 120, True, 5)
    assert (wisp.statuses, wisp.stacks, wisp.intent) == ({"rot": 1}, {"rot": 3}, Attack("knight"))
    assert state.actor is knight and state.remaining_ms is None


def test_work_stops_at_the_limit_of_events(tmp_path):
    """A few lines can still be endless work, with four foes' dice."""
    with pytest.raises(TooBig):
        finish(Solver(opened(tmp_path, "survive", KNIGHT, f"{OGRE}, {OGRE}"), most_events=200).prove())


def test_check_refuses_too_many_lines_without_trying_one(batalla, tmp_path, monkeypatch):
    """Input past the limit gets a quick refusal."""
    monkeypatch.delattr("game.review.puzzles.solver.take_step")
    moves = "".join(f"[moves.m{n}]\n" for n in range(10))
    hero = f'{{ who = "knight", moves = {[f"m{n}" for n in range(10)]} }}'
    path = puzzle_file(tmp_path, "win", ", ".join([hero] * 3), ", ".join([OGRE] * 4), moves)
    status, _, errors = batalla("check", path)
    assert status == 2
    assert "puzzles.test: is too big to prove; the limits are 50000 lines" in errors


@pytest.mark.parametrize(
    ("parts", "told"),
    [
        (("win", KNIGHT, OGRE), "puzzles.test: cannot be solved: no line reaches its goal."),
        (("survive", '{ who = "knight", hp = 20 }', OGRE), "on some rolls, but none on all."),
        (("stop", KNIGHT, OGRE), "goal: there is nothing to stop."),
        (("win", '{ who = "knight", hp = 0 }', OGRE), "heroes: needs someone with HP above 0."),
        (
            ("win", '{ who = "knight", hp = 101 }', OGRE),
            "heroes[1].hp: 101 is out of range. Allowed: 0 to 100.",
        ),
        (("win", KNIGHT, OGRE, 'first = "night"'), "first: 'night' is not allowed. Did you mean 'knight'?"),
        (
            ("win", KNIGHT, '{ who = "ogre", target = "ogre" }'),
            "target: 'ogre' is not allowed. Allowed: knight.",
        ),
        (("win", KNIGHT, '{ who = "ogre", intent = "heave" }'), "'heave' is not among this fighter's moves."),
        (("win", KNIGHT, '{ who = "ogre", wound_up = true }'), "'wound_up' does nothing here."),
        (("win", KNIGHT, '{ who = "ogre", chain = 150 }'), "150 is out of range. Allowed: 100 to 149."),
        (("win", KNIGHT, '{ who = "ogre", charges = { sparks = 1 } }'), "'sparks' does nothing here."),
        (("win", KNIGHT, '{ who = "orge" }'), "nothing here is called 'orge'. Did you mean 'ogre'?"),
    ],
)
def test_check_names_what_is_wrong_with_a_puzzle(batalla, tmp_path, parts, told):
    """As a lone file and inside a mod, a puzzle that cannot work must not pass."""
    path = puzzle_file(tmp_path / "mod" / "data", *parts)
    for checked in (path, tmp_path / "mod"):
        status, _, errors = batalla("check", checked)
        assert status == 2
        assert told in errors


def test_a_mods_puzzle_passes_check_and_is_listed(batalla, data_dir):
    """The figures that a program reads are those of the proof."""
    path = puzzle_file(data_dir / "mods" / "mine" / "data", "survive", '{ who = "knight", hp = 21 }', OGRE)
    assert batalla("check", path.parent.parent)[0] == 0
    status, output, _ = batalla("puzzles", "--json")
    figures = {"goal": "survive", "solutions": 1, "lines": 2, "greedy_solves": False}
    assert status == 0
    assert json.loads(output.splitlines()[-1]) == {"id": "test", "set": None, "name": "test", **figures}
