"""Who plays, how they score, and what comes next. Every mode is a `Match`: a run of rounds."""

# compiler: set-up rules
