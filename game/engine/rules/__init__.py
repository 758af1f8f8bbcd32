"""The three rule sets, by id."""

from game.engine.rules.base import RuleSet
from game.engine.rules.classic import Classic
from game.engine.rules.duel import Duel
from game.engine.rules.quest import Quest

RULE_SETS: dict[str, RuleSet] = {rules.id: rules for rules in (Quest(), Duel(), Classic())}
