"""Synthesis of the music and the sound effects."""
