"""Where people's own levels are."""

LEVELS = "/levels"
