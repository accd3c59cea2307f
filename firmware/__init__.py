"""The app: its main loop, widgets, saved games, and one folder of screens for each game."""

__version__ = "1.0.0"
