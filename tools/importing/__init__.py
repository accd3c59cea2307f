"""Turns other programs' files into records, for the `import` command and for the page."""
