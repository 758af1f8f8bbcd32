"""One round, solved exactly: foes keep to their intents, so only the dice are unknown."""
