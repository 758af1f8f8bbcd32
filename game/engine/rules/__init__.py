"""The three rule sets, and any that a program adds, by id."""

import re

from game.engine.rules.base import STATS, RuleSet
from game.engine.rules.classic import Classic
from game.engine.rules.duel import Duel
from game.engine.rules.quest import Quest

RULE_SETS: dict[str, RuleSet] = {rules.id: rules for rules in (Quest(), Duel(), Classic())}
BUILT_IN = frozenset(RULE_SETS)
RULES_ID = re.compile(r"[a-z][a-z0-9_]{0,39}")  # it goes into the names of replays


def register_rules(rules: RuleSet) -> None:
    """Make a rule set known by its id to setups, battle files and replays. Raises `ValueError`."""
    if not isinstance(rules, RuleSet):
        raise ValueError("register_rules takes an instance of a subclass of RuleSet, such as Brawl()")
    if not RULES_ID.fullmatch(str(getattr(rules, "id", ""))) or rules.id in BUILT_IN:
        raise ValueError(f"a rule set needs a new id, in lower case; these are taken: {', '.join(RULE_SETS)}")
    if rules.family not in BUILT_IN:
        raise ValueError(f"family must be one of {', '.join(sorted(BUILT_IN))}")
    if not (isinstance(rules.die, range) and rules.die):
        raise ValueError("die must be a range with at least one face, such as range(1, 7)")
    if not set(rules.stats) <= set(STATS):
        raise ValueError(f"stats must be a tuple of some of {', '.join(STATS)}")
    RULE_SETS[rules.id] = rules
