"""What the Journey and the Expedition share: the party, its battles, trade, and the saves."""
