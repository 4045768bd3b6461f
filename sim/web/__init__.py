"""The game as a static web site: what writes it, the page, and the Python that runs in it."""
