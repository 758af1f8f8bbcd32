import json

import pytest

from game.content import load_content
from game.modes.expedition import finds
from game.modes.expedition.simulation import ExpeditionSimulation
from tests.modes.expedition.glen import GLEN

QUICK = ("simulate", "--expedition", "--heroes", "basic", "--enemies", "random", "--battles", 3)


def test_the_figures_count_whole_runs_and_are_the_same_whatever_the_jobs(batalla):
    """The docs' figures have to be reproducible, and to add up."""
    one, two, other = (
        batalla(*QUICK, "--json", "--jobs", n, "--seed", s) for n, s in ((1, 5), (2, 5), (1, 6))
    )
    assert one == two != other
    figures = json.loads(one[1])
    assert figures["battles"] == 3 == figures["wins"] + sum(figures["ended_at"].values())
    assert {f"relic.{find.id}" for find in finds.pool(load_content(), "relic")} <= set(figures["rewards"])
    assert all(each["won"] <= min(each["picked"], figures["wins"]) for each in figures["rewards"].values())


def test_the_flags_reach_the_simulation_and_default_to_rank_0_and_a_plan(batalla, monkeypatch):
    """Two measures compare runs that differ only in them."""
    asked, real = [], ExpeditionSimulation.__call__
    monkeypatch.setattr(ExpeditionSimulation, "__call__", lambda it, n: asked.append(it) or real(it, n))
    tables = batalla(*QUICK, "--jobs", 1)[1]
    batalla(*QUICK, "--jobs", 1, "--rank", 4, "--draft", "RANDOM", "--pace", 8)
    assert [(s.rank, s.drafting, s.hero_ms) for s in (asked[0], asked[-1])] == [
        (0, "planned", 4000),
        (4, "random", 8000),
    ]
    assert all(title in tables for title in ("Ended here", "Mastered", "Picked"))


def test_rank_and_drafting_change_what_is_played():
    """A flag that is read and then ignored would make the comparison meaningless."""
    plain, ranked, random = (
        ExpeditionSimulation(GLEN, "basic", "basic", **flags)(range(4))
        for flags in ({}, {"rank": 2}, {"drafting": "random"})
    )
    assert plain.wins == 4 and ranked.actions > plain.actions and random.picked != plain.picked
    assert plain.battles_in_wins == plain.fought.total() == plain.lengths.total()


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("--expedition --rank 11", "from 0 to 10"),
        ("--expedition --rank -1", "from 0 to 10"),
        ("--expedition --difficulty hard", "use --rank"),
        ("--journey --rank 0", "go with --expedition"),
        ("--rules quest --draft random", "go with --expedition"),
    ],
)
def test_a_flag_that_cannot_apply_is_refused(batalla, words, told):
    """Figures for something other than what was asked would be believed."""
    status, output, errors = batalla("simulate", *words.split())
    assert (status, output) == (2, "") and told in errors
