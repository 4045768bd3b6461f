"""Putting the game on a CIRCUITPY drive, and taking it off again."""
