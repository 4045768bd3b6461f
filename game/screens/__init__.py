"""What is on the display, and what the buttons do there. Each mode's whole flow is in one place."""
