"""A card says all that a player needs to choose it."""

from game.content import load_content
from game.modes.campaign import party
from game.modes.expedition import advice, cards, events, finds, words
from game.storage.expedition import Find, Phase
from tests.ui.screens.expedition.wayfaring import at_event, run_in, runs


def test_a_card_explains_a_status_of_the_first_release_and_how_long_it_lasts():
    """Battle Cry once read only "Gains Fury", and no card said when a status wears off."""
    content = load_content()
    told = cards.skill_card(content, content.moves["battle_cry"]).lines[1]
    assert told.startswith(f"Fury ({content.statuses['fury'].turns} turns). Deals ×")


def test_a_card_explains_no_status_that_it_does_not_name():
    """Fall Back names the Guardian, whose own move gives Cover."""
    content = load_content()
    assert "Cover" not in str(cards.skill_card(content, content.moves["fall_back"]))


def test_gear_on_offer_is_told_by_what_it_would_change():
    """Its own numbers overstate it, and hide the spells that go with the book that it replaces."""
    content, run = load_content(), runs()[0]
    lost = []
    for find in (find for find in finds.pool(content, "gear") if finds.placements(content, run, find)):
        placement = advice.best_placement(content, run, find)
        taken = finds.with_find(content, run, find, placement)
        old, new = (party.fighter(content, each, placement.hero) for each in (run, taken))
        lines = cards.offer_card(content, run, find, placement).lines
        was, would_be = (max(hero.totals().attack, hero.totals().magic_attack) for hero in (old, new))
        assert was == would_be or f"{was} → {would_be}" in lines[0]
        for move in (move for move in old.known_moves() if move not in new.known_moves()):
            assert lines[-1].startswith("Gives up") and move.look.name["en"] in lines[-1]
            lost.append(move)
    assert lost


def test_an_events_gains_are_told_apart_from_its_losses_and_burdens():
    """A burden once looked like a prize, and a prize that cost HP was all in red."""
    content = load_content()
    verdicts = {
        stake.text: stake.good
        for event in ("goblin_dice", "wild_hives")
        for choice in events.choices(content, at_event(run_in(Phase.EVENT), event))
        for prospect in choice.prospects
        for stake in words.stakes_of(content, prospect)[1]
    }
    assert verdicts["Goblin Debt"] is False and verdicts["nothing"] is None
    assert {good for text, good in verdicts.items() if text.startswith("−")} == {False}
    assert {good for text, good in verdicts.items() if "+" in text} == {True}
    assert not cards.find_card(content, Find("relic", content.expedition.keepsake)).harmful
