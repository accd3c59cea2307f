"""The one error that a command shows as a line of text."""


class ToolError(Exception):
    """Something that the user can mend. The message says what is wrong and what to do."""
