"""Battle files drawn from the whole vocabulary, as a modder might write them."""

import tomli_w

from game.content import ContentError, load_battle
from game.content.trait_records import MEASURED
from game.content.trait_tables import VERBS, ConditionTable
from game.engine import Element
from game.engine.traits.vocabulary import Aspect, Basis, On, Times, To

STATUSES = ["s0", "s1", "s2", "bio", "ward", "cover", "fury"]
ROLES = ["fulminador", "castigador", "sanador"]
TRAITS, MOVES = [f"t{n}" for n in range(10)], [f"m{n}" for n in range(6)]
KINDS = ["physical", "magic", "heal", "enchant"]


def _words(members):
    return [each.value for each in members]


def _condition(rng):
    field = rng.choice([each for each in ConditionTable.__struct_fields__ if each != "of"])
    values = {
        "kind": KINDS,
        "element": _words(Element),
        "role": ROLES,
        "charges": [1, 2],
        "chain_above": [110],
    }
    values |= dict.fromkeys(("landing", "status", "without"), STATUSES)
    values |= dict.fromkeys(("hp_below", "hp_above", "mp_below", "mp_above"), (30, 60, 90))
    return {field: rng.choice(values.get(field, [True, False])), "of": rng.choice(["self", "self", "other"])}


def _deed(rng):
    verb = rng.choice(VERBS)
    values = {"expose": _words(Element), "shift": ROLES, "summon": ["imp"], "guard": [True, False]}
    values |= dict.fromkeys(("status", "spread", "consume"), STATUSES)
    values |= dict.fromkeys(("mp", "chain", "enrage", "charge"), (-20, 1, 45))
    values |= dict.fromkeys(("hurt", "heal", "strike", "spell"), (3, 20, 60))
    deed = {verb: rng.choice(values.get(verb, [True]))}
    if verb not in ("charge", "discharge", "summon"):
        deed["to"] = rng.choice(_words(To))
    for field, words in (("percent_of", Basis), ("times", Times)):
        if verb in MEASURED and rng.random() < 0.25:
            deed[field] = rng.choice(_words(words))
    return deed | {"spell": {"element": "fire"}, "status": {"stacks": rng.randint(1, 2)}}.get(verb, {})


def _some(rng, make, least, most):
    return [make(rng) for _ in range(rng.randint(least, most))]


def _trigger(rng):
    on = rng.choice([*_words(On), "hit", "is_hit", "turn_end"])
    return {"on": on, "when": _some(rng, _condition, 0, 1), "do": _some(rng, _deed, 1, 3)}


def _modifier(rng):
    aspect = rng.choice(list(Aspect))
    switch = aspect in (Aspect.ABSORBS, Aspect.COVERS, Aspect.HOLDS_PHASE)
    scale = {"times": rng.choice(_words(Times))} if rng.random() < 0.2 else {}
    return {aspect.value: switch or rng.choice([0, 50, 150]), "when": _some(rng, _condition, 0, 1), **scale}


def _trait(rng):
    rules = {"triggers": _some(rng, _trigger, 1, 3), "modifiers": _some(rng, _modifier, 0, 1)}
    return {**rules, "charges": 3, "limit": rng.choice([0, 0, 0, 2])}


def _move(rng):
    return {
        "kind": rng.choice(KINDS), "element": rng.choice(_words(Element)), "status": rng.choice(STATUSES),
        "reach": rng.choice(["one", "one", "all"]), "mp": rng.choice([0, 4]), "hits": rng.choice([1, 1, 3]),
        "cooldown": rng.choice([0, 2]), "hp_cost": rng.choice([0, 0, 20]), "windup": rng.random() < 0.2,
        "do": _some(rng, _deed, 0, 1), "after": _some(rng, _deed, 0, 1),
    }  # fmt: skip


def _fighter(rng):
    return {
        "max_hp": rng.randint(60, 260),
        "max_mp": 20,
        "speed": rng.randint(1, 9),
        "strength": rng.randint(10, 45),
        "magic": rng.randint(10, 45),
        "defense": rng.randint(0, 12),
        "elements": [rng.choice(_words(Element))],
        "traits": rng.sample(TRAITS, 2),
        "moves": rng.sample(MOVES, 2),
        "role": rng.choice(ROLES),
        "stagger": 140,
        "phases": [{"below": 50, "traits": rng.sample(TRAITS, 1)}] * rng.randint(0, 1),
    }


def random_battle(rng, folder):
    """A setup that `batalla check` accepts: whatever it faults is drawn again."""
    makers = {
        "traits": _trait,
        "statuses": lambda rng: _trait(rng) | {"stacks": 3, "turns": 2, "harmful": rng.random() < 0.5},
        "moves": _move,
        "fighters": _fighter,
    }
    heroes, enemies = ["ana", "bo", "cy"][: rng.randint(1, 3)], ["x", "y", "z"][: rng.randint(1, 3)]
    ids = {"traits": TRAITS, "statuses": STATUSES[:3], "moves": MOVES, "fighters": [*heroes, *enemies, "imp"]}
    file = {table: {key: makers[table](rng) for key in keys} for table, keys in ids.items()}
    file["battle"] = {"rules": "quest", "heroes": heroes, "enemies": enemies, "relics": rng.sample(TRAITS, 1)}
    parts = {"triggers": _trigger, "modifiers": _modifier, "do": _deed, "after": _deed}
    while True:
        (folder / "random.toml").write_text(tomli_w.dumps(file))
        try:
            return load_battle(folder / "random.toml").setup
        except ContentError as error:
            for table, key, part, place in {mistake.where[:4]: None for mistake in error.mistakes}:
                file[table][key][part][place] = parts[part](rng)
