"""Picture, sound and lights. They read the world and never change it."""
