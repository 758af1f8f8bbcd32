"""The parts of `tools.review_honesty`."""
