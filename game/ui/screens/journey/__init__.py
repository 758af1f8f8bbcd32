"""The Journey in the window. `screens` picks the next screen; the rules are in `game.modes.journey`."""
