"""Computer drivers. A lookout, gunner and navigator plan; `Driver` turns plans into commands."""

# compiler: set-up rules
