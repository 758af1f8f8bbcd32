"""The title screen, and the ways out of it."""
