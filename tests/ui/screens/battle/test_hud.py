"""What the HUD tells, held against the engine."""

import pytest
from msgspec.structs import replace

from game import engine
from game.ai import Difficulty
from game.engine import Attack, Cast, Element, Heal, Item, Look, Magic, Physical, Reach, Role, Status, Trait
from game.engine.outlook import outlook
from game.engine.traits.vocabulary import Mana, On, Trigger
from game.match import Match
from game.match.record import Intent
from game.text.forecasts import forecast_text, reasons
from game.text.traits import trait_name, trait_text
from game.text.translate import say
from game.ui.render.typeset import plain
from game.ui.screens.battle.hud import layout, marks, plates
from tests.builders import after, battle, fighter, quest
from tests.ui.screens.battle.playing import actions_of, arena, begin, content, duel, encounter, show, to_menu

PIRO = Magic("piro", Look("Piro"), element=Element.FIRE, mp=12)


def texts_in(game, box):
    return [
        text for text, (_, at) in zip(game.texts(), game.app.canvas.texts, strict=True) if box.contains(at)
    ]


def test_the_forecast_gives_damage_chances_cost_and_reasons(game):
    """Nothing about a blow is hidden before it is struck."""
    wizard = fighter("ana", magic=40, max_mp=30, moves=(PIRO,))
    begin(game, quest([wizard], [fighter("orc", 70, elements=(Element.ICE,))]))
    game.press("down")
    told = " | ".join(texts_in(game, layout.FORECAST))
    for fact in ("Piro on Orc", "80", "12 MP", "lands 100%", "KO 100%", "weakness ×2"):
        assert fact in told


def test_a_move_that_reaches_everyone_is_forecast_for_each(game):
    """One number would hide the foe that resists."""
    storm = replace(PIRO, reach=Reach.ALL, mp=0)
    foes = [fighter("orc", 500, elements=(Element.ICE,)), fighter("bat", 500)]
    scene = begin(game, quest([fighter("ana", magic=40, moves=(storm,))], foes))
    game.press("down")
    assert {"−80", "−40"} <= set(texts_in(game, layout.FORECAST))
    assert scene.view.stage.targets == ("orc", "bat")


def test_an_intent_shows_its_damage_on_the_plate_and_on_the_hero(game):
    """And Defend shows what it would save of it."""
    scene = begin(game, quest([fighter("ana")], [fighter("orc", strength=40)]))
    assert "34–40" in texts_in(game, scene.view.plate_boxes()["orc"])
    assert "34–40" in texts_in(game, layout.PARTY)
    game.press("down")
    assert {"60–66", "80–83"} <= set(texts_in(game, layout.FORECAST))


def test_a_heros_bar_hatches_a_counter_blow_on_top_of_what_is_announced(game, monkeypatch):
    """With the counter-blow alone, a hero who was about to be hit twice looked safer than before."""
    hatched, bar = {}, marks.health_bar

    def note(canvas, box, unit, hp, after, trail=0.0):
        hatched[unit.id] = hp - (hp if after is None else after)
        bar(canvas, box, unit, hp, after, trail)

    monkeypatch.setattr(marks, "health_bar", note)
    guard = fighter("guard", 500, strength=40, traits=(content().traits["vow"],))
    scene = begin(game, quest([fighter("ana", 500, strength=40, speed=99)], [fighter("orc", 500), guard]))
    state = scene.match.state
    countered = 500 - scene.view.preview.impact_on("ana").after[0].hp
    announced = outlook(state).incoming["ana"][1]
    assert countered > 0 < announced and hatched["ana"] == countered + announced


def test_a_blow_still_to_be_wound_up_is_not_yet_counted_against_the_hero():
    """It lands a turn later than the rest."""
    state = quest([fighter("ana")], [fighter("orc", strength=40, moves=(Physical("smash", windup=True),))])
    state, _ = engine.announce(state, state["orc"], Cast("smash", "ana"))
    assert outlook(state).incoming == {}
    state = after(state, Attack("orc"), Cast("smash", "ana"))
    assert outlook(state).incoming == {"ana": (34, 40)}


def test_a_bar_does_not_move_before_the_blow_lands(game):
    """The match is already a turn ahead."""
    scene = begin(game, quest([fighter("ana", strength=30), fighter("bo")], [fighter("orc")]))
    game.press("return")
    assert (scene.match.state["orc"].hp, game.sees("100/100"), game.sees("70/100")) == (70, True, False)
    to_menu(game, scene)
    game.wait(1)
    assert game.sees("70/100")


def test_an_option_that_cannot_be_afforded_says_why_and_costs_nothing(game):
    """A grey line alone explains nothing."""
    scene = begin(game, quest([fighter("ana", max_mp=5, moves=(PIRO,))], [fighter("orc")]))
    game.press("down", "return")
    assert "Not enough MP." in texts_in(game, layout.FORECAST)
    assert actions_of(scene) == []


def test_a_long_list_scrolls_to_its_last_option(game):
    """A mod may bring any number."""
    bag = tuple((Item(f"herb_{n}", heal=5), 1) for n in range(40))
    scene = begin(game, quest([fighter("ana")], [fighter("orc")], inventory=bag))
    game.press("down", "return", "up")
    assert "herb_39" in texts_in(game, scene.menu.box)
    game.press("return")
    assert actions_of(scene) == [engine.Use("herb_39", "ana")]


def test_a_status_explains_itself_on_hover(game):
    """An icon and a digit are not enough the first time."""
    scene = begin(game, quest([fighter("ana", starts_with=(Status.BIO,))], [fighter("orc")]))
    game.hover(next(tip.box for tip in scene.spots.tips if tip.title == "Bio"))
    game.wait(0.5)
    assert game.sees(f"{trait_text(scene.match.state.status(Status.BIO))} 3 turns left.")


def test_a_potion_on_the_unhurt_warns_that_it_is_wasted(game):
    """It is legal, so nothing else would stop it."""
    begin(game, quest([fighter("ana")], [fighter("orc")], inventory=((Item("pocion", heal=30), 1),)))
    game.press("down")
    assert game.sees("It would change nothing.")


def staggering(game):
    """Ana's plain attack staggers the orc, whose blow is aimed at her."""
    hero = fighter("ana", strength=10, speed=50, role=Role("ravager", chain=100))
    return begin(game, quest([hero], [fighter("orc", 500, strength=40, stagger=150)]))


def test_a_blow_is_off_the_party_as_soon_as_its_foe_is_staggered(game):
    """It used to stay there until the action had played out."""
    scene = staggering(game)
    assert "34–40" in texts_in(game, layout.PARTY)
    game.press("return")
    game.until(lambda: scene.view.stage.shown["orc"].staggered)
    assert scene.view.stage.shown.turn == 0 and "34–40" not in game.texts()
    assert "Loses the turn" in texts_in(game, scene.view.plate_boxes()["orc"])


def test_a_blow_that_has_landed_is_no_longer_coming(game):
    """Counted against the HP that it has already taken, it would look deadly."""
    scene = begin(game, quest([fighter("ana", speed=50)], [fighter("orc", 500, strength=60)]))
    assert "51–60" in texts_in(game, layout.PARTY)
    game.press("return")
    game.until(lambda: scene.view.stage.shown["ana"].hp < 100)
    assert scene.view.stage.shown.turn == 1 and "51–60" not in texts_in(game, layout.PARTY)


def test_a_turn_lost_to_a_stagger_is_not_said_to_change_nothing(game):
    """It follows the player's action in the same panel, and read as a verdict on that."""
    scene = staggering(game)
    game.press("return")
    game.until(lambda: scene.view.log.length[0] == 2)
    assert game.sees("Orc is staggered and will lose the turn.") and not game.sees("change nothing")


def test_the_mp_that_a_trait_gives_back_are_told_once():
    """A net −11 beside the trait's +1 read as if the refund came twice."""
    refund = Trait("refund", Look("Refund"), (Trigger(On.HIT, (Mana(1),)),))
    state = quest([fighter("ana", magic=40, max_mp=30, moves=(PIRO,), traits=(refund,))], [fighter("orc")])
    told = forecast_text(state, engine.forecast(state, Cast("piro", "orc")))
    assert "Ana: −12 MP. Refund: Ana +1 MP." in told


def test_the_reasons_for_damage_come_before_the_status_that_it_leaves():
    """After "Bio" they read as the figures of its toll."""
    spit = Magic("spit", status=Status.BIO, power=70)
    state = quest([fighter("ana", magic=40, moves=(spit,))], [fighter("orc")])
    told = forecast_text(state, engine.forecast(state, Cast("spit", "orc")), why=True)
    assert "28 damage (attack 40, power ×0.7), Bio." in told


def test_a_duellist_attuned_to_their_own_type_has_two_chips_that_differ(game):
    """Two bare "Fire" chips looked like a mistake."""
    ana = fighter("ana", speed=50, elements=(Element.FIRE,), moves=(replace(PIRO, attunes=True),))
    scene = begin(game, battle("duel", [ana], [fighter("bo")]))
    game.press("down", "return")
    game.until(lambda: scene.view.stage.shown["ana"].attuned)
    assert {"Type: fire", "Attuned: fire"} <= set(texts_in(game, layout.PARTY))


def test_a_notice_leaves_the_prompt_in_view(game):
    """A refusal comes just when a target is being asked for."""
    begin(game, quest([fighter("ana")], [fighter("orc"), fighter("bat")]))
    game.press("return")
    game.app.notify("Not that one.")
    game.frame()
    assert game.find("Choose a target").bottom <= game.find("Not that one.").top - 16


def test_a_frame_of_a_blow_repaints_only_the_gauge_that_moves(game, monkeypatch):
    """Wording and fitting every panel again would cost more than the rest of the frame."""
    scene = begin(game, quest([fighter("ana", strength=60), fighter("bo")], [fighter("orc"), fighter("bat")]))
    game.press("return", "return")
    game.until(lambda: scene.view.stage.shown["orc"].hp < 100)
    written, text = [], game.app.canvas.text
    monkeypatch.setattr(
        game.app.canvas,
        "text",
        lambda words, *how, **more: written.append(plain(words)) or text(words, *how, **more),
    )
    game.frame()
    assert len(written) == 1 and written[0].endswith("/100")


def test_in_a_duel_the_forecast_gives_the_reply_that_attuning_invites(game):
    """Each attack also chooses a weakness."""
    bolt = Magic("bolt", element=Element.LIGHTNING)
    rivals = [fighter("ana", moves=(replace(PIRO, attunes=True),))], [fighter("bo", moves=(bolt,))]
    begin(game, battle("duel", *rivals))
    assert game.sees("worst reply 6–7")
    game.press("down")
    assert game.sees("worst reply 11–13")


def test_a_plate_shows_the_threshold_the_drain_and_the_immunities(game):
    """They decide whom to chain and what to cast, and a tooltip takes time that the clock counts."""
    hero = fighter("ana", strength=10, role=Role("ravager", chain=24, damage=75))
    orc = fighter("orc", 500, stagger=170, immune=(Status.BIO,))
    scene = begin(game, quest([hero, fighter("bo")], [orc]))
    assert texts_in(game, layout.ROLE) == ["×0.75", "+24"]
    game.press("return")
    to_menu(game, scene)
    game.wait(1)
    assert {"124/170% −24", "immune"} <= set(texts_in(game, scene.view.plate_boxes()["orc"].inflate(0, 60)))
    assert texts_in(game, layout.ROLE) == []


def test_a_plate_shows_the_last_element_only_where_a_trait_asks(game):
    """A relic that rewards a change of element is no use to one who has to remember the last."""
    wizard = fighter("ana", magic=10, max_mp=30, moves=(PIRO,))
    minding = next(trait for trait in content().traits.values() if trait.minds_elements)
    for relics in ((), (minding,)):
        scene = begin(game, quest([wizard, fighter("bo")], [fighter("orc", 500)], relics=relics))
        game.press("down", "return")
        to_menu(game, scene)
        assert ("Last struck by fire" in [tip.title for tip in scene.spots.tips]) == bool(relics)


def test_a_long_list_leaves_the_heroes_traits_in_view(game):
    """The menu grows upwards, to where they stand."""
    spells = tuple(replace(PIRO, id=f"piro_{n}") for n in range(8))
    ana = fighter("ana", max_mp=30, moves=spells, traits=(content().traits["parry"],))
    scene = begin(game, quest([ana, fighter("bo"), fighter("cy")], [fighter(key) for key in "wxyz"]))
    game.press("down", "return")
    chip = next(tip.box for tip in scene.spots.tips if tip.title == "Parry")
    assert scene.menu.box.colliderect(chip.move_to(top=layout.places(1).underfoot_top))
    assert chip.bottom <= scene.menu.box.top


def test_an_intent_shows_the_mp_that_it_burns_and_the_status_that_it_leaves(game, monkeypatch):
    """Its damage alone would make it look like the lesser threat."""
    touch = Physical("touch", power=300, burn=12, status=Status.BIO)
    state = quest([fighter("ana", max_mp=9)], [fighter("orc", strength=10, moves=(touch,))])
    action = Cast("touch", "ana")
    announced = Intent(engine.announce(state, state["orc"], action)[1], "orc", action)
    match = Match.resume(replace(Match(state.setup).record(), entries=(announced,)))
    icons, icon = [], game.app.canvas.icon
    monkeypatch.setattr(
        game.app.canvas, "icon", lambda name, at, *rest: icons.append((name, at)) or icon(name, at, *rest)
    )
    box = plates.intent_box(begin(game, match).view.plate_boxes()["orc"])
    assert {"25–30", "−9"} <= set(texts_in(game, box))
    assert {("mp", True), ("bio", True)} <= {
        (name, at[0] > box.centerx) for name, at in icons if box.collidepoint(at)
    }


def test_a_heal_is_forecast_with_the_role_that_strengthens_it(game):
    """No event carries a heal's factors, so the rules must."""
    medic = fighter("ana", magic=20, moves=(Heal("cura", power=150),), role=Role("medic", healing=140))
    begin(game, quest([replace(medic, hp=10)], [fighter("orc")]))
    game.press("down")
    assert {"42", "attack 20 · power ×1.5 · role ×1.4"} <= set(texts_in(game, layout.FORECAST))


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_bars_give_way_before_any_reason_is_left_out(launch, language):
    """The more factors a blow has, the more the player needs to see them."""
    game = launch(language=language)
    game.app.change_settings(text_size=150)
    role = Role("odd", chain=30, holds=True, damage=75)
    spell = replace(PIRO, power=120, status=Status.BIO, burn=5)
    hero = fighter("ana", magic=40, max_mp=30, moves=(spell,), role=role, starts_with=(Status.FURY,))
    orc = fighter("orc", 900, max_mp=20, elements=(Element.ICE,), starts_with=(Status.ANTIMAGIA,))
    scene = begin(game, quest([hero], [orc]))
    game.press("down")
    told, shown = " ".join(texts_in(game, scene.view.places.forecast)), scene.view.preview
    expected = reasons(shown.state, shown.forecast, shown.forecast.impacts[0])
    assert len(expected) == 6 and [each for each in [*expected, "130%", "Bio"] if each not in told] == []
    assert "…" not in told and game.overflows == set()


def test_a_blow_on_a_crowd_tells_the_reasons_of_each(game):
    """Four bars would leave one line for them."""
    foes = [fighter(name, 500, defense=n) for n, name in enumerate(("orc", "bat", "wolf", "troll"), 1)]
    sweep = Physical("sweep", reach=Reach.ALL, power=80)
    begin(game, quest([fighter("ana", strength=40, moves=(sweep,), role=Role("odd", damage=75))], foes))
    game.press("down")
    told = " ".join(texts_in(game, layout.FORECAST))
    assert [f"{foe.look.name}: defence −{foe.defense}" in told for foe in foes] == [True] * 4
    assert "role ×0.75" in told and game.overflows == set()


def test_a_title_too_long_for_the_forecast_keeps_the_moves_name_whole(game):
    """The field already marks who is aimed at, so that is the part to give up."""
    game.app.change_settings(legible_font=True)
    sweep = Physical("sweep", Look("The Long Gale of Winter Thorns"), reach=Reach.ALL)
    begin(
        game,
        quest([fighter("ana", strength=140, moves=(sweep,))], [fighter("orc", 500), fighter("bat", 500)]),
    )
    game.press("down")
    assert "The Long Gale of Winter Thorns" in texts_in(game, layout.FORECAST)


def test_the_forecast_of_a_guard_is_whole_in_spanish_in_the_legible_font(launch):
    """Its letters are wider, and "Guardia" lost its end."""
    game = launch(language="es", size=(640, 360))
    game.app.change_settings(legible_font=True)
    begin(game, quest([fighter("ana")], [fighter("orc", strength=40)]))
    game.press("down")
    assert game.sees("Guardia") and game.overflows == set()


def test_a_duel_is_forecast_with_both_terms_of_its_formula(game):
    """Most of a plain hit is the flat term, which no factor mentions."""
    begin(game, battle("duel", [fighter("ana", level=3, control=7)], [fighter("bo")]))
    assert game.sees("6.25 (level and control) + 5.1–6 (base 6, roll 85–100%)")


def test_in_spanish_the_arena_has_its_own_words(launch):
    """They are the ones that its rules are taught with."""
    game = launch(language="es")
    begin(game, arena("orc"))
    assert "Inventario" in game.texts()
    game.press("2")
    assert "Grimorio" in game.texts() and game.sees("pergamino: ") and game.sees("defensa ")


def test_a_change_of_language_reaches_the_cached_panels(game):
    """Settings apply at once, in the middle of a battle too."""
    begin(game, quest([fighter("ana")], [fighter("orc")]))
    game.app.change_settings(language="es")
    game.frame()
    assert "PV" in texts_in(game, layout.PARTY)


def longest(ids, count):
    return sorted(ids, key=lambda key: -len(say(content().tables.fighters[key].name)))[:count]


def crowded():
    """Three against four: the longest names, two of them twins, every status, and every move there is."""
    first, second, third = longest(content().monsters("quest"), 3)
    setup = encounter("cinder_crown", longest(content().heroes("quest"), 3))
    foes = [content().fighter(key, "quest", 12) for key in (first, first, second, third)]

    def burdened(fighters):
        return tuple(replace(each, starts_with=tuple(Status)) for each in fighters)

    moves = tuple(content().moves.values())
    heroes = [replace(hero, moves=moves, max_mp=999) for hero in setup.heroes]
    return replace(setup, heroes=burdened(heroes), enemies=burdened(foes))


CROWDS = {
    "quest": crowded,
    "classic": lambda: arena(*longest(content().monsters("classic"), 3)),
    "duel": lambda: duel(*longest(content().heroes("duel") + content().monsters("duel"), 2), versus=True),
}


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("rules", CROWDS)
def test_nothing_leaves_its_box_at_the_largest_text(launch, language, rules):
    """The opening, every option's line and forecast, and the log all grow with the names in them."""
    game = launch(language=language)
    game.app.change_settings(text_size=150)
    scene = show(game, Match(CROWDS[rules](), seed=3, difficulty=Difficulty.EASY))
    game.wait(1)
    game.press("return")
    to_menu(game, scene)
    choice = scene.menu.cursor
    for heading in choice.headings:
        if choice.opens(heading):
            game.press("return", *["down"] * len(heading), "escape")
        game.press("down")
    game.press("l")
    assert game.overflows == set()


def test_many_traits_fold_into_one_chip_that_names_them(game):
    """A dozen nameless tiles under each hero are noise, but no trait may be hidden."""
    plain = [trait for trait in content().traits.values() if not (trait.charges or trait.limit)][:12]
    scene = begin(
        game,
        quest([fighter("ana", traits=tuple(plain)), fighter("bo"), fighter("cy")], [fighter("orc", 900)]),
    )
    names = [trait_name(trait) for trait in plain]
    folded = next(tip for tip in scene.spots.tips if tip.title == "Traits")
    assert names[0] in game.texts() and "+11" in game.texts()
    assert all(name in folded.body for name in names[1:])
