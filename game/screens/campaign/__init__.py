"""The campaign: its map, its missions and their medals."""
