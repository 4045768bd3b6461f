"""The upgrades, by number. A saved run holds a level for each, so they never change places."""

FORK = 0
SLINGSHOT = 1
SKEWER = 2
CATCHER = 3
DASH = 4
BUMPER = 5
TAIL_GUN = 6
TRIDENT = 7
SHRAPNEL = 8
WRECKER = 9
SHOCKWAVE = 10
TURNCOAT = 11
SIGHTS = 12
PLATING = 13
BOUNTY = 14
SPARE_TANK = 15
MAGNUM = 16
ARMOUR = 17
TURBO = 18
PURIST = 19
COUNT = 20
