"""The arcade: a run of generated arenas, with a score, upgrades and bosses."""
