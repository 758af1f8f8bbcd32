"""The battle's HUD at its most crowded, and with large text."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from game.ai import Difficulty
from game.engine import Attack, Element, Look, Physical, Reach, Role, Trait, actions
from game.engine.traits.vocabulary import Aspect, Hurt, Modifier, On, To
from game.match import Match
from game.text.forecasts import aimed_impacts, part_text, reasons
from game.text.traits import trait_name, trait_text
from game.ui.screens.battle.hud import layout
from tests.builders import fighter, quest
from tests.ui.screens.battle.playing import begin, content
from tests.ui.screens.battle.test_hud import crowded, texts_in
from tests.ui.screens.battle.test_traits import trait


def untold(game, scene):
    """The reasons and the traits' parts of the action being chosen that are nowhere on screen."""
    shown, told = scene.view.preview, " ".join(game.texts())
    state, forecast = shown.state, shown.forecast
    expected = [reason for impact in aimed_impacts(forecast) for reason in reasons(state, forecast, impact)]
    return [
        each for each in expected + [part_text(state, part) for part in forecast.parts] if each not in told
    ]


def test_plates_and_forecast_grow_with_the_text(game):
    """Their words once shrank back into boxes of one size, so the setting did nothing in a battle."""
    begin(
        game,
        quest([fighter("ana", strength=30)], [fighter("orc", 500, strength=40, elements=(Element.ICE,))]),
    )
    words = ("500/500", "×2", "34–40", "lands 100%", "attack 30")
    usual = [game.find(each).height for each in words]
    game.app.change_settings(text_size=150)
    game.frame()
    assert [each for each, was in zip(words, usual, strict=True) if game.find(each).height < 1.4 * was] == []


def test_a_figure_is_pointed_at_where_large_text_has_moved_it(game):
    """The field moves up, out of the way of the taller panels."""
    game.app.change_settings(text_size=150)
    scene = begin(game, quest([fighter("ana")], [fighter("orc"), fighter("bat")]))
    figure = scene.view.stage.rect("bat")
    game.hover((figure.centerx, figure.top - scene.view.places.rise + 20))
    assert scene.view.places.rise > 20 and scene.view.stage.targets == ("bat",)


@pytest.mark.parametrize(("language", "text_size"), [("en", 150), ("es", 150), ("es", 100)])
def test_no_reason_is_left_out_with_three_against_four_and_twelve_relics(launch, language, text_size):
    """Every move, with every status in play and the traits that multiply damage."""
    game = launch(language=language)
    game.app.change_settings(text_size=text_size)
    known = sorted(content().traits.values(), key=lambda each: (not each.modifiers, -len(trait_name(each))))
    setup = crowded()
    foes = [
        replace(foe, traits=tuple(known[12:16]), starts_with=foe.starts_with[:3]) for foe in setup.enemies
    ]
    setup = replace(setup, relics=tuple(known[:12]), enemies=tuple(foes))
    scene = begin(game, Match(setup, seed=3, difficulty=Difficulty.EASY))
    for action in {getattr(each, "what", type(each)): each for each in actions(scene.match.state)}.values():
        scene.menu.point_to(action)
        game.frame()
        assert untold(game, scene) == []
    boxes = scene.view.plate_boxes().values()
    assert game.overflows == set() and not any(
        one.colliderect(other) for one, other in combinations(boxes, 2)
    )


def test_reasons_that_outgrow_the_panel_go_on_in_a_note(game):
    """Twelve relics can each multiply one blow."""
    boosts = [
        Trait(f"boost_{n}", Look(f"Ancestral Boost {n}"), modifiers=(Modifier(Aspect.DAMAGE_DEALT, 110),))
        for n in range(12)
    ]
    hero = fighter(
        "ana", strength=40, moves=(Physical("sweep", reach=Reach.ALL),), role=Role("odd", damage=75)
    )
    scene = begin(game, quest([hero], [fighter("orc", 900), fighter("bat", 900)], relics=tuple(boosts)))
    game.press("down")
    assert untold(game, scene) == [] and "Ancestral Boost 11" in texts_in(game, layout.NOTES)[0]


def test_a_relic_is_shown_once_and_explains_itself(game):
    """On each of three heroes, twelve relics would bury their own traits."""
    spark = trait("Spark", On.HIT, Hurt(3, to=To.OTHER), limit=2)
    heroes = [fighter("ana", traits=(trait("Own", On.HIT, Hurt(1, to=To.OTHER)),)), fighter("bo")]
    scene = begin(game, quest(heroes, [fighter("orc")], relics=(spark,)))
    (tip,) = [tip for tip in scene.spots.tips if tip.title == "Spark"]
    assert layout.RELICS.contains(tip.box) and "Own" in game.texts() and not game.sees("Spark 2/2")
    assert trait_text(spark) in tip.body and "Bo: " in tip.body
    game.click(tip.box)
    assert game.texts().count("Spark") == 1 and "Every hero" in game.texts()


def test_the_parts_of_traits_leave_the_log_and_the_heroes_in_view(game):
    """They once took the log's line, and piled up from there over the third hero."""
    relics = tuple(trait(f"Spark{n}", On.HIT, Hurt(1, to=To.OTHER)) for n in range(12))
    scene = begin(
        game, quest([fighter(name) for name in ("ana", "bo", "cy")], [fighter("orc")], relics=relics)
    )
    assert scene.menu.cursor.action == Attack("orc")
    assert len(texts_in(game, layout.NOTES)) == 12 and texts_in(game, layout.LOG_LINE) == ["Foes: Orc."]
