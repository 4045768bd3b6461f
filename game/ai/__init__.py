"""Computer drivers. They give the same commands as a player, and think a little each tick."""
