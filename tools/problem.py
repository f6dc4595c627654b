"""The one kind of error that users see."""


class Problem(Exception):
    """Something the user can mend. The message names the cause and the remedy."""
