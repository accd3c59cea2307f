"""A device's games as records, and back: for `pull`, `push`, `stats` and the page.

A board carries none of this. docs/backups.md says what it does with two copies of one game.
"""
