"""Traits as a player meets them in the window."""

import random
from itertools import combinations

import pytest
from msgspec.structs import replace

from game.ai import make_policy
from game.engine import Attack, Cast, Look, Physical, Side, Trait, fold
from game.engine.records import Lore, Phase
from game.engine.traits.vocabulary import (
    Aspect,
    Chain,
    Charge,
    Hurt,
    Inflict,
    Mend,
    Modifier,
    On,
    Summon,
    To,
    Trigger,
)
from game.match import Match
from game.text.traits import trait_name, trait_text
from game.text.translate import _
from game.ui.input.controls import Control
from game.ui.screens.battle.hud import layout, plates
from game.ui.screens.replay.viewer import ReplayScene
from game.ui.timing import TICK
from tests.builders import fighter, quest
from tests.engine.random_traits import random_battle
from tests.ui.screens.battle.playing import begin, content, encounter, show, to_menu
from tests.ui.screens.battle.test_hud import texts_in

IMP = fighter("imp", 10)


def trait(name, on, *deeds, **rest):
    return Trait(name.lower(), Look(name, art="star"), (Trigger(on, deeds),), **rest)


THORNS = trait("Thorns", On.IS_HIT, Hurt(7, to=To.OTHER))


def caller(on, times=1):
    return trait("Caller", on, *[Summon("imp")] * times, lore=Lore(fighters=(IMP,)))


def take(game, scene, action):
    scene.menu.point_to(action)
    game.press("return")


def test_a_trait_is_on_its_bearer_with_its_charges_and_uses(game):
    """They decide whether it will fire, so they must not need a tooltip."""
    grudge = trait("Grudge", On.IS_HIT, Charge(1), charges=4)
    jab = trait("Jab", On.HIT, Hurt(1, to=To.OTHER), limit=2)
    scene = begin(game, quest([fighter("ana", traits=(jab,))], [fighter("orc", traits=(grudge,))]))
    assert {"Jab 2/2", "Grudge 0/4"} <= set(game.texts())
    take(game, scene, Attack("orc"))
    to_menu(game, scene)
    assert {"Jab 1/2", "Grudge 1/4"} <= set(game.texts())


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_description_is_in_reach_of_every_device(game, device):
    """A pad has no pointer, and no button to spare."""
    begin(game, quest([fighter("ana")], [fighter("orc", traits=(THORNS,))]))
    assert not game.sees(trait_text(THORNS))
    if device == "mouse":
        game.hover("Thorns")
        game.wait(0.5)
    elif device == "keys":
        game.press(Control.PARTY)
    else:
        game.pad(Control.LOG, Control.NEXT)
    assert game.sees(trait_text(THORNS))


def test_the_clock_waits_while_the_traits_are_read(game):
    """The guide promises it."""
    scene = begin(game, quest([fighter("ana")], [fighter("orc", traits=(THORNS,))]))
    game.press(Control.PARTY)
    before = scene.match.state.elapsed_ms
    game.wait(2)
    assert scene.match.state.elapsed_ms == before


def test_the_forecast_sums_the_hits_and_tells_what_they_cost_the_hero(game):
    """A counter answers each hit, and may cost more than the move's own price."""
    flurry = Physical("flurry", hits=3, hp_cost=10, cooldown=2)
    scene = begin(
        game, quest([fighter("ana", strength=20, moves=(flurry,))], [fighter("orc", traits=(THORNS,))])
    )
    game.press("down")
    told = " | ".join(texts_in(game, layout.FORECAST))
    assert [fact for fact in ("60", "3 hits", "10 HP", "takes 21 back") if fact not in told] == []
    assert "Thorns: Ana −21" in game.texts() and "10 HP" in texts_in(game, scene.menu.box)
    game.press("return")
    to_menu(game, scene)
    game.press("down")
    assert "2 turns" in texts_in(game, scene.menu.box) and game.sees("Ready in 2 turns.")


def test_defend_is_forecast_with_the_healing_that_it_sets_off(game):
    """Without it the panel would foretell a fall that does not come."""
    rest = trait("Rest", On.DEFEND, Mend(30))
    begin(game, quest([replace(fighter("ana", traits=(rest,)), hp=10)], [fighter("orc", strength=40)]))
    game.press("down")
    assert {"20–23", "It keeps Ana standing."} <= set(texts_in(game, layout.FORECAST))
    assert "Rest: Ana +30" in game.texts()


def test_an_intent_shows_its_own_aim_whatever_answers_it(game):
    """A counter that hurts every foe once made a single blow look like one on a crowd."""
    burst = trait("Burst", On.IS_HIT, Hurt(90, to=To.FOES))
    foes = [fighter("orc", 500, strength=40), fighter("bat", 500)]
    scene = begin(game, quest([fighter("ana", 500, traits=(burst,))], foes))
    assert texts_in(game, plates.intent_box(scene.view.plate_boxes()["orc"])) == ["34–40", "Attack"]


def test_a_new_status_shows_its_own_name_and_stacks(game):
    """It is in no table of the window's."""
    rot = Trait("rot", Look("Rot", art="ice"), turns=2, harmful=True, stacks=5)
    spoil = trait("Spoil", On.BATTLE_START, Inflict("rot", 3, to=To.FOES), lore=Lore(statuses=(rot,)))
    scene = begin(game, quest([fighter("ana", traits=(spoil,))], [fighter("orc")]))
    assert "×3 · 2" in game.texts() and "Rot" in [tip.title for tip in scene.spots.tips]


def test_what_traits_do_before_the_first_turn_is_played_and_logged(game):
    """Or a foe would start wounded with no word of why. A resumed battle's log has it too."""
    ambush = trait("Ambush", On.BATTLE_START, Hurt(25, to=To.FOES))
    scene = show(game, quest([fighter("ana", traits=(ambush,))], [fighter("orc")]))
    game.press("return")
    assert scene.view.stage.busy and scene.view.stage.shown["orc"].hp == 100
    to_menu(game, scene)
    assert scene.view.stage.shown.units == scene.match.state.units and game.sees("Ana sets off Ambush.")
    take(game, scene, Attack("orc"))
    begin(game, Match.resume(scene.match.record()))
    game.press(Control.LOG)
    assert game.sees("Ana sets off Ambush.")


def test_a_summon_takes_the_place_of_the_fallen(game):
    """Or each one would shrink the whole picture."""
    king = fighter("king", 900, traits=(caller(On.ALLY_FALLS),))
    scene = begin(game, quest([fighter("ana", 900, strength=50)], [fighter("bat", 10), king]))
    places = scene.view.plate_boxes()
    for victim, heir in (("bat", "imp"), ("imp", "imp_2")):
        take(game, scene, Attack(victim))
        to_menu(game, scene)
        assert scene.view.plate_boxes() == {"king": places["king"], heir: places["bat"]}
        assert scene.view.stage.unit_at(scene.view.stage.rect(heir).center) == heir


@pytest.mark.parametrize("key", ["hollow_throne", "great_forge", "cinder_crown"])
def test_a_boss_and_all_that_it_can_summon_keep_their_plates_apart(game, key):
    """Also when a save is resumed, and when a replay is wound back and forth."""
    setup = encounter(key)
    boss = next(foe for foe in setup.enemies if foe.boss)
    boss = replace(boss, traits=(caller(On.IS_HIT, 3),), starts_with=())
    hero = replace(setup.heroes[0], speed=99)
    scene = begin(game, replace(setup, heroes=(hero, *setup.heroes[1:]), enemies=(setup.enemies[0], boss)))
    take(game, scene, Attack(boss.id))
    to_menu(game, scene)
    record = scene.match.record()
    resumed, replay = begin(game, Match.resume(record)), game.show(ReplayScene(game.app, record, 0))
    assert len(replay.view.plate_boxes()) == 2
    game.press(Control.PAGE_DOWN)
    for view in (scene.view, resumed.view, replay.view):
        boxes = list(view.plate_boxes().values())
        assert len(boxes) == 4 and not any(one.colliderect(other) for one, other in combinations(boxes, 2))


def test_a_hero_can_summon_an_ally_who_then_has_a_row_and_a_menu(game):
    """A mod may give the party a wolf."""
    call = Physical("call", after=(Summon("imp"),), lore=Lore(fighters=(IMP,)))
    scene = begin(game, quest([fighter("ana", moves=(call,))], [fighter("orc")]))
    game.press("down")
    assert game.sees("Summons Imp")
    take(game, scene, Cast("call", "orc"))
    to_menu(game, scene)
    assert scene.menu.cursor.state.actor.id == "imp" and "Imp" in texts_in(game, layout.PARTY)


@pytest.mark.parametrize("language", ["en", "es"])
def test_twelve_traits_each_fit_at_the_largest_text(launch, language):
    """A hero has that many by the end of the Journey, and all may answer one action."""
    game = launch(language=language)
    game.app.change_settings(text_size=150)
    known = sorted(content().traits.values(), key=lambda each: -len(trait_name(each)))
    twelve = sorted(known, key=lambda each: On.DEFEND not in [trigger.on for trigger in each.triggers])[:12]
    setup = encounter("marsh_lights")
    heroes = tuple(replace(hero, traits=tuple(twelve), hp=50) for hero in setup.heroes)
    foes = tuple(replace(foe, traits=tuple(known[:4])) for foe in setup.enemies)
    scene = begin(game, replace(setup, heroes=heroes, enemies=foes))
    told = [tip.body if tip.title == _("Traits") else tip.title for tip in scene.spots.tips]
    assert all(sum(trait_name(each) in words for words in told) >= 3 for each in twelve)
    game.press(*["down"] * (len(scene.menu.cursor.headings) - 1))
    parts = scene.view.preview.forecast.parts
    assert len(parts) > 3 and all(game.sees(f"{trait_name(part.trait)}:") for part in parts)
    game.press(Control.PARTY)
    read = set(game.texts())
    for _line in twelve:
        game.press("down")
        read |= set(game.texts())
    assert set(map(trait_name, twelve)) <= read and game.overflows == set()


@pytest.mark.parametrize("seed", range(6))
def test_any_traits_are_shown_within_the_cap(launch, tmp_path, seed):
    """Whatever a modder writes, the stage ends each turn in time, on the state that the engine has."""
    game = launch(size=(480, 270))
    players = {side: make_policy("random", seed) for side in Side}
    match = Match(random_battle(random.Random(seed), tmp_path), seed, controllers=players)
    while not match.state.outcome and match.state.turn < 10:
        match.advance()
    view = game.show(ReplayScene(game.app, match.record(), 0)).view
    view.jump_to(match.record(), 0)
    for entry in match.record().entries:
        after, ticks = fold(view.stage.shown, entry.events), 0
        view.stage.play(entry.events)
        while view.stage.busy:
            view.update(TICK)
            if (ticks := ticks + 1) % 12 == 0:
                game.app.draw()
        assert ticks * TICK <= 2 and view.stage.shown == after


def test_a_blow_cut_short_at_a_phase_names_the_trait_that_stops_it(game):
    """Its small number would otherwise look like a mistake."""
    proud = Trait("proud", Look("Proud"), modifiers=(Modifier(Aspect.HOLDS_PHASE),))
    king = fighter("king", traits=(proud,), phases=(Phase(90, fighter("king")),))
    begin(game, quest([fighter("ana", strength=50)], [king]))
    assert "10" in texts_in(game, layout.FORECAST) and game.sees("Proud stops it at the next phase")


def test_the_log_tells_how_far_a_trait_moves_the_chain_and_how_far_it_drains(game):
    """The terminal does, and the gauge alone does not say why it moved."""
    goad = trait("Goad", On.HIT, Chain(40, to=To.OTHER))
    scene = begin(game, quest([fighter("ana", traits=(goad,))], [fighter("orc", 500)]))
    take(game, scene, Attack("orc"))
    to_menu(game, scene)
    game.press("l")
    assert game.sees("rises by 40, to 140%") and game.sees("The chain of Orc drains by")


def test_a_replay_plays_what_traits_do_as_the_battle_starts(game):
    """Or a foe would be wounded before anyone had seen a blow."""
    ambush = trait("Ambush", On.BATTLE_START, Hurt(30, to=To.FOES))
    match = Match(quest([fighter("ana", traits=(ambush,))], [fighter("orc", 500)]).setup)
    match.advance()
    match.play(Attack("orc"))
    stage = (replay := ReplayScene(game.app, match.record())).view.stage
    assert stage.busy and stage.shown["orc"].hp == 500
    game.show(replay)
    game.until(lambda: not stage.busy)
    assert (stage.shown["orc"].hp, replay.turn) == (470, 0)


def test_one_key_opens_the_traits_in_the_line_up_and_in_the_battle(game):
    """The line-up once used the key that asks for a hint in battle."""
    game.title().choose("Battle")
    game.press("t")
    assert game.scene_name == "TraitSheet"
    game.press("escape")
    begin(game, encounter("forest_edge"))
    game.press("t")
    assert game.scene_name == "TraitSheet"
