"""The rules of Batalla: headless, deterministic and immutable.

The types of event are in `events`, and those that traits are made of in `vocabulary`.
"""

from game.engine import events
from game.engine.book import Book
from game.engine.changes import heal, hurt
from game.engine.choices import Action, Aim, Attack, Cast, Command, Defend, Group, Reel, Use, target_of
from game.engine.draft import Draft
from game.engine.events import Event, fold
from game.engine.forecast import Forecast, Impact, Part, forecast
from game.engine.legality import Option, actions, fallback, intent, options, refusal, unannounced
from game.engine.opening import start
from game.engine.outlook import threat
from game.engine.records import (
    Ceremony,
    Effect,
    Enchant,
    Fighter,
    Gear,
    Heal,
    Item,
    Look,
    Lore,
    Magic,
    Move,
    Phase,
    Physical,
    Role,
    Scroll,
    Setup,
    Totals,
    Trait,
    Tuning,
    Words,
)
from game.engine.rules import RULE_SETS, register_rules
from game.engine.rules.base import Addends, RuleSet
from game.engine.state import CLOCK_MS, Form, Outcome, State, Unit
from game.engine.tactics import Pick, Tactic, When
from game.engine.terms import Block, Element, Reach, Refusal, Refused, Side, Slot, Source, Status, Termination
from game.engine.traits import vocabulary
from game.engine.turns import PACE_MS, announce, elapse, play, resolve, roll_for

__all__ = [
    "CLOCK_MS",
    "PACE_MS",
    "RULE_SETS",
    "Action",
    "Addends",
    "Aim",
    "Attack",
    "Block",
    "Book",
    "Cast",
    "Ceremony",
    "Command",
    "Defend",
    "Draft",
    "Effect",
    "Element",
    "Enchant",
    "Event",
    "Fighter",
    "Forecast",
    "Form",
    "Gear",
    "Group",
    "Heal",
    "Impact",
    "Item",
    "Look",
    "Lore",
    "Magic",
    "Move",
    "Option",
    "Outcome",
    "Part",
    "Phase",
    "Physical",
    "Pick",
    "Reach",
    "Reel",
    "Refusal",
    "Refused",
    "Role",
    "RuleSet",
    "Scroll",
    "Setup",
    "Side",
    "Slot",
    "Source",
    "State",
    "Status",
    "Tactic",
    "Termination",
    "Totals",
    "Trait",
    "Tuning",
    "Unit",
    "Use",
    "When",
    "Words",
    "actions",
    "announce",
    "elapse",
    "events",
    "fallback",
    "fold",
    "forecast",
    "heal",
    "hurt",
    "intent",
    "options",
    "play",
    "refusal",
    "register_rules",
    "resolve",
    "roll_for",
    "start",
    "target_of",
    "threat",
    "unannounced",
    "vocabulary",
]
