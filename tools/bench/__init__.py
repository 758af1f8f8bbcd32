"""Benchmarks of the engine, the content and the window, and the parts that run in their own processes."""
