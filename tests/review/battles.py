"""Small battles whose lesson is plain, built inline so that rebalancing cannot move them."""

from game.ai import finish, make_policy
from game.engine import Attack, Defend, Look, Physical
from game.engine.tactics import Tactic
from game.match import Match
from game.review import Reviewer
from tests.builders import classic, duel, fighter, quest

SMASH = Physical("smash", Look("Smash"), power=400, windup=True)


def played(state, *moves, seed=3, think_ms=4000, stop=False):
    """The player makes these moves, and plain attacks after them unless told to stop."""
    match, moves = Match(state.setup, seed), list(moves)
    while not match.state.outcome and (moves or not stop):
        if match.awaits_player:
            match.elapse(think_ms)
            if not match.state.outcome:
                match.play(moves.pop(0) if moves else make_policy("basic").choose(match.state))
        else:
            match.advance()
    return match.record()


def reviewed(record):
    return finish(Reviewer(record).review())


def troll_fight():
    """Smash lands on turn 4. Saelith lives through it only on guard, and then wins."""
    troll = fighter("troll", 90, strength=30, moves=(SMASH,), tactics=(Tactic("smash"),))
    return quest([fighter("saelith", 100, strength=30)], [troll])


def smashed():
    return played(troll_fight())


def guarded():
    return played(troll_fight(), Attack("troll"), Defend())


def rat_hunt(*moves, rat_hp=60, resistance=0, **options):
    heroes = [fighter("brokmar", 100, weapon=20), fighter("caelvir", 100, weapon=20)]
    rat = fighter("rat", rat_hp, weapon=4, resistance=resistance)
    return played(classic(heroes, [rat]), *moves, **options)


def even_duel(*moves, **setup):
    pair = [fighter(name, 30, level=4) for name in ("ilvaran", "dagrun")]
    return played(duel(pair[:1], pair[1:], **setup), *moves)
