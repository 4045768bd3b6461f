"""The front end: reads the modules, and gives each variable a symbol of its own."""
