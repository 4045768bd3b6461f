"""The kinds of tank in a level."""

from game.rules.kinds import ROCKET, Kind

# By the mark in a level file: the player, then enemies 1 to 9.
LEVEL_KINDS = (
    Kind("player", mines=2),
    Kind("post", "easy", speed=0, shells=1, bounces=1, reload=240),
    Kind("rover", "easy", speed=90, shells=1, bounces=1, reload=200),
    Kind("dart", "easy", speed=90, shells=1, shot=ROCKET, bounces=0, reload=180),
    Kind("sapper", "easy", speed=170, shells=1, bounces=1, reload=200, mines=2),
    Kind("rattler", "normal", speed=90, shells=3, bounces=1, reload=24),
    Kind("banker", "hard", speed=0, shells=1, shot=ROCKET, bounces=2, reload=170),
    Kind("bulwark", "easy", speed=80, shells=2, bounces=2, reload=90, armour=2),
    Kind("ghost", "normal", speed=120, shells=2, bounces=2, reload=120, mines=1, hidden=True),
    Kind("ace", "hard", speed=204, shells=2, shot=ROCKET, bounces=1, reload=140, mines=1),
)
