"""Whole games and a tour of every screen, played by their buttons."""
