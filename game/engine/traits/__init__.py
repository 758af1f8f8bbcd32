"""Traits: named rules made of data. `vocabulary` has their words, and `reactions` the order of firing."""
