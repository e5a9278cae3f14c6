"""Failures that are reported as a message, not as a traceback."""


class SetupError(Exception):
    """Usage or set-up is wrong (exit code 2). The message names the cause and what would mend it."""


class UnreadableFileError(Exception):
    """A file of one unit cannot be taken in. That unit goes to a person; the others go on."""


class ModelError(Exception):
    """A model gave no usable answer within its retries. That unit goes to a person."""


class ModelUnavailableError(SetupError):
    """No further model call can succeed (key, spend limit, budget). The run stops; finished work is kept."""
