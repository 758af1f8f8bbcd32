"""Whoever decides, the same loop takes the decision or refuses it."""

import pytest

from game import engine
from game.ai import make_policy, playout
from game.ai.policy import Reflex
from game.content import load_content
from game.engine import Attack, Cast, Magic, Reel, Refusal, Refused, Side, Use
from game.match import Match
from tests.builders import fighter, quest

COSTLY = (Magic("zap", mp=5),)


class Stubborn(Reflex):
    def __init__(self, action):
        super().__init__()
        self.action = action

    def pick(self, state, unit):
        return self.action


def opening():
    return quest([fighter("ana", moves=COSTLY, strength=9)], [fighter("orc", moves=COSTLY, strength=9)])


def by_playout(controllers):
    playout(opening(), controllers[Side.HEROES], controllers[Side.ENEMIES], seed=1)


def by_match(controllers):
    match = Match(opening().setup, controllers=controllers)
    while not match.state.outcome:
        match.advance()


@pytest.mark.parametrize("play", [by_playout, by_match])
@pytest.mark.parametrize(("side", "own", "foe"), [(Side.HEROES, "ana", "orc"), (Side.ENEMIES, "orc", "ana")])
def test_a_policys_illegal_action_or_intent_is_refused_with_its_reason(play, side, own, foe):
    """A playout used to cast without MP, and to pass a turn for a move that does not exist."""
    for action, reason in (
        (Cast("zap", foe), Refusal.NO_MP),
        (Cast("meteor", foe), Refusal.UNKNOWN),
        (Attack(own), Refusal.NEEDS_FOE),
        (Attack("nobody"), Refusal.WRONG_TARGET),
        (Use("pocion", own), Refusal.NONE_LEFT),
        (Reel(), Refusal.UNKNOWN),
        ("attack", Refusal.UNKNOWN),
    ):
        with pytest.raises(Refused) as refused:
            play({side: Stubborn(action), side.other: make_policy("basic")})
        assert refused.value.reason is reason


def test_a_match_and_a_playout_with_the_same_players_and_dice_are_the_same_battle():
    """Balance is measured with one and played with the other."""
    content = load_content()
    setup = content.setup(content.tables.encounters["marsh_lights"])
    players = {Side.HEROES: make_policy("greedy", 3), Side.ENEMIES: make_policy("tactics", 4)}
    match = Match(setup, 7, controllers=players)
    while not match.state.outcome:
        match.advance()
    end = playout(engine.start(setup, 7), *players.values(), seed=7)
    assert end.turn > 6 and end.units == match.state.units


def test_a_person_can_play_the_enemies_against_a_policy():
    """Either side may have either kind of controller, and the person then announces the intents."""
    match = Match(opening().setup, controllers={Side.HEROES: make_policy("basic"), Side.ENEMIES: None})
    match.play(Attack("ana"))
    assert match.state["orc"].intent == Attack("ana") and not match.awaits_player
    match.advance()
    assert match.state["orc"].hp == 91 and match.awaits_player
    assert match.record().first_disagreement() is None
