from game import engine
from game.match import Match
from tests.ui.screens.battle.playing import duel


def test_pondering_changes_nothing_and_leaves_one_slice_to_do():
    """The computer thinks during the player's animation, but must not act under it."""
    pondered, plain = Match(duel(), seed=5), Match(duel(), seed=5)
    for match in (pondered, plain):
        if match.awaits_player:
            match.play(engine.actions(match.state)[0])
    before = pondered.state
    list(pondered.ponder())
    assert pondered.state is before
    assert pondered.think() == plain.advance()
