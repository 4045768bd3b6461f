"""The ladder of ranks. Each has the rules of those below it, and a win at one opens the next."""

OWN_SHOTS_KILL = 1
STRONGER_ENEMIES = 2
EARLY_FIRE = 3
TOUGHER_BOSSES = 4
ONLY_BANK_SHOTS = 5
TOP_RANK = 5

# Each rank's own rule is said in a line of 26 letters.
RULES = (
    "The usual rules",
    "Own shots kill at once",
    "Enemies are stronger",
    "Fire comes twice as soon",
    "Bosses are tougher",
    "Only bank shots ever hurt",
)
