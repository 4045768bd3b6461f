"""The one exception that the command line turns into a message."""


class UserError(Exception):
    """Something the user can put right. The text names the cause and what to do."""
