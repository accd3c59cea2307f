"""Other programs' files as records, for the `import` command and for the page."""
