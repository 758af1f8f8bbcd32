"""Whatever traits a modder writes, the engine keeps its promises."""

import random
from collections import Counter

import msgspec
import pytest

from game import engine
from game.ai import Search, make_policy
from game.engine import Side, events
from game.engine.outlook import outlook
from game.engine.traits.reactions import MOST_FIRINGS
from game.match import Match, Record
from game.match.record import Turn
from game.match.soundness import check_sound
from game.text.forecasts import forecast_text, intent_text
from game.text.narration import tell
from game.text.traits import trait_text
from game.text.translate import set_language
from tests.engine.random_traits import random_battle
from tests.engine.test_outlook import blows
from tests.engine.test_random_play import assert_in_range

SEEDS = range(30)


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    folder, played = tmp_path_factory.mktemp("random"), []
    for seed in SEEDS:
        players = {side: make_policy("random", seed) for side in Side}
        match = Match(random_battle(random.Random(seed), folder), seed, controllers=players)
        while not match.state.outcome and match.state.turn < 24:
            match.advance()
        played.append((match.record(), match.state))
    return played


def turns(records):
    for record, _end in records:
        yield from (step for step in record.steps() if isinstance(step[1], Turn))


def test_the_random_battles_reach_every_event_that_traits_add(records):
    """Otherwise the tests below would prove little."""
    seen = {type(event) for _, entry, _ in turns(records) for event in entry.events}
    added = (
        events.Triggered,
        events.Charged,
        events.Cooling,
        events.Exposed,
        events.RoleShifted,
        events.Summoned,
    )
    assert seen >= {*added, events.Redirected, events.Enraged, events.Covered, events.PhaseChanged}


def test_every_action_ends_in_range_and_as_it_was_forecast(records):
    """The forecast is the game's promise, and traits answering traits could go on for ever."""
    for before, entry, after in turns(records):
        expected = engine.forecast(before, entry.action)
        assert entry.events in [each for _, each in expected.outcomes]
        assert sum(chance for chance, _ in expected.outcomes) == 1
        assert after.outcome or after.actor.alive
        assert_in_range(after)
        if not expected.delayed:
            ends = (n for n, event in enumerate(entry.events) if isinstance(event, events.TurnPassed))
            own = entry.events[: next(ends, None)]
            fired = {(event.unit, event.trait) for event in own if isinstance(event, events.Triggered)}
            assert fired <= {(part.bearer.id, part.trait.key) for part in expected.parts}
            assert sum(isinstance(event, events.Triggered) for event in own) <= 3 * MOST_FIRINGS


def test_the_events_fold_to_the_state_and_the_record_stands_alone(records):
    """A replay fires no trait again, and needs none of the content."""
    for record, end in records:
        loaded = msgspec.json.decode(msgspec.json.encode(record), type=Record)
        check_sound(loaded)
        assert loaded.last_state() == end and loaded.first_disagreement() is None


def test_intents_stay_true_whatever_the_traits(records):
    """Counters, wards and summons all come between an announcement and its blow."""
    rng, checked = random.Random(0), Counter()
    for before, _entry, _after in list(turns(records))[::3]:
        coming = outlook(before)
        for _ in range(3):
            for foe, victim, amount in blows(before, lambda _foe: rng.randint(85, 100)):
                if victim in before.places:
                    least, most = next(i.direct for i in coming.threats[foe].impacts if i.before.id == victim)
                    checked[least <= amount <= most] += 1
    assert checked[True] > 300 and not checked[False]


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_trait_and_all_that_it_does_is_told_in_whole_sentences(records, language):
    """The words are made from the data, so any combination must come out."""
    set_language(language)
    told = [trait_text(trait, end.book.lore) for _, end in records for trait in end.book.traits.values()]
    for before, entry, _after in list(turns(records))[::4]:
        told += ["".join(phrase.text for phrase in line) for line in tell(before, entry.events)]
        told.append(forecast_text(before, engine.forecast(before, entry.action), why=True))
        told += [intent_text(before, threat, why=True) for threat in outlook(before).threats.values()]
    assert not [text for text in told if any(flaw in text for flaw in ("{", " a el ", " de el ", "None"))]


def test_search_plays_traits_that_it_has_never_seen(records):
    """It has no table of them."""
    for before, _entry, _after in list(turns(records))[::25]:
        assert engine.refusal(before, Search(nodes=150).choose(before)) is None
