"""The screens on which a match is played, one for each mode."""
