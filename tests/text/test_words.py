from fractions import Fraction

import pytest

from game import engine
from game.content import load_content
from game.engine.events import ChainChanged, Triggered
from game.engine.outlook import outlook
from game.match import Match
from game.text.forecasts import chance_text, forecast_text, intent_text
from game.text.lines import listed, plain
from game.text.narration import tell
from game.text.terms import clock_text, times
from game.text.translate import LANGUAGES, set_language
from tests.builders import fighter, finished, quest
from tools.checks import translations


def test_every_text_of_the_interface_has_its_spanish():
    """A missing one would show in English in the middle of a Spanish screen."""
    assert translations.faults() == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_battle_of_the_sequence_is_told_with_no_placeholder_left(language):
    """Each sentence is filled by name, and a wrong name would be printed as it is."""
    set_language(language)
    content, told = load_content(), []
    for key in content.sequence():
        for before, entry, _after in (
            finished(Match(content.setup(content.tables.encounters[key])), "random").record().steps()
        ):
            told += map(plain, tell(before, entry.events))
            if before.turn % 7 == 0 and not before.outcome:
                told += [intent_text(before, each, why=True) for each in outlook(before).threats.values()]
                told.append(
                    forecast_text(before, engine.forecast(before, engine.actions(before)[-1]), why=True)
                )
    assert len(set(told)) > 500 and not [line for line in told if "{" in line]


def test_a_chance_reads_as_certain_only_when_it_is():
    """Rounding 99.6% up to 100% would be a lie."""
    assert [chance_text(Fraction(n, 1000)) for n in (0, 1, 996, 1000)] == ["0%", "1%", "99%", "100%"]


def test_a_countdown_shows_zero_only_when_time_is_out():
    """0:00 with the battle still going would look like a fault."""
    assert [clock_text(ms, countdown=True) for ms in (180_000, 1, 0)] == ["3:00", "0:01", "0:00"]


def test_spanish_has_its_own_decimal_sign_and_its_own_and():
    """These are the small things that give away a careless translation."""
    set_language("es")
    assert (times(150), times(200)) == ("×1,5", "×2")
    assert (listed(["Saelith", "Ilvaran"]), listed(["fuego", "hielo"])) == (
        "Saelith e Ilvaran",
        "fuego y hielo",
    )


@pytest.mark.parametrize(
    ("chain", "words"),
    [(136, "rises by 12, to 136%."), (100, "drops by 24, to 100%."), (124, "is held at 124%.")],
)
def test_a_trait_that_moves_the_chain_is_told_with_the_amount(chain, words):
    """Its name alone says nothing of what it did; the chain of a plain hit stays untold."""
    content = load_content()
    state = Match(content.setup(content.tables.encounters[content.sequence()[0]])).state
    hero = next(unit for unit in state.side(engine.Side.HEROES) if unit.form.fighter.traits)
    foe = state.side(engine.Side.ENEMIES)[0].id
    events = [
        ChainChanged(foe, 124, False),
        Triggered(hero.id, hero.form.fighter.traits[0].key, caused=1),
        ChainChanged(foe, chain, chain > 100),
    ]
    fired, moved = (plain(each) for each in tell(state, events))
    assert " sets off " in fired and moved.endswith(words)


def test_a_chain_that_drains_is_told():
    """Or the gauge falls between two of the player's turns with no word of why."""
    state = quest([fighter("ana")], [fighter("orc")])
    (told,) = tell(state, [ChainChanged("orc", 140, False), ChainChanged("orc", 115, False)])
    assert plain(told) == "The chain of Orc drains by 25, to 115%."
