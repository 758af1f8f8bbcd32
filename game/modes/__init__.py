"""The short modes (Battle, Duel, Arena and the Daily Arena): who fights whom, with what."""
