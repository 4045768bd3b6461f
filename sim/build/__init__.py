"""Source in, compiled modules out."""
