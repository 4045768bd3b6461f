"""Proofs that the game's own levels can be won, and measures of how hard they are."""
