"""Drives the real window with no display, for the tests, the checks and the screenshots."""
