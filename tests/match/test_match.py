import pytest
from msgspec.structs import replace

from game import engine
from game.ai import Difficulty
from game.content import load_content
from game.engine import Defend, Side
from game.match import Match
from game.match.record import Intent, Time, Turn
from game.modes.duel import duel_setup
from tests.builders import finished


@pytest.fixture
def setup():
    content = load_content()
    return content.setup(content.tables.encounters[content.sequence()[2]])


def test_every_enemy_shows_its_intent_before_the_player_chooses(setup):
    """The game hides nothing, on the first turn or any other."""
    match = Match(setup, seed=3)
    while not match.state.outcome:
        if match.awaits_player:
            assert all(engine.threat(match.state, foe) for foe in match.state.side(Side.ENEMIES) if foe.alive)
            match.play(engine.actions(match.state)[0])
        else:
            match.advance()


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_dice_never_change_what_the_computer_first_announces(setup, difficulty):
    """If they did, it would be reading the future."""
    setup = replace(setup, enemies=tuple(replace(foe, speed=100 + n) for n, foe in enumerate(setup.enemies)))
    setup = replace(setup, heroes=tuple(replace(hero, speed=20 * n) for n, hero in enumerate(setup.heroes)))
    assert len({Match(setup, seed, difficulty).advance() for seed in range(5)}) == 1


def test_a_resumed_match_goes_on_exactly_as_it_would_have(setup):
    """Reloading must not re-roll the dice or the enemy's mind."""
    whole = finished(Match(setup, seed=5, enemy_seed=8)).record()
    middle = next(n for n, entry in enumerate(whole.entries) if n > 20 and isinstance(entry, Intent))
    assert finished(Match.resume(whole, middle)).record() == whole


def test_many_frames_of_time_are_one_entry_in_the_record():
    """Sixty entries a second would make every replay and save huge."""
    match = Match(duel_setup(load_content(), "saelith", "brokmar", versus=True))
    for _frame in range(100):
        match.elapse(17)
    match.play(Defend())
    record = match.record()
    assert [type(entry) for entry in record.entries] == [Time, Turn]
    assert (record.last_state().elapsed_ms, record.first_disagreement()) == (1700, None)


def test_the_player_cannot_act_for_the_computer(setup):
    """A key pressed early must not take the enemy's turn."""
    match = Match(setup)
    with pytest.raises(engine.Refused):
        match.play(Defend())
    assert not match.record().entries
