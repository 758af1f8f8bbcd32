"""The game's balance, measured against its targets by simulation."""
