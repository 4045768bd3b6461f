"""People's own levels: the list, packs, the editor, and play."""
