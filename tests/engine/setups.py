"""Battles drawn at random: the game's own, and absurd ones."""

from game.content import load_content
from game.engine import (
    Effect,
    Element,
    Enchant,
    Fighter,
    Gear,
    Heal,
    Item,
    Magic,
    Physical,
    Reach,
    Role,
    Scroll,
    Setup,
    Slot,
    Status,
)


def absurd_setup(rules, rng):
    def effect():
        return Effect(*(rng.choice([0, 0, rng.randint(-60, 60)]) for _ in range(6)))

    def move(n):
        return rng.choice([Physical, Magic, Heal, Enchant])(
            f"move{n}",
            element=rng.choice([None, *Element]),
            power=rng.randint(0, 250),
            mp=rng.randint(0, 15),
            status=rng.choice([None, *Status]),
            reach=rng.choice(list(Reach)),
            drain=rng.choice([0, 50]),
            burn=rng.choice([0, 9]),
            **{flag: rng.random() < 0.2 for flag in ("attunes", "windup", "sacrifice", "cure")},
        )

    def anyone(name):
        stats = ("max_mp", "speed", "strength", "magic", "control", "defense", "magic_defense", "resistance")
        return Fighter(
            name,
            max_hp=rng.randint(1, 120),
            **{stat: rng.randint(0, 40) for stat in stats},
            elements=tuple(rng.choices(list(Element), k=rng.randint(0, 2))),
            moves=tuple(map(move, range(3))),
            gear=(Gear("club", slot=Slot.WEAPON, attack=9, effect=effect()),) * rng.randint(0, 1),
            role=rng.choice([None, Role("role", chain=60, holds=True)]),
            enrages=rng.choice([0, 25]),
        )

    return Setup(
        rules.id,
        tuple(anyone("hero") for _ in range(rng.randint(1, rules.max_heroes))),
        tuple(anyone("foe") for _ in range(rng.randint(1, rules.max_enemies))),
        (Scroll("scroll", mp=5, effect=effect()),),
        ((Item("brew", effect=effect(), heal=10, cure=True), 2), (Item("feather", revive=30), 1)),
    )


def real_setup(rules, rng):
    content = load_content()
    heroes = rng.sample(content.heroes(rules.id), rules.max_heroes)
    enemies = rng.choices(content.monsters(rules.id), k=rng.randint(1, rules.max_enemies))
    sides = (tuple(content.fighter(key, rules.id) for key in side) for side in (heroes, enemies))
    return Setup(
        rules.id, *sides, tuple(content.scrolls.values()), tuple((i, 1) for i in content.items.values())
    )
