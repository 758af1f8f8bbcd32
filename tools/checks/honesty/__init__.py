"""The parts of `tools.checks.honesty`."""
