"""Art, sound and levels. The build reads their text, and the game reads the pack that it makes."""
