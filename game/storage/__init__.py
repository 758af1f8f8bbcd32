"""What the player keeps: settings, scores, replays and saves."""
