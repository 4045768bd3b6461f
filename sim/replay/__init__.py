"""Shared replays, which hold one play and nothing else of the player's.

A recording repeats all that followed power-on, so it needs the save and every level. A replay has
only how each match began, and the buttons that its tanks were given. Menus, lessons and pauses are
no part of it. It is recorded and played from outside the game, so it costs the handheld nothing.
"""
