"""Whole-number geometry: headings, tiles, circles, bounces and driving."""

# compiler: set-up rules
