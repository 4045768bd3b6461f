"""Whole-number geometry. Positions are in 256ths of a pixel, from the arena's top left, y down."""
