"""Checks that are too long, or too wide, to be tests alone."""
