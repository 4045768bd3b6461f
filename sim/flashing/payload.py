"""What flashing puts on the drive besides the build."""

LEVELS_FOLDER = "levels"
# Only a zip has this file.
README = "ricochet-readme.txt"
# Stands in for code.py during a copy, since the board restarts whenever the writes pause.
PLACEHOLDER = (
    b'print("Ricochet is being installed.")\n'
    b'print("If this stays, run")\n'
    b'print("ricochet flash again.")\n'
)
