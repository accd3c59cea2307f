"""The one error that a command shows as a line of text."""


class ToolError(Exception):
    """A problem that the user can fix. The message says what is wrong and what to do."""
