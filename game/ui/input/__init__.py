"""Keys, mouse and pads, turned into the few commands that scenes understand."""
