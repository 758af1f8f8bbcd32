"""Puzzles in the window: the sets, a round being played, and its verdict."""
