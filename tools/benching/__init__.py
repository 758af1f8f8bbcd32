"""The parts of `tools.bench_window` that run in processes of their own."""
