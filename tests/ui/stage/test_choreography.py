from itertools import combinations, pairwise
from typing import get_args

import pytest
from msgspec.structs import replace
from pygame import Rect

from game.engine import Attack, Cast, Defend, Element, Event, Reel, Role, Status, Trait, actions, fold
from game.engine import events as ev
from game.engine.choices import key_of
from game.engine.records import Lore
from game.engine.traits.vocabulary import Aspect, Condition, Hurt, Modifier, On, Shift, To, Trigger
from game.text.lines import plain
from game.text.narration import tell
from game.ui.stage.choreography import BEATS
from game.ui.stage.director import Director
from game.ui.stage.effects import lettering
from game.ui.stage.effects.marks import STATUS_MARKS
from game.ui.stage.styles import CHARMS, SPELLS
from tests.builders import fighter, quest
from tests.ui.stage.battles import CONTENT, battle, play_out, turn

EVERY_STATUS = dict.fromkeys(Status, 1)


def each_command(state):
    return {key_of(action): action for action in actions(state)}.values()


def every_turn():
    """Stages, each with the turns to play on it: all the content's commands, and the rarer events."""
    moves = list(CONTENT.moves)
    sides = "ilvaran saelith brokmar", "wolf wolf hollow_king"
    wounded = {"saelith": {"hp": 0}, "brokmar": {"hp": 1, "statuses": EVERY_STATUS, "guard": True}}
    near_phase = CONTENT.fighter("hollow_king")
    near_phase = near_phase.totals().max_hp * near_phase.phases[0].below // 100 + 1
    foes = {"wolf": {"hp": 1}, "wolf_2": {"chain": 299}, "hollow_king": {"hp": near_phase}}
    for state in (
        battle(*sides, moves=moves, ilvaran={"statuses": EVERY_STATUS, "hp": 50}, **wounded, **foes),
        battle("saelith caelvir", "orc", rules="classic"),
        battle("brokmar", "orc", rules="duel"),
    ):
        yield state, [turn(state, action) for action in each_command(state)]
    charged = battle(*sides, actor="hollow_king", moves=moves, hollow_king={"wound_up": True}, **wounded)
    strong = [a for a in each_command(charged) if isinstance(a, Cast) and CONTENT.moves[a.what].windup]
    yield charged, [turn(charged, action) for action in (*strong, Attack("ilvaran"))]
    for left, action in ((2, Reel()), (1, Defend())):
        reeling = battle(actor="orc", orc={"staggered": left, "chain": 200})
        yield reeling, [turn(reeling, action)]
    last = battle(orc={"hp": 1})
    yield last, [turn(last, Attack("orc"))]
    rare = battle(enemies="hollow_king")
    yield (
        rare,
        [
            (
                ev.Exposed("hollow_king", Element.ICE),
                ev.Redirected("hollow_king", Attack("saelith")),
                ev.Charged("hollow_king", rare["hollow_king"].traits[0].key, 1),
                ev.Enraged("hollow_king", 10),
            )
        ],
    )
    shift = Trait(
        "turncoat", triggers=(Trigger(On.DEFEND, (Shift("sanador"),)),), lore=Lore(roles=(Role("sanador"),))
    )
    shifty = quest([fighter("ana", traits=(shift,))], [fighter("orc")])
    yield shifty, [turn(shifty, Defend())]
    lasting = battle(ilvaran={"statuses": {Status.FURY: 3}})
    yield lasting, [(ev.Announced("orc", Defend()), ev.TimePassed((1, 1)), *turn(lasting, Defend()))]


def test_every_move_scroll_item_and_event_is_drawn_and_ends_within_two_seconds(stage_of, canvas):
    """The cap is a promise to the player, and an effect that only fails when drawn would end a battle."""
    kinds, used = set(), set()
    for state, turns in every_turn():
        stage = stage_of(state)
        for events in turns:
            stage.jump_to(state)
            assert 0 < play_out(stage, events, canvas, draw_every=9) <= 2, events
            assert stage.shown == fold(state, events)
            kinds |= {type(event) for event in events}
            used |= {key_of(event.action)[1] for event in events if isinstance(event, ev.Acted)}
    assert kinds == set(get_args(Event)) == set(BEATS)
    assert used >= {*CONTENT.moves, *CONTENT.scrolls, *CONTENT.items}


def test_every_trait_that_fires_is_named_on_stage_within_the_cap(stage_of, canvas, monkeypatch):
    """However many answer one blow, none may act unseen."""
    thorns = [Trait(f"t{n}", triggers=(Trigger(On.IS_HIT, (Hurt(1, to=To.OTHER),)),)) for n in range(12)]
    state, named = quest([fighter("ana")], [fighter("orc", traits=tuple(thorns))]), set()
    monkeypatch.setattr(lettering, "tag", lambda shown, *rest: named.add(shown.name))
    assert play_out(stage_of(state), turn(state, Attack("orc")), canvas, draw_every=20) <= 2
    assert named == {each.id for each in thorns}


def test_a_trait_that_only_sways_a_hit_is_named_when_it_does(stage_of, canvas, monkeypatch):
    """It has no event of its own. One that sways every hit would only be noise."""
    bully = Trait(
        "bully", modifiers=(Modifier(Aspect.DAMAGE_DEALT, 150, (Condition("other", hp_below=50),)),)
    )
    strong = Trait("strong", modifiers=(Modifier(Aspect.DAMAGE_DEALT, 150),))
    foes, named = [fighter("orc"), replace(fighter("bat"), hp=40)], set()
    state = quest([fighter("ana", strength=4, traits=(bully, strong))], foes)
    monkeypatch.setattr(lettering, "tag", lambda shown, *rest: named.add(shown.name))
    for target, expected in (("orc", set()), ("bat", {"bully"})):
        events = turn(state, Attack(target))
        play_out(stage_of(state), events, canvas, draw_every=20)
        assert named == expected
        assert any("(bully ×1.5)" in plain(line) for line in tell(state, events)) is bool(expected)


def test_a_turn_of_very_many_events_is_hurried_to_fit(stage_of):
    """The cap is on the turn, not on each of its events."""
    events = [ev.Revived("saelith", hp) for hp in range(1, 41)]
    stage = stage_of(battle())
    assert 1.9 < play_out(stage, events) <= 2
    assert stage.landed == events


@pytest.mark.parametrize("hero", CONTENT.heroes())
def test_a_plain_attack_takes_little_over_a_second(stage_of, hero):
    """It is seen hundreds of times, so it must stay well under the cap."""
    state = battle(hero, "troll")
    assert 0.8 < play_out(stage_of(state), turn(state, Attack("troll"))) < 1.4


def test_each_element_and_status_has_effects_of_its_own():
    """They must be told apart with the sound off, so none may borrow another's shapes."""
    assert len({SPELLS[element].flight for element in Element}) == len(Element)
    assert len({SPELLS[element].burst for element in Element}) == len(Element)
    assert len({CHARMS[status].burst for status in Status}) == len(Status)
    assert len({STATUS_MARKS[status] for status in Status}) == len(Status)


@pytest.mark.parametrize("hero", ["ilvaran", "saelith", "brokmar"])
def test_a_stack_of_traits_and_words_never_prints_one_over_another(stage_of, hero):
    """Where the stack turned from going up to going down, "+1 MP" was printed over a trait's name."""
    state = battle("ilvaran saelith brokmar")
    director = Director(state, (), stage_of(state)._puppets)
    for trait in list(CONTENT.traits.values())[:4]:
        director.name_trait(hero, trait)
    director.word(hero, "+1 MP", lettering.VIOLET)
    rows = sorted(clip.what.args[-1].y for clip in director.script.words.clips)
    assert len(rows) == 5 and min(below - above for above, below in pairwise(rows)) >= 40


def test_a_word_over_everyone_does_not_run_into_its_neighbours(stage_of):
    """Two heroes of one height once read ANTICORAZANTICORAZA."""
    state = battle("ilvaran saelith ysmeda", "orc orc orc")
    director = Director(state, (), stage_of(state)._puppets)
    for unit in state.places:
        director.word(unit, "Immune to Anticoraza", lettering.VIOLET)
    boxes = [Rect(0, 0, 440, 40).move_to(center=clip.what.args[-1]) for clip in director.script.words.clips]
    assert len(boxes) == 6 and not any(one.colliderect(other) for one, other in combinations(boxes, 2))
