"""Everything in the arena and what it does, in whole numbers, so that a match always replays."""

# compiler: set-up rules
