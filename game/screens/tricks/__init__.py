"""The trick shots."""
