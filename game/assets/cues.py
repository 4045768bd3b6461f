"""The short sounds, by number. Each is the line of effects.txt with its name in small letters."""

SILENCE = 0

# Jingles, which are files of their own.
WIN = 1
LOSE = 2
STAR = 3

# Shells and tanks.
SHOT = 4
BOUNCE = 5
CLASH = 6
HIT = 7
BLAST = 8
CRUMBLE = 9
ROCKET = 10
DEFLECT = 11

# Kills.
BANK = 12
DOUBLE = 13
OWN_GOAL = 14

# Upgrades.
DASH = 15
CATCH = 16
SPLIT = 17
STUN = 18
UPGRADE = 19

# Bosses.
TELL = 20
BOSS_HURT = 21

# Crates and what is in them.
CRATE = 22
PICKUP = 23
SHIELD = 24
LASER = 25
FRAG = 26
BURST = 27
GATLING = 28
HOMING = 29
STEERED = 30
CHARGE = 31
RAY = 32
MINE = 33
EMPTY = 34

# The match.
TARGET = 35
ALARM = 36
READY = 37
GO = 38
POINT = 39
MEDAL = 40

# Menus.
MOVE = 41
CHOOSE = 42
BACK = 43
REFUSE = 44
