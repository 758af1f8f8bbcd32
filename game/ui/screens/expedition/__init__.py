"""The Expedition in the window."""
