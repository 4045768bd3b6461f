"""Stand-ins for CircuitPython's built-in modules. They refuse what the firmware refuses."""
