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
SPLIT = 15
STUN = 16
UPGRADE = 17

# Bosses make these sounds.
TELL = 18
BOSS_HURT = 19

# Crates and their items make these sounds.
CRATE = 20
PICKUP = 21
SHIELD = 22
LASER = 23
FRAG = 24
BURST = 25
GATLING = 26
HOMING = 27
STEERED = 28
CHARGE = 29
RAY = 30
MINE = 31
EMPTY = 32

# These sounds mark the course of a match.
TARGET = 33
ALARM = 34
READY = 35
GO = 36
POINT = 37
MEDAL = 38

# Menus make these sounds.
MOVE = 39
CHOOSE = 40
BACK = 41
REFUSE = 42

# Special tiles make these sounds.
REFLECT = 43
TURN = 44
SKID = 45
RUMBLE = 46

# These sounds mark a boss's entrance and death, and its bombs.
BOSS_SIREN = 47
BOSS_THUD = 48
BOSS_DIES = 49
WHISTLE = 50
