"""The `ricochet` command, with a module for each subcommand.

Each has `configure(parser)` and `execute(options)`, which returns the exit status. Its docstring
is its help. Heavy imports belong inside `execute`, since every module loads for every command.
"""
