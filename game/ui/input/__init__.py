"""Keys, mouse and pads, turned into the few controls that scenes understand."""
