"""The short sounds, by number. Each is the line of effects.txt with its name in small letters."""

# These are jingles, which have files of their own.
WIN = 0
LOSE = 1
STAR = 2

# Shells and tanks make these sounds.
SHOT = 3
BOUNCE = 4
CLASH = 5
HIT = 6
BLAST = 7
CRUMBLE = 8
ROCKET = 9
DEFLECT = 10

# These sounds celebrate a kill.
BANK = 11
DOUBLE = 12
OWN_GOAL = 13

# Upgrades make these sounds.
DASH = 14
CATCH = 15
SPLIT = 16
STUN = 17
UPGRADE = 18

# Bosses make these sounds.
TELL = 19
BOSS_HURT = 20

# Crates and their items make these sounds.
CRATE = 21
PICKUP = 22
SHIELD = 23
LASER = 24
FRAG = 25
BURST = 26
GATLING = 27
HOMING = 28
STEERED = 29
CHARGE = 30
RAY = 31
MINE = 32
EMPTY = 33

# These sounds mark the course of a match.
TARGET = 34
ALARM = 35
READY = 36
GO = 37
POINT = 38
MEDAL = 39

# Menus make these sounds.
MOVE = 40
CHOOSE = 41
BACK = 42
REFUSE = 43

# Special tiles make these sounds.
REFLECT = 44
TURN = 45
SKID = 46
RUMBLE = 47

# These sounds mark a boss's entrance and death, and its bombs.
BOSS_SIREN = 48
BOSS_THUD = 49
BOSS_DIES = 50
WHISTLE = 51
