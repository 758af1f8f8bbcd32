import json
import os
import signal
import subprocess
import sys
from collections import Counter

import pytest

from game.ai.tally import interval
from game.content import load_content
from game.modes.simulation import Simulation

QUICK = ("simulate", "--heroes", "basic")


def test_a_seed_gives_the_same_result_whatever_the_jobs(batalla):
    """Figures in the docs have to be reproducible on any number of cores."""
    words = (*QUICK, "--rules", "quest", "--battles", 24, "--json")
    one, two, other = (batalla(*words, "--jobs", n, "--seed", seed) for n, seed in ((1, 5), (2, 5), (1, 6)))
    assert one == two != other
    figures = json.loads(one[1])
    assert figures["battles"] == 24
    assert figures["actions"] == sum(figures["moves"].values()) + sum(figures["enemy_moves"].values())
    assert set(figures["by"]) == set(load_content().sequence())


def test_the_pace_is_charged_for_each_of_the_heroes_actions(batalla):
    """The clock is only a threat at the speed of someone who thinks."""
    words = (*QUICK, "--encounter", "forest_edge", "--battles", 1, "--jobs", 1, "--json")
    usual, slow, slowest = (
        json.loads(batalla(*words, *pace)[1]) for pace in ((), ("--pace", 4.5), ("--pace", 90))
    )
    assert slow["mean_seconds"] - usual["mean_seconds"] == usual["moves"]["attack"] / 2
    assert (usual["timeouts"], slowest["timeouts"]) == (0, 1)


def test_a_signature_counts_only_in_the_battle_in_which_it_was_announced():
    """Otherwise one wind-up would vouch for every later win."""
    tally = Simulation(load_content(), ("hollow_throne", "forest_edge"), "greedy")(range(8))
    assert tally.won_after_signature["hollow_throne"] == tally.won["hollow_throne"] > 0
    assert tally.won["forest_edge"] > tally.won_after_signature["forest_edge"] == 0


def test_duels_play_every_pairing_from_both_sides():
    """Otherwise the order of the roster would show up as a hero's strength."""
    setups = [Simulation(load_content(), ()).setup(number, 0) for number in range(30)]
    pairs = Counter((setup.heroes[0].id, setup.enemies[0].id) for setup in setups)
    assert len(pairs) == 30
    assert all(first != second for first, second in pairs)


def test_the_tables_speak_the_players_language(batalla):
    """They use the names from the content, not ids."""
    status, out, _ = batalla(
        *QUICK, "--encounter", "FOREST_EDGE", "--battles", 3, "--jobs", 1, "--lang", "es"
    )
    assert status == 0
    assert "Daño medio recibido" in out
    assert "Castigador" in out


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (("--encounter", "troll_brige"), "troll_bridge"),
        (("--encounter", "zzz"), "forest_edge"),
        *[(("--journey", "--pace", pace), "seconds") for pace in ("0", "nan", "inf", "181", "soon")],
        (("--rules", "quest", "--battles", "0"), "whole number"),
        (("--rules", "quest", "--jobs", "x"), "whole number"),
        (("--rules", "quest", "--enemies", "clever"), "greedy"),
    ],
)
def test_bad_usage_says_what_would_work(batalla, words, told):
    """A typo should cost one look at the message."""
    status, out, errors = batalla(*QUICK, *words)
    assert (status, out) == (2, "")
    assert told in errors


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C to a process group, as a terminal does")
def test_ctrl_c_stops_the_workers_with_no_traceback(data_dir):
    """The terminal signals every worker too, and each would otherwise print its own."""
    script = (
        "import signal, sys\n"
        "from game.ai.tally import Tally\n"
        "from game.cli import main\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "Tally.add = lambda *_: print('running', flush=True)\n"
        "sys.exit(main())"
    )
    words = [*QUICK, "--rules", "duel", "--battles", "99999999", "--jobs", "2", "--lang", "en"]
    with subprocess.Popen(
        [sys.executable, "-c", script, *words, "--data-dir", data_dir],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        assert process.stdout.readline() == "running\n"
        os.killpg(process.pid, signal.SIGINT)
        # The pipes close only once every worker has gone too.
        _, errors = process.communicate(timeout=60)
    assert process.returncode == 130
    assert errors == "Stopped after 0 of 99999999 battles.\n"


def test_the_interval_is_wilsons():
    """The plain normal interval has no width at 0% and 100%, where many targets sit."""
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
