"""Turns a device's games into records and back, for `pull`, `push`, `stats` and the page.

A board carries none of this code. docs/backups.md says what happens to two copies of one game.
"""
