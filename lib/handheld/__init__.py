"""The only code that touches pins: buttons, speaker, lights, clock and storage."""

# compiler: set-up start
