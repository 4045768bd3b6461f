"""What is on the display, and what the buttons do there."""
