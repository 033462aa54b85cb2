"""The one error that a user can cause."""


class InputError(ValueError):
    """Input that makes no sense or is past a limit. The message names the cause."""
