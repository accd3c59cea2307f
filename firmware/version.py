"""The version of Tallygrove, for the package and the self-test alike."""

__version__ = "1.0.0"
