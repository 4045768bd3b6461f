"""Duels, parties and the demo."""
