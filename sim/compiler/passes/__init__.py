"""The passes. Each has a function `run`, which changes the trees of a `Program`."""
