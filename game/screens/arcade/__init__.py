"""The arcade: its menu, its arenas, the choice of an upgrade, and the high scores."""
