"""Replays in the window: the browser, the viewer and the review."""
