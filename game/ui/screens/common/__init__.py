"""Screens that several modes share."""
