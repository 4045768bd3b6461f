"""Who plays, how they score, and what comes next."""
