"""The coach: what a record says about the chance to win, the choices and the dice. Headless."""

from game.review.reviewer import Review, Reviewer

__all__ = ["Review", "Reviewer"]
