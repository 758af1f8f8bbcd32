"""Puzzles: sets of one-round positions, and those made of the player's own slips."""
