"""Policies for either side under any rule set, hints, and battles played headless."""

from game.ai.difficulty import Difficulty
from game.ai.hints import Hint, Reason, hint
from game.ai.opponents import POLICIES, make_policy, opponent
from game.ai.playout import playout
from game.ai.policy import Policy, Thinking, finish
from game.ai.search import Search

__all__ = [
    "POLICIES",
    "Difficulty",
    "Hint",
    "Policy",
    "Reason",
    "Search",
    "Thinking",
    "finish",
    "hint",
    "make_policy",
    "opponent",
    "playout",
]
