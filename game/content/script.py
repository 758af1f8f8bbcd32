"""The notation of a script's steps: `ACTOR VERB [WHAT] [TARGET]`."""

from game.content.mistakes import Problem, Where
from game.content.validation import Names, Validator
from game.engine.choices import Action, Attack, Cast, Defend, Reel, Use

# How many words may follow each verb. A move that reaches a whole side needs no target.
_VERBS = {"attack": (1,), "defend": (0,), "cast": (1, 2), "use": (2,), "reel": (0,)}


def parse_step(
    text: str, fighters: Names, castable: Names, items: Names, check: Validator, where: Where
) -> tuple[str, Action] | None:
    """The actor and the action, or None with the mistakes noted."""
    words = text.split()
    verb = words[1].lower() if len(words) > 1 else ""
    if verb and verb not in _VERBS:
        check.note(where, Problem.NOT_ALLOWED, words[1], _VERBS)
        return None
    if not verb or len(words) - 2 not in _VERBS[verb]:
        check.note(where, Problem.BAD_STEP, text)
        return None
    kinds = {"cast": (fighters, castable, fighters), "use": (fighters, items, fighters)}
    found = []
    for word, names in zip([words[0], *words[2:]], kinds.get(verb, (fighters, fighters)), strict=False):
        if name := names.find(word):
            found.append(name)
        else:
            check.note(where, Problem.UNKNOWN_ID, word, names.exact)
    if len(found) < len(words) - 1:
        return None
    make: dict[str, type[Action]] = {
        "attack": Attack,
        "defend": Defend,
        "cast": Cast,
        "use": Use,
        "reel": Reel,
    }
    return found[0], make[verb](*found[1:])
