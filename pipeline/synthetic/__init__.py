"""A generated corpus with planted topics, for the demo, tests and benchmarks."""
