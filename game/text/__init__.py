"""Every word that a player reads: translations, and the battle told in words."""
