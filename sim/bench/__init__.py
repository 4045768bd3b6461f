"""What a scene would cost on the PyBadge, worked out on the PC."""
