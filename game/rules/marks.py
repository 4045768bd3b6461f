"""What can be at each place of a level. A mark is an index into `level_text.LEVEL_MARKS`."""

# The first four are the tiles' numbers.
MARK_PLAYER = 4
# The first of nine, one for each kind.
MARK_ENEMY = 5
# The first of four, one for each direction.
MARK_SENTRY = 14
MARK_CRATE_SPOT = 18
MARK_TARGET = 19
MARKS = 20
# What the game keeps of a level's name or hint.
MOST_LETTERS = 26
