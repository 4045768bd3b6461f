"""How pictures and sounds are laid out in the pack: see docs/art.md."""

# "bitmap/NAME" is for displayio. It starts with its width and height, an image's, and the number of
# colours. The colours follow as 32 bits each, and then the rows at 4 bits a pixel.
BITMAP_HEAD = "<HHBBB"
BITMAP_DEPTH = 4

# The other three forms are for the arena, and start with an image's width and height and the number
# of images. Their colours are 16 bits each, as the display takes them.
SHEET_HEAD = "<BBB"
CLEAR = 0xF81F
# "frames/NAME" has 16 colours, then each image in the middle of a frame, or of two frames by two.
FRAME_SIDE = 16
FRAME_BYTES = 128
FRAME_COLOURS = 16
# "glyphs/NAME" has each image's 4 colours, the first of them clear, and then each image as a glyph.
GLYPH_SIDE = 8
GLYPH_BYTES = 16
GLYPH_COLOURS = 4
# "planes/NAME" has tiles of 16 colours, as stacked glyphs that show three colours each.
# Each plane's two palettes of 4 colours come first, and then each plane's glyphs. A pixel is looked
# for only until it is found, so a plane leaves out the images at either end that never reach it.
# The last bytes say, for each plane, after how many glyphs its image 0 is or would be.
PLANES = 5
PLANE_COLOURS = 2 * GLYPH_COLOURS
# In a theme's planes, its own images are followed by those of tiles.txt, in the second palettes.
THEME_IMAGES = 32

# "sounds/cues" says where each cue's sound starts, high byte first. A sound is its number of voices
# and their scores.
CUE_START_BYTES = 2
# A score is its number of steps and its wave, then the steps: pitch, ticks and volume.
SCORE_HEAD_BYTES = 2
STEP_BYTES = 3

# "sounds/music/NAME" is a tune. Its head has these three bytes, and its bars and patterns follow.
TUNE_ROW_TICKS = 0
TUNE_BAR_TICKS = 1
TUNE_BARS = 2
TUNE_HEAD_BYTES = 3
MAX_TUNE_BYTES = 256
# A bar has two bytes for the lead and two for the bass: how far the pattern is from the first
# pattern, and the base pitch at which to play it.
BAR_BYTES = 4
# A pattern starts with its style, which is a wave, a bit for staccato and a volume.
WAVE_MASK = 3
STACCATO = 4
VOLUME_SHIFT = 3
# Each note is then a byte. The low bits are semitones above the base pitch, or 0 for a rest. The
# high bits choose the note's length from NOTE_ROWS.
PITCH_BITS = 5
MAX_PITCH_STEPS = (1 << PITCH_BITS) - 1
NOTE_ROWS = bytes((1, 2, 3, 4, 6, 8, 12, 16))
