"""Drawing in 1920×1080 units: the canvas, its text, and the panels and bars of the theme."""
