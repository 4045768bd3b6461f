"""The arena, HUD, effects and sound. They read the match and never change it."""

# compiler: set-up arena
