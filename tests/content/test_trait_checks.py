"""A bad trait gets a message that names the place and the cause."""

import pytest

from tests.samples import write


def trigger(on, do, when=""):
    return f'[traits.t]\ntriggers = [{{ on = "{on}", when = [{when}], do = [{do}] }}]'


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (trigger("is_hitt", "{ hurt = 1 }"), "Did you mean 'is_hit'?"),
        (trigger("hit", "{ hurtt = 1 }"), "Did you mean 'hurt'?"),
        (trigger("hit", ""), "needs at least 1"),
        (trigger("hit", '{ to = "other" }'), "do[1]: does nothing"),
        (trigger("hit", "{ hurt = 1, heal = 1 }"), "several effects (hurt, heal)"),
        (trigger("hit", "{ hurt = -1 }"), "out of range"),
        (trigger("hit", '{ status = "boi" }'), "Did you mean 'bio'?"),
        (trigger("hit", '{ summon = "ghost" }'), "nothing here is called 'ghost'"),
        (trigger("defend", '{ hurt = 1, to = "other" }'), "nobody else has a part in 'defend'"),
        (trigger("defend", '{ heal = 50, percent_of = "amount" }'), "'amount' means something only on"),
        (trigger("turn_end", "{ heal = 1 }", "{ weakness = true }"), "'weakness' means something only on"),
        (trigger("defend", "{ mp = 1 }", "{ new_element = true }"), "'new_element' means something only on"),
        (trigger("changes_role", '{ hurt = 1, to = "other" }'), "nobody else has a part in 'changes_role'"),
        (trigger("hit", "{ charge = 1 }"), "charges = 1 or more"),
        (trigger("hit", '{ hurt = 1, times = "stacks" }'), "no stacks to count"),
        (trigger("hit", '{ hold = true, element = "fire" }'), "'element' does nothing here"),
        ("[traits.t]\nmodifiers = [{ absorbs = true }]", "would never wear off"),
        ("[traits.t]\nmodifiers = [{}]", "does nothing"),
        ("[moves.m]\nhits = 101", "Allowed: 1 to 100"),
        ("[moves.m]\ndo = [{ discharge = true }]", "needs a trait with charges"),
        ('[gear.g]\nslot = "helm"\nelement = "fire"', "'element' does nothing here"),
    ],
)
def test_check_explains_it_in_one_line(batalla, tmp_path, text, told):
    """A trait that loads and never fires would cost a modder an evening."""
    status, _output, errors = batalla("check", write(tmp_path / "bad.toml", text))
    assert (status, len(errors.splitlines())) == (2, 1) and told in errors
