"""Every card, event and stop holds its words."""

import pytest
from msgspec.structs import replace
from pygame import Rect

from game.modes.expedition import events, finds, state
from game.modes.expedition.session import ExpeditionSession
from game.storage.expedition import Node, Phase, Site
from game.ui.render import illustrations
from game.ui.screens.expedition import scouting
from game.ui.screens.expedition.past_run import draw_past_run
from game.ui.screens.expedition.play import ExpeditionScreens
from tests.ui.screens.expedition.wayfaring import at_event, offering, run_in, runs
from tests.ui.test_screens import misplaced
from tools.driving.unpainted import without_scenery


@pytest.fixture(params=["en", "es"])
def large(launch, request):
    game = launch(language=request.param, size=(640, 360))
    game.app.change_settings(text_size=150, legible_font=request.param == "es", reduced_motion=True)
    with without_scenery():
        yield game
    assert game.overflows == set()


def look(game, run):
    game.app.to_title()
    ExpeditionScreens(game.app, ExpeditionSession(game.app.content, run)).carry_on()
    game.frame()
    assert misplaced(game) == []


def test_every_find_fits_its_card_as_a_reward_and_at_a_merchants(large):
    """A card promises all that it does. With six on offer the cards are at their smallest."""
    content = large.app.content
    every = [find for kind in ("relic", "skill", "gear") for find in finds.pool(content, kind)]
    every = [find for find in every if finds.placements(content, runs()[0], find)]
    for count in (4, 6):
        for first in range(0, len(every), count):
            look(large, offering(*every[first : first + count]))
    for first in range(0, len(every), 5):
        look(large, state.changed(run_in(Phase.MERCHANT), stock=tuple(every[first : first + 5])))


def test_every_event_holds_its_choices_and_outcomes(large):
    """The odds are the last lines of a choice, and would be the first to be cut."""
    content = large.app.content
    for key, event in content.tables.events.items():
        run = at_event(replace(run_in(Phase.REWARD, last=True), gold=1000), key)
        look(large, run)
        for number, choice in enumerate(event.choices):
            large.press(str(number + 1))
            assert misplaced(large) == []
            for drew in range(len(choice.outcomes)):
                look(large, state.changed(events.choose(content, run, number), outcome=(number, drew)))
            look(large, run)


def test_every_stop_holds_its_report_at_the_highest_rank(large):
    """There the foes have the most traits."""
    content, canvas = large.app.content, large.app.canvas
    run = runs()[0]
    run = state.changed(run, plan=replace(state.of(run).plan, rank=len(content.tables.ranks)))
    traits = tuple(key for key, trait in content.tables.traits.items() if trait.elite)[:2]
    nodes = [
        Node(key, 0, Site(band.kind), band=key, traits=traits * (band.kind != "battle"))
        for key, band in content.tables.bands.items()
    ]
    nodes += [Node(key, 0, Site.EVENT, event=key) for key in content.tables.events]
    for node in nodes:
        canvas.begin()
        scouting.draw_stop(canvas, Rect(40, 776, 1840, 260), content, run, node)
        assert (canvas.overflows, misplaced(large)) == ([], []), node.id


def test_a_past_run_is_drawn_although_the_mod_that_it_used_is_gone(game):
    """The history outlives mods."""
    past = ExpeditionSession(game.app.content, runs()[-1]).summary()
    hero = replace(past.heroes[0], loadout=replace(past.heroes[0].loadout, hero="gone", gear=("gone",)))
    visit = replace(past.route[-1], region="lost", node=replace(past.route[-1].node, band="gone"))
    past = replace(
        past, heroes=(replace(hero, skills=("gone",)),), relics=("gone",), mastered=("gone",), route=(visit,)
    )
    game.app.canvas.begin()
    draw_past_run(game.app.canvas, Rect(100, 100, 1100, 700), game.app.content, past)
    assert {"gone", "lost"} <= set(game.texts())


def test_a_missing_map_or_event_picture_leaves_no_hole(game):
    """A mod may add a region or an event without painting it."""
    canvas = game.app.canvas
    game.frame()
    empty = game.picture().get_at((100, 100))
    illustrations.parchment(canvas, (0, 0, 900, 400), "unpainted")
    illustrations.vignette(canvas, (1000, 0, 800, 600), "unpainted", "forest")
    picture = game.picture()
    assert empty not in (picture.get_at((100, 100)), picture.get_at((700, 150)))
