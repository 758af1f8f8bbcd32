"""Finding puzzles in simulated battles."""
