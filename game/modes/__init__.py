"""The modes say who plays, how they score and what comes next. Each is a `Match` of rounds."""

# compiler: set-up rules
