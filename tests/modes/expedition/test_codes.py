import hashlib
import itertools
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.content import load_content
from game.modes.expedition import codes, events, plans, state, travel, words
from game.modes.expedition.codes import BadCode, code_of, plan_of
from game.storage.expedition import Phase
from game.text.translate import set_language
from tests.modes.expedition.glen import GLEN, PLAN, TODAY, finish, modded, outpost, unsaved, walk
from tests.mutation import QUICK
from tests.samples import ROOT

CODE = code_of(GLEN, PLAN)
# What the glen's first seeds draw, by `codes.VERSION`. Never edit an entry: raise the version and add one.
DRAWN = {1: "d515090f28a7bd38"}


def test_the_same_plan_draws_the_same_run_until_the_version_is_raised():
    """Otherwise an old code would give a friend another run, and say nothing."""
    drawn = []
    for seed in range(6):
        drawn.append(plans.drawn_plan(GLEN, seed).heroes)
        for session in walk(unsaved(seed=seed, rank=seed % 3)):
            now = session.expedition
            drawn.append([now.outcome, [find.id for pick in (*now.rewards, now.stock) for find in pick]])
            if session.phase is Phase.EVENT:
                drawn.append([choice.relic_lost for choice in events.choices(GLEN, session.run)])
            if session.phase is Phase.BATTLE:
                record = session.fight().record()
                drawn.append([record.seed, record.enemy_seed])
        nodes = [node for chart in now.charts for node in chart.nodes]
        drawn += [(node.id, node.site.value, node.next, node.band, node.traits, node.event) for node in nodes]
    assert hashlib.sha256(repr(drawn).encode()).hexdigest()[:16] == DRAWN.get(codes.VERSION)


def test_every_plan_comes_back_from_its_code_and_no_two_share_one():
    """The code is all that a friend gets."""
    parties = [party for n in (1, 2, 3) for party in itertools.permutations(GLEN.heroes(), n)]
    every = [
        replace(PLAN, seed=seed, rank=rank, heroes=party, roles=(role,) * len(party), keepsake=keepsake)
        for seed, rank, party, role, keepsake in itertools.product(
            (0, 77, plans.SEEDS - 1), range(3), parties, GLEN.roles, plans.every_keepsake(GLEN)
        )
    ]
    assert [plan_of(GLEN, code_of(GLEN, plan)) for plan in every] == every


def test_the_games_own_codes_are_short_and_the_same_in_every_process():
    """They are read aloud, and Python orders sets anew each time that it starts."""
    content = load_content()
    drawn = [plans.drawn_plan(content, seed, len(content.tables.ranks)) for seed in range(50)]
    assert max(len(code_of(content, plan)) for plan in drawn) <= 19
    program = (
        "from game.content import load_content as c; from game.modes.expedition import plans, travel;"
        "print(travel.set_out(c(), plans.drawn_plan(c(), 5)))"
    )
    told = {
        subprocess.check_output(
            [sys.executable, "-c", program], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    }
    assert len(told) == 1


def test_case_spacing_and_lookalikes_do_not_matter():
    """A code is copied by hand, from a screen or from speech."""
    plan = next(p for n in range(999) if {"0", "1"} <= set(code_of(GLEN, p := replace(PLAN, seed=n))))
    code = code_of(GLEN, plan)
    typed = [code.lower(), code.replace("-", ""), f" {code.replace('-', ' ')}\n", code.replace("-", "–")]
    typed += [code.replace("0", "O").replace("1", "l"), code.replace("0", "o").replace("1", "I")]
    assert {plan_of(GLEN, each) for each in typed} == {plan}


def test_a_slip_of_one_character_is_refused():
    """Another run in silence would be worse than a refusal. The check has 12 bits, so a few may pass."""
    slips = []
    for seed in range(5):
        code = code_of(GLEN, replace(PLAN, seed=seed)).replace("-", "")
        for n in range(len(code)):
            slips += [code[:n] + other + code[n + 1 :] for other in "0123456789ABCDEFGHJKMNPQRSTVWXYZ"]
            slips += [code[:n] + code[n + 1 :], code[:n] + code[n : n + 2][::-1] + code[n + 2 :]]
        slips = [slip for slip in slips if slip != code]
    passed = 0
    for slip in slips:
        try:
            plan_of(GLEN, slip)
            passed += 1
        except BadCode:
            pass
    assert passed <= len(slips) // 1000


@settings(QUICK, max_examples=200)
@given(body=st.integers(0, 2**48), edit=st.none() | st.tuples(st.integers(0, 20), st.text(max_size=2)))
def test_a_mutated_code_is_refused_or_sets_out(body, edit):
    """One slip in 4,096 passes the check, and can then name any heroes, roles, rank and keepsake."""
    head = codes._VERSIONS * codes._FINGERPRINTS
    number = body * head + codes._number(CODE) % head
    number = number * codes._CHECKS + codes._check(number)
    code = "".join(codes.DIGITS[number >> shift & 31] for shift in range(0, 80, 5))
    try:
        plan = plan_of(GLEN, code[: edit[0]] + edit[1] + code[edit[0] + 1 :] if edit else code)
    except BadCode as error:
        assert "not a run's code" in str(error)
    else:
        assert travel.set_out(GLEN, plan).party == plan.heroes == plan_of(GLEN, code_of(GLEN, plan)).heroes


@pytest.mark.parametrize(
    "text", ["", "-", "0" * 15, "Z" * 60, "Z" * 10**6, "٣" * 15, "ß" * 15, "\0", CODE[:-1]], ids=range(9)
)
def test_what_is_no_code_is_told_so(text):
    """Anything at all may be on the clipboard."""
    with pytest.raises(BadCode, match="not a run's code"):
        plan_of(GLEN, text)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_shared_line_can_be_pasted_whole(language):
    """Nobody trims a message before pasting it."""
    set_language(language)
    past = replace(finish(unsaved()).summary(), daily=TODAY, hinted=True, clock=False)
    assert plan_of(GLEN, f"look!\n{words.line_to_share(GLEN, past)}.") == PLAN


@pytest.mark.parametrize(
    ("mod", "same"),
    [
        ("[fighters]\nrat = { max_hp = 21, speed = 20, strength = 20 }", False),
        ("[species.elf]\nbooks = true", False),
        ("[traits.pebble]\nrelic = true", False),
        ('[fighters]\nrat = { name = "Vole", art = "bat", max_hp = 20, speed = 20, strength = 20 }', True),
        ('[encounters.extra]\nenemies = ["rat"]', True),
    ],
)
def test_a_code_is_refused_by_content_that_would_play_differently_and_by_no_other(tmp_path, mod, same):
    """A translation or a new battle must not part two friends."""
    if same:
        assert plan_of(modded(tmp_path, mod), CODE) == PLAN
    else:
        with pytest.raises(BadCode, match="other content"):
            plan_of(modded(tmp_path, mod), CODE)


def test_a_code_of_another_version_says_so(monkeypatch):
    """It is no typing mistake, and the friend should not look for one."""
    monkeypatch.setattr(codes, "VERSION", codes.VERSION + 1)
    with pytest.raises(BadCode, match="from another version"):
        plan_of(GLEN, CODE)


def test_a_friend_with_nothing_unlocked_plays_the_same_run_and_the_results_compare(data_dir):
    """That is what a code is for; and winning above one's rank opens none."""
    mine = finish(unsaved(rank=2, keepsake="leaf"))
    theirs = finish(outpost(data_dir).begin_code(mine.expedition.code))
    assert state.changed(theirs.run, id="0") == mine.run
    again = outpost(data_dir)
    again.begin_code(mine.expedition.code)
    again.abandon(again.under_way(mine.expedition.code.lower()))
    assert [past.won for past in outpost(data_dir).runs_of(mine.expedition.code)] == [True, False]
    assert outpost(data_dir).open_rank() == 0
