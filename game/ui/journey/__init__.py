"""The Journey in the window. `trip` decides which screen comes next; the rules are in `game.journey`."""
