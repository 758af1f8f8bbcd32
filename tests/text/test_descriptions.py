from game.content import load_content
from game.engine import RULE_SETS, Effect, Element, Gear, Magic, Role, Slot
from game.engine.records import Look
from game.text.descriptions import gear_facts, role_facts
from game.text.moves import move_facts, subject_facts
from game.text.terms import status_name
from game.text.traits import trait_name, trait_text
from game.text.translate import set_language


def test_a_role_tells_each_number_that_differs_from_having_none():
    """A cut in damage decides which role to take, and prose does not follow a rebalance."""
    assert role_facts(Role("idle")) == []
    assert role_facts(Role("ravager", chain=24, weak_chain=14, damage=75)) == [
        "damage ×0.75",
        "chain +24 a hit",
        "chain +38 on a weakness",
    ]
    assert role_facts(
        Role("odd", enchant_chain=34, holds=True, stagger_damage=250, healing=140, damage_taken=70)
    ) == [
        "×2.5 on the staggered",
        "healing ×1.4",
        "takes ×0.7 damage",
        "chain +34 an enchantment",
        "holds the chain",
    ]


def test_a_move_is_told_with_its_cost_and_effect():
    """A name alone says nothing to someone choosing what to buy or study."""
    move = Magic("piro", look=Look(name="Piro"), element=Element.FIRE, power=120, mp=8)
    assert move_facts(move) == "Piro (8 MP): fire, power ×1.2"


def test_gear_never_calls_two_things_defensa():
    """In the Arena only what counts there is listed; beside armour, each defence says which it is."""
    set_language("es")
    axe = Gear(
        "axe", slot=Slot.WEAPON, attack=9, defense=3, speed=-1, resistance=5, effect=Effect(resistance=-4)
    )
    assert gear_facts(axe, RULE_SETS["classic"]) == [
        "+9 Ataque",
        "−1 Iniciativa",
        "+5 Defensa",
        "cada golpe: −4 Defensa",
    ]
    assert gear_facts(axe) == ["+9 Ataque", "+3 Defensa física", "−1 Velocidad", "+5 Defensa en la Arena"]


def test_a_trait_that_brings_a_move_says_what_the_move_does():
    """'Siphon: Grants Siphon' told nothing."""
    granting = [trait for trait in load_content().traits.values() if trait.moves]
    assert granting
    for trait in granting:
        assert trait_name(trait) not in trait_text(trait)
        for move in trait.moves:
            assert ", ".join(subject_facts(move, roomy=True)) in trait_text(trait)


def test_no_move_names_its_status_twice():
    """Miasma left 'Canker', and then 'Canker ×3'."""
    moves = load_content().moves
    assert "leaves Canker ×4 on each target" in subject_facts(moves["miasma"], roomy=True)
    for move in (move for move in moves.values() if move.status):
        assert ", ".join(subject_facts(move)).count(status_name(move.status, move.lore)) == 1, move.id
