"""Exceptions that the command line prints as one message, without a traceback."""


class TopicAtlasError(Exception):
    """An error that the user can act on."""

    exit_code = 1


class InvalidInputError(TopicAtlasError):
    """An invalid file, option or setting. The message names it, the line and the cause."""

    exit_code = 2
