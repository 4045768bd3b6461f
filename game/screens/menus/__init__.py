"""The screens that are lists to choose from."""
