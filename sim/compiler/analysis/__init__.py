"""What the passes know about the program. Nothing here changes a tree."""
